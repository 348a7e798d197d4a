//! What a board shows, and how it is drawn on any surface.

mod dependency;
mod drawings;
mod heat;
pub(crate) mod icons;
mod motion;
mod painter;
mod palette;
mod people;
mod recording;
mod rooms;
mod scene;
mod surface;
mod svg;
mod viewport;
mod walls;

pub(crate) use motion::{Moment, Motion};
pub(crate) use palette::{Colour, Ink, Palette};
pub(crate) use recording::Recording;
pub(crate) use scene::{Entry, Line, LineStyle, Mark, PerRoom, Scene, Subject, Tint, Working};
pub(crate) use surface::{Align, Pixels, Point, Rect, Stroke, Surface, Type, Within};
pub(crate) use svg::to_svg;
pub(crate) use viewport::{MAX_CELL, NUMBERS_FROM, Viewport, Zoom};

use heat::Shading;
use painter::Painter;

/// Draws a scene, layer by layer.
pub(crate) fn paint(
    surface: &mut dyn Surface,
    scene: &Scene,
    view: &Viewport,
    palette: &Palette,
    moment: Moment,
) {
    surface.fill(Rect { x: 0.0, y: 0.0, width: view.width, height: view.height }, 0.0, palette[Ink::Surface]);
    let mut painter = Painter { surface, scene, view, palette, visible: view.visible(), moment };
    painter.floors(&Shading::new(scene, palette));
    let layers: [fn(&mut Painter); 9] = [
        |painter| painter.walls(),
        |painter| painter.creatures(),
        |painter| painter.marks(),
        |painter| painter.routes(),
        |painter| painter.numbers(),
        |painter| painter.ripple(),
        |painter| painter.people(),
        |painter| painter.dependency(),
        |painter| painter.axes(),
    ];
    for layer in layers {
        painter.surface.next_layer();
        layer(&mut painter);
    }
}
