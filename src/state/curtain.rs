//! The one gate to the answer. A document gives its answer, route and needs only to the state, so a view can
//! have them only from here, and only as far as the teacher has revealed them.

use super::State;
use super::document::Document;
use super::reveal::Reveal;
use super::views::View;
use super::workspace::Tool;
use crate::dungeon::Problem;
use crate::picture::Scene;
use crate::{Dungeon, Route, Solution, solve};

#[derive(Clone, Copy)]
pub(crate) struct Solved<'a> {
    pub answer: i64,
    pub route: &'a Route,
    pub solution: &'a Solution,
}

impl State {
    pub fn shows(&self, stage: Reveal) -> bool {
        self.reveal.is_none_or(|reveal| reveal >= stage)
    }

    pub fn answer_to(&self, problem: Problem, document: &Document) -> Option<i64> {
        self.shows(Reveal::Answer).then(|| match problem {
            Problem::Dungeon => document.answer(),
            other => other.answer(document.dungeon()),
        })
    }

    pub fn route_of<'a>(&self, document: &'a Document) -> Option<&'a Route> {
        self.shows(Reveal::Route).then(|| document.route())
    }

    pub fn solved<'a>(&self, document: &'a Document) -> Option<Solved<'a>> {
        let solved =
            Solved { answer: document.answer(), route: document.route(), solution: document.solution() };
        self.shows(Reveal::Table).then_some(solved)
    }

    /// For a dungeon that is not on the board.
    pub fn solution_of(&self, dungeon: &Dungeon) -> Option<Solution> {
        self.shows(Reveal::Table).then(|| solve(dungeon))
    }

    pub(super) fn veiled<'a>(&self, scene: Scene<'a>) -> Scene<'a> {
        self.reveal.unwrap_or(Reveal::Table).veil(scene)
    }

    /// Where the answer and the route are not shown by themselves, everything is revealed at once.
    fn reveals_in_stages(&self) -> bool {
        let workspace = self.workspace();
        match (self.view, &workspace.tool) {
            (View::Steps, _) => workspace.stepper.is_at_end(),
            (View::Explore | View::Mistakes | View::Code, Tool::Explore | Tool::Mistakes) => true,
            _ => false,
        }
    }

    pub fn next_reveal(&self) -> Option<Reveal> {
        let next = self.reveal?.next()?;
        Some(if self.reveals_in_stages() { next } else { Reveal::Table })
    }

    pub(super) fn previous_reveal(&self) -> Option<Reveal> {
        let stage = self.reveal.filter(|&stage| stage > Reveal::Nothing)?;
        Some(if self.reveals_in_stages() { stage.previous() } else { Reveal::Nothing })
    }

    /// What was revealed was the answer to something else.
    pub(super) fn hide_again(&mut self) {
        self.reveal = self.reveal.map(|_| Reveal::Nothing);
    }
}
