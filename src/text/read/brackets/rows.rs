//! Rows that may make a grid.

use super::row::Row;
use crate::text::read::{ReadError, Reading};
use crate::{Dungeon, DungeonError, MAX_SIDE};

/// Past the limit rows are only counted.
#[derive(Default)]
pub(super) struct Rows<'a> {
    pub kept: Vec<Row<'a>>,
    pub count: usize,
}

impl<'a> Rows<'a> {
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

    /// Rows with no brackets around them all count if they hold most of the text's digits.
    pub fn as_loose(&self, text: &str) -> Result<Option<Vec<Reading>>, ReadError> {
        let digits = |part: &str| part.bytes().filter(u8::is_ascii_digit).count();
        let held: usize = self.kept.iter().map(|row| digits(row.source)).sum();
        if matches!(text.trim(), "[]" | "{}") {
            return Err(DungeonError::Empty.into());
        }
        if self.count <= MAX_SIDE && (held == 0 || 2 * held < digits(text)) {
            return Ok(None);
        }
        let [only] = self.kept.as_slice() else {
            return Ok(Some(vec![Reading::new("One list for each row", self.dungeon()?)]));
        };
        let flat = self.dungeon().map(|dungeon| Reading::new("A flat list; read as one row", dungeon));
        let by_lines = Row::split(only.source, &['\n']);
        Ok(Some(match by_lines.dungeon() {
            Ok(dungeon) if dungeon.rows() > 1 => {
                std::iter::once(Reading::new("A row on each line", dungeon)).chain(flat).collect()
            }
            Err(error) if by_lines.count > 1 && !only.source.contains(',') => return Err(error),
            _ => vec![flat?],
        }))
    }
}
