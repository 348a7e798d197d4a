//! Rows that may make a grid.

use super::row::Row;
use crate::text::read::ReadError;
use crate::{Dungeon, DungeonError, MAX_SIDE};

/// Past the limit rows are only counted.
#[derive(Default)]
pub(super) struct Rows<'a> {
    pub kept: Vec<Row<'a>>,
    pub count: usize,
}

impl<'a> Rows<'a> {
    /// The rows of a text in which any of `ends` ends a row.
    pub fn split(source: &'a str, ends: &[char]) -> Self {
        let mut rows = Self::default();
        for line in source.split(ends).filter(|line| !line.trim().is_empty()) {
            rows.push(Row::parse(line));
        }
        rows
    }

    pub fn push(&mut self, row: Row<'a>) {
        self.count += 1;
        if self.count <= MAX_SIDE {
            self.kept.push(row);
        }
    }

    pub fn numbers(&self) -> usize {
        self.kept.iter().map(|row| row.numbers).sum()
    }

    pub fn look_like_data(&self) -> bool {
        self.count > 0 && 2 * self.numbers() >= self.kept.iter().map(|row| row.cells).sum()
    }

    /// `text` is what the rows are slices of.
    pub fn dungeon(&self, text: &str) -> Result<Dungeon, ReadError> {
        if self.count > MAX_SIDE {
            return Err(DungeonError::TooManyRows(self.count).into());
        }
        dungeon(&self.kept.iter().collect::<Vec<_>>(), text)
    }

    /// Fails if no ending could bring them within the limits.
    pub fn check_limits(&self) -> Result<(), ReadError> {
        if self.count > MAX_SIDE {
            Err(ReadError::too_many("rows"))
        } else if self.kept.iter().any(|row| row.cells > MAX_SIDE) {
            Err(ReadError::too_many("columns"))
        } else {
            Ok(())
        }
    }
}

pub(super) fn dungeon(rows: &[&Row], text: &str) -> Result<Dungeon, ReadError> {
    let values: Result<Vec<&[i32]>, ReadError> =
        rows.iter().enumerate().map(|(index, row)| row.values(index, text)).collect();
    Dungeon::from_rows(&values?).map_err(|error| match error {
        DungeonError::Ragged { row, .. } => ReadError::from(error).at_piece(text, rows[row].source),
        _ => error.into(),
    })
}
