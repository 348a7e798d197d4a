//! What My code has on screen: the hint, the marked line, and the board.

use super::{Asked, Code, Failing, Hint, LineKind, RoomHint, Shown, Tracer};
use crate::checking::Verdict;
use crate::checking::repair::{Mend, Repair};
use crate::checking::runner::Runtime;
use crate::dungeon::Problem;
use crate::picture::Scene;
use crate::state::document::Document;

impl Code {
    /// The hints about lines go when the lines change.
    pub fn shown_hint(&self) -> Option<Hint> {
        self.hints
            .open
            .filter(|&hint| self.is_current() || (hint == Hint::Room && self.hints.room.ready().is_some()))
    }

    pub fn shown_room_hint(&self) -> Option<&RoomHint> {
        self.hints
            .room
            .ready()
            .filter(|_| self.shown_hint() == Some(Hint::Room) && self.shown == Shown::Failing)
    }

    pub fn tracer(&self) -> Option<&Tracer> {
        self.hints.line.ready().filter(|_| self.shown_hint() == Some(Hint::Line))
    }

    pub(super) fn tracer_mut(&mut self) -> Option<&mut Tracer> {
        match &mut self.hints.line {
            Asked::Ready(tracer) => Some(tracer),
            _ => None,
        }
    }

    pub(super) fn mend(&self) -> Option<&Mend> {
        match self.hints.change.ready().filter(|_| self.shown_hint() == Some(Hint::Change))? {
            Repair::Found(mend) | Repair::FoundSlow(mend) => Some(mend),
            Repair::Hopeless(_) | Repair::NoneOf { .. } => None,
        }
    }

    pub fn marked_line(&self) -> Option<(usize, LineKind)> {
        if let Some(tracer) = self.tracer() {
            return Some((tracer.current()?.line, LineKind::Current));
        }
        if let Some(mend) = self.mend() {
            return Some((mend.line, LineKind::Change));
        }
        match &self.judgement().filter(|_| self.is_current())?.verdict {
            Verdict::Endless(_, timeout) => Some((timeout.line?, LineKind::Current)),
            verdict => Some((verdict.line()?, LineKind::Error)),
        }
    }

    pub fn runtime(&self) -> Option<Runtime> {
        self.runtime.filter(|(language, ..)| *language == self.submission.language)?.2
    }

    /// The failing dungeon, if that is on the board.
    pub fn shown_failing(&self) -> Option<&Failing> {
        self.failing.as_ref().filter(|_| self.shown == Shown::Failing)
    }

    pub(super) fn shown_failing_mut(&mut self) -> Option<&mut Failing> {
        self.failing.as_mut().filter(|_| self.shown == Shown::Failing)
    }

    pub(super) fn scene<'a>(&'a self, document: &'a Document, usual: Scene<'a>) -> Scene<'a> {
        let puzzle = self.draft.problem;
        if let Some(tracer) = self.tracer() {
            return Scene { puzzle, ..tracer.scene(document, usual) };
        }
        if puzzle != Problem::Dungeon {
            return usual.for_problem(puzzle);
        }
        if let Some(hint) = self.shown_room_hint() {
            return hint.correct_scene(document);
        }
        let is_wrong =
            self.judgement().is_some_and(|judgement| matches!(judgement.verdict, Verdict::Wrong(..)));
        let failing = self.shown_failing().filter(|_| is_wrong);
        failing.map_or(usual, |failing| failing.proof.scene(&failing.workspace.document))
    }
}
