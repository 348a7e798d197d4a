//! Gives a text one kind of line end and plain punctuation.

use std::borrow::Cow;

pub(super) fn normalise(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.bytes().any(|byte| matches!(byte, b'\r' | 0x1a | 0)) {
        return Cow::Borrowed(text);
    }
    let mut out = String::with_capacity(text.len());
    for (index, part) in text.split("\r\n").enumerate() {
        if index > 0 {
            out.push('\n');
        }
        out.extend(part.chars().filter_map(plain));
    }
    Cow::Owned(out)
}

fn plain(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{1a}' | '\0' => {
            return None;
        }
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\u{a0}' | '\u{3000}' => ' ',
        // Full-width forms of ASCII.
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0)?,
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '“' | '”' | '„' => '"',
        '│' | '┃' | '║' | '┆' | '¦' => '|',
        c if crate::text::number::is_minus(c) => '-',
        c => c,
    })
}

/// An offset into the normalised text, in the UTF-16 units of a text box that holds `text`.
pub(super) fn offset_in_box(text: &str, offset: usize) -> u32 {
    let mut bytes = 0;
    let mut units = 0;
    for c in text.replace("\r\n", "\n").chars() {
        bytes += plain(c).map_or(0, char::len_utf8);
        if bytes > offset {
            break;
        }
        units += c.len_utf16() as u32;
    }
    units
}

/// The start of a text, up to `length` bytes.
pub(super) fn head(text: &str, length: usize) -> &str {
    (0..=length).rev().find_map(|end| text.get(..end.min(text.len()))).unwrap_or_default()
}

/// A line without the marks that make it a comment or a quotation.
pub(super) fn uncommented(line: &str) -> &str {
    let start = line.trim_start_matches(' ');
    let rest = start.trim_start_matches(['/', '*', '#', '>', '%']);
    let is_bold = start.starts_with("**") && !rest.starts_with(' ');
    let is_heading = start.starts_with('#') && rest.starts_with([',', ';', '\t']);
    if rest.len() == start.len() || is_bold || is_heading { line } else { rest }
}

/// "line 2, column 5" for a byte offset.
pub(super) fn place(text: &str, offset: usize) -> String {
    let before = &text[..offset];
    let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
    format!("line {}, column {column}", before.matches('\n').count() + 1)
}
