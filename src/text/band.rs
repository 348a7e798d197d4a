//! Rows of a saved dungeon as bytes: each room little-endian in as few bytes as the largest takes,
//! then the Adler-32 of those. Saving costs by the byte, and most dungeons need one a room.

use crate::Dungeon;
use crate::dungeon::largest_magnitude;

pub(crate) const BAND_ROWS: usize = 16;
const CHECKSUM_BYTES: usize = 4;

pub(crate) fn write(dungeon: &Dungeon, index: usize) -> Vec<u8> {
    let rooms = dungeon.rooms().chunks(BAND_ROWS * dungeon.columns()).nth(index).unwrap_or_default();
    let width = match largest_magnitude(rooms) {
        0..0x80 => 1,
        0x80..0x8000 => 2,
        _ => 3,
    };
    let length = rooms.len() * width;
    let mut bytes = vec![0; length + CHECKSUM_BYTES];
    // Written out for a build for size. Each room overwrites the spare bytes of the one before.
    let out = &mut bytes[..];
    let mut room = 0;
    while room < rooms.len() {
        let at = room * width;
        let value = rooms[room];
        out[at + 2] = (value >> 16) as u8;
        out[at + 1] = (value >> 8) as u8;
        out[at] = value as u8;
        room += 1;
    }
    let sum = adler(&bytes[..length]);
    bytes[length..].copy_from_slice(&sum);
    bytes
}

/// Adds the band's `count` rooms. `None` if it is damaged.
pub(super) fn read(band: &[u8], count: usize, rooms: &mut Vec<i32>) -> Option<()> {
    let (bytes, _) = band.split_last_chunk().filter(|(bytes, sum)| adler(bytes) == **sum)?;
    let width = (1..=3).find(|width| width * count == bytes.len())?;
    let spare_bits = 32 - 8 * width;
    let mut at = 0;
    while at < bytes.len() {
        // Shifting up and back drops the next room's bytes, and spreads the sign.
        rooms.push(i32::from_le_bytes([band[at], band[at + 1], band[at + 2], 0]) << spare_bits >> spare_bits);
        at += width;
    }
    Some(())
}

fn adler(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    miniz_oxide::mz_adler32_oxide(1, bytes).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rooms_take_as_few_bytes_as_hold_them() {
        for (room, width) in [(0, 1), (127, 1), (128, 2), (32_767, 2), (32_768, 3), (1_000_000, 3)] {
            let dungeon = Dungeon::literal(&[&[room, -1, -room]]);
            let band = write(&dungeon, 0);
            let mut rooms = Vec::new();
            assert_eq!(band.len(), 3 * width + CHECKSUM_BYTES);
            assert_eq!(read(&band, 4, &mut rooms), None);
            read(&band, 3, &mut rooms).unwrap();
            assert_eq!(rooms, dungeon.rooms());
        }
    }
}
