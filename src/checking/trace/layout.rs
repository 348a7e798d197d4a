//! How the keys of a learner's table stand for rooms.

use crate::Position;
use crate::dungeon::{Axis, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// Two parts of the key, from `first` on, are the row and the column. They count from `offset`.
    Pair { first: usize, offset: i64, turn: Turn },
    /// The rooms in reading order, in one list.
    Flat,
    /// One row or column that is used again and again. The last part of the key counts along `axis`.
    Rolling { axis: Axis, offset: i64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    None,
    /// The column comes first.
    Mirrored,
    /// It counts from the princess.
    Reversed,
}

impl Layout {
    /// Those that keys of this length may have, the commonest first.
    pub fn all(key_length: usize) -> Vec<Self> {
        let mut layouts = Vec::new();
        for turn in [Turn::None, Turn::Mirrored, Turn::Reversed] {
            for first in 0..key_length.saturating_sub(1) {
                layouts.extend([0, 1].map(|offset| Self::Pair { first, offset, turn }));
            }
        }
        if key_length == 1 {
            layouts.push(Self::Flat);
        }
        for axis in [Axis::Columns, Axis::Rows].into_iter().filter(|_| matches!(key_length, 1 | 2)) {
            layouts.extend([0, 1].map(|offset| Self::Rolling { axis, offset }));
        }
        layouts
    }

    pub fn is_rolling(self) -> bool {
        matches!(self, Self::Rolling { .. })
    }

    /// `working_on` is the room that the code last looked at, which a rolling layout needs for its other half.
    pub fn room(self, key: &[i64], size: Size, working_on: Option<Position>) -> Option<Position> {
        let (rows, cols) = (size.rows as i64, size.cols as i64);
        let (row, col) = match self {
            Self::Pair { first, offset, turn } => {
                let (one, other) = (key.get(first)? - offset, key.get(first + 1)? - offset);
                match turn {
                    Turn::None => (one, other),
                    Turn::Mirrored => (other, one),
                    Turn::Reversed => (rows - 1 - one, cols - 1 - other),
                }
            }
            Self::Flat => (key.first()? / cols, key.first()? % cols),
            Self::Rolling { axis: Axis::Columns, offset } => (working_on?.row as i64, key.last()? - offset),
            Self::Rolling { axis: Axis::Rows, offset } => (key.last()? - offset, working_on?.col as i64),
        };
        Some(Position::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|&at| size.contains(at))
    }
}
