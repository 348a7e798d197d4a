//! The line of words that a grid stands under, such as `Example 2:` or `# A trap`.

use super::results::{self, Label};
use super::{cell, clean, labels, markup};

/// How many lines may stand between a title and its grid.
const REACH: usize = 6;
const LONGEST: usize = 120;

/// The `A trap` of `A trap: [[1, 2]]`. A single word in small letters is the name of a field.
fn before_brackets(line: &str) -> Option<&str> {
    let (lead, rest) = clean::head(line, LONGEST).split_once(':')?;
    let title = lead.trim_matches(|c: char| c.is_whitespace() || "#*-".contains(c));
    let is_words = title.chars().all(|c| c.is_alphanumeric() || " -'’.".contains(c));
    let is_title = title.starts_with(char::is_uppercase)
        && results::label(line).is_none_or(|label| label == Label::Case);
    (is_words && is_title && rest.trim_start_matches([' ', '*']).starts_with(['[', '{'])).then_some(title)
}

/// The title on or above the last of `lines`, on which a grid begins.
pub(super) fn above<'a>(lines: &[&'a str]) -> Option<&'a str> {
    if let Some(title) = before_brackets(lines.last()?) {
        return Some(title);
    }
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
