//! The problems that share the board and the moves. The dungeon has its fast solver; this is for small grids.

use strum::VariantArray;

use super::{Dungeon, Move, Position, minimum_health};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub(crate) enum Problem {
    #[default]
    Dungeon,
    /// How many routes avoid the walls? A room of [`WALL`] is one.
    UniquePaths,
    /// What is the smallest total of a route?
    MinPathSum,
}

pub(crate) const WALL: i32 = 1;

impl Problem {
    /// Its name in links and in the public interface.
    pub fn id(self) -> &'static str {
        match self {
            Self::Dungeon => "dungeon",
            Self::UniquePaths => "unique-paths",
            Self::MinPathSum => "min-path-sum",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|problem| problem.id() == id)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Dungeon => "Dungeon Game",
            Self::UniquePaths => "Unique Paths",
            Self::MinPathSum => "Minimum Path Sum",
        }
    }

    /// What judges call the function.
    pub fn function(self) -> &'static str {
        match self {
            Self::Dungeon => "calculateMinimumHP",
            Self::UniquePaths => "uniquePathsWithObstacles",
            Self::MinPathSum => "minPathSum",
        }
    }

    /// The recurrence. A neighbour that is outside the grid is `None`.
    pub fn entry(self, room: i32, right: Option<i64>, down: Option<i64>) -> i64 {
        let neighbours = || right.into_iter().chain(down);
        match self {
            Self::Dungeon => (neighbours().min().unwrap_or(1) - i64::from(room)).max(1),
            Self::UniquePaths if room == WALL => 0,
            Self::UniquePaths => neighbours().reduce(i64::saturating_add).unwrap_or(1),
            Self::MinPathSum => neighbours().min().unwrap_or(0) + i64::from(room),
        }
    }

    /// For each room in reading order, the answer for a knight who starts there.
    pub fn table(self, grid: &Dungeon) -> Vec<i64> {
        let size = grid.size();
        let mut table = vec![0; size.rooms()];
        for at in size.area().positions().rev() {
            let [right, down] =
                Move::BOTH.map(|way| size.neighbour(at, way).map(|next| table[size.index(next)]));
            table[size.index(at)] = self.entry(grid.room(at), right, down);
        }
        table
    }

    /// The same recurrence, filled from the knight's room. That solves every problem but the dungeon.
    pub fn table_from_start(self, grid: &Dungeon) -> Vec<i64> {
        let (size, last) = (grid.size(), grid.size().last());
        let turned =
            Dungeon::from_fn(size, |at| grid.room(Position::new(last.row - at.row, last.col - at.col)));
        self.table(&turned).into_iter().rev().collect()
    }

    pub fn answer(self, grid: &Dungeon) -> i64 {
        match self {
            Self::Dungeon => minimum_health(grid).into(),
            Self::UniquePaths | Self::MinPathSum => self.table(grid)[0],
        }
    }

    /// Whether a judge could give this grid to a solution.
    pub fn is_within_limits(self, grid: &Dungeon) -> bool {
        let (longest_side, rooms) = match self {
            Self::Dungeon => (200, -1_000..=1_000),
            Self::UniquePaths => (100, 0..=WALL),
            Self::MinPathSum => (200, 0..=200),
        };
        // With a bit to spare, for code that adds two counts before it looks for a wall.
        let counts_fit =
            || self.table(grid).into_iter().chain(self.table_from_start(grid)).all(|count| count < 1 << 30);
        grid.rows().max(grid.columns()) <= longest_side
            && grid.rooms().iter().all(|room| rooms.contains(room))
            && (self != Self::UniquePaths || counts_fit())
    }

    /// A small grid in which every part of the recurrence matters.
    pub fn example(self) -> Dungeon {
        match self {
            Self::Dungeon => Dungeon::literal(&[&[-3, 2, -4], &[-2, -6, 1], &[3, -5, -3]]),
            Self::UniquePaths => Dungeon::literal(&[&[0, 0, 0, 0], &[0, 1, 0, 0], &[0, 0, 0, 0]]),
            Self::MinPathSum => Dungeon::literal(&[&[2, 1, 9], &[3, 8, 6], &[1, 2, 4]]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::Size;
    use crate::dungeon::random::Dice;

    /// The rooms of every route from here.
    fn routes(grid: &Dungeon, at: Position) -> Vec<Vec<i32>> {
        let mut found: Vec<Vec<i32>> =
            grid.size().neighbours(at).flat_map(|next| routes(grid, next)).collect();
        if found.is_empty() {
            found.push(Vec::new());
        }
        for route in &mut found {
            route.push(grid.room(at));
        }
        found
    }

    #[test]
    fn the_tables_agree_with_trying_every_route_from_either_end() {
        let mut dice = Dice::new(63);
        for _ in 0..300 {
            let size = Size::new(dice.between(1, 5) as usize, dice.between(1, 5) as usize);
            let walls = Dungeon::from_fn(size, |_| i32::from(dice.between(0, 4) == 0));
            let open = routes(&walls, Position::START).iter().filter(|route| !route.contains(&WALL)).count();
            let costs = dice.dungeon(size, 0, 9);
            let least: i32 =
                routes(&costs, Position::START).iter().map(|route| route.iter().sum()).min().unwrap();
            for (problem, grid, answer) in
                [(Problem::UniquePaths, walls, open as i64), (Problem::MinPathSum, costs, least.into())]
            {
                assert_eq!(problem.answer(&grid), answer, "{grid:?}");
                assert_eq!(problem.table_from_start(&grid).last(), Some(&answer), "{grid:?}");
            }
            let dungeon = dice.dungeon(size, -9, 6);
            assert_eq!(Problem::Dungeon.table(&dungeon)[0], crate::testing::brute_force(&dungeon));
        }
    }
}
