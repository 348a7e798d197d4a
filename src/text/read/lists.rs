//! Grids written as lists of the kind that editors, YAML and debuggers make.

use super::cell;
use super::error::span_of;
use super::rewritten::Rewritten;

/// The text without its bullets or its `1.`, `2.`, if several lines begin so.
pub(super) fn without_markers(text: &str) -> Option<String> {
    let second = text.lines().skip_while(|line| after_marker(line, 1).is_none()).nth(1)?;
    after_marker(second, 2)?;
    let mut out = String::new();
    let mut next = 1;
    for line in text.lines() {
        let rest = after_marker(line, next);
        if rest.is_some() {
            next += 1;
        }
        out.extend([rest.unwrap_or(line), "\n"]);
    }
    Some(out)
}

fn after_marker(line: &str, number: usize) -> Option<&str> {
    let (marker, rest) = line.trim_start().split_once([' ', '\t'])?;
    let is_number = marker.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse() == Ok(number));
    // A spreadsheet writes 0 as a dash, and the next cell follows it.
    let is_cell = rest.trim_start_matches(' ').starts_with([',', ';', '|']) || rest.trim_end().contains('\t');
    (is_number || marker == "•" || (marker == "-" && !is_cell)).then_some(rest)
}

/// An outline with one room on each line, as `- 5` or `[0] => 5`, rewritten as lines of cells
/// between tabs. Any other line ends a row.
pub(super) fn outline_as_lines(text: &str) -> Option<Rewritten> {
    let mut out = Rewritten::default();
    let mut rows = 0;
    let mut rooms = 0;
    let mut in_row = false;
    for line in text.lines() {
        let Some(value) = item(line) else {
            // Rooms outside the outline would be dropped.
            if line.contains(',')
                || line.split_whitespace().filter(|word| cell::parse(word).is_ok()).nth(1).is_some()
            {
                return None;
            }
            in_row = false;
            continue;
        };
        let begins_row = !in_row || line.trim_start().starts_with("- - ");
        let at = span_of(text, value).start;
        out.push(if begins_row { "\n" } else { "\t" }, at);
        out.push(value, at);
        in_row = true;
        rooms += 1;
        if begins_row {
            rows += 1;
        }
    }
    (rows > 1 && rooms > rows).then_some(out)
}

fn item(line: &str) -> Option<&str> {
    let (lead, value) = line.trim().trim_end_matches(',').rsplit_once(' ')?;
    let key = lead.strip_suffix([':', '=']).or(lead.strip_suffix("=>")).unwrap_or_default();
    let is_index = key.trim_matches(['[', ']', ' ']).parse::<u32>().is_ok();
    ((is_index || matches!(lead, "-" | "- -")) && cell::is_numeric(cell::parse(value))).then_some(value)
}
