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

    pub fn dungeon(&self) -> Result<Dungeon, ReadError> {
        if self.count > MAX_SIDE {
            return Err(DungeonError::TooManyRows(self.count).into());
        }
        let rows: Result<Vec<&[i32]>, ReadError> =
            self.kept.iter().enumerate().map(|(index, row)| row.values(index)).collect();
        Ok(Dungeon::from_rows(&rows?)?)
    }
}
