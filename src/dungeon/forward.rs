//! How far a knight gets with a given starting health.

use super::{Dungeon, Position, Size};

/// For each room, the most health with which he can stand in it alive.
pub(crate) struct ForwardPass {
    size: Size,
    start: i64,
    /// 0 where he cannot. Health can pass `u32`, so a large dungeon's pass is made only on request.
    health: Vec<i64>,
    deaths: usize,
    farthest_death: Position,
}

impl ForwardPass {
    pub fn new(size: Size, start: i64) -> Self {
        Self {
            size,
            start,
            health: Vec::with_capacity(size.rooms()),
            deaths: 0,
            farthest_death: Position::START,
        }
    }

    /// Begins again, unless this is the health that it already has.
    pub fn start_with(&mut self, start: i64) {
        if self.start != start {
            self.start = start;
            self.health.clear();
            self.deaths = 0;
            self.farthest_death = Position::START;
        }
    }

    /// Fills about `budget` more rooms, and says whether all are filled.
    pub fn work(&mut self, dungeon: &Dungeon, budget: usize) -> bool {
        let cols = self.size.cols;
        for row in (self.health.len() / cols..self.size.rows).take(budget.div_ceil(cols)) {
            let mut health = if row == 0 { self.start.max(0) } else { 0 };
            for (col, &room) in dungeon.row(row).iter().enumerate() {
                let above = self.health.len().checked_sub(cols).map_or(0, |index| self.health[index]);
                let before = health.max(above);
                health = if before > 0 { (before + i64::from(room)).max(0) } else { 0 };
                self.health.push(health);
                if before > 0 && health == 0 {
                    self.deaths += 1;
                    if row + col >= self.farthest_death.depth() {
                        self.farthest_death = Position::new(row, col);
                    }
                }
            }
        }
        self.health.len() == self.size.rooms()
    }

    /// How many rooms he can enter but not survive, and the farthest of them.
    pub fn deaths(&self) -> (usize, Position) {
        (self.deaths, self.farthest_death)
    }

    pub fn after(&self, at: Position) -> Option<i64> {
        Some(self.health[self.size.index(at)]).filter(|&health| health > 0)
    }

    /// The most health with which he can stand alive before the room.
    pub fn before(&self, at: Position) -> Option<i64> {
        if at == Position::START {
            Some(self.start).filter(|&start| start > 0)
        } else {
            at.sources().filter_map(|from| self.after(from)).max()
        }
    }
}
