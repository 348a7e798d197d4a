//! Takes out of code what only looks like structure, keeping every line and column in place.

use crate::text::read::cell;
use crate::text::read::clean::uncommented;

/// Parts of the names of calls that only change a number's type, such as `np.int64(5)`.
const CASTS: [&str; 5] = ["int", "float", "long", "valueof", "number"];

/// Blanks comments, marks such as `(K)`, and brackets around a single number. With
/// `keep_commented_lines`, a line that is all comment loses only its marker.
pub(super) fn blank(text: &str, keep_commented_lines: bool) -> String {
    let mut out = String::with_capacity(text.len());
    let mut in_block = false;
    for line in text.split_inclusive('\n') {
        // While more of the line than this is left, a string is open.
        let mut after_string = usize::MAX;
        let is_doc_line = line.trim_start().starts_with("* ") && !in_block;
        let mut rest = if keep_commented_lines || is_doc_line { uncommented(line) } else { line };
        spaces(&mut out, &line[..line.len() - rest.len()]);
        while !rest.is_empty() {
            if in_block {
                let end = rest.find("*/").map(|end| end + 2);
                in_block = end.is_none();
                let (comment, after) = rest.split_at(end.unwrap_or(rest.len()));
                spaces(&mut out, comment);
                rest = after;
                continue;
            }
            let plain = rest
                .bytes()
                .position(|byte| matches!(byte, b'/' | b'#' | b'%' | b'(' | b'\\' | b'"' | b'\'' | b'`'))
                .unwrap_or(rest.len());
            out.push_str(&rest[..plain]);
            rest = &rest[plain..];
            let in_string = rest.len() > after_string;
            let taken = match rest.as_bytes() {
                [] => 0,
                [b'"' | b'\'' | b'`', ..] if !in_string => {
                    after_string = string_length(&out, rest).map_or(usize::MAX, |length| rest.len() - length);
                    keep(&mut out, &rest[..1])
                }
                [b'/' | b'#' | b'%', ..] if in_string => keep(&mut out, &rest[..1]),
                // It may give an array its size.
                [b'#', ..] if rest.starts_with("#define ") && !rest.contains(['(', '[', '{']) => {
                    keep(&mut out, "#")
                }
                // The number of a case, as in `Case #1: [[1]]`.
                [b'#', b'0'..=b'9', ..]
                    if out.strip_suffix(' ').unwrap_or(&out).ends_with(char::is_alphabetic) =>
                {
                    keep(&mut out, "#")
                }
                [b'\\', b'"' | b'\'', ..] => keep(&mut out, &rest[..2]),
                [b'/', b'*', ..] => {
                    in_block = true;
                    spaces(&mut out, &rest[..2])
                }
                [b'/', b'/', ..] | [b'%', b' ', ..] => spaces(&mut out, rest),
                [b'#', after @ ..] if !matches!(after.first(), Some(b'"' | b'(')) => spaces(&mut out, rest),
                // An escape inside a quoted grid.
                [b'\\', b'n' | b'r' | b't', ..] => spaces(&mut out, &rest[..2]),
                [b'(', ..] => round_bracket(&mut out, rest),
                _ => keep(&mut out, &rest[..1]),
            };
            rest = &rest[taken..];
        }
    }
    out
}

/// The length of the string that `rest` begins with, if it ends on this line.
fn string_length(before: &str, rest: &str) -> Option<usize> {
    let quote = rest.as_bytes()[0];
    // An apostrophe follows a word or a number, but Python's `f'…'` has one letter before it.
    let word = before.bytes().rev().take(2).take_while(u8::is_ascii_alphanumeric).count();
    if quote == b'\'' && (word > 1 || (word == 1 && !before.ends_with(['f', 'r', 'b']))) {
        return None;
    }
    let end = rest.as_bytes().windows(2).position(|pair| pair[1] == quote && pair[0] != b'\\')?;
    Some(end + 2)
}

/// Copies or blanks the start of `rest`, which is `(`, and returns how many bytes that took.
fn round_bracket(out: &mut String, rest: &str) -> usize {
    let Some(end) = rest.bytes().take(24).position(|byte| byte == b')') else { return keep(out, "(") };
    let inside = &rest[1..end];
    let name_start = out.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '.' || c == '_').len();
    let name = out[name_start..].to_ascii_lowercase();
    let is_cast = CASTS.iter().any(|cast| name.contains(cast)) && !name.contains("array");
    // A spreadsheet's `"(1,200)"` is no pair.
    let is_cell = rest[end + 1..].trim_start_matches(' ').starts_with(['"', '\t'])
        || out.trim_end_matches(' ').ends_with(['\t', '$']);
    let is_one_value =
        is_cell && inside.rsplit(',').next().is_some_and(|group| group.len() > 2) || !inside.contains(',');
    // An empty call, as in `.to_vec()`, adds nothing to the row before it.
    if inside.is_empty() && name.starts_with('.') {
        out.truncate(name_start);
        spaces(out, &name);
        spaces(out, "()")
    } else if cell::is_mark(inside) {
        spaces(out, &rest[..=end])
    } else if (name.is_empty() || is_cast) && is_one_value && cell::is_numeric(cell::parse(inside)) {
        out.truncate(name_start);
        spaces(out, &name);
        out.extend([" ", inside, " "]);
        end + 1
    } else {
        keep(out, "(")
    }
}

fn keep(out: &mut String, text: &str) -> usize {
    out.push_str(text);
    text.len()
}

fn spaces(out: &mut String, text: &str) -> usize {
    out.extend(text.chars().map(|c| if c == '\n' { c } else { ' ' }));
    text.len()
}
