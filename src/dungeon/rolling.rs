//! The answer alone, keeping only the latest rows.

use super::Dungeon;
use super::fill::Band;
use super::recurrence::{WALL, exit_row};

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

pub(crate) struct Rolling(Band);

impl Rolling {
    pub fn new(columns: usize) -> Self {
        Self(Band::above(&exit_row(columns)))
    }

    /// Takes the next whole rows up, in reading order and within the limits.
    pub fn climb(&mut self, rooms: &[i32]) {
        let rows: Vec<(&[i32], u32)> = rooms.rchunks(self.0.top().len()).map(|row| (row, WALL)).collect();
        for rows in rows.chunks(4) {
            self.0.climb(rows);
        }
    }

    pub fn answer(&self) -> u32 {
        self.0.top()[0]
    }
}
