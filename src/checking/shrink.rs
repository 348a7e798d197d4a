//! From a dungeon on which code fails to a small one on which it still does.

use super::program::{NotRun, Program};
use super::runner::{Call, Options, Runner};
use super::suite::LARGEST_ROOM;
use crate::Dungeon;
use crate::dungeon::{Axis, Problem};
use crate::teaching::search::{one_step_smaller, weight};

/// How long the learner's code may run in all, and how many rounds there may be.
const BUDGET_MS: f64 = 5_000.0;
const MOST_ROUNDS: usize = 400;
/// In a larger dungeon, trying each room by itself would take too long.
const MOST_ROOMS_ONE_BY_ONE: usize = 64;

/// A wrong result or a crash. Running out of time is judged apart.
pub(super) fn fails(problem: Problem, dungeon: &Dungeon, call: &Call) -> bool {
    !call.ending.is_timeout() && call.ending.number() != Some(problem.answer(dungeon))
}

/// Each try has a fresh load, so the dungeon that comes back fails by itself.
pub(super) async fn shrink(
    runner: &mut impl Runner,
    program: &Program,
    mut dungeon: Dungeon,
    limit_ms: u32,
) -> Result<Dungeon, NotRun> {
    let mut spent_ms = 0.0;
    'rounds: for _ in 0..MOST_ROUNDS {
        let mut candidates = smaller(&dungeon);
        candidates.retain(|candidate| program.problem.is_within_limits(candidate));
        let mut rest = &candidates[..];
        while !rest.is_empty() && spent_ms < BUDGET_MS {
            let calls = program.run_some(runner, rest, Options::alone(limit_ms)).await?;
            spent_ms += calls.iter().filter_map(|call| call.ms).sum::<f64>();
            if let Some((found, _)) =
                rest.iter().zip(&calls).find(|(candidate, call)| fails(program.problem, candidate, call))
            {
                dungeon = found.clone();
                continue 'rounds;
            }
            rest = &rest[calls.len()..];
        }
        break;
    }
    Ok(dungeon)
}

/// The smallest first.
fn smaller(dungeon: &Dungeon) -> Vec<Dungeon> {
    let mut candidates = without_an_end(dungeon);
    // Where a fault needs a large total, fewer but stronger rooms may still reach it.
    if dungeon.rooms().iter().any(|room| room.abs() > LARGEST_ROOM / 2) {
        let strongest = |shorter: &Dungeon| {
            Dungeon::from_fn(shorter.size(), |at| shorter.room(at).signum() * LARGEST_ROOM)
        };
        candidates.extend(without_an_end(dungeon).iter().map(strongest));
    }
    for divisor in [i32::MAX, 100, 10, 2] {
        candidates.push(Dungeon::from_fn(dungeon.size(), |at| dungeon.room(at) / divisor));
    }
    if dungeon.rooms().len() <= MOST_ROOMS_ONE_BY_ONE {
        candidates.extend(one_step_smaller(dungeon));
        candidates.extend(with_a_milder_room(dungeon));
    }
    let limit = weight(dungeon);
    candidates.retain(|candidate| weight(candidate) < limit);
    candidates.sort_by_cached_key(weight);
    candidates.dedup();
    candidates
}

/// Half of the rows or columns go from one end, or a quarter, and so on.
fn without_an_end(dungeon: &Dungeon) -> Vec<Dungeon> {
    let mut candidates = Vec::new();
    for axis in [Axis::Rows, Axis::Columns] {
        let lines = dungeon.size().along(axis);
        for count in halves(lines as i32).map(|count| count as usize) {
            for first in [0, lines - count] {
                let mut shorter = dungeon.clone();
                shorter.remove(axis, first, count);
                candidates.push(shorter);
            }
        }
    }
    candidates
}

/// One room loses half of its value, or a quarter, and so on.
fn with_a_milder_room(dungeon: &Dungeon) -> Vec<Dungeon> {
    let mut candidates = Vec::new();
    for at in dungeon.size().area().positions() {
        for loss in halves(dungeon.room(at)) {
            let mut milder = dungeon.clone();
            milder.set(at, dungeon.room(at) - loss);
            candidates.push(milder);
        }
    }
    candidates
}

fn halves(whole: i32) -> impl Iterator<Item = i32> {
    std::iter::successors(Some(whole / 2), |half| Some(half / 2)).take_while(|&half| half != 0)
}
