//! Keeps count of the calls that were correct, and gives the verdicts that rest on that count.

use super::runner::Call;
use super::suite::{Case, Kind, MIXED, Range};
use super::verdict::{Evidence, Specimen, Timeout, Timing, Verdict};
use crate::{Dungeon, minimum_health};

/// No method, however slow, needs long for a dungeon within both of these.
const TINY_ROOMS: usize = 16;
const TINY_ANSWER: u32 = 100;
const TIMINGS_SHOWN: usize = 4;

#[derive(Default)]
pub(super) struct Tally {
    evidence: Evidence,
    timings: Vec<(Range, Timing)>,
}

impl Tally {
    pub fn note_correct(&mut self, kind: Kind, case: &Case, call: &Call) {
        match self.evidence.counts.last_mut() {
            Some((last, count)) if *last == kind => *count += 1,
            _ => self.evidence.counts.push((kind, 1)),
        }
        let Some(ms) = call.ms else { return };
        let timing = Timing { size: case.size(), ms };
        let rank = |timing: Timing| (timing.size.rooms(), timing.ms);
        if self.evidence.largest.is_none_or(|largest| rank(timing) > rank(largest)) {
            self.evidence.largest = Some(timing);
        }
        if kind == Kind::Large && case.range() == Some(MIXED) {
            self.evidence.timings.push(timing);
        }
        self.timings.extend(case.range().map(|range| (range, timing)));
    }

    pub fn total(&self) -> usize {
        self.evidence.total()
    }

    pub fn into_evidence(self) -> Evidence {
        self.evidence
    }

    pub fn timed_out(&self, case: &Case, limit_ms: u32, line: Option<usize>, printed: String) -> Verdict {
        let dungeon = case.dungeon();
        let timeout = Timeout { limit_ms, line, passed: self.total(), timings: self.timings_before(case) };
        if is_tiny(&dungeon) {
            Verdict::Endless(Specimen { dungeon, printed }, timeout)
        } else {
            Verdict::Slow(Specimen { dungeon, printed }, timeout)
        }
    }

    /// Those of the same range and the same general shape.
    fn timings_before(&self, case: &Case) -> Vec<Timing> {
        let size = case.size();
        let mut timings: Vec<Timing> = self
            .timings
            .iter()
            .filter(|(range, _)| Some(*range) == case.range())
            .map(|&(_, timing)| timing)
            .filter(|timing| timing.size.rows.cmp(&timing.size.cols) == size.rows.cmp(&size.cols))
            .filter(|timing| timing.size.rooms() < size.rooms())
            .collect();
        timings.sort_by_key(|timing| timing.size.rooms());
        timings.split_off(timings.len().saturating_sub(TIMINGS_SHOWN))
    }
}

fn is_tiny(dungeon: &Dungeon) -> bool {
    dungeon.rooms().len() <= TINY_ROOMS && minimum_health(dungeon) <= TINY_ANSWER
}
