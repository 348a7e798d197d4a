//! Lines as a table, less its labels.

use super::lines::{Cell, Line, MARGIN};
use super::{ReadError, Reading};
use crate::text::number::NumberError::{self, Missing, NotANumber};
use crate::text::words::quote;
use crate::{Dungeon, DungeonError, MAX_SIDE, Position};

/// Headings of a column that numbers the rows.
const INDEX_HEADINGS: [&str; 10] = ["", "#", "row", "rows", "index", "id", "i", "r", "no", "unnamed: 0"];
const TOTALS: [&str; 4] = ["total", "totals", "sum", "grand total"];

struct Table<'a> {
    rows: Vec<&'a Line<'a>>,
    /// Indices into each line's cells.
    cols: Vec<usize>,
    notes: Vec<&'static str>,
}

fn is_one_of(piece: &str, words: &[&str]) -> bool {
    words.iter().any(|word| piece.trim_matches(['*', ':', '.']).eq_ignore_ascii_case(word))
}

/// Whether the cells count up from 0 or from 1.
fn counts_up(mut cells: impl Iterator<Item = Cell>) -> bool {
    let Some(Ok(first @ (0 | 1))) = cells.next() else { return false };
    cells.zip(first + 1..).all(|(cell, expected)| cell == Ok(expected))
}

pub(super) fn read<'a>(heading: Option<&Line>, lines: &[&'a Line<'a>]) -> Result<Vec<Reading>, ReadError> {
    let width = lines.iter().map(|line| line.width()).max().unwrap_or(0);
    if lines.len() > MAX_SIDE + MARGIN || width > MAX_SIDE + MARGIN {
        Dungeon::check_size(lines.len(), width)?;
    }
    let mut table = Table { rows: lines.to_vec(), cols: (0..width).collect(), notes: Vec::new() };
    table.drop_empty_columns();
    let heading = heading.filter(|heading| heading.width() + 1 >= width && heading.width() > 1);
    table.drop_labels(heading);
    let mut readings = vec![table.reading()?];
    if lines.iter().any(|line| line.has_accounting()) {
        readings[0].note("numbers in brackets or with a trailing minus are negative");
    }
    // Numbers that count up, with nothing to say that they are labels, may be either.
    if table.notes.is_empty() && table.rows.len() > 1 && table.cols.len() > 1 {
        let top = table.rows[0];
        let has_header =
            table.cols.len() > 2 && top.cell(table.cols[0]) == Ok(0) && table.counts_across(top, 0);
        let has_index = heading.is_some() && table.rows.len() > 2 && table.counts_down(0);
        if has_header {
            table.drop_first_row();
        } else if has_index {
            table.drop_first_column();
        }
        if (has_header || has_index)
            && let Ok(unlabelled) = table.reading()
        {
            readings.push(unlabelled);
        }
    }
    Ok(readings)
}

