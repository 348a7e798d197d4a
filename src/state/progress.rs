//! What the learner has done, as it is kept in the browser.

use super::practice::Exercise;
use crate::teaching::slips::Slip;
use crate::text::params::Params;
use crate::text::stored::new_record;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// The lesson was offered, and taken or declined.
    pub welcomed: bool,
    pub chapters: Vec<String>,
    /// In the order of [`Exercise::ALL`].
    pub finished: [u32; 3],
    /// In the order of [`Slip::ALL`].
    pub slips: [u32; 7],
}

impl Progress {
    pub fn has_done(&self, chapter: &str) -> bool {
        self.chapters.iter().any(|done| done == chapter)
    }

    pub(super) fn note_slip(&mut self, slip: Slip) {
        self.slips[slip as usize] = self.slips[slip as usize].saturating_add(1);
    }

    pub(super) fn note_finished(&mut self, exercise: Exercise) {
        self.finished[exercise as usize] = self.finished[exercise as usize].saturating_add(1);
    }

    pub fn from_record(record: &Params) -> Self {
        let count = |name| record.number(name).and_then(|count| u32::try_from(count).ok()).unwrap_or(0);
        Self {
            welcomed: record.is_on("welcomed"),
            chapters: record
                .get("chapters")
                .unwrap_or_default()
                .split_terminator(',')
                .map(String::from)
                .collect(),
            finished: Exercise::ALL.map(|exercise| count(exercise.id())),
            slips: Slip::ALL.map(|slip| count(slip.id())),
        }
    }

    pub fn record(&self) -> Params {
        let mut record = new_record();
        record.add_if(self.welcomed, "welcomed", 1);
        record.add("chapters", self.chapters.join(","));
        for (exercise, count) in Exercise::ALL.into_iter().zip(self.finished) {
            record.add(exercise.id(), count);
        }
        for (slip, count) in Slip::ALL.into_iter().zip(self.slips) {
            record.add_if(count > 0, slip.id(), count);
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
        assert!(progress.has_done("try-it") && progress.slips[Slip::NoFloor as usize] == 3);
        assert_eq!(progress.record().to_string(), text);
    }
}
