//! What a board shows, and how it is drawn on any surface.

mod heat;
pub(crate) mod icons;
mod painter;
mod palette;
mod rooms;
mod scene;
mod surface;
mod svg;
mod viewport;

pub(crate) use painter::{FLASH_MS, paint};
pub(crate) use palette::{Colour, Ink, Palette};
pub(crate) use scene::{Entry, Line, LineStyle, Mark, PerRoom, Scene, Tint};
pub(crate) use surface::{Align, Pixels, Point, Rect, Stroke, Surface, Type, Within};
pub(crate) use svg::to_svg;
pub(crate) use viewport::{MAX_CELL, NUMBERS_FROM, Viewport, Zoom};
