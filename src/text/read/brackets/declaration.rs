//! The size and the first value that a declaration gives to an array, as in `new int[2][3]`.

use std::ops::Range;

use crate::dungeon::Size;
use crate::text::read::error::span_of;

/// How far a declaration may stand before the first statement, and a constant before it.
const REACH: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(super) struct Declared {
    pub size: Size,
    /// What a room holds if no statement sets it. `None` if that cannot be told.
    pub fill: Option<i32>,
}

pub(super) fn is_name_part(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// What follows each use of `name` in the end of `code`, the latest first.
fn uses<'a>(code: &'a str, name: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let start = (code.len().saturating_sub(REACH)..code.len())
        .find(|&start| code.is_char_boundary(start))
        .unwrap_or(0);
    let code = &code[start..];
    let parts = code.rmatch_indices(name).map(move |(at, _)| (&code[..at], &code[at + name.len()..]));
    parts.filter(|(before, after)| !before.ends_with(is_name_part) && !after.starts_with(is_name_part))
}

/// The last declaration of `name` that begins `within` these bytes, from the name to its end.
pub(super) fn find(code: &str, name: &str, within: Range<usize>) -> Option<Range<usize>> {
    let (_, after) = uses(&code[within], name).find(|(before, after)| {
        let after = after.trim_start_matches(' ');
        let has_type =
            [">", "int", "long", "short", "Dim"].iter().any(|end| before.trim_end().ends_with(end));
        let is_set = after.starts_with(['=', ':']) && !after.starts_with("==") && !after.starts_with(":\n");
        is_set
            || after.starts_with("<-")
            || (has_type && after.starts_with(['[', '(', '{']))
            || before.ends_with("var ")
    })?;
    let start = span_of(code, after).start;
    let mut depth = 0;
    let length = code[start..].bytes().position(|byte| {
        match byte {
            b'[' | b'(' | b'{' => depth += 1,
            b']' | b')' | b'}' => depth -= 1,
            _ => {}
        }
        depth < 0 || (depth == 0 && matches!(byte, b';' | b'\n'))
    });
    Some(start - name.len()..length.map_or(code.len(), |length| start + length))
}

/// The number in `rows = 2` or `#define N 3`.
fn constant(before: &str, name: &str) -> Option<i32> {
    uses(before, name).find_map(|(lead, after)| {
        let line = after.lines().next()?;
        if lead.ends_with("#define ") {
            return line.trim().parse().ok();
        }
        let (names, values) = line.split_once('=')?;
        // Python sets several at once: `rows, cols = 2, 3`.
        let earlier = lead.rsplit(['\n', ';', '(']).next().filter(|lead| !lead.contains('='));
        let index = earlier.map_or(0, |lead| lead.matches(',').count());
        let is_names = names.chars().all(|c| is_name_part(c) || ", :".contains(c));
        values.split([',', ';']).nth(index)?.trim().parse().ok().filter(|_| is_names)
    })
}

/// `first_use` is the slice of `code` that first sets a room.
pub(super) fn read(code: &str, span: Range<usize>, first_use: &str) -> Option<Declared> {
    let before = &code[..span.start];
    let text = &code[span.clone()];
    if text.contains('+') {
        return None;
    }
    let words = text.split(|c: char| !is_name_part(c) && c != '-').filter(|word| !word.is_empty()).skip(1);
    let numbers: Vec<i32> = words
        .take(40)
        .filter_map(|word| {
            if word == "None" { Some(0) } else { word.parse().ok().or_else(|| constant(before, word)) }
        })
        .collect();
    // Python, Rust, Swift and R name the first value first, and all but R go from the inside out.
    let is_inside_out = ["[[", "[ [", "[vec![", "repeating"].iter().any(|sign| text.contains(sign));
    let (rows, cols, fill) = match numbers[..] {
        [fill, cols, rows] if is_inside_out => (rows, cols, fill),
        [fill, rows, cols] if text.contains("matrix(") => (rows, cols, fill),
        [rows, cols] if !is_inside_out => (rows, cols, i32::from(text.contains("ones"))),
        [rows, cols, fill] | [rows, 0, cols, fill] => (rows, cols, fill),
        _ => return None,
    };
    // Anything else that touches the array, such as a loop or `memset`, may fill it.
    let name = &text[..text.find(|c| !is_name_part(c))?];
    let between = code.get(span.end..span_of(code, first_use).start)?;
    let is_touched = uses(between, name).next().is_some();
    // C's `= {1}` sets one room only.
    let is_doubtful = is_touched
        || text.contains("None")
        || (fill != 0 && (text.contains("= {") || text.contains(['*', '-']) && text.contains("ones")));
    let size = Size::new(usize::try_from(rows).ok()?, usize::try_from(cols).ok()?);
    (size.rows > 0 && size.cols > 0).then_some(Declared { size, fill: (!is_doubtful).then_some(fill) })
}
