//! What may be named as the cause of wrong results, and the methods that must be ruled out first.

use super::{FORWARD, GREEDY, Keeping, MISTAKES, Merit, Method, Mistake, RICHEST};
use crate::Dungeon;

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
        self.mistake()
            .map_or("Fills from the start, and keeps only one route for each room.", |mistake| mistake.did)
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
    /// `None` for a method that is only there to be ruled out.
    pub cause: Option<Cause>,
}

impl Suspect {
    pub fn nameless(method: Method) -> Self {
        Self { method, is_mirrored: false, cause: None }
    }

    /// Those that can be named, the most exact first.
    pub fn named() -> Vec<Self> {
        let of = |method, is_mirrored, cause| Self { method, is_mirrored, cause: Some(cause) };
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

    pub fn answer(self, dungeon: &Dungeon) -> i64 {
        if self.is_mirrored { self.method.answer(&dungeon.mirrored()) } else { self.method.answer(dungeon) }
    }
}
