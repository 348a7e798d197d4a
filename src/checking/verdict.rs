//! What a check has shown.

use super::runner::{Ending, Fault, Value};
use super::suite::Kind;
use crate::Dungeon;
use crate::dungeon::Size;

/// Recursion with no cache finishes every smaller dungeon, even on a slow machine.
const FEWEST_ROOMS_TO_BE_SLOW_ON: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Verdict {
    Passed(Evidence),
    Wrong(Specimen, Value),
    Crashed(Specimen, Fault),
    /// It is correct on each dungeon by itself, but failed after other calls.
    Stateful(Interference),
    /// It did not finish a tiny dungeon.
    Endless(Specimen, Timeout),
    Slow(Specimen, Timeout),
    /// It does not compile or load, or it needs something that is not here.
    Refused(Fault),
    Unusable(Obstacle),
}

/// Why there was nothing to run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Empty,
    TooLong,
    /// The course left a blank on this line, and it is still there.
    Blank(usize),
    NoEntry,
    NoSuchEntry(String),
    /// Its language does not run in the page.
    OtherLanguage,
    /// A whole program could read none of the forms of input.
    UnknownInput,
}

/// A dungeon on which the code failed.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Specimen {
    pub dungeon: Dungeon,
    pub printed: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Evidence {
    /// How many dungeons of each kind it got correct.
    pub counts: Vec<(Kind, usize)>,
    /// Its steps on two squares, of which the second has four times the rooms.
    pub steps: Option<[(Size, u64); 2]>,
    /// On large random squares, the smallest first.
    pub timings: Vec<Timing>,
    /// The longest that one of the largest dungeons took.
    pub largest: Option<Timing>,
}

impl Evidence {
    pub fn total(&self) -> usize {
        self.counts.iter().map(|(_, count)| count).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timing {
    pub size: Size,
    pub ms: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Timeout {
    pub limit_ms: u32,
    pub line: Option<usize>,
    /// How many dungeons it got correct before.
    pub passed: usize,
    /// On smaller dungeons of the same sort, the smallest first.
    pub timings: Vec<Timing>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Interference {
    /// One call that is enough to spoil the next, if one was found.
    pub earlier: Option<Dungeon>,
    pub later: Dungeon,
    pub ending: Ending,
}

impl Verdict {
    /// Its name in the public interface.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Passed(_) => "passed",
            Self::Wrong(..) | Self::Stateful(_) => "wrong",
            Self::Crashed(..) => "crashed",
            Self::Endless(..) | Self::Slow(..) => "slow",
            Self::Refused(_) | Self::Unusable(_) => "invalid",
        }
    }

    pub fn specimen(&self) -> Option<&Specimen> {
        match self {
            Self::Wrong(specimen, _)
            | Self::Crashed(specimen, _)
            | Self::Endless(specimen, _)
            | Self::Slow(specimen, _) => Some(specimen),
            Self::Passed(_) | Self::Stateful(_) | Self::Refused(_) | Self::Unusable(_) => None,
        }
    }

    /// It was correct on all that it finished, and it finished all that recursion with no cache can.
    pub fn is_slow_only_when_large(&self) -> bool {
        matches!(self, Self::Slow(specimen, _) if specimen.dungeon.rooms().len() >= FEWEST_ROOMS_TO_BE_SLOW_ON)
    }

    /// The line of a crash or a compile error.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Crashed(_, fault) | Self::Refused(fault) => fault.line,
            Self::Unusable(Obstacle::Blank(line)) => Some(*line),
            _ => None,
        }
    }
}
