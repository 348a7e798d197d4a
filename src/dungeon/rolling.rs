//! The answer alone, in one row of memory and four rows at a time.
//!
//! Rooms on an anti-diagonal do not depend on each other. So four rows advance together, each a
//! column behind the one below, and `fill_row` does the ragged ends.

use super::Dungeon;
use super::lanes::Lanes;
use super::solver::{WALL, exit_row, fill_row};

/// The least health with which the knight can start, in O(columns) memory.
///
/// ```
/// let dungeon = dungeon_game::Dungeon::from_rows(&[[-3, 5], [-10, -1]])?;
/// assert_eq!(dungeon_game::minimum_health(&dungeon), 4);
/// # Ok::<(), dungeon_game::DungeonError>(())
/// ```
#[must_use]
pub fn minimum_health(dungeon: &Dungeon) -> u32 {
    let mut rolling = Rolling::new(dungeon.columns());
    rolling.climb(dungeon.rooms());
    rolling.answer()
}

/// The needs of the highest row seen so far.
pub(crate) struct Rolling(Vec<u32>);

impl Rolling {
    pub fn new(columns: usize) -> Self {
        Self(exit_row(columns))
    }

    /// Takes the next whole rows up, in reading order and within the limits.
    pub fn climb(&mut self, rooms: &[i32]) {
        let cols = self.0.len();
        for band in rooms.rchunks(4 * cols) {
            if band.len() == 4 * cols && cols >= 8 {
                fill_four_rows(&mut self.0, [3, 2, 1, 0].map(|row| &band[row * cols..][..cols]));
            } else {
                band.rchunks(cols).for_each(|row| fill_row(&mut self.0, row, WALL));
            }
        }
    }

    pub fn answer(&self) -> u32 {
        self.0[0]
    }
}

/// `rows` go from the lowest up. Lane `k` is `k` columns to the right of lane 0.
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
fn fill_four_rows(needs: &mut [u32], rows: [&[i32]; 4]) {
    let span = (needs.len() - 4) / 4 * 4;
    for (lane, row) in rows.iter().enumerate() {
        fill_row(&mut needs[span + lane..], &row[span + lane..], WALL);
    }
    let mut front = Lanes::new([0, 1, 2, 3].map(|lane| needs[span + lane] as i32));
    let [a, b, c, d] = [0, 1, 2, 3].map(|lane| rows[lane][lane..lane + span].as_chunks::<4>().0);
    let mut block = span / 4;
    while block > 0 {
        block -= 1;
        let rooms = Lanes::transposed([
            Lanes::new(a[block]),
            Lanes::new(b[block]),
            Lanes::new(c[block]),
            Lanes::new(d[block]),
        ]);
        let Some(window) = needs[4 * block..].first_chunk_mut::<7>() else { return };
        let fourth = rooms[3].need_before(front, front.shifted(window[3]));
        let third = rooms[2].need_before(fourth, fourth.shifted(window[2]));
        let second = rooms[1].need_before(third, third.shifted(window[1]));
        front = rooms[0].need_before(second, second.shifted(window[0]));
        [window[3], window[4], window[5], window[6]] =
            [front.get::<3>(), second.get::<3>(), third.get::<3>(), fourth.get::<3>()];
    }
    needs[..3].copy_from_slice(&[front.get::<0>(), front.get::<1>(), front.get::<2>()]);
    for (lane, row) in rows.iter().enumerate() {
        let right = needs[lane];
        fill_row(&mut needs[..lane], &row[..lane], right);
    }
}

/// The largest absolute value.
#[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
pub(super) fn largest_magnitude(rooms: &[i32]) -> u32 {
    let (blocks, rest) = rooms.as_chunks::<4>();
    let (mut most, mut block) = (Lanes::new([0; 4]), 0);
    while block < blocks.len() {
        most = most.larger_magnitude(Lanes::new(blocks[block]));
        block += 1;
    }
    rest.iter()
        .map(|room| room.unsigned_abs())
        .chain([most.get::<0>(), most.get::<1>(), most.get::<2>(), most.get::<3>()])
        .max()
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve;
    use crate::testing::{check, dungeons};

    #[test]
    fn equals_the_plain_solver() {
        check(dungeons(30), |dungeon| {
            let mut rolling = Rolling::new(dungeon.columns());
            rolling.climb(dungeon.rooms());
            assert_eq!(rolling.0, solve(&dungeon).needs()[..dungeon.columns()]);
            assert_eq!(
                Some(largest_magnitude(dungeon.rooms())),
                dungeon.rooms().iter().map(|room| room.unsigned_abs()).max()
            );
        });
    }
}
