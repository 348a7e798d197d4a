//! What the learner has done, as it is kept in the browser.

use std::collections::BTreeMap;

use super::tools::exercise::Exercise;
use crate::teaching::slips::Slip;
use crate::text::params::Params;
use crate::text::stored::new_record;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// The lesson was offered, and taken or declined.
    pub welcomed: bool,
    chapters: Vec<String>,
    /// How often each exercise was finished and each slip was made, by its id. None is 0.
    counts: BTreeMap<&'static str, u32>,
}

impl Progress {
    pub fn has_done(&self, chapter: &str) -> bool {
        self.chapters.iter().any(|done| done == chapter)
    }

    pub fn times_finished(&self, exercise: Exercise) -> u32 {
        self.count(exercise.id())
    }

    pub fn times_made(&self, slip: Slip) -> u32 {
        self.count(slip.id())
    }

    fn count(&self, id: &str) -> u32 {
        self.counts.get(id).copied().unwrap_or(0)
    }

    fn add(&mut self, id: &'static str, times: u32) {
        if times > 0 {
            self.counts.insert(id, self.count(id).saturating_add(times));
        }
    }

    pub(super) fn note_chapter(&mut self, chapter: &str) {
        if !self.has_done(chapter) {
            self.chapters.push(chapter.into());
        }
    }

    pub(super) fn note_slip(&mut self, slip: Slip) {
        self.add(slip.id(), 1);
    }

    pub(super) fn note_finished(&mut self, exercise: Exercise) {
        self.add(exercise.id(), 1);
    }

    /// Clears it, and returns what it held.
    pub(super) fn reset(&mut self) -> Self {
        std::mem::replace(self, Self { welcomed: true, ..Self::default() })
    }

    /// Takes back a reset, and keeps what was done since.
    pub(super) fn restore(&mut self, earlier: &Self) {
        for chapter in &earlier.chapters {
            self.note_chapter(chapter);
        }
        for (id, &times) in &earlier.counts {
            self.add(id, times);
        }
    }

    pub fn from_record(record: &Params) -> Self {
        let chapters = record.get("chapters").unwrap_or_default().split_terminator(',');
        let mut progress = Self {
            welcomed: record.is_on("welcomed"),
            chapters: chapters.map(String::from).collect(),
            counts: BTreeMap::new(),
        };
        for id in Exercise::ALL.map(Exercise::id).into_iter().chain(Slip::ALL.map(Slip::id)) {
            progress.add(id, record.get(id).and_then(|count| count.parse().ok()).unwrap_or(0));
        }
        progress
    }

    pub fn record(&self) -> Params {
        let mut record = new_record();
        record.add_if(self.welcomed, "welcomed", 1);
        record.add("chapters", self.chapters.join(","));
        for exercise in Exercise::ALL {
            record.add(exercise.id(), self.times_finished(exercise));
        }
        for slip in Slip::ALL {
            record.add_some(slip.id(), self.counts.get(slip.id()));
        }
        record
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_version_1_stored_opens_whole() {
        let text = include_str!("../../tests/fixtures/progress-v1.txt").trim();
        let progress = Progress::from_record(&crate::text::stored::open_record(text).unwrap());
        assert!(progress.has_done("try-it") && progress.times_made(Slip::NoFloor) == 3);
        assert_eq!(progress.record().to_string(), text);
    }
}
