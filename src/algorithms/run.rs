//! What every algorithm provides.

use super::call_tree::CallTree;
use super::count::Count;
use super::listing::{Language, Listings, code_and_tag};
use crate::dungeon::Size;
use crate::picture::{Line, Scene, Working};
use crate::text::words::number;
use crate::{Dungeon, Position};

pub(crate) struct Algorithm {
    /// Its name in links.
    pub id: &'static str,
    pub name: &'static str,
    pub idea: &'static str,
    /// It has a button of its own; the others are in a list.
    pub leads: bool,
    pub time: &'static str,
    pub space: &'static str,
    pub exponential: bool,
    pub listings: Listings,
    pub start: fn(&Dungeon) -> Box<dyn Run>,
    /// In closed form. Tests check it against what a run counts.
    pub cost: fn(Facts) -> Cost,
}

impl Algorithm {
    /// Each line's code and its tag, which may be empty.
    pub fn lines(&self, language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.listings.get(language).lines().map(code_and_tag)
    }

    pub fn code(&self, language: Language) -> String {
        self.lines(language).flat_map(|(code, _)| [code, "\n"]).collect()
    }
}

/// All that a cost can depend on.
#[derive(Clone, Copy)]
pub(crate) struct Facts {
    pub size: Size,
    /// The strongest demon's damage, or 0.
    pub damage: i64,
    pub answer: i64,
}

impl Facts {
    pub fn of(dungeon: &Dungeon, answer: i64) -> Self {
        Self { size: dungeon.size(), damage: strongest_damage(dungeon), answer }
    }

    /// The rooms on a route, which is as deep as a stack gets.
    pub fn route_length(self) -> usize {
        self.size.last().depth() + 1
    }
}

pub(super) fn strongest_damage(dungeon: &Dungeon) -> i64 {
    // Written out, since a build for size does not unfold iterators.
    let rooms = dungeon.rooms();
    let mut index = 0;
    let mut lowest = 0;
    while index < rooms.len() {
        if rooms[index] < lowest {
            lowest = rooms[index];
        }
        index += 1;
    }
    -i64::from(lowest)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cost {
    /// The number of the step that gives the answer.
    pub steps: Count,
    /// The most table entries and stack frames held at once, besides the rooms.
    pub memory: usize,
}

/// One algorithm on one dungeon. It first runs to its end, keeping only what it wrote; then it
/// can be put at any step. Both are done in slices of about `budget` rooms' worth of work.
pub(crate) trait Run {
    /// Runs on, and says whether it has finished.
    fn work(&mut self, dungeon: &Dungeon, budget: usize) -> bool;
    /// How many steps it has run so far; in the end, the number of its last step.
    fn steps(&self) -> u64;
    /// `None` if it was cut short.
    fn result(&self) -> Option<i64>;
    /// The peak so far, as in [`Cost`].
    fn memory(&self) -> usize;
    /// Moves towards `step`, and says whether it is there.
    fn seek(&mut self, dungeon: &Dungeon, step: u64, budget: usize) -> bool;
    /// Names, each with its first step.
    fn phases(&self) -> Vec<(String, u64)>;
    fn step_filling(&self, dungeon: &Dungeon, at: Position) -> Option<u64>;
    fn frame(&self, dungeon: &Dungeon) -> Frame;
    /// Puts the numbers known at this step on the board.
    fn show<'a>(&'a self, scene: &mut Scene<'a>);
}

/// What happened in one step.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Frame {
    /// The tag of the listing's lines that ran.
    pub tag: &'static str,
    pub sentence: String,
    pub variables: Vec<(&'static str, String)>,
    pub written: Option<Position>,
    pub read: Vec<Position>,
    /// The step shows how the written room's need comes from its neighbours.
    pub working: Option<Working>,
    /// No line of the listing does this.
    pub is_beyond_listing: bool,
    pub lines: Vec<Line<'static>>,
    pub tree: Option<CallTree>,
}

impl Frame {
    pub(super) fn new(tag: &'static str, sentence: String) -> Self {
        Self { tag, sentence, ..Self::default() }
    }

    pub(super) fn writing(self, at: Position, read: impl Iterator<Item = Position>) -> Self {
        Self { written: Some(at), read: read.collect(), ..self }
            .with("r", at.row as i64)
            .with("c", at.col as i64)
    }

    pub(super) fn working_out(self, at: Position, size: Size) -> Self {
        Self { working: Some(Working::Sum), ..self.writing(at, size.neighbours(at)) }
    }

    pub(super) fn with(mut self, name: &'static str, value: i64) -> Self {
        self.variables.push((name, number(value)));
        self
    }

    pub(super) fn with_size(self, size: Size) -> Self {
        self.with("m", size.rows as i64).with("n", size.cols as i64)
    }
}

impl PartialEq for Algorithm {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl std::fmt::Debug for Algorithm {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.id)
    }
}
