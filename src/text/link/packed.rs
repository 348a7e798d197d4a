//! `z=`: the version, a dot, and base64url of zlib of zigzag varints: rows, columns, each room.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{DAMAGED, versioned};
use crate::{Dungeon, MAX_SIDE};

/// No room takes more than three bytes, so no dungeon unpacks to more.
const MOST_BYTES: usize = 3 * (MAX_SIDE * MAX_SIDE + 2);
/// No deflate stream is more than this many times shorter than its data.
const BEST_RATIO: usize = 1032;

/// Gives up as soon as the text would be longer than `limit`.
pub(super) fn pack(dungeon: &Dungeon, limit: usize) -> Option<String> {
    if dungeon.rooms().len() / BEST_RATIO > limit {
        return None;
    }
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(4, 15, 0)));
    let (mut bytes, mut packed) = (Vec::new(), Vec::new());
    put(&mut bytes, &[dungeon.rows() as i32, dungeon.columns() as i32]);
    for row in 0..dungeon.rows() {
        put(&mut bytes, dungeon.row(row));
        let flush = if row + 1 == dungeon.rows() { TDEFLFlush::Finish } else { TDEFLFlush::None };
        compress_to_output(&mut compressor, &bytes, flush, |output| {
            packed.extend_from_slice(output);
            true
        });
        bytes.clear();
        if packed.len() * 4 / 3 > limit {
            return None;
        }
    }
    Some(format!("1.{}", URL_SAFE_NO_PAD.encode(packed)))
}

fn put(bytes: &mut Vec<u8>, values: &[i32]) {
    for value in values {
        let mut zigzag = ((value << 1) ^ (value >> 31)) as u32;
        while zigzag >= 0x80 {
            bytes.push(zigzag as u8 | 0x80);
            zigzag >>= 7;
        }
        bytes.push(zigzag as u8);
    }
}

pub(super) fn unpack(text: &str) -> Result<Dungeon, String> {
    let packed = URL_SAFE_NO_PAD.decode(versioned(text)?).map_err(|_| DAMAGED)?;
    let bytes = decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => "This link unpacks to more than the limit of 2,000 rows by 2,000 columns, so it was not opened.",
        _ => DAMAGED,
    })?;
    let mut values = bytes.split_inclusive(|byte| byte & 0x80 == 0).map(|group| {
        let zigzag =
            group.iter().rev().fold(0u32, |sum, byte| sum.saturating_mul(128) | u32::from(byte & 0x7f));
        (zigzag >> 1) as i32 ^ -((zigzag & 1) as i32)
    });
    let mut side = || values.next().and_then(|side| usize::try_from(side).ok()).ok_or(DAMAGED);
    let size = Dungeon::check_size(side()?, side()?).map_err(|error| error.to_string())?;
    let rooms: Vec<i32> = values.take(size.rooms() + 1).collect();
    if rooms.len() != size.rooms() {
        return Err(DAMAGED.into());
    }
    Dungeon::new(rooms, size.cols).map_err(|error| error.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_unpacks_past_the_limit_is_refused() {
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![0; MOST_BYTES * 2], 1);
        assert!(unpack(&format!("1.{}", URL_SAFE_NO_PAD.encode(packed))).unwrap_err().contains("limit"));
    }
}
