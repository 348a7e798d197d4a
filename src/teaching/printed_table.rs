//! A table that the learner printed, compared with the needs.

use super::meaning::Meaning;
use crate::algorithms::arithmetic::Arithmetic;
use crate::text::result::Said;
use crate::text::words::{count, number};
use crate::{Dungeon, Position, Solution};

/// Nobody compares a larger table by eye, and reading it would hold the page.
const MOST_BYTES: usize = 400_000;
/// How many rows or columns of walls a table may have.
const MOST_PADDING: usize = 2;

pub(crate) struct PrintedTable {
    /// Without its walls, in reading order.
    entries: Vec<Said>,
    meaning: Meaning,
    /// How many entries agree with that meaning.
    fitting: usize,
}

impl PrintedTable {
    pub fn read(text: &str, dungeon: &Dungeon, solution: &Solution) -> Result<Self, String> {
        if text.len() > MOST_BYTES {
            return Err("This table is too large to compare. Print it for a smaller dungeon.".into());
        }
        let (size, rows) = (dungeon.size(), rows_in(text));
        let cols = rows.iter().map(Vec::len).min().unwrap_or(0);
        let fits = |found: usize, wanted: usize| (wanted..=wanted + MOST_PADDING).contains(&found);
        if !fits(rows.len(), size.rows) || !fits(cols, size.cols) {
            return Err(format!(
                "This table has {} and {}, but the dungeon is {size}. Print the whole table for this dungeon, with one row on each line, and nothing else.",
                count(rows.len(), "row"),
                count(cols, "column")
            ));
        }
        let offsets = if rows.len() > size.rows && cols > size.cols { 2 } else { 1 };
        // Code that keeps one row prints the last row first.
        let upside_down: Vec<Vec<Said>> = rows.iter().rev().cloned().collect();
        let mut readings = Vec::new();
        for rows in [&upside_down, &rows] {
            for offset in (0..offsets).rev() {
                let entries = size.area().positions().map(|at| rows[at.row + offset][at.col + offset]);
                readings.push(Self::of(entries.collect(), solution));
            }
        }
        // Upside down, only a table that is wholly correct is believed.
        let (mut turned, upright) = (readings.drain(..offsets).collect::<Vec<_>>(), readings);
        turned.retain(|table| table.fitting == size.rooms());
        turned.into_iter().chain(upright).max_by_key(|table| table.fitting).ok_or_else(String::new)
    }

    fn of(entries: Vec<Said>, solution: &Solution) -> Self {
        let needs = solution.needs().iter().map(|&need| need.into());
        let pairs: Vec<_> = entries.iter().map(|entry| entry.whole()).zip(needs).collect();
        let (meaning, fitting) = Meaning::best_fit(&pairs);
        Self { entries, meaning, fitting }
    }

    pub fn entry(&self, dungeon: &Dungeon, at: Position) -> Said {
        self.entries[dungeon.size().index(at)]
    }

    /// The rooms where it differs, the nearest to the princess first.
    pub fn differences(&self, dungeon: &Dungeon, solution: &Solution) -> Vec<Position> {
        let meaning = self.meaning;
        let differs =
            |&at: &Position| !meaning.fits(self.entry(dungeon, at).whole(), solution.need(at).into());
        let mut rooms: Vec<Position> = dungeon.size().area().positions().filter(differs).collect();
        rooms.sort_by_key(|at| std::cmp::Reverse(at.depth()));
        rooms
    }

    pub fn describe(&self, dungeon: &Dungeon, solution: &Solution) -> String {
        let differences = self.differences(dungeon, solution);
        let meaning = self.meaning;
        let Some(&first) = differences.first() else {
            return format!(
                "Your table is a correct table of {}. The answer is {}.",
                meaning.name(),
                meaning.answer()
            );
        };
        let arithmetic = Arithmetic::of(dungeon, solution, first);
        let caveat = if 2 * self.fitting < self.entries.len() {
            "Few entries match the correct table. Your table may store something else. If so, ignore this comparison. "
        } else {
            ""
        };
        format!(
            "{caveat}We compared your table with the correct table of {}. It differs in {}. The difference nearest to the princess is in room {first}, where your table has {} and should have {}. {}",
            meaning.name(),
            count(differences.len(), "room"),
            self.entry(dungeon, first).shown(),
            number(meaning.entry(arithmetic.need().into())),
            arithmetic.sentence()
        )
    }
}

/// A row ends with a line or a closing bracket. Words that are no result, such as labels, are left out.
fn rows_in(text: &str) -> Vec<Vec<Said>> {
    let row = |line: &str| {
        let words = line.split(|c: char| c.is_whitespace() || ",;|[{()".contains(c));
        words.filter_map(Said::parse).collect::<Vec<Said>>()
    };
    text.split(['\n', ']', '}']).map(row).filter(|row| !row.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve;

    fn differences(text: &str) -> Result<Vec<Position>, String> {
        let dungeon = Dungeon::literal(&[&[-2, 3], &[-5, -1]]);
        let solution = solve(&dungeon);
        Ok(PrintedTable::read(text, &dungeon, &solution)?.differences(&dungeon, &solution))
    }

    #[test]
    fn correct_tables_of_each_kind_agree() {
        for text in [
            "3 1\n7 2",
            "dp = [[3, 1, inf], [7, 2, 1], [inf, 1, inf]]",
            "[\n  [ 2, 0 ],\n  [ 6, 1 ]\n]",
            "-2\t0\n-6\t-1\n",
            "[7, 2, inf]\n[3, 1, inf]",
            "0 0 0\n0 3.0 1.0\n0 7.0 2.0",
        ] {
            assert_eq!(differences(text), Ok(Vec::new()), "{text}");
        }
    }

    #[test]
    fn a_table_that_measures_something_else_is_not_called_one_of_deficits() {
        let dungeon = crate::dungeon::gallery::CLASSIC.dungeon();
        let solution = solve(&dungeon);
        let table = PrintedTable::read("[[4,2,5],[1,1,6],[1,6,1]]", &dungeon, &solution).unwrap();
        let text = table.describe(&dungeon, &solution);
        assert!(text.starts_with("Few entries match") && !text.contains("deficits"), "{text}");
    }

    #[test]
    fn differences_come_from_the_princess_backwards() {
        assert_eq!(
            differences("1 -1\nNaN 2").unwrap(),
            [(0, 1), (1, 0), (0, 0)].map(|(row, col)| Position::new(row, col))
        );
        assert!(differences("3 1").unwrap_err().contains("1 row and 2 columns"));
    }
}
