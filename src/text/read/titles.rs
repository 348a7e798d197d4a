//! The line of words that a grid stands under, such as `Example 2:` or `# A trap`.

use super::results::{self, Label};
use super::{cell, labels, markup};

/// How many lines may stand between a title and its grid.
const REACH: usize = 6;
const LONGEST: usize = 120;

/// The title above the last of `lines`, on which a grid begins.
pub(super) fn above<'a>(lines: &[&'a str]) -> Option<&'a str> {
    for line in lines.iter().rev().skip(1).take(REACH) {
        if line.len() > 10 * LONGEST {
            return None;
        }
        let text = line.trim_matches(|c: char| c.is_whitespace() || "#/*:=-+`,;|\"".contains(c));
        // JSON gives it as `"name": "A trap"`.
        let text = text.rsplit("\": \"").next().unwrap_or(text);
        let numbers = text.split([' ', '\t', ',', ';', '|']).filter(|word| cell::parse(word).is_ok()).count();
        let has_letters = text.contains(char::is_alphabetic);
        let is_cells = text.contains(['\t', '|']) || text.replace(", ", "").contains([',', ';']);
        let is_code = line.contains(" =") && !line.contains("==") || line.trim_end().ends_with(['{', '(']);
        let label = results::label(line);
        let ends_a_grid = text.contains([']', '}']) || (numbers > 0 && !has_letters);
        if ends_a_grid || label.is_some_and(Label::is_result) || *line == markup::NEXT_TABLE.trim() {
            return None;
        }
        let is_part_of_grid = is_cells
            || is_code
            || text.contains('[')
            || line.starts_with("```")
            || labels::is_alphabet(text.split_whitespace())
            || (label == Some(Label::Input) && numbers == 0);
        if has_letters && !is_part_of_grid {
            return (numbers <= 2 && text.len() <= LONGEST).then_some(text);
        }
    }
    None
}
