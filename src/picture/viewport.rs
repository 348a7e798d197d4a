//! Which rooms are in view, and where they are in pixels.

use super::{Point, Rect, Within};
use crate::Position;
use crate::dungeon::{Area, Size};

/// Rooms smaller than this are drawn as a heat map.
pub(crate) const NUMBERS_FROM: f64 = 22.0;
const FIGURES_FROM: f64 = 34.0;
pub(crate) const MAX_CELL: f64 = 280.0;
/// A single row or column stays this thick however far out the board is zoomed.
const THINNEST: f64 = 36.0;
const MARGIN: f64 = 9.0;
const AXIS_HEIGHT: f64 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Zoom {
    /// Fitted, except that a small dungeon scrolls sooner than lose its numbers.
    #[default]
    Auto,
    Fit,
    /// A room's side in pixels.
    Cell(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub size: Size,
    pub width: f64,
    pub height: f64,
    pub scroll: Point,
    /// A room's side. Only in a very thin heat map are rooms not square.
    pub cell: f64,
    /// The room for row numbers on the left and column numbers on top.
    pub axes: Point,
}

impl Viewport {
    pub fn new(size: Size, (width, height): Point, zoom: Zoom, numbered: bool) -> Self {
        let digits = f64::from(size.rows.ilog10() + 1);
        let axes = if numbered { (12.0 + 7.0 * digits, AXIS_HEIGHT) } else { (MARGIN, MARGIN) };
        let mut view = Self { size, width, height, scroll: (0.0, 0.0), cell: 1.0, axes };
        let fitted = view.fitted_cell();
        view.cell = match zoom {
            Zoom::Auto if fitted < NUMBERS_FROM && size.rooms() <= 400 => 40.0,
            Zoom::Auto | Zoom::Fit => fitted,
            Zoom::Cell(cell) => cell.within(fitted.min(NUMBERS_FROM), MAX_CELL),
        };
        if view.shows_numbers() {
            view.cell = view.cell.floor();
        }
        view
    }

    /// The whole dungeon with no space to spare, within a square of `longest` pixels.
    pub fn whole(size: Size, longest: f64, largest_cell: f64, numbered: bool) -> Self {
        let mut view = Self::new(size, (longest, longest), Zoom::Fit, numbered);
        view.cell = view.cell.min(largest_cell);
        (view.width, view.height) = view.extent();
        view
    }

    pub fn fitted_cell(&self) -> f64 {
        let (width, height) = self.space();
        (width / self.size.cols as f64).min(height / self.size.rows as f64).min(MAX_CELL)
    }

    pub fn shows_numbers(&self) -> bool {
        self.cell >= NUMBERS_FROM
    }

    /// Whether there is also space for the small number in the corner.
    pub fn shows_figures(&self) -> bool {
        self.cell >= FIGURES_FROM
    }

    pub fn is_numbered(&self) -> bool {
        self.axes.1 >= AXIS_HEIGHT
    }

    /// The size of what scrolls.
    pub fn extent(&self) -> Point {
        let (width, height) = self.content();
        (self.axes.0 + width + MARGIN, self.axes.1 + height + MARGIN)
    }

    pub fn scrolled_to(mut self, (x, y): Point) -> Self {
        let (width, height) = self.extent();
        self.scroll = (x.min(width - self.width).max(0.0), y.min(height - self.height).max(0.0));
        self
    }

    pub fn rect(&self, area: Area) -> Rect {
        let (x, y) = self.origin();
        let (across, down) = self.pitch();
        let size = area.size();
        Rect {
            x: x + area.first.col as f64 * across,
            y: y + area.first.row as f64 * down,
            width: size.cols as f64 * across,
            height: size.rows as f64 * down,
        }
    }

    pub fn room(&self, at: Position) -> Rect {
        self.rect(Area::room(at))
    }

    pub fn nearest(&self, (x, y): Point) -> Position {
        let (left, top) = self.origin();
        let (across, down) = self.pitch();
        self.size.clamp(Position::new(((y - top) / down) as usize, ((x - left) / across) as usize))
    }

    pub fn room_under(&self, (x, y): Point) -> Option<Position> {
        let all = self.rect(self.size.area());
        let across = all.x.max(self.axes.0)..self.width.min(all.x + all.width);
        let down = all.y.max(self.axes.1)..self.height.min(all.y + all.height);
        (across.contains(&x) && down.contains(&y)).then(|| self.nearest((x, y)))
    }

    pub fn visible(&self) -> Area {
        Area::between(self.nearest(self.axes), self.nearest((self.width - 1.0, self.height - 1.0)))
    }

    /// The least scrolling that shows all of a room.
    pub fn revealing(self, at: Position) -> Self {
        let room = self.room(at);
        let shift = |start: f64, length: f64, low: f64, high: f64| {
            (start + length + MARGIN - high).max(0.0).min(start - low)
        };
        self.scrolled_to((
            self.scroll.0 + shift(room.x, room.width, self.axes.0, self.width),
            self.scroll.1 + shift(room.y, room.height, self.axes.1, self.height),
        ))
    }

    /// Scrolled so that what was under `point` in `before` is under it still.
    pub fn anchored(mut self, before: &Self, (x, y): Point) -> Self {
        self.scroll = (0.0, 0.0);
        let old = before.rect(self.size.area());
        let new = self.rect(self.size.area());
        let target = new.point((x - old.x) / old.width, (y - old.y) / old.height);
        self.scrolled_to((target.0 - x, target.1 - y))
    }

    fn space(&self) -> Point {
        ((self.width - self.axes.0 - MARGIN).max(1.0), (self.height - self.axes.1 - MARGIN).max(1.0))
    }

    fn pitch(&self) -> Point {
        let along = |count: usize| {
            if self.shows_numbers() { self.cell } else { self.cell.max(THINNEST / count as f64) }
        };
        (along(self.size.cols), along(self.size.rows))
    }

    fn content(&self) -> Point {
        let (across, down) = self.pitch();
        (across * self.size.cols as f64, down * self.size.rows as f64)
    }

    /// The first room's corner. A dungeon that fits is centred.
    fn origin(&self) -> Point {
        let space = self.space();
        let content = self.content();
        let spare = |space: f64, content: f64| ((space - content) / 2.0).max(0.0).floor();
        (
            self.axes.0 + spare(space.0, content.0) - self.scroll.0,
            self.axes.1 + spare(space.1, content.1) - self.scroll.1,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::check;

    #[test]
    fn a_revealed_room_is_in_view_and_under_its_own_centre() {
        check((1..=2000usize, 1..=2000usize, 0..4_000_000usize, 0.1..200.0), |(rows, cols, index, cell)| {
            let size = Size::new(rows, cols);
            let at = size.position(index % size.rooms());
            let view = Viewport::new(size, (800.0, 500.0), Zoom::Cell(cell), true).revealing(at);
            assert!(view.visible().contains(at));
            assert_eq!(view.room_under(view.room(at).centre()), Some(at));
        });
    }

    #[test]
    fn zooming_keeps_the_room_under_the_pointer() {
        let view = |zoom| Viewport::new(Size::new(500, 700), (800.0, 500.0), zoom, true);
        let before = view(Zoom::Fit);
        let point = (400.2, 300.2);
        assert_eq!(view(Zoom::Cell(50.0)).anchored(&before, point).nearest(point), before.nearest(point));
    }
}
