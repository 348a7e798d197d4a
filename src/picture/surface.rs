//! The few things that a canvas or an SVG file must be able to draw.

use super::Colour;

pub(crate) type Point = (f64, f64);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn around((x, y): Point, width: f64, height: f64) -> Self {
        Self { x: x - width / 2.0, y: y - height / 2.0, width, height }
    }

    /// The point at these shares of the width and height.
    pub fn point(self, across: f64, down: f64) -> Point {
        (self.x + self.width * across, self.y + self.height * down)
    }

    pub fn centre(self) -> Point {
        self.point(0.5, 0.5)
    }

    pub fn inset(self, by: f64) -> Self {
        Self::around(self.centre(), self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub fn at_least(self, side: f64) -> Self {
        Self::around(self.centre(), self.width.max(side), self.height.max(side))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Stroke {
    pub colour: Colour,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    pub fn solid(colour: Colour, width: f64) -> Self {
        Self { colour, width, dashed: false }
    }

    /// The lengths of a dash and of a gap.
    pub fn dashes(self) -> Option<[f64; 2]> {
        self.dashed.then_some([self.width * 1.4, self.width * 2.0])
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Centre,
    Right,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Type {
    pub size: f64,
    pub weight: u16,
    pub align: Align,
    pub colour: Colour,
}

impl Type {
    pub const FAMILY: &str = "system-ui, sans-serif";

    /// Where the baseline goes for digits centred on `y`.
    pub fn baseline(self, y: f64) -> f64 {
        y + self.size * 0.36
    }
}

/// RGBA, row by row.
pub(crate) struct Pixels {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

pub(crate) trait Surface {
    fn fill(&mut self, rect: Rect, radius: f64, colour: Colour);
    fn outline(&mut self, rect: Rect, radius: f64, stroke: Stroke);
    fn line(&mut self, points: &[Point], stroke: Stroke);
    fn text(&mut self, text: &str, at: Point, style: Type);
    /// SVG path data on a 24×24 grid, scaled to `rect` and filled even-odd.
    fn shape(&mut self, path: &'static str, rect: Rect, colour: Colour);
    /// Stretched to `rect` without smoothing.
    fn pixels(&mut self, pixels: &Pixels, rect: Rect);
}

pub(crate) trait Within {
    /// As `clamp`, but it never panics: where the limits cross, as on a tiny board, `high` wins.
    fn within(self, low: Self, high: Self) -> Self;
}

impl Within for f64 {
    fn within(self, low: f64, high: f64) -> f64 {
        self.max(low).min(high)
    }
}
