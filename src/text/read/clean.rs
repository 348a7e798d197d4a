//! From bytes to text with one kind of line end and plain punctuation.

use std::borrow::Cow;

use super::{MAX_BYTES, ReadError};

/// A file's text, whether it was saved as UTF-8, UTF-16 or a Windows code page.
///
/// ```
/// assert_eq!(dungeon_game::decode(b"\xff\xfe-\x005\x00")?, "-5");
/// # Ok::<(), dungeon_game::ReadError>(())
/// ```
///
/// # Errors
/// If the file is larger than 64 MiB, or is not text.
pub fn decode(bytes: &[u8]) -> Result<String, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::too_large());
    }
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
    };
    let text: String = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
            return Err(ReadError::new(
                "This file is a workbook or an archive, not text. Save the sheet as CSV, or copy its cells and paste them here.",
            ));
        }
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] | [0x12, 0x22, _, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match std::str::from_utf8(bytes) {
            Ok(text) => text.into(),
            // Windows-1252 has its dashes here.
            Err(_) => bytes
                .iter()
                .map(|&byte| if matches!(byte, 0x96 | 0x97) { '-' } else { byte.into() })
                .collect(),
        },
    };
    if text.trim_end_matches('\0').contains('\0') {
        return Err(ReadError::new("This file is not text. Open a CSV, JSON or source file."));
    }
    Ok(text)
}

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
