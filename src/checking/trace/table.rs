//! One variable as a table on the board, and where it first goes wrong.

use super::layout::Layout;
use super::placing::{Effect, Placing, Variable};
use crate::checking::record::{Content, Record, Shape};
use crate::checking::runner::Ending;
use crate::teaching::meaning::Meaning;
use crate::{Dungeon, Position, Solution, solve};

/// How a variable is to be read.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Reading {
    pub names: Vec<String>,
    layout: Layout,
    /// `None` if it does not look like a table of needs or deficits.
    meaning: Option<Meaning>,
    pub rooms_written: usize,
}

/// The last write to a room. Code may write a room several times before it is done with it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FinalWrite {
    /// The index of its step.
    pub step: usize,
    pub room: Position,
    pub content: Content,
}

/// In the order in which they happen.
fn final_writes(effects: &[Effect]) -> Vec<FinalWrite> {
    let mut writes: Vec<FinalWrite> = Vec::new();
    for (step, effect) in effects.iter().enumerate() {
        for (room, content) in &effect.writes {
            writes.retain(|earlier| earlier.room != *room);
            writes.push(FinalWrite { step, room: *room, content: content.clone() });
        }
    }
    writes
}

impl Reading {
    pub fn of(record: &Record, placing: &Placing, variable: &Variable, dungeon: &Dungeon) -> Option<Self> {
        let layout = placing.best_layout(variable)?;
        let writes = final_writes(&placing.effects(variable, layout));
        let is_by_room = !placing.has_more_than_rooms(variable, layout);
        let meaning = meaning(record, &writes, dungeon).filter(|_| is_by_room);
        Some(Self { names: variable.names.clone(), layout, meaning, rooms_written: writes.len() })
    }

    pub fn is_one_less(&self) -> bool {
        self.meaning == Some(Meaning::NeedLessOne)
    }

    /// Takes a run in which the first room's entry is the table's lower limit. Entries that are 1 too small
    /// under a limit of 1 are needs with a wrong base case, and adding 1 to the result would not mend them.
    pub fn heed_lower_limit(&mut self, placing: &Placing) {
        let variables = placing.variables();
        let Some(variable) = variables.iter().find(|variable| variable.names == self.names) else { return };
        let writes = final_writes(&placing.effects(variable, self.layout));
        let limit =
            writes.iter().find(|write| write.room == Position::START).and_then(|write| write.content.number);
        if self.is_one_less() && limit == Some(1) {
            self.meaning = Some(Meaning::Need);
        }
    }
}

/// A table that is filled towards the knight has the meaning that most of its entries fit,
/// or else the one by which the result comes from its first room.
fn meaning(record: &Record, writes: &[FinalWrite], dungeon: &Dungeon) -> Option<Meaning> {
    let (first, last) = (writes.first()?, writes.last()?);
    if first.room.depth() < last.room.depth() {
        return None;
    }
    let solution = solve(dungeon);
    let pairs: Vec<_> =
        writes.iter().map(|write| (write.content.number, solution.need(write.room).into())).collect();
    let (meaning, fitting) = Meaning::best_fit(&pairs);
    if 2 * fitting >= pairs.len() {
        return Some(meaning);
    }
    let start = writes.iter().find(|write| write.room == Position::START)?;
    let (meaning, fitting) = Meaning::best_fit(&[(start.content.number, record.ending.as_ref()?.number()?)]);
    (fitting == 1).then_some(meaning)
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TableView {
    pub name: String,
    pub meaning: Option<Meaning>,
    pub shares_rows: bool,
    pub first_wrong: Option<FinalWrite>,
    pub writes: Vec<FinalWrite>,
    effects: Vec<Effect>,
    /// Compared in order: it has a meaning, how many rooms it reaches, and it is a variable and not a function.
    pub(super) likelihood: (bool, usize, bool),
}

/// A table after some steps.
pub(crate) struct Moment<'a> {
    /// In reading order.
    pub contents: Vec<Option<&'a Content>>,
    /// By the latest step.
    pub written: Option<(Position, &'a Content)>,
    /// Since the write before.
    pub read: Vec<Position>,
    /// The same for entries that stand for no room.
    pub outside: Vec<&'a Content>,
}

impl TableView {
    pub(super) fn new(
        record: &Record,
        placing: &Placing,
        variable: &Variable,
        reading: &Reading,
        solution: &Solution,
    ) -> Self {
        let effects = placing.effects(variable, reading.layout);
        let writes = final_writes(&effects);
        let tables = || variable.tables.iter().map(|&table| &record.tables[table]);
        // In a run that did not end, a room may not have had its last write.
        let meaning = reading.meaning.filter(|_| matches!(record.ending, Some(Ending::Returned(_))));
        let is_wrong = |write: &&FinalWrite| {
            meaning
                .is_some_and(|meaning| !meaning.fits(write.content.number, solution.need(write.room).into()))
        };
        Self {
            name: variable.names.join(", "),
            meaning,
            shares_rows: tables().any(|table| table.shares_rows),
            first_wrong: writes.iter().find(is_wrong).cloned(),
            likelihood: (
                reading.meaning.is_some(),
                reading.rooms_written,
                tables().all(|table| table.shape != Shape::Calls),
            ),
            writes,
            effects,
        }
    }

    /// If correct code's table does not fit a meaning, then that is not its meaning.
    pub(super) fn trust(&mut self) {
        if self.first_wrong.is_some() {
            self.leave_unjudged();
        }
    }

    pub(super) fn leave_unjudged(&mut self) {
        self.meaning = None;
        self.first_wrong = None;
    }

    /// The numbers of steps after which it has just been written.
    pub fn stops(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.effects
            .iter()
            .enumerate()
            .filter(|(_, effect)| !effect.writes.is_empty())
            .map(|(index, _)| index + 1)
    }

    pub fn after(&self, steps: usize, dungeon: &Dungeon) -> Moment<'_> {
        let size = dungeon.size();
        let mut moment = Moment {
            contents: vec![None; size.rooms()],
            written: None,
            read: Vec::new(),
            outside: Vec::new(),
        };
        for effect in self.effects.iter().take(steps) {
            if moment.written.is_some() {
                moment.read.clear();
                moment.outside.clear();
            }
            for (at, content) in &effect.changes {
                moment.contents[size.index(*at)] = Some(content).filter(|content| !content.text.is_empty());
            }
            moment.written = effect.writes.last().map(|(at, content)| (*at, content));
            moment.read.extend(&effect.reads);
            moment.outside.extend(&effect.outside);
        }
        let written = moment.written.map(|(at, _)| at);
        moment.read.retain(|&at| Some(at) != written);
        moment.read.sort_by_key(|&at| size.index(at));
        moment.read.dedup();
        moment
    }
}
