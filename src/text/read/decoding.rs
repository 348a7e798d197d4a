//! From a file's bytes to its text.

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
