//! Finds the variables that may be a table, and puts what happens to one on the board.

use std::collections::BTreeMap;

use super::layout::{Layout, Turn};
use crate::checking::record::{Content, Place, Record, Shape};
use crate::dungeon::{Axis, Size};
use crate::{Dungeon, Position};

/// One or more recorded tables that the learner thinks of as one, such as `previous` and `current`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Variable {
    pub names: Vec<String>,
    pub tables: Vec<usize>,
}

/// What one step did to a variable, by room.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Effect {
    pub reads: Vec<Position>,
    /// What it read from entries that stand for no room, such as walls.
    pub outside: Vec<Content>,
    pub writes: Vec<(Position, Content)>,
    /// The writes too.
    pub changes: Vec<(Position, Content)>,
}

/// A record, with the room that the code was looking at in each step.
pub(super) struct Placing<'a> {
    record: &'a Record,
    size: Size,
    looked_at: Vec<Option<Position>>,
}

impl<'a> Placing<'a> {
    pub fn new(record: &'a Record, dungeon: &Dungeon) -> Self {
        let size = dungeon.size();
        let input = (0..record.tables.len())
            .find(|&table| record.tables[table].is_input || holds(record, table, dungeon));
        let mut latest = None;
        let looked_at = record.steps.iter().map(|step| {
            let read = step.reads.iter().find(|place| Some(place.table) == input);
            latest = read.and_then(|place| PLAIN.room(&place.key, size, None)).or(latest);
            latest
        });
        Self { record, size, looked_at: looked_at.collect() }
    }

    /// Those that are written to.
    pub fn variables(&self) -> Vec<Variable> {
        let tables = &self.record.tables;
        let mut variables: Vec<Variable> = Vec::new();
        for (index, table) in tables.iter().enumerate() {
            if !self.record.steps.iter().flat_map(|step| &step.writes).any(|place| place.table == index) {
                continue;
            }
            let belongs = |variable: &&mut Variable| {
                let first = &tables[variable.tables[0]];
                let are_like_rows = table.shape == Shape::Row && first.lengths == table.lengths;
                first.shape == table.shape && (first.name == table.name || are_like_rows)
            };
            match variables.iter_mut().find(belongs) {
                Some(variable) => {
                    variable.tables.push(index);
                    if !variable.names.contains(&table.name) {
                        variable.names.push(table.name.clone());
                    }
                }
                None => variables.push(Variable { names: vec![table.name.clone()], tables: vec![index] }),
            }
        }
        variables
    }

