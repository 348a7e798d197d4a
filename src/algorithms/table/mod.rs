//! The table of needs, filled from the princess back to the knight; then the route is traced.

use super::count::Count;
use super::listing::listings;
use super::sweep::{Order, Sweep, phases};
use super::{Algorithm, Cost, Frame, Run};
use crate::picture::{Line, LineStyle, Scene, Subject, Working};
use crate::text::words::{count, number};
use crate::{Dungeon, Move, Position, Route};

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    id: "table",
    name: "Table",
    idea: "Fill a table backwards from the princess. Then the needs to the right and below are always ready.",
    leads: true,
    time: "O(m·n)",
    space: "O(m·n)",
    exponential: false,
    listings: listings!(),
    start: |dungeon| Box::new(Table { sweep: Sweep::new(dungeon.size(), Order::LastRowFirst) }),
    cost: |facts| Cost { steps: Count::Exact(facts.size.rooms() as u64 + 1), memory: facts.size.rooms() },
};

struct Table {
    sweep: Sweep,
}

impl Table {
    fn trace(&self, dungeon: &Dungeon, moves: usize) -> Frame {
        let answer = self.sweep.get(Position::START);
        let route = Route::walk(dungeon, answer, |at| {
            let here = self.sweep.arithmetic(dungeon, at);
            let direction = if here.right == Some(here.next()) { Move::Right } else { Move::Down };
            (at.depth() < moves).then_some(direction)
        });
        let from = route.stops()[moves - 1];
        let to = route.stops()[moves];
        let end = if to.position == dungeon.size().last() {
            format!(", and reaches the princess. The answer is {}", number(answer))
        } else {
            String::new()
        };
        let choice = self.sweep.arithmetic(dungeon, from.position).choice();
        let sentence = format!("{choice} He has {} after room {}{end}.", number(to.health), to.position);
        let lines = vec![Line::owned(route, LineStyle::Best, "best route")];
        let frame = Frame {
            lines,
            working: Some(Working::Winner),
            is_beyond_listing: true,
            ..Frame::new("answer", sentence)
        };
        let frame = frame.writing(from.position, dungeon.size().neighbours(from.position));
        Frame { variables: Vec::new(), ..frame }.with("need[0][0]", answer)
    }
}

impl Run for Table {
    fn work(&mut self, dungeon: &Dungeon, budget: usize) -> bool {
        self.sweep.work(budget, |table, at| {
            (table.neighbours(at).min().unwrap_or(1) - i64::from(dungeon.room(at))).max(1)
        })
    }

    fn steps(&self) -> u64 {
        (self.sweep.done() + 1 + self.sweep.size.last().depth()) as u64
    }

    fn result(&self) -> Option<i64> {
        Some(self.sweep.get(Position::START))
    }

    fn memory(&self) -> usize {
        self.sweep.done()
    }

    fn seek(&mut self, _: &Dungeon, step: u64, _: usize) -> bool {
        self.sweep.step = step;
        true
    }

    fn phases(&self) -> Vec<(String, u64)> {
        let size = self.sweep.size;
        let starts = [
            ("Make the table", 0),
            ("The princess’s room", 1),
            ("The last row and column", 2),
            ("The rest", size.rows + size.cols),
            ("Read the answer", size.rooms() + 1),
            ("Trace the route", size.rooms() + 2),
        ];
        phases(&starts, self.steps())
    }

    fn step_filling(&self, _: &Dungeon, at: Position) -> Option<u64> {
        Some(self.sweep.step_of(at))
    }

    fn frame(&self, dungeon: &Dungeon) -> Frame {
        let table = &self.sweep;
        let size = self.sweep.size;
        if let Some(at) = table.current() {
            let frame = Frame::new(table.tag(at), table.arithmetic(dungeon, at).sentence());
            return frame.working_out(at, size).with("need[r][c]", table.get(at));
        }
        match (table.step as usize).checked_sub(size.rooms() + 1) {
            None => {
                let sentence = format!(
                    "Make an empty table for the {}. Each entry will be the health that he needs to enter that room.",
                    count(size.rooms(), "room")
                );
                Frame::new("make", sentence).with_size(size)
            }
            Some(0) => {
                let answer = table.get(Position::START);
                let sentence = format!("The first room needs {}, so that is the answer.", number(answer));
                Frame { read: vec![Position::START], ..Frame::new("answer", sentence) }
                    .with("need[0][0]", answer)
            }
            Some(moves) => self.trace(dungeon, moves),
        }
    }

    fn show<'a>(&'a self, scene: &mut Scene<'a>) {
        scene.subject = Subject::Table;
        scene.figures = Some(Box::new(|at| self.sweep.is_written(at).then(|| self.sweep.get(at))));
        scene.faded = Some(Box::new(|at| self.sweep.is_waiting(at)));
    }
}
