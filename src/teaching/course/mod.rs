//! The course: three parts, their chapters, and the ideas of each. Every number in it is computed.

mod arrangement;
mod assignments;
mod chapters;
pub(crate) mod five_questions;
pub(crate) mod glossary;
mod idea;
mod template;
#[cfg(test)]
mod tests;

pub(crate) use arrangement::Arrangement;
pub(crate) use assignments::{Assignment, Goal, Help, model_solution};
pub(crate) use chapters::CHAPTERS;
pub(crate) use idea::{Activity, Ask, Chapter, Idea, Layer, Paragraph, Part};
pub(crate) use template::{BLANK, Fragment, LANGUAGES, Line};

/// One idea of one chapter, both counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub chapter: usize,
    pub idea: usize,
}

impl Spot {
    pub fn start_of(chapter: usize) -> Self {
        Self { chapter, idea: 0 }
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (0..CHAPTERS.len()).flat_map(Self::all_of)
    }

    pub fn all_of(chapter: usize) -> impl DoubleEndedIterator<Item = Self> {
        (0..CHAPTERS[chapter].ideas.len()).map(move |idea| Self { chapter, idea })
    }

    pub fn next(self) -> Option<Self> {
        Self::all().find(|&spot| spot > self)
    }

    pub fn previous(self) -> Option<Self> {
        Self::all().rfind(|&spot| spot < self)
    }

    pub fn chapter(self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    pub fn idea(self) -> Idea {
        self.chapter().ideas[self.idea]()
    }

    /// Its name in stored progress, such as `corridor.2`.
    pub fn id(self) -> String {
        format!("{}.{}", self.chapter().id, self.idea + 1)
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|spot| spot.id() == id)
    }
}

pub(crate) fn chapter_called(id: &str) -> Option<usize> {
    CHAPTERS.iter().position(|chapter| chapter.id == id)
}

/// The chapters that teach what the first release's chapter of this name did.
pub(crate) fn successors_of(id: &str) -> impl Iterator<Item = usize> {
    (0..CHAPTERS.len())
        .filter(move |&index| CHAPTERS[index].id == id || CHAPTERS[index].split_from == Some(id))
}
