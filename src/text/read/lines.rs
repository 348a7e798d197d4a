//! Splits text into lines of cells, by the separator that makes most sense of it.

use super::clean::uncommented;
use super::{ReadError, cell};
use crate::text::number::NumberError;
use crate::{DungeonError, MAX_SIDE};

pub(super) type Cell = Result<i32, NumberError>;

/// Labels and notes may make a table this much larger than its dungeon.
pub(super) const MARGIN: usize = 50;
const MAX_LINES: usize = 200_000;
/// How much of a text decides its separator.
const SAMPLE_BYTES: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    Mark(char),
    Spaces,
}

pub(super) struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
    pub cells: Vec<Cell>,
    separator: Separator,
}

impl<'a> Line<'a> {
    /// The text of a cell.
    pub fn piece(&self, col: usize) -> &'a str {
        pieces(self.text, self.separator).nth(col).unwrap_or_default().trim().trim_matches('"')
    }

    /// Up to the last cell that is not empty.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| *cell != Err(NumberError::Missing)).map_or(0, |last| last + 1)
    }

    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell::is_numeric(cell)).count()
    }

    pub fn words(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell == Err(NumberError::NotANumber)).count()
    }

    /// A sentence above or below a table, which lacks the table's separator.
    pub fn is_prose(&self) -> bool {
        matches!(self.separator, Separator::Mark(mark) if !self.text.contains(mark))
            && self.words() > self.numbers().max(1)
    }

    /// Whether a program printed dots here in place of some rows or columns.
    pub fn is_shortened(&self) -> bool {
        let dots = || {
            pieces(self.text, self.separator)
                .filter(|piece| matches!(piece.trim(), ".." | "..." | "…" | "⋮" | "⋯"))
                .count()
        };
        self.words() > 0 && dots() >= self.words() && self.width() > 1
    }

    pub fn has_accounting(&self) -> bool {
        // Asked of every line, so the plain ones get off quickly.
        let bytes = self.text.as_bytes();
        let may_have =
            bytes.contains(&b'(') || bytes.windows(2).any(|pair| pair[1] == b'-' && pair[0].is_ascii_digit());
        may_have && pieces(self.text, self.separator).any(|piece| cell::accounting(piece).is_some())
    }

    pub fn cell(&self, col: usize) -> Cell {
        self.cells.get(col).copied().unwrap_or(Err(NumberError::Missing))
    }
}

fn content(line: &str) -> &str {
    let line = uncommented(line).trim_matches(' ').trim_end_matches("*/");
    line.strip_prefix("Input:").map_or(line, |rest| rest.trim_start_matches(' '))
}

/// A border of a box, or the line under a Markdown header.
fn is_rule(line: &str) -> bool {
    let is_stroke = |c: char| matches!(c, '-' | '=' | '_' | '~' | '`' | '\u{2500}'..='\u{257f}');
    line.chars().all(|c| is_stroke(c) || matches!(c, '+' | '|' | ':' | ' '))
        && (line.matches(is_stroke).count() > 2 || line.contains("|-") || line.contains(":-"))
}

fn pieces(line: &str, separator: Separator) -> Box<dyn Iterator<Item = &str> + '_> {
    match separator {
        Separator::Mark(mark) if line.contains(mark) || line.starts_with('"') => {
            let line = if mark == '|' { line.strip_prefix('|').unwrap_or(line) } else { line };
            // A quote that is never closed protects nothing.
            let mut quoted = false;
            let has_quotes = line.matches('"').count().is_multiple_of(2);
            Box::new(line.split(move |c| {
                if has_quotes && c == '"' {
                    quoted = !quoted;
                }
                c == mark && !quoted
            }))
        }
        _ => {
            let label_end = line.find(':').map_or(0, |colon| colon + 1);
            let is_mark = |word: &str| {
                word.strip_prefix('(').and_then(|word| word.strip_suffix(')')).is_some_and(cell::is_mark)
                    || word.chars().all(cell::is_drawing)
            };
            let words = line[label_end..].split_whitespace().filter(move |word| !is_mark(word));
            let label = (label_end > 0).then(|| &line[..label_end]);
            Box::new(label.into_iter().chain(words.map(|word| word.trim_end_matches([',', ';']))))
        }
    }
}

/// Scores each separator by the digits that end up in numbers.
pub(super) fn separator(text: &str) -> Separator {
    let end = (0..=SAMPLE_BYTES.min(text.len())).rev().find(|&end| text.is_char_boundary(end)).unwrap_or(0);
    let score = |separator: Separator| -> usize {
        let lines = text[..end].lines().map(content);
        let numbers = lines
            .flat_map(|line| pieces(line, separator))
            .filter(|piece| cell::is_numeric(cell::parse_in_table(piece)));
        numbers.map(|piece| piece.bytes().filter(u8::is_ascii_digit).count()).sum()
    };
    let is_beside_number = |mark: char| {
        let mut lines = text[..end].lines().map(content).filter(|line| line.contains(mark));
        lines.any(|line| {
            pieces(line, Separator::Mark(mark)).any(|piece| cell::is_numeric(cell::parse_in_table(piece)))
        })
    };
    // Of equal scores the last wins, and a comma is the likeliest to be part of a number.
    let marks = [',', ';', '\t', '|'].into_iter().filter(|&mark| is_beside_number(mark));
    let best = marks.map(|mark| (mark, score(Separator::Mark(mark)))).max_by_key(|&(_, digits)| digits);
    let Some((mark, digits)) = best else { return Separator::Spaces };
    // Spaces also find the numbers in a title, so they must win clearly.
    let percent_to_beat = if mark == ',' { 110 } else { 200 };
    if 100 * score(Separator::Spaces) > percent_to_beat * digits {
        Separator::Spaces
    } else {
        Separator::Mark(mark)
    }
}

/// Without rules, and with runs of empty lines made one.
pub(super) fn split(text: &str, separator: Separator) -> Result<Vec<Line<'_>>, ReadError> {
    let mut lines: Vec<Line> = Vec::new();
    let mut run = 0;
    for (index, text) in text.lines().map(content).enumerate() {
        let after_gap = lines.last().is_none_or(|last| last.width() == 0);
        if (text.is_empty() && after_gap) || is_rule(text) || text.starts_with("sep=") {
            continue;
        }
        // A judge may put a whole dungeon on one line.
        let cells: Vec<Cell> =
            pieces(text, separator).take(MAX_SIDE * MAX_SIDE + 4).map(cell::parse_in_table).collect();
        if cells.len() > MAX_SIDE * MAX_SIDE + 3 {
            return Err(ReadError(format!(
                "Line {} has more values than the limit of 2,000 rows by 2,000 columns.",
                index + 1
            )));
        }
        let line = Line { number: index + 1, text, cells, separator };
        // Sizes part a judge's cases, so a run of like lines is one grid, and need not be read to its end.
        let is_like_last = line.width() > 2 && lines.last().is_some_and(|last| last.width() == line.width());
        run = if is_like_last { run + 1 } else { 1 };
        if run > MAX_SIDE + MARGIN {
            return Err(ReadError(format!(
                "By line {} the grid has more rows than the limit of 2,000.",
                line.number
            )));
        } else if is_like_last && line.width() > MAX_SIDE + MARGIN {
            return Err(DungeonError::TooManyColumns(line.width()).into());
        }
        if line.width() > 0 || !after_gap {
            lines.push(line);
        }
        if lines.len() > MAX_LINES {
            return Err(ReadError("The text has more than 200,000 lines; the limit is 2,000 rows.".into()));
        }
    }
    Ok(lines)
}
