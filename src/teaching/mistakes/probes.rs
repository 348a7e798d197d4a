//! The dungeons that the number dialogue may ask about. They are small enough to type, but their
//! numbers are large and varied, so that two unrelated faults do not give the same result by chance.

use crate::dungeon::Size;
use crate::dungeon::random::Dice;
use crate::teaching::search;
use crate::{Dungeon, Position};

const RANDOM_PROBES: usize = 240;
const SCALED_PROBES: usize = 120;

/// Other ones for each round. Rounds differ in shape and in the sign of the corners, where faults gather.
pub(super) fn candidates(round: usize) -> impl Iterator<Item = Dungeon> {
    let mut dice = Dice::new(100 + round as u32);
    let size = if round.is_multiple_of(2) { Size::new(3, 4) } else { Size::new(4, 3) };
    let mut probes = Vec::new();
    for index in 0..RANDOM_PROBES {
        // The first ones win a tie. They have few orbs, so that every room bears on the answer.
        let is_preferred = index < RANDOM_PROBES / 4;
        let mut probe = dice.dungeon(size, -900, if is_preferred { 150 } else { 900 });
        if is_preferred {
            let sign = |is_orb: bool| if is_orb { 1 } else { -1 };
            probe.set(size.last(), sign(round % 3 == 1) * dice.between(100, 900));
            probe.set(Position::START, sign(round % 3 == 2) * dice.between(100, 400));
        }
        probes.push(probe);
    }
    // Scaling keeps the ties, and so does a change to the first room.
    let small = search::traps().into_iter().chain(search::trials().take(SCALED_PROBES));
    for mut probe in small.filter(|probe| probe.rooms().len() > 5) {
        let strongest = probe.rooms().iter().map(|room| room.abs()).max().unwrap_or(0).max(1);
        probe.rescale(dice.between(500, 999).max(strongest) / strongest, 0);
        probe.set(Position::START, dice.between(-400, -100));
        probes.push(probe);
    }
    probes.into_iter()
}
