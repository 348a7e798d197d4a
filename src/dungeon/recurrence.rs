//! The recurrence for one room, and what it reads outside the dungeon.

/// What a neighbour outside the dungeon needs, so that `min` never picks it.
pub(super) const WALL: u32 = u32::MAX;

/// The health required before a room, given what is required after it.
#[inline(always)]
#[expect(clippy::inline_always, reason = "a build for size would call it for every room")]
pub(crate) fn need_before(room: i32, next: u32) -> u32 {
    let need = i64::from(next) - i64::from(room);
    if need < 1 { 1 } else { need as u32 }
}

/// The row under the dungeon: walls, except that the knight must leave the last room with 1.
pub(super) fn exit_row(cols: usize) -> Vec<u32> {
    let mut needs = vec![WALL; cols];
    needs[cols - 1] = 1;
    needs
}