    fn writes<'v>(&self, variable: &'v Variable) -> impl Iterator<Item = (usize, &'a Place)> + use<'a, 'v> {
        let steps = self.record.steps.iter().enumerate();
        let writes = steps.flat_map(|(index, step)| step.writes.iter().map(move |place| (index, place)));
        writes.filter(|(_, place)| variable.tables.contains(&place.table))
    }

    /// The layout under which the writes reach most rooms, and agree best with the rooms that the code looked at.
    pub fn best_layout(&self, variable: &Variable) -> Option<Layout> {
        let key_length = self.writes(variable).map(|(_, place)| place.key.len()).max()?;
        let score = |layout: Layout| {
            let mut agrees = BTreeMap::new();
            for (step, effect) in self.effects(variable, layout).iter().enumerate() {
                for (at, _) in &effect.writes {
                    *agrees.entry(self.size.index(*at)).or_insert(false) |= self.looked_at[step] == Some(*at);
                }
            }
            // A rolling layout takes half of each room from where the code looked, so its agreement says less.
            let weight = if layout.is_rolling() { 1 } else { 2 };
            4 * agrees.len() + weight * agrees.values().filter(|&&agrees| agrees).count()
        };
        Layout::all(key_length).into_iter().rev().max_by_key(|&layout| score(layout))
    }

    /// Whether some room has entries under several keys, as when the health is part of the key.
    pub fn has_more_than_rooms(&self, variable: &Variable, layout: Layout) -> bool {
        let mut keys = BTreeMap::new();
        let mut is_second_key = |place: &'a Place| {
            let room = layout.room(&place.key, self.size, None);
            room.is_some_and(|at| *keys.entry(self.size.index(at)).or_insert(&place.key) != &place.key)
        };
        self.writes(variable).any(|(_, place)| is_second_key(place))
    }

    /// One for each step.
    pub fn effects(&self, variable: &Variable, layout: Layout) -> Vec<Effect> {
        let is_own = |place: &&Place| variable.tables.contains(&place.table);
        let mut passes_left: BTreeMap<i64, usize> = BTreeMap::new();
        for (_, place) in self.writes(variable) {
            *passes_left.entry(place.key.last().copied().unwrap_or(0)).or_default() += 1;
        }
        let mut contents: BTreeMap<&Place, &Content> = BTreeMap::new();
        let mut owners: BTreeMap<&Place, Position> = BTreeMap::new();
        let mut effects = Vec::new();
        for (index, step) in self.record.steps.iter().enumerate() {
            let room_of = |place: &Place| {
                owners.get(place).copied().or_else(|| layout.room(&place.key, self.size, None))
            };
            let mut effect = Effect {
                reads: step.reads.iter().filter(is_own).filter_map(room_of).collect(),
                ..Effect::default()
            };
            let walls = step
                .reads
                .iter()
                .filter(is_own)
                .filter(|place| room_of(place).is_none() && !layout.is_rolling());
            effect.outside = walls.filter_map(|place| contents.get(place).copied().cloned()).collect();
            for (place, content) in step.changes.iter().filter(|(place, _)| is_own(&place)) {
                contents.insert(place, content);
                // The dungeon's own values are on the board already.
                let room = layout
                    .room(&place.key, self.size, None)
                    .filter(|_| !self.record.tables[place.table].is_input);
                effect.changes.extend(room.map(|at| (at, content.clone())));
            }
            for place in step.writes.iter().filter(is_own) {
                let passes = passes_left.entry(place.key.last().copied().unwrap_or(0)).or_insert(1);
                *passes -= 1;
                let working_on = self.working_on(index, layout, *passes);
                if let (Some(at), Some(&content)) =
                    (layout.room(&place.key, self.size, working_on), contents.get(place))
                {
                    owners.insert(place, at);
                    effect.writes.push((at, content.clone()));
                    effect.changes.push((at, content.clone()));
                }
            }
            effects.push(effect);
        }
        effects
    }

    /// Code that never reads a room by its index is taken to end its passes in the first row or column.
    fn working_on(&self, step: usize, layout: Layout, passes_left: usize) -> Option<Position> {
        if self.looked_at.iter().any(Option::is_some) {
            return self.looked_at[step];
        }
        match layout {
            Layout::Rolling { axis: Axis::Columns, .. } => Some(Position::new(passes_left, 0)),
            Layout::Rolling { axis: Axis::Rows, .. } => Some(Position::new(0, passes_left)),
            Layout::Pair { .. } | Layout::Flat => None,
        }
    }
}

const PLAIN: Layout = Layout::Pair { first: 0, offset: 0, turn: Turn::None };

/// Whether each room's value was at some time in its place in this table, as in a program that reads the dungeon.
fn holds(record: &Record, table: usize, dungeon: &Dungeon) -> bool {
    let mut unseen: Vec<Position> = dungeon.size().area().positions().collect();
    for (place, content) in
        record.steps.iter().flat_map(|step| &step.changes).filter(|(place, _)| place.table == table)
    {
        let room = PLAIN.room(&place.key, dungeon.size(), None);
        unseen.retain(|&at| room != Some(at) || content.number != Some(dungeon.room(at).into()));
    }
    unseen.is_empty() && !record.tables.iter().any(|table| table.is_input)
}
