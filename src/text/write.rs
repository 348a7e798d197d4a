//! A grid of numbers as text. The reader gives each of these back as its first reading.

use std::fmt::Write;
use std::ops::Range;

use crate::dungeon::Size;
use crate::{Dungeon, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Json,
    Python,
    Cpp,
    Java,
    Rust,
    Csv,
    Markdown,
    Judge,
}

/// What goes around and between the numbers.
#[derive(Clone, Copy)]
pub(crate) struct Layout<'a> {
    pub start: &'a str,
    pub row_start: &'a str,
    pub comma: &'a str,
    pub row_end: &'a str,
    pub between_rows: &'a str,
    pub end: &'a str,
}

impl<'a> Layout<'a> {
    pub const fn plain(comma: &'a str, between_rows: &'a str) -> Self {
        Self { start: "", row_start: "", comma, row_end: "", between_rows, end: "" }
    }

    /// A row to a line, as in source code.
    const fn block(start: &'a str, row_start: &'a str, row_end: &'a str, end: &'a str) -> Self {
        Self { start, row_start, comma: ", ", row_end, between_rows: ",\n", end }
    }

    pub fn write(self, dungeon: &Dungeon) -> String {
        self.write_rows(dungeon.size(), 0..dungeon.rows(), &|index| dungeon.rooms()[index].into(), false)
    }

    fn write_rows(
        self,
        size: Size,
        rows: Range<usize>,
        value: &dyn Fn(usize) -> i64,
        numbered: bool,
    ) -> String {
        let mut text = String::new();
        if rows.start == 0 {
            text.push_str(self.start);
        }
        for row in rows.clone() {
            if row > 0 {
                text.push_str(self.between_rows);
            }
            text.push_str(self.row_start);
            if numbered {
                let _ = write!(text, "{row}{}", self.comma);
            }
            for col in 0..size.cols {
                if col > 0 {
                    text.push_str(self.comma);
                }
                let _ = write!(text, "{}", value(row * size.cols + col));
            }
            text.push_str(self.row_end);
        }
        if rows.end == size.rows {
            text.push_str(self.end);
        }
        text
    }
}

impl Format {
    pub const ALL: [Self; 8] =
        [Self::Json, Self::Python, Self::Cpp, Self::Java, Self::Rust, Self::Csv, Self::Markdown, Self::Judge];

    pub fn name(self) -> &'static str {
        match self {
            Self::Json => "JSON",
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Rust => "Rust",
            Self::Csv => "CSV",
            Self::Markdown => "Markdown",
            Self::Judge => "Judge input",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Python => "py",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::Rust => "rs",
            Self::Csv => "csv",
            Self::Markdown => "md",
            Self::Judge => "txt",
        }
    }

    pub fn rooms(self, dungeon: &Dungeon) -> String {
        self.rows(dungeon.size(), 0..dungeon.rows(), &|index| dungeon.rooms()[index].into())
    }

    pub fn needs(self, size: Size, need: impl Fn(Position) -> u32) -> String {
        self.rows(size, 0..size.rows, &|index| need(size.position(index)).into())
    }

    /// One piece of a table's text. `value` takes an index in reading order.
    pub fn rows(self, size: Size, rows: Range<usize>, value: &dyn Fn(usize) -> i64) -> String {
        let header = match self {
            Self::Judge => format!("{} {}\n", size.rows, size.cols),
            Self::Markdown => {
                let labels: Vec<String> = (0..size.cols).map(|col| col.to_string()).collect();
                format!("|   | {} |\n|{}\n", labels.join(" | "), "--:|".repeat(size.cols + 1))
            }
            _ => String::new(),
        };
        let lines = |comma| Layout { start: &header, end: "\n", ..Layout::plain(comma, "\n") };
        let layout = match self {
            Self::Json => {
                Layout { start: "[", row_start: "[", comma: ",", row_end: "]", between_rows: ",", end: "]\n" }
            }
            Self::Python => Layout::block("dungeon = [\n", "    [", "]", ",\n]\n"),
            Self::Cpp => {
                Layout::block("std::vector<std::vector<int>> dungeon = {\n", "    {", "}", ",\n};\n")
            }
            Self::Java => Layout::block("int[][] dungeon = {\n", "    {", "}", ",\n};\n"),
            Self::Rust => Layout::block("let dungeon: Vec<Vec<i32>> = vec![\n", "    vec![", "]", ",\n];\n"),
            Self::Csv => lines(","),
            Self::Markdown => Layout { row_start: "| ", row_end: " |", ..lines(" | ") },
            Self::Judge => lines(" "),
        };
        layout.write_rows(size, rows, value, self == Self::Markdown)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::read;
    use crate::testing::{check, dungeons, mutate};

    #[test]
    fn every_format_reads_back() {
        // Small positive numbers are the ones that look like sizes and labels.
        let lookalikes = (
            1..5usize,
            1..5usize,
            prop::collection::vec(prop::sample::select(vec![0, 1, 1, 2, 2, 3, 200]), 16),
        )
            .prop_map(|(rows, cols, rooms)| Dungeon::new(rooms[..rows * cols].to_vec(), cols).unwrap());
        check(prop::collection::vec(prop_oneof![dungeons(6), lookalikes], 10), |dungeons| {
            for (dungeon, format) in
                dungeons.iter().flat_map(|dungeon| Format::ALL.map(|format| (dungeon, format)))
            {
                let text = format.rooms(dungeon);
                assert_eq!(
                    read(&text).map(|readings| readings[0].dungeon.clone()).as_ref(),
                    Ok(dungeon),
                    "{text}"
                );
            }
        });
    }

    #[test]
    fn mutated_text_gives_a_grid_or_a_message() {
        let samples: Vec<serde_json::Value> =
            serde_json::from_str(include_str!("../../tests/cases/text-forms.json")).unwrap();
        check((dungeons(4), any::<u32>()), |(dungeon, seed)| {
            let written = Format::ALL.map(|format| format.rooms(&dungeon));
            for text in written
                .iter()
                .map(String::as_str)
                .chain(samples.iter().map(|sample| sample["text"].as_str().unwrap()))
            {
                match read(&mutate(text, seed)) {
                    Ok(readings) => assert!(!readings.is_empty()),
                    Err(error) => assert!(error.to_string().ends_with('.')),
                }
            }
        });
    }
}
