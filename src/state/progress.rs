//! What the learner has done, as it is kept in the browser.

use std::collections::BTreeMap;

use super::tools::exercise::Exercise;
use crate::source::Language;
use crate::teaching::course::{CHAPTERS, LANGUAGES, Spot, successors_of};
use crate::teaching::slips::Slip;
use crate::text::params::Params;
use crate::text::stored::new_record;

const CODE: &str = "code.";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// The course was offered, and taken or declined.
    pub welcomed: bool,
    ideas: Vec<Spot>,
    /// The idea that was opened last.
    pub resume: Option<Spot>,
    /// For the course's assignments.
    pub language: Option<Language>,
    /// The learner puts given lines in order, instead of typing.
    pub arranges: bool,
    /// What was typed for each assignment, by its idea and language.
    code: Vec<(String, String)>,
    /// How often each exercise was finished and each slip was made, by its id. None is 0.
    counts: BTreeMap<&'static str, u32>,
}

impl Progress {
    pub fn has_done(&self, spot: Spot) -> bool {
        self.ideas.contains(&spot)
    }

    pub fn has_finished(&self, chapter: usize) -> bool {
        Spot::all_of(chapter).all(|spot| self.has_done(spot))
    }

    /// The first idea that is not done, from where the learner was. `None` if all are done.
    pub fn next_to_do(&self) -> Option<Spot> {
        let from_there = Spot::all().filter(|&spot| Some(spot) >= self.resume);
        from_there.chain(Spot::all()).find(|&spot| !self.has_done(spot))
    }

    pub fn code(&self, key: &str) -> Option<&str> {
        self.code.iter().find(|(own, _)| own == key).map(|(_, text)| text.as_str())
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

    pub(super) fn note_idea(&mut self, spot: Spot) {
        if !self.has_done(spot) {
            self.ideas.push(spot);
        }
    }

    /// `None` if nothing was typed.
    pub(super) fn note_code(&mut self, key: &str, text: Option<&str>) {
        if self.code(key) != text {
            self.code.retain(|(own, _)| own != key);
            self.code.extend(text.map(|text| (key.into(), text.into())));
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
        std::mem::replace(
            self,
            Self { welcomed: true, language: self.language, arranges: self.arranges, ..Self::default() },
        )
    }

    /// Takes back a reset, and keeps what was done since.
    pub(super) fn restore(&mut self, earlier: &Self) {
        for &spot in &earlier.ideas {
            self.note_idea(spot);
        }
        for (key, text) in &earlier.code {
            if self.code(key).is_none() {
                self.note_code(key, Some(text));
            }
        }
        self.resume = self.resume.or(earlier.resume);
        for (id, &times) in &earlier.counts {
            self.add(id, times);
        }
    }

    pub fn from_record(record: &Params) -> Self {
        let list = |name| record.get(name).unwrap_or_default().split_terminator(',');
        let ideas = match record.get("ideas") {
            Some(_) => list("ideas").filter_map(Spot::from_id).collect(),
            // The first release kept whole chapters, some of which have since been split.
            None => list("chapters").flat_map(successors_of).flat_map(Spot::all_of).collect(),
        };
        let code = record
            .pairs()
            .iter()
            .filter_map(|(name, text)| Some((name.strip_prefix(CODE)?.into(), text.clone())));
        let mut progress = Self {
            welcomed: record.is_on("welcomed"),
            ideas,
            resume: record.get("resume").and_then(Spot::from_id),
            language: record
                .get("language")
                .and_then(Language::from_id)
                .filter(|language| LANGUAGES.contains(language)),
            arranges: record.is_on("arranges"),
            code: code.collect(),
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
        let finished = (0..CHAPTERS.len()).filter(|&chapter| self.has_finished(chapter));
        record.add("chapters", finished.map(|chapter| CHAPTERS[chapter].id).collect::<Vec<_>>().join(","));
        record.add("ideas", self.ideas.iter().map(|spot| spot.id()).collect::<Vec<_>>().join(","));
        record.add_some("resume", self.resume.map(Spot::id));
        record.add_some("language", self.language.map(Language::id));
        record.add_if(self.arranges, "arranges", 1);
        for exercise in Exercise::ALL {
            record.add(exercise.id(), self.times_finished(exercise));
        }
        for slip in Slip::ALL {
            record.add_some(slip.id(), self.counts.get(slip.id()));
        }
        for (key, text) in &self.code {
            record.add(&format!("{CODE}{key}"), text);
        }
        record
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(text: &str) -> Progress {
        Progress::from_record(&crate::text::stored::open_record(text.trim()).unwrap())
    }

    #[test]
    fn what_the_first_release_stored_opens_whole() {
        let text = include_str!("../../tests/fixtures/progress-v1.txt").trim();
        let progress = opened(text);
        assert!(progress.has_finished(1) && progress.times_made(Slip::NoFloor) == 3);
        assert_eq!(progress.next_to_do().map(Spot::id).as_deref(), Some("one-room.1"));
        assert_eq!(progress.record().to_string().replace("&ideas=rules.1,try-it.1", ""), text);
    }

    #[test]
    fn a_chapter_that_was_split_counts_for_all_its_pieces() {
        let progress = opened("version=1&chapters=recurrence,repeats,memory,interview");
        assert_eq!(
            progress.record().get("chapters"),
            Some("one-room,corridor,fork,recurrence,repeats,memo,table,route,memory,interview")
        );
    }

    #[test]
    fn progress_in_the_course_opens_whole() {
        let text = include_str!("../../tests/fixtures/progress-course.txt").trim();
        let progress = opened(text);
        assert_eq!(progress.code("write-table.2.javascript"), Some("function f(a) {\n}"));
        assert_eq!(progress.next_to_do().map(Spot::id).as_deref(), Some("corridor.3"));
        assert_eq!(progress.record().to_string(), text);
    }
}