impl Table<'_> {
    fn column(&self, col: usize) -> impl Iterator<Item = Cell> {
        self.rows.iter().map(move |line| line.cell(col))
    }

    fn counts_down(&self, from_row: usize) -> bool {
        counts_up(self.column(self.cols[0]).skip(from_row))
    }

    fn counts_across(&self, line: &Line, from_col: usize) -> bool {
        counts_up(self.cols.iter().skip(from_col).map(|&col| line.cell(col)))
    }

    fn drop_first_row(&mut self) {
        self.rows.remove(0);
        self.notes.push("the first row labels the columns");
    }

    fn drop_first_column(&mut self) {
        self.cols.remove(0);
        self.notes.push("the first column labels the rows");
    }

    /// In a single row, an empty cell between values is a value missing.
    fn drop_empty_columns(&mut self) {
        let used: Vec<usize> = self
            .cols
            .iter()
            .copied()
            .filter(|&col| self.column(col).any(|cell| cell != Err(Missing)))
            .collect();
        self.cols.retain(|col| used.first().is_some_and(|first| col >= first));
        if self.rows.len() > 1 && used.len() < self.cols.len() {
            self.cols = used;
            self.notes.push("left out an empty column");
        }
    }

    fn is_all_words(&self, col: usize, from_row: usize) -> bool {
        self.column(col).skip(from_row).all(|cell| cell == Err(NotANumber))
    }

    fn drop_labels(&mut self, heading: Option<&Line>) {
        if self.cols.len() < 2 {
            return;
        }
        let first = self.cols[0];
        if self.has_labels_on_two_sides() {
            self.drop_first_row();
            self.drop_first_column();
        } else if self.has_row_labels(heading) {
            self.drop_first_column();
        }
        let had_row_labels = self.cols[0] != first;
        let ends_with_totals = self.rows.last().is_some_and(|line| is_one_of(line.piece(first), &TOTALS));
        if self.rows.len() > 1 && had_row_labels && ends_with_totals {
            self.rows.pop();
            self.notes.push("left out the row of totals");
        }
        self.drop_totals_or_remarks_on_the_right(heading);
    }

    fn has_labels_on_two_sides(&self) -> bool {
        let top = self.rows[0];
        let first = self.cols[0];
        let has_side_labels = self.rows.len() > 1 && (self.counts_down(1) || self.is_all_words(first, 1));
        // Printed by pandas, the header has no cell for the corner.
        let is_short_header = top.width() + 1 == self.cols.len()
            && counts_up(top.cells[..top.width()].iter().copied())
            && top.cell(0) == Ok(0);
        let is_corner = top.cell(first) == Err(Missing)
            || (top.cell(first) == Err(NotANumber)
                && (self.counts_down(1) || is_one_of(top.piece(first), &INDEX_HEADINGS)));
        has_side_labels && (is_short_header || (is_corner && self.counts_across(top, 1)))
    }

    fn has_row_labels(&self, heading: Option<&Line>) -> bool {
        let top = self.rows[0];
        let first = self.cols[0];
        let is_headed_as_index = heading.is_some_and(|heading| {
            let corner = heading.piece(first);
            heading.width() < self.cols.len()
                || is_one_of(corner, &INDEX_HEADINGS)
                || corner.contains(['\\', '/'])
        });
        // In a single row with no heading, a first word may be a slip.
        let words_are_labels = self.rows.len() > 1 || heading.is_some() || top.piece(first).ends_with(':');
        (is_headed_as_index && self.counts_down(0)) || (words_are_labels && self.is_all_words(first, 0))
    }

    fn drop_totals_or_remarks_on_the_right(&mut self, heading: Option<&Line>) {
        let last = self.cols[self.cols.len() - 1];
        let is_total = heading.is_some_and(|heading| is_one_of(heading.piece(last), &TOTALS));
        let has_no_numbers = self.column(last).all(|cell| matches!(cell, Err(Missing | NotANumber)));
        let is_remarks =
            self.rows.len() > 1 && (self.is_all_words(last, 0) || (heading.is_some() && has_no_numbers));
        if self.cols.len() > 1 && (is_total || is_remarks) {
            self.cols.pop();
            self.notes.push(if is_total {
                "left out the column of totals"
            } else {
                "left out a last column of words"
            });
        }
    }

    fn reading(&self) -> Result<Reading, ReadError> {
        let length = |line: &Line, end: usize| {
            self.cols.iter().filter(|&&col| col < end.min(line.cells.len())).count()
        };
        let top = self.rows[0];
        // The bar that ends a Markdown row has no cell after it.
        let top_end = if top.text.ends_with('|') { top.cells.len() - 1 } else { top.cells.len() };
        let expected = length(top, top_end);
        Dungeon::check_size(self.rows.len(), expected)?;
        let mut rooms = Vec::with_capacity(self.rows.len() * expected);
        for (row, line) in self.rows.iter().enumerate() {
            let found = length(line, line.width());
            let to_read = length(line, line.cells.len()).min(expected.max(found));
            for (col, &index) in self.cols.iter().enumerate().take(to_read) {
                let describe = |error: NumberError| {
                    ReadError(error.describe_at(line.piece(index), Position::new(row, col)))
                };
                rooms.push(line.cell(index).map_err(describe)?);
            }
            if found != expected {
                let ragged = DungeonError::Ragged { row, found, expected };
                return Err(ReadError(format!("{ragged} It reads {}.", quote(line.text))));
            }
        }
        let mut reading = Reading { is_table: true, ..Reading::new("Table", Dungeon::new(rooms, expected)?) };
        for note in &self.notes {
            reading.note(note);
        }
        Ok(reading)
    }
}
