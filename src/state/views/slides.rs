//! A run of an algorithm's steps, to print as one page each.

use std::ops::RangeInclusive;

use crate::algorithms::{Algorithm, table};
use crate::picture::Scene;
use crate::state::document::Document;
use crate::state::tools::steps::{self, Stepper};
use crate::state::{Reveal, State};
use crate::text::params::Params;

const MOST_SLIDES: u64 = 60;
pub(crate) const LONGEST_SIDE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Slides {
    pub algorithm: &'static Algorithm,
    pub first: u64,
    /// It may lie past the end of the run.
    pub last: u64,
}

impl Default for Slides {
    fn default() -> Self {
        Self::from_step(&table::ALGORITHM, 0)
    }
}

impl Slides {
    pub fn from_step(algorithm: &'static Algorithm, first: u64) -> Self {
        Self { algorithm, first, last: first.saturating_add(MOST_SLIDES - 1) }
    }

    pub fn new(algorithm: &'static Algorithm, first: u64, last: u64) -> Result<Self, String> {
        match last.checked_sub(first) {
            None => Err("The last step must not come before the first step.".into()),
            Some(MOST_SLIDES..) => Err(format!("You can print up to {MOST_SLIDES} steps at a time.")),
            Some(_) => Ok(Self { algorithm, first, last }),
        }
    }

    pub fn fits(document: &Document) -> bool {
        document.size().rows.max(document.size().cols) <= LONGEST_SIDE
    }

    pub fn run(self) -> Run {
        Run { stepper: Stepper::new(self.algorithm, self.first), steps: self.first..=self.last }
    }

    pub fn parse(params: &Params) -> Result<Self, String> {
        let steps::Bookmark { algorithm, step } = steps::Bookmark::parse(params, &table::ALGORITHM)?;
        let last = params.parsed("last", |text| text.parse().ok())?;
        last.map_or(Ok(Self::from_step(algorithm, step)), |last| Self::new(algorithm, step, last))
    }

    pub fn write(self, params: &mut Params) {
        steps::Bookmark { algorithm: self.algorithm, step: self.first }.write(params);
        params.add("last", self.last);
    }
}

/// The slides that are still to be drawn.
pub(crate) struct Run {
    stepper: Stepper,
    steps: RangeInclusive<u64>,
}

impl State {
    /// Draws the next slide from its step, its board and its sentence. There is none while the table is hidden.
    pub fn draw_slide<T>(&self, run: &mut Run, draw: impl Fn(u64, Scene, &str) -> T) -> Option<T> {
        let document = &self.home.document;
        let has_ended = run.stepper.moment().is_some() && run.stepper.is_at_end();
        if has_ended || !self.shows(Reveal::Table) {
            return None;
        }
        run.stepper.wanted = run.steps.next()?;
        while !run.stepper.work(document) {}
        let moment = run.stepper.moment()?;
        Some(draw(moment.step, run.stepper.scene(document), &moment.frame.sentence))
    }
}
