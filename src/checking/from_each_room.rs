//! What the code answers when the knight starts in each room. That needs no tracing, so it works for any method.

use super::program::{NotRun, Program};
use super::runner::{Ending, Options, Runner};
use super::suite::SMALL_LIMIT_MS;
use super::wording::did;
use crate::algorithms::arithmetic::Arithmetic;
use crate::dungeon::Area;
use crate::text::words::number;
use crate::{Dungeon, Position, Solution};

/// There is one call for each room, on a dungeon of up to this many.
pub(crate) const MOST_ROOMS: usize = 900;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FromEachRoom {
    /// In reading order. `None` for rooms that were left after a time-out.
    endings: Vec<Option<Ending>>,
}

impl FromEachRoom {
    pub async fn run(runner: &mut impl Runner, program: &Program, dungeon: &Dungeon) -> Result<Self, NotRun> {
        let size = dungeon.size();
        let parts: Vec<Dungeon> =
            size.area().positions().rev().map(|at| dungeon.part(Area::between(at, size.last()))).collect();
        let calls = program.run_all(runner, &parts, Options::alone(SMALL_LIMIT_MS)).await?;
        let mut endings: Vec<Option<Ending>> = calls.into_iter().map(|call| Some(call.ending)).collect();
        endings.resize(size.rooms(), None);
        endings.reverse();
        Ok(Self { endings })
    }

    pub fn ending(&self, dungeon: &Dungeon, at: Position) -> Option<&Ending> {
        self.endings.get(dungeon.size().index(at))?.as_ref()
    }

    /// The room nearest the princess from which the code does not give the need.
    pub fn parting(&self, dungeon: &Dungeon, solution: &Solution) -> Option<Position> {
        let differs = |&at: &Position| {
            self.ending(dungeon, at).is_some_and(|ending| ending.number() != Some(solution.need(at).into()))
        };
        dungeon.size().area().positions().filter(differs).max_by_key(|at| at.depth())
    }

    pub fn describe(&self, dungeon: &Dungeon, solution: &Solution) -> Vec<String> {
        let parting = self.parting(dungeon, solution);
        let Some((at, ending)) = parting.and_then(|at| Some((at, self.ending(dungeon, at)?))) else {
            return vec!["This time your code was correct from every room.".into()];
        };
        let arithmetic = Arithmetic::of(dungeon, solution, at);
        let after =
            if at == dungeon.size().last() { "" } else { " From every room after it, your code is correct." };
        vec![
            format!(
                "When the knight starts in room {at}, your code {}. But that room needs {}.{after}",
                did(ending),
                number(arithmetic.need())
            ),
            arithmetic.sentence(),
        ]
    }
}
