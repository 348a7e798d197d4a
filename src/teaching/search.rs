//! Finds small dungeons on which something goes wrong. No result is stored in the source.

use crate::Dungeon;
use crate::dungeon::gallery::{CLASSIC, FORWARD_TRAP, LATE_ORB};
use crate::dungeon::random::Dice;
use crate::dungeon::{Axis, Size};

/// How many dungeons a search tries before it gives up.
pub(crate) const TRIALS: usize = 3_000;
/// The smallest of this many finds is kept.
const FINDS: usize = 4;

/// The same dungeons every time, up to 4×4, with small numbers and larger ones.
pub(crate) fn trials() -> impl Iterator<Item = Dungeon> {
    let mut dice = Dice::new(1);
    (0..TRIALS).map(move |index| {
        let least = if index % 4 == 0 { 1 } else { 3 };
        let size = Size::new(dice.between(least, 4) as usize, dice.between(least, 4) as usize);
        let (low, high) = match index % 3 {
            0 => (-3, 3),
            1 => (-5, 3),
            _ => (-9, 9),
        };
        let mut dungeon = dice.dungeon(size, low, high);
        // Filling forwards seldom fails unless the end is costly.
        if index % 2 == 1 {
            dungeon.set(size.last(), 2 * low);
        }
        dungeon
    })
}

/// Two routes meet before the last room. One has the lower need so far, and the other has more health,
/// or they tie in either. Only the last room decides between them, so every rule for keeping one route
/// fails on some of these. Each comes mirrored too, for rules that break a tie by direction.
pub(crate) fn traps() -> Vec<Dungeon> {
    let trap = |upper: i32, orb: i32, lower: i32, last: i32| {
        let wall = -(upper.max(lower) + last + 1);
        let trap = Dungeon::literal(&[&[0, -upper, orb], &[0, -lower, 0], &[wall, wall, -last]]);
        let mirrored = trap.mirrored();
        [trap, mirrored]
    };
    let mut traps = Vec::from([CLASSIC, LATE_ORB, FORWARD_TRAP].map(|exhibit| exhibit.dungeon()));
    for (upper, lower) in [(1, 1), (2, 1), (3, 1), (3, 2)] {
        for orb in 1..=4 {
            traps.extend([0, 1, 2, 4].into_iter().flat_map(|last| trap(upper, orb, lower, last)));
        }
    }
    let mut dice = Dice::new(2);
    for _ in 0..60 {
        let (upper, orb) = (dice.between(1, 300), dice.between(1, 600));
        traps.extend(trap(upper, orb, dice.between(1, upper), dice.between(0, 500)));
    }
    traps
}

pub(crate) fn weight(dungeon: &Dungeon) -> (usize, u32) {
    (dungeon.rooms().len(), dungeon.rooms().iter().map(|room| room.unsigned_abs()).sum())
}

pub(crate) fn counterexample(fails: &dyn Fn(&Dungeon) -> bool) -> Option<Dungeon> {
    trials().filter(fails).take(FINDS).map(|found| shrink(found, fails)).min_by_key(weight)
}

/// Until no row or column can go and no room can move towards 0.
pub(crate) fn shrink(mut dungeon: Dungeon, fails: &dyn Fn(&Dungeon) -> bool) -> Dungeon {
    while let Some(smaller) = one_step_smaller(&dungeon).into_iter().find(fails) {
        dungeon = smaller;
    }
    dungeon
}

pub(crate) fn one_step_smaller(dungeon: &Dungeon) -> Vec<Dungeon> {
    let size = dungeon.size();
    let mut smaller = Vec::new();
    for axis in [Axis::Rows, Axis::Columns].into_iter().filter(|&axis| size.along(axis) > 1) {
        for line in 0..size.along(axis) {
            let mut shorter = dungeon.clone();
            shorter.remove(axis, line, 1);
            smaller.push(shorter);
        }
    }
    if dungeon.rooms().iter().any(|&room| room != 0) {
        smaller.push(Dungeon::from_fn(size, |at| dungeon.room(at) / 2));
    }
    for at in size.area().positions().filter(|&at| dungeon.room(at) != 0) {
        let room = dungeon.room(at);
        for value in [0, room - room.signum()] {
            let mut milder = dungeon.clone();
            milder.set(at, value);
            smaller.push(milder);
        }
    }
    smaller
}
