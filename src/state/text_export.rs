//! A dungeon's text, to be written a few rows at a time.

use crate::dungeon::Size;
use crate::text::write::Format;
use crate::{Dungeon, Solution};

/// How much is written before the page gets a turn.
const ROOMS_IN_A_PIECE: usize = 40_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    Clipboard,
    /// With its name.
    File(String),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Numbers {
    Rooms(Dungeon),
    Needs(Solution),
}

/// It holds a copy of the numbers, so edits that are made meanwhile do not get into the text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TextExport {
    pub destination: Destination,
    pub(super) format: Format,
    pub(super) size: Size,
    pub(super) numbers: Numbers,
}

impl TextExport {
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = String> {
        let rows_in_a_piece = ROOMS_IN_A_PIECE / self.size.cols;
        let value = |index: usize| match &self.numbers {
            Numbers::Rooms(dungeon) => i64::from(dungeon.rooms()[index]),
            Numbers::Needs(solution) => i64::from(solution.needs()[index]),
        };
        (0..self.size.rows).step_by(rows_in_a_piece).map(move |first| {
            self.format.rows(self.size, first..self.size.rows.min(first + rows_in_a_piece), &value)
        })
    }
}
