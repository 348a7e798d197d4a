//! The table of needs: the one solver that everything else calls.
//!
//! A need can reach 3,999,000,001, which fits `u32` but not `i32`.

use super::fill::Band;
use super::recurrence::{WALL, exit_row};
use super::{Area, ChangedNeeds, Dungeon, Move, Position, Route, Size};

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
    solution.refill(dungeon, size.area(), |_, _, _| true);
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
        changed.begin(self.size, edited.last);
        self.refill(dungeon, edited, |row, old, new| changed.note_row(row, old, new));
    }

    /// Only needs above and to the left of an edit can change, and above the edit a row that
    /// comes out the same ends the work. `differs` sees each row's old and new needs.
    fn refill(
        &mut self,
        dungeon: &Dungeon,
        edited: Area,
        mut differs: impl FnMut(usize, &[u32], &[u32]) -> bool,
    ) {
        let cols = self.size.cols;
        let width = edited.last.col + 1;
        let exit = exit_row(cols);
        let below = self.needs.chunks(cols).nth(edited.last.row + 1).unwrap_or(&exit);
        let mut band = Band::above(&below[..width]);
        for lowest in (0..=edited.last.row).rev().step_by(4) {
            let rows = (lowest.saturating_sub(3)..=lowest).rev();
            let rooms: Vec<_> = rows
                .clone()
                .map(|row| (dungeon.row(row), self.get(Position::new(row, width)).unwrap_or(WALL)))
                .collect();
            for (row, fresh) in rows.zip(band.climb(&rooms)) {
                let old = &mut self.needs[row * cols..][..width];
                if !differs(row, old, fresh) && row <= edited.first.row {
                    return;
                }
                old.copy_from_slice(fresh);
            }
        }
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
        let edits = prop::collection::vec((0..400usize, 0..400usize, -9..9), 1..6);
        check((dungeons(20), edits), |(mut dungeon, edits)| {
            let size = dungeon.size();
            let mut solution = solve(&dungeon);
            let mut changed = ChangedNeeds::default();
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
