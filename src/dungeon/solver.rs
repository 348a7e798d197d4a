//! The table of needs: the one solver that everything else calls.
//!
//! A need can reach 3,999,000,001, which fits `u32` but not `i32`.

use super::{Area, Dungeon, Move, Position, Route, Size};

/// What a neighbour outside the dungeon needs, so that `min` never picks it.
pub(super) const WALL: u32 = u32::MAX;

/// The health required before a room, given what is required after it.
#[inline(always)]
#[expect(clippy::inline_always, reason = "a build for size would call it for every room")]
pub(crate) fn need_before(room: i32, next: u32) -> u32 {
    let need = i64::from(next) - i64::from(room);
    if need < 1 { 1 } else { need as u32 }
}

/// Turns the needs of the row below into those of this row. `right` is the need past its end.
pub(super) fn fill_row(needs: &mut [u32], rooms: &[i32], mut right: u32) {
    // A build for size does not unfold iterators, so the hot loops are written out.
    let mut col = needs.len().min(rooms.len());
    while col > 0 {
        col -= 1;
        let down = needs[col];
        right = need_before(rooms[col], if right < down { right } else { down });
        needs[col] = right;
    }
}

/// The row under the dungeon: walls, except that the knight must leave the last room with 1.
pub(super) fn exit_row(cols: usize) -> Vec<u32> {
    let mut needs = vec![WALL; cols];
    needs[cols - 1] = 1;
    needs
}

/// Fills the whole table of needs, in O(rows × columns).
///
/// ```
/// let dungeon = dungeon_game::Dungeon::from_rows(&[[-3, 5], [-10, -1]])?;
/// assert_eq!(dungeon_game::solve(&dungeon).needs(), [4, 1, 12, 2]);
/// # Ok::<(), dungeon_game::DungeonError>(())
/// ```
#[must_use]
pub fn solve(dungeon: &Dungeon) -> Solution {
    let size = dungeon.size();
    let mut solution = Solution { size, needs: vec![0; size.rooms()] };
    solution.refill(dungeon, size.area(), |_, _, _| ());
    solution
}

/// A dungeon's table of needs: for each room, the health required just before entering it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    size: Size,
    needs: Vec<u32>,
}

impl Solution {
    /// The need of the first room, which is the answer.
    #[must_use]
    pub fn minimum_health(&self) -> u32 {
        self.needs[0]
    }

    /// All needs in reading order.
    #[must_use]
    pub fn needs(&self) -> &[u32] {
        &self.needs
    }

    /// A room's need, or `None` outside the dungeon.
    #[must_use]
    pub fn get(&self, at: Position) -> Option<u32> {
        self.size.contains(at).then(|| self.need(at))
    }

    /// The route that always steps to the lower need, and right on a tie, walked from the
    /// minimum health.
    ///
    /// # Panics
    /// If `dungeon` is not the size of the one that was solved.
    #[must_use]
    pub fn route(&self, dungeon: &Dungeon) -> Route {
        assert!(dungeon.size() == self.size, "the solution is for a dungeon of another size");
        Route::walk(dungeon, self.minimum_health().into(), |at| self.best_move(at))
    }

    pub(crate) fn need(&self, at: Position) -> u32 {
        self.needs[self.size.index(at)]
    }

    /// The health that he must have on leaving a room.
    pub(crate) fn need_after(&self, at: Position) -> u32 {
        self.size.neighbours(at).map(|next| self.need(next)).min().unwrap_or(1)
    }

    pub(crate) fn best_move(&self, at: Position) -> Option<Move> {
        match Move::BOTH.map(|direction| self.get(at.after(direction))) {
            [None, None] => None,
            [right, down] if right.unwrap_or(WALL) <= down.unwrap_or(WALL) => Some(Move::Right),
            _ => Some(Move::Down),
        }
    }

    /// Brings the table up to date after the rooms in `edited` changed, and notes which needs did.
    pub(crate) fn update(&mut self, dungeon: &Dungeon, edited: Area, changed: &mut ChangedNeeds) {
        let size = self.size;
        changed.flags.resize(size.rooms(), false);
        let top = self.refill(dungeon, edited, |start, old, new| {
            let (flags, new, mut col) = (&mut changed.flags[start..start + old.len()], &new[..old.len()], 0);
            while col < old.len() {
                flags[col] = old[col] != new[col];
                col += 1;
            }
        });
        changed.reach = Some((size, Area::between(Position::new(top, 0), edited.last)));
    }

