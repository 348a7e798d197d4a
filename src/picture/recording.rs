//! A picture as a list of drawing calls. Two of them can be compared, so that only what differs is painted again.

use super::{Align, Colour, Pixels, Point, Rect, Stroke, Surface, Type};

#[derive(PartialEq)]
enum Call {
    Fill(Rect, f64, Colour),
    Outline(Rect, f64, Stroke),
    Line(Vec<Point>, Stroke),
    Text(String, Point, Type),
    Shape(&'static str, Rect, Colour),
    Pixels(Pixels, Rect),
}

impl Call {
    /// All that it may touch, with a margin for smoothing and for wide letters.
    fn bounds(&self) -> Rect {
        let rect = match self {
            Self::Fill(rect, ..) | Self::Pixels(_, rect) => *rect,
            Self::Shape(_, rect, _) => rect.inset(-rect.width * 0.05),
            Self::Outline(rect, _, stroke) => rect.inset(-stroke.width),
            Self::Line(points, stroke) => {
                let around = points.iter().map(|&point| Rect::around(point, stroke.width, stroke.width));
                around.reduce(Rect::with).unwrap_or(Rect::around((0.0, 0.0), 0.0, 0.0))
            }
            Self::Text(text, (x, y), style) => {
                let width = Type::width_of(text, style.size) * 1.3 + style.size * 0.3;
                let middle = if style.align == Align::Centre { *x } else { x - width / 2.0 };
                Rect::around((middle, *y), width, style.size * 1.5)
            }
        };
        rect.inset(-2.0)
    }

    fn make(&self, surface: &mut dyn Surface) {
        match self {
            Self::Fill(rect, radius, colour) => surface.fill(*rect, *radius, *colour),
            Self::Outline(rect, radius, stroke) => surface.outline(*rect, *radius, *stroke),
            Self::Line(points, stroke) => surface.line(points, *stroke),
            Self::Text(text, at, style) => surface.text(text, *at, *style),
            Self::Shape(path, rect, colour) => surface.shape(path, *rect, *colour),
            Self::Pixels(pixels, rect) => surface.pixels(pixels, *rect),
        }
    }
}

/// Layers are compared one by one, so that a call more or less in one does not shift the others.
#[derive(Default)]
pub(crate) struct Recording {
    finished: Vec<Vec<Call>>,
    latest: Vec<Call>,
}

impl Recording {
    fn layers(&self) -> impl Iterator<Item = &[Call]> {
        self.finished.iter().chain([&self.latest]).map(Vec::as_slice)
    }

    /// A region outside which the two pictures are the same. `None` if they are the same everywhere.
    pub fn difference(&self, other: &Self) -> Option<Rect> {
        let count = self.finished.len().max(other.finished.len()) + 1;
        let pairs = self
            .layers()
            .chain(std::iter::repeat(&[][..]))
            .zip(other.layers().chain(std::iter::repeat(&[][..])));
        pairs.take(count).filter_map(|(own, other)| difference(own, other)).reduce(Rect::with)
    }

    /// Makes the calls that touch the region. The surface must be clipped to it.
    pub fn replay(&self, surface: &mut dyn Surface, region: Rect) {
        for call in self.layers().flatten().filter(|call| call.bounds().overlaps(region)) {
            call.make(surface);
        }
    }
}

fn difference(own: &[Call], other: &[Call]) -> Option<Rect> {
    let start = own.iter().zip(other).take_while(|(own, other)| own == other).count();
    let (own, other) = (&own[start..], &other[start..]);
    let end = own.iter().rev().zip(other.iter().rev()).take_while(|(own, other)| own == other).count();
    own[..own.len() - end].iter().chain(&other[..other.len() - end]).map(Call::bounds).reduce(Rect::with)
}

impl Surface for Recording {
    fn fill(&mut self, rect: Rect, radius: f64, colour: Colour) {
        self.latest.push(Call::Fill(rect, radius, colour));
    }

    fn outline(&mut self, rect: Rect, radius: f64, stroke: Stroke) {
        self.latest.push(Call::Outline(rect, radius, stroke));
    }

    fn line(&mut self, points: &[Point], stroke: Stroke) {
        self.latest.push(Call::Line(points.to_vec(), stroke));
    }

    fn text(&mut self, text: &str, at: Point, style: Type) {
        self.latest.push(Call::Text(text.into(), at, style));
    }

    fn shape(&mut self, path: &'static str, rect: Rect, colour: Colour) {
        self.latest.push(Call::Shape(path, rect, colour));
    }

    fn pixels(&mut self, pixels: &Pixels, rect: Rect) {
        self.latest.push(Call::Pixels(pixels.clone(), rect));
    }

    fn next_layer(&mut self) {
        self.finished.push(std::mem::take(&mut self.latest));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::Size;
    use crate::picture::{Mark, Moment, Palette, Scene, Viewport, Zoom, paint};
    use crate::{Dungeon, Position};

    #[test]
    fn only_the_room_that_changed_is_painted_again() {
        let dungeon = Dungeon::from_fn(Size::new(8, 8), |at| at.row as i32 - 4);
        let view = Viewport::new(dungeon.size(), (700.0, 700.0), Zoom::Fit, true);
        let picture = |marked: &[Position]| {
            let scene =
                Scene { marks: marked.iter().map(|&at| (at, Mark::Lit)).collect(), ..Scene::new(&dungeon) };
            let mut recording = Recording::default();
            paint(&mut recording, &scene, &view, &Palette::from_fn(|_| Colour::default()), Moment::default());
            recording
        };
        let at = Position::new(3, 4);
        assert_eq!(picture(&[at]).difference(&picture(&[at])), None);
        let region = picture(&[at]).difference(&picture(&[])).unwrap();
        assert!(
            region.overlaps(view.room(at))
                && region.width < view.cell * 1.2
                && region.height < view.cell * 1.2
        );
    }
}
