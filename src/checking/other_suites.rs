//! The tests of the two problems beside the dungeon, within their judges' limits.

use super::suite::{Case, Kind, Pattern, every, pattern, shapes, sizes_up_to, squares};
use crate::dungeon::random::Dice;
use crate::dungeon::{Problem, Size};
use crate::{Dungeon, Move, Position};

const TINY_SIZES: [Size; 4] = [Size::new(1, 1), Size::new(1, 2), Size::new(2, 1), Size::new(2, 2)];
const RANDOM_CASES: usize = 300;

pub(super) fn cases(problem: Problem, kind: Kind) -> Vec<Case> {
    match problem {
        Problem::Dungeon => kind.cases(),
        Problem::UniquePaths => unique_paths(kind).into_iter().map(Case::Rooms).collect(),
        Problem::MinPathSum => min_path_sum(kind),
    }
}

/// Two squares, of which the second has four times the rooms.
pub(super) fn squares_for_steps(problem: Problem) -> [Dungeon; 2] {
    let (sides, range) = match problem {
        Problem::Dungeon => ([20, 40], super::suite::MIXED),
        // A larger open square has too many routes.
        Problem::UniquePaths => ([8, 16], (0, 0)),
        Problem::MinPathSum => ([20, 40], (0, 200)),
    };
    sides.map(|side| Pattern::new(Size::new(side, side), range).dungeon())
}

fn small_size(dice: &mut Dice) -> Size {
    Size::new(dice.between(2, 4) as usize, dice.between(2, 4) as usize)
}

fn min_path_sum(kind: Kind) -> Vec<Case> {
    let mut dice = Dice::new(64);
    match kind {
        Kind::Tiny => {
            TINY_SIZES.into_iter().flat_map(|size| every(size, &[0, 1, 3])).map(Case::Rooms).collect()
        }
        Kind::Shapes => shapes(6, &[(0, 2), (1, 9), (0, 200)]),
        Kind::Traps | Kind::Strong => Vec::new(),
        Kind::Random => {
            let random = |_| {
                let size = small_size(&mut dice);
                Case::Rooms(dice.dungeon(size, 0, 9))
            };
            (0..RANDOM_CASES).map(random).collect()
        }
        Kind::Corridors => {
            let sizes = [(1, 200), (200, 1), (2, 200), (200, 2)];
            let both = |(rows, cols)| [pattern(rows, cols, (0, 200)), pattern(rows, cols, (200, 200))];
            sizes.into_iter().flat_map(both).collect()
        }
        Kind::Growing => squares(&[8, 10, 12, 14, 16, 20, 24], &[(0, 200), (0, 0)]),
        Kind::Large => squares(&[50, 100, 200], &[(0, 200), (0, 0), (200, 200)]),
    }
}

fn unique_paths(kind: Kind) -> Vec<Dungeon> {
    let mut dice = Dice::new(63);
    let mut each = |sizes: &[Size], percentages: &[i32]| -> Vec<Dungeon> {
        let pairs = sizes.iter().flat_map(|&size| percentages.iter().map(move |&percent| (size, percent)));
        pairs.map(|(size, percent)| with_walls(&mut dice, size, percent)).collect()
    };
    match kind {
        Kind::Tiny => TINY_SIZES.into_iter().flat_map(|size| every(size, &[0, 1])).collect(),
        Kind::Shapes => each(&sizes_up_to(6), &[0, 10, 25]),
        Kind::Traps | Kind::Strong => Vec::new(),
        Kind::Random => each(
            &[Size::new(3, 3), Size::new(3, 4), Size::new(4, 3), Size::new(4, 4)],
            &[20; RANDOM_CASES / 4],
        ),
        Kind::Corridors => {
            each(&[Size::new(1, 100), Size::new(100, 1), Size::new(2, 100), Size::new(100, 2)], &[0, 2])
        }
        Kind::Growing => each(&[8, 10, 12, 14, 16].map(|side| Size::new(side, side)), &[0, 10]),
        Kind::Large => {
            [50, 100, 100].into_iter().filter_map(|side| maze(&mut dice, Size::new(side, side))).collect()
        }
    }
}

fn with_walls(dice: &mut Dice, size: Size, percent: i32) -> Dungeon {
    Dungeon::from_fn(size, |_| i32::from(dice.between(1, 100) <= percent))
}

/// One route is kept open, and there are just enough walls to keep every count within the limit.
fn maze(dice: &mut Dice, size: Size) -> Option<Dungeon> {
    let mut with_a_route = |percent| {
        let mut grid = with_walls(dice, size, percent);
        let mut at = Some(Position::START);
        while let Some(open) = at {
            grid.set(open, 0);
            let first = Move::BOTH[dice.between(0, 1) as usize];
            at = size.neighbour(open, first).or_else(|| size.neighbours(open).next());
        }
        grid
    };
    (30..100).step_by(3).map(&mut with_a_route).find(|grid| Problem::UniquePaths.is_within_limits(grid))
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_test_is_within_its_judges_limits_and_the_largest_reaches_them() {
        for (problem, side) in
            [(Problem::Dungeon, 200), (Problem::UniquePaths, 100), (Problem::MinPathSum, 200)]
        {
            let all = Kind::VARIANTS.iter().flat_map(|&kind| cases(problem, kind));
            let grids: Vec<Dungeon> =
                all.map(|case| case.dungeon()).chain(squares_for_steps(problem)).collect();
            assert!(grids.iter().all(|grid| problem.is_within_limits(grid)), "{problem:?}");
            let is_largest =
                |grid: &Dungeon| grid.size() == Size::new(side, side) && problem.answer(grid) > 1_000;
            assert!(grids.iter().any(is_largest), "{problem:?}");
        }
    }
}