    /// Only needs above and to the left of an edit can change, and above the edit a row that
    /// comes out the same ends the work. Returns the last row filled.
    fn refill(
        &mut self,
        dungeon: &Dungeon,
        edited: Area,
        mut compare: impl FnMut(usize, &[u32], &[u32]),
    ) -> usize {
        let width = edited.last.col + 1;
        let mut fresh = match self.needs.chunks(self.size.cols).nth(edited.last.row + 1) {
            Some(below) => below.to_vec(),
            None => exit_row(self.size.cols),
        };
        fresh.truncate(width);
        for row in (0..=edited.last.row).rev() {
            let right = self.get(Position::new(row, width)).unwrap_or(WALL);
            fill_row(&mut fresh, &dungeon.row(row)[..width], right);
            let start = row * self.size.cols;
            let old = &mut self.needs[start..start + width];
            compare(start, old, &fresh);
            if row <= edited.first.row && *old == *fresh {
                return row;
            }
            old.copy_from_slice(&fresh);
        }
        0
    }
}

/// Which needs the latest edit changed.
#[derive(Default)]
pub(crate) struct ChangedNeeds {
    /// Flags outside this area are left over from earlier edits.
    reach: Option<(Size, Area)>,
    flags: Vec<bool>,
}

impl ChangedNeeds {
    pub fn contains(&self, at: Position) -> bool {
        self.reach.is_some_and(|(size, area)| area.contains(at) && self.flags[size.index(at)])
    }

    /// A row's flags, as far as they reach.
    pub fn row(&self, row: usize) -> &[bool] {
        let reach = self.reach.filter(|(_, area)| area.rows().contains(&row));
        reach.map_or(&[], |(size, area)| &self.flags[row * size.cols..][area.cols()])
    }

    /// The room from which the change spread.
    pub fn source(&self) -> Option<Position> {
        self.reach.map(|(_, area)| area.last)
    }

    pub fn clear(&mut self) {
        self.reach = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{brute_force, check, dungeons, survives};
    use crate::{MAX_ROOM, MAX_SIDE, minimum_health};
    use proptest::prelude::*;

    #[test]
    fn agrees_with_brute_force() {
        check(dungeons(6), |dungeon| {
            let expected = brute_force(&dungeon);
            assert_eq!(i64::from(solve(&dungeon).minimum_health()), expected);
            assert_eq!(i64::from(minimum_health(&dungeon)), expected);
        });
    }

    #[test]
    fn the_route_survives_on_the_answer_and_none_on_less() {
        check(dungeons(7), |dungeon| {
            let solution = solve(&dungeon);
            let route = solution.route(&dungeon);
            let mut health = i64::from(solution.minimum_health());
            assert!(!survives(&dungeon, Position::START, health - 1));
            for stop in route.stops() {
                health += i64::from(dungeon.room(stop.position));
                assert!(health > 0 && health == stop.health);
            }
            assert_eq!(route.stops().last().unwrap().position, dungeon.size().last());
        });
    }

    #[test]
    fn an_update_equals_a_fresh_solve_and_flags_what_changed() {
        let edits = prop::collection::vec((0..144usize, 0..144usize, -9..9), 1..6);
        check((dungeons(12), edits), |(mut dungeon, edits)| {
            let size = dungeon.size();
            let (mut solution, mut changed) = (solve(&dungeon), ChangedNeeds::default());
            for (a, b, value) in edits {
                let area = Area::between(size.position(a % size.rooms()), size.position(b % size.rooms()));
                let before = solution.clone();
                dungeon.set(area.first, value);
                dungeon.set(area.last, value);
                solution.update(&dungeon, area, &mut changed);
                assert_eq!(solution, solve(&dungeon));
                for at in size.area().positions() {
                    assert_eq!(changed.contains(at), before.need(at) != solution.need(at));
                }
            }
        });
    }

    #[test]
    fn the_largest_need_does_not_overflow() {
        let dungeon = Dungeon::from_fn(Size::new(MAX_SIDE, MAX_SIDE), |_| -MAX_ROOM);
        assert_eq!(minimum_health(&dungeon), 3_999_000_001);
        assert_eq!(solve(&dungeon).route(&dungeon).stops().last().unwrap().health, 1);
    }
}
