//! Places in a grid, apart from what the rooms hold.

use std::fmt;

/// A room's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Grows downwards.
    pub row: usize,
    /// Grows to the right.
    pub col: usize,
}

impl Position {
    pub(crate) const START: Self = Self::new(0, 0);

    /// The room in that row and column.
    #[must_use]
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    pub(crate) fn after(self, direction: Move) -> Self {
        match direction {
            Move::Right => Self::new(self.row, self.col + 1),
            Move::Down => Self::new(self.row + 1, self.col),
        }
    }

    /// The rooms from which this one can be entered: above, then to the left.
    pub(crate) fn sources(self) -> impl Iterator<Item = Self> {
        let above = self.row.checked_sub(1).map(|row| Self::new(row, self.col));
        above.into_iter().chain(self.col.checked_sub(1).map(|col| Self::new(self.row, col)))
    }

    /// How many moves lead here, on any route.
    pub(crate) fn depth(self) -> usize {
        self.row + self.col
    }

    pub(crate) fn along(self, axis: Axis) -> usize {
        match axis {
            Axis::Rows => self.row,
            Axis::Columns => self.col,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},\u{a0}{})", self.row, self.col)
    }
}

/// One of the knight's two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
}

impl Move {
    pub(crate) const BOTH: [Self; 2] = [Self::Right, Self::Down];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Down => "down",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Rows,
    Columns,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub const fn new(rows: usize, cols: usize) -> Self {
        Self { rows, cols }
    }

    pub fn rooms(self) -> usize {
        self.rows * self.cols
    }

    pub fn last(self) -> Position {
        Position::new(self.rows - 1, self.cols - 1)
    }

    pub fn contains(self, at: Position) -> bool {
        at.row < self.rows && at.col < self.cols
    }

    pub fn index(self, at: Position) -> usize {
        at.row * self.cols + at.col
    }

    pub fn position(self, index: usize) -> Position {
        Position::new(index / self.cols, index % self.cols)
    }

    pub fn clamp(self, at: Position) -> Position {
        Position::new(at.row.min(self.rows - 1), at.col.min(self.cols - 1))
    }

    pub fn neighbour(self, at: Position, direction: Move) -> Option<Position> {
        Some(at.after(direction)).filter(|&next| self.contains(next))
    }

    /// The rooms that can be entered from `at`.
    pub fn neighbours(self, at: Position) -> impl Iterator<Item = Position> {
        Move::BOTH.into_iter().filter_map(move |direction| self.neighbour(at, direction))
    }

    pub fn area(self) -> Area {
        Area::between(Position::START, self.last())
    }

    pub fn along(self, axis: Axis) -> usize {
        self.last().along(axis) + 1
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}

/// A rectangle of rooms. Both corners belong to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Area {
    pub first: Position,
    pub last: Position,
}

impl Area {
    pub fn between(a: Position, b: Position) -> Self {
        Self {
            first: Position::new(a.row.min(b.row), a.col.min(b.col)),
            last: Position::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    pub fn room(at: Position) -> Self {
        Self::between(at, at)
    }

    pub fn including(self, at: Position) -> Self {
        Self { first: Self::between(self.first, at).first, last: Self::between(self.last, at).last }
    }

    pub fn size(self) -> Size {
        Size::new(self.last.row - self.first.row + 1, self.last.col - self.first.col + 1)
    }

    pub fn contains(self, at: Position) -> bool {
        self.rows().contains(&at.row) && self.cols().contains(&at.col)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.first.row <= other.last.row
            && other.first.row <= self.last.row
            && self.first.col <= other.last.col
            && other.first.col <= self.last.col
    }

    pub fn rows(self) -> std::ops::Range<usize> {
        self.first.row..self.last.row + 1
    }

    pub fn cols(self) -> std::ops::Range<usize> {
        self.first.col..self.last.col + 1
    }

    /// In reading order.
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Position> {
        self.rows().flat_map(move |row| self.cols().map(move |col| Position::new(row, col)))
    }
}
