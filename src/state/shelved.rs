//! The list of recent dungeons.

use crate::text::stored::{Summary, Unreadable};

/// An entry in the list of recent dungeons.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shelved {
    pub id: String,
    pub name: String,
    pub summary: Result<Summary, Unreadable>,
}

impl Shelved {
    /// Entries that cannot be read come last.
    pub fn saved(&self) -> i64 {
        self.summary.as_ref().map_or(i64::MIN, |summary| summary.saved)
    }

    pub fn is_same_dungeon(&self, other: &Self) -> bool {
        matches!((&self.summary, &other.summary), (Ok(own), Ok(other)) if own.is_same_dungeon(other))
    }
}
