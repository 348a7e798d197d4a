//! A recurrence assembled from choices. The right ones and the table's mistakes are all rules.

use crate::dungeon::Size;
use crate::text::words::{number, operand};
use crate::{Dungeon, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Direction,
    Pick,
    Sign,
    Floor,
    LastRoom,
    Edges,
    Answer,
}

impl Part {
    pub const ALL: [Self; 7] =
        [Self::Direction, Self::Pick, Self::Sign, Self::Floor, Self::LastRoom, Self::Edges, Self::Answer];

    pub fn name(self) -> &'static str {
        ["Fill from", "Neighbour", "The room", "Floor or cap", "First filled", "Walls", "Answer"]
            [self as usize]
    }

    /// Links hold indices into these, so new options go at the end.
    pub fn options(self) -> &'static [&'static str] {
        match self {
            Self::Direction => &["the princess", "the knight"],
            Self::Pick => &["min", "max"],
            Self::Sign => &["minus", "plus"],
            Self::Floor => &["at least 1", "at least 0", "none", "at most 0"],
            Self::LastRoom => &["leave with 1", "leave with 0", "always 1"],
            Self::Edges => &["never chosen", "count as 0"],
            Self::Answer => &["x", "x + 1", "max(1, x)", "1 − x"],
        }
    }
}

/// For each [`Part`], the index of its option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rule([u8; 7]);

impl Rule {
    pub const RIGHT: Self = Self([0; 7]);
    /// A natural first try: add up the best total from the start.
    pub const FIRST_TRY: Self = Self([1, 1, 1, 2, 1, 0, 0]);

    pub const fn with(mut self, part: Part, option: u8) -> Self {
        self.0[part as usize] = option;
        self
    }

    pub fn get(self, part: Part) -> u8 {
        self.0[part as usize]
    }

    pub fn id(self) -> String {
        self.0.iter().map(u8::to_string).collect()
    }

    pub fn from_id(id: &str) -> Option<Self> {
        let rule = Self(<[u8; 7]>::try_from(id.as_bytes()).ok()?.map(|digit| digit.wrapping_sub(b'0')));
        Part::ALL.into_iter().all(|part| usize::from(rule.get(part)) < part.options().len()).then_some(rule)
    }

    pub fn is_backwards(self) -> bool {
        self.get(Part::Direction) == 0
    }

    /// The room that is filled `index`th.
    pub fn room_number(self, size: Size, index: usize) -> Position {
        size.position(if self.is_backwards() { size.rooms() - 1 - index } else { index })
    }

    /// The neighbours beside and across, as the rule sees them. `filled` is in the order of filling.
    fn neighbours(self, size: Size, filled: &[i64], index: usize) -> [Option<i64>; 2] {
        let outside = (self.get(Part::Edges) == 1 && index > 0).then_some(0);
        let beside = (!index.is_multiple_of(size.cols)).then(|| filled[index - 1]);
        [beside.or(outside), index.checked_sub(size.cols).map(|across| filled[across]).or(outside)]
    }

    fn beyond_first(self) -> i64 {
        i64::from(self.get(Part::LastRoom) == 0)
    }

    fn is_fixed(self, index: usize) -> bool {
        index == 0 && self.get(Part::LastRoom) == 2
    }

    /// The entry that follows those in `filled`.
    pub fn next_entry(self, dungeon: &Dungeon, filled: &[i64]) -> i64 {
        let (size, index) = (dungeon.size(), filled.len());
        if self.is_fixed(index) {
            return 1;
        }
        let next = match self.neighbours(size, filled, index) {
            [Some(a), Some(b)] if self.get(Part::Pick) == 0 => a.min(b),
            [Some(a), Some(b)] => a.max(b),
            [a, b] => a.or(b).unwrap_or(self.beyond_first()),
        };
        let room =
            i64::from(dungeon.rooms()[if self.is_backwards() { size.rooms() - 1 - index } else { index }]);
        let sum = if self.get(Part::Sign) == 0 { next - room } else { next + room };
        [sum.max(1), sum.max(0), sum, sum.min(0)][usize::from(self.get(Part::Floor))]
    }

    /// The answer from the last entry filled.
    pub fn read(self, entry: i64) -> i64 {
        [entry, entry + 1, entry.max(1), 1 - entry][usize::from(self.get(Part::Answer))]
    }

    fn formula(self, neighbours: &[String], room: &str, minus: &str) -> String {
        let next = match neighbours {
            [a, b] => format!("{}({a}, {b})", Part::Pick.options()[usize::from(self.get(Part::Pick))]),
            other => other.concat(),
        };
        let (open, close) = [("max(1, ", ")"), ("max(0, ", ")"), ("", ""), ("min(0, ", ")")]
            [usize::from(self.get(Part::Floor))];
        format!("{open}{next} {} {room}{close}", if self.get(Part::Sign) == 0 { minus } else { "+" })
    }

    /// How entry `index` came about, with its numbers.
    pub fn working(self, dungeon: &Dungeon, filled: &[i64], index: usize) -> String {
        if self.is_fixed(index) {
            return "1, whatever the room holds".into();
        }
        let mut neighbours: Vec<String> =
            self.neighbours(dungeon.size(), filled, index).into_iter().flatten().map(number).collect();
        neighbours.extend((index == 0).then(|| number(self.beyond_first())));
        let room = operand(dungeon.room(self.room_number(dungeon.size(), index)).into());
        format!("{} = {}", self.formula(&neighbours, &room, "−"), number(filled[index]))
    }

    /// The rule as lines of pseudocode.
    pub fn code(self) -> [String; 4] {
        let (first, last, neighbours) = if self.is_backwards() {
            ("t[m-1][n-1]", "t[0][0]", ["right", "down"])
        } else {
            ("t[0][0]", "t[m-1][n-1]", ["left", "up"])
        };
        let start = if self.is_fixed(0) {
            "1".into()
        } else {
            self.formula(&[self.beyond_first().to_string()], "room", "-")
        };
        let outside = if self.get(Part::Edges) == 1 {
            "0"
        } else {
            ["infinity", "-infinity"][usize::from(self.get(Part::Pick))]
        };
        let answer = Part::Answer.options()[usize::from(self.get(Part::Answer))].replace('−', "-");
        let answer = answer.rsplit_once('x').map(|(before, after)| format!("return {before}{last}{after}"));
        [
            format!("wall = {outside}"),
            format!("{first} = {start}"),
            format!("t[r][c] = {}", self.formula(&neighbours.map(String::from), "room", "-")),
            answer.unwrap_or_default(),
        ]
    }
}
