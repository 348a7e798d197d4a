//! What may be named as the cause of wrong results, and the methods that must be ruled out first.

use strum::VariantArray;

use super::{FORWARD, GREEDY, Keeping, MISTAKES, Merit, Method, Mistake, RICHEST};
use crate::dungeon::Size;
use crate::teaching::rule::Rule;
use crate::{Dungeon, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    Mistake(&'static Mistake),
    /// It fills from the start, by a rule that is not on the list.
    ForwardFamily,
}

impl Cause {
    pub fn mistake(self) -> Option<&'static Mistake> {
        match self {
            Self::Mistake(mistake) => Some(mistake),
            Self::ForwardFamily => None,
        }
    }

    pub fn name(self) -> &'static str {
        self.mistake().map_or("Filling the table from the start", |mistake| mistake.name)
    }

    pub fn did(self) -> &'static str {
        self.mistake().map_or(
            "This method fills the table from the start, and keeps only one route for each room.",
            |mistake| mistake.did,
        )
    }

    pub fn lesson(self) -> &'static str {
        self.mistake().unwrap_or(&FORWARD).lesson
    }

    /// If no small change can mend it, the id of the chapter that explains why.
    pub fn hopeless(self) -> Option<&'static str> {
        match self.mistake().unwrap_or(&FORWARD).method {
            Method::Table(rule) if rule.is_backwards() => None,
            Method::Table(_) | Method::Forward(_) => Some("forwards"),
            Method::Greedy | Method::Richest => Some("shortcuts"),
        }
    }
}

/// A method that a learner's code may be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Suspect {
    pub method: Method,
    /// It breaks ties the other way.
    is_mirrored: bool,
    /// Its table is wrong only in this part of the dungeon.
    only_in: Option<Region>,
    /// `None` for a method that is only there to be ruled out.
    pub cause: Option<Cause>,
}

impl Suspect {
    pub fn nameless(method: Method) -> Self {
        Self { method, is_mirrored: false, only_in: None, cause: None }
    }

    /// Those that can be named, the most exact first.
    pub fn named() -> Vec<Self> {
        let of = |method, is_mirrored, cause| Self { method, is_mirrored, only_in: None, cause: Some(cause) };
        let listed = MISTAKES.iter().map(|mistake| of(mistake.method, false, Cause::Mistake(mistake)));
        let mirrored = [&GREEDY, &RICHEST].map(|mistake| of(mistake.method, true, Cause::Mistake(mistake)));
        let family = Method::forward_family().map(|method| match method {
            // Keeping the highest total in each room is one way to find the route with the largest total.
            Method::Forward(Keeping::One(preference)) if preference.merit == Merit::HighestTotal => {
                of(method, false, Cause::Mistake(&RICHEST))
            }
            _ => of(method, false, Cause::ForwardFamily),
        });
        listed.chain(mirrored).chain(family).collect()
    }

    /// Code often has one line for the last row and another for the last column, and a slip in just one.
    pub fn in_part(mistake: &Mistake) -> Vec<Self> {
        if !matches!(mistake.method, Method::Table(rule) if rule.is_backwards()) {
            return Vec::new();
        }
        let regions = Edge::VARIANTS.iter().flat_map(|&edge| [Region::On(edge), Region::Off(edge)]);
        regions.map(|region| Self { only_in: Some(region), ..Self::nameless(mistake.method) }).collect()
    }

    pub fn answer(self, dungeon: &Dungeon) -> i64 {
        match (self.method, self.only_in) {
            (Method::Table(rule), Some(region)) => region.answer(rule, dungeon),
            _ if self.is_mirrored => self.method.answer(&dungeon.mirrored()),
            _ => self.method.answer(dungeon),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
enum Edge {
    FirstRow,
    FirstColumn,
    LastRow,
    LastColumn,
    LastRowOrColumn,
}

impl Edge {
    fn holds(self, at: Position, size: Size) -> bool {
        let last = size.last();
        match self {
            Self::FirstRow => at.row == 0,
            Self::FirstColumn => at.col == 0,
            Self::LastRow => at.row == last.row,
            Self::LastColumn => at.col == last.col,
            Self::LastRowOrColumn => at.row == last.row || at.col == last.col,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Region {
    On(Edge),
    Off(Edge),
}

impl Region {
    /// With the rule in this region, and the correct one elsewhere.
    fn answer(self, rule: Rule, dungeon: &Dungeon) -> i64 {
        let size = dungeon.size();
        let mut entries = Vec::new();
        for at in size.area().positions().rev() {
            let is_inside = match self {
                Self::On(edge) => edge.holds(at, size),
                Self::Off(edge) => !edge.holds(at, size),
            };
            entries.push(if is_inside { rule } else { Rule::RIGHT }.next_entry(dungeon, &entries));
        }
        rule.read(entries[size.rooms() - 1])
    }
}
