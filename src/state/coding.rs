//! There are two editors: My code, and the one in the course. Actions go to the one that is on screen.

use super::State;
use super::effect::Ticket;
use super::views::View;
use super::views::code::{Code, CodeAction, Gate};
use super::views::course::{Course, Sheet};
use crate::checking::Finding;
use crate::checking::runner::Progress;

fn typed_in(course: &mut Course) -> Option<&mut Code> {
    let is_shown = course.sheet.is_none();
    course
        .lesson
        .writing
        .as_mut()
        .filter(|writing| is_shown && !writing.arranges)
        .map(|writing| &mut writing.code)
}

/// It takes the state's parts, so that the others can be used beside what it gives.
pub(super) fn shown_of<'a>(view: View, own: &'a mut Code, course: &'a mut Course) -> Option<&'a mut Code> {
    match view {
        View::Code => Some(own),
        View::Lesson => typed_in(course),
        _ => None,
    }
}

impl State {
    pub fn shown_code(&self) -> Option<&Code> {
        match self.view {
            View::Code => Some(&self.code),
            View::Lesson => self
                .course
                .shown()?
                .writing
                .as_ref()
                .filter(|writing| !writing.arranges)
                .map(|writing| &writing.code),
            _ => None,
        }
    }

    pub(super) fn use_code(&mut self, action: CodeAction) {
        self.home.settle();
        self.code_gate.apply(action);
    }

    fn needs_late_part(&self) -> bool {
        match self.view {
            View::Code | View::Homework | View::Class | View::Slides => true,
            View::Lesson => match self.course.sheet {
                Some(Sheet::Glossary | Sheet::Summary) => true,
                Some(Sheet::Contents | Sheet::Ending) => false,
                None => self.course.lesson.writing.is_some(),
            },
            View::Explore | View::Steps | View::Practice | View::Mistakes | View::Worksheets => false,
        }
    }

    /// Says whether no work is left.
    pub(super) fn work_on_code(&mut self) -> bool {
        if self.needs_late_part() {
            self.code_gate.ask_for_late_part(&mut self.effects);
        }
        let Some(code) = shown_of(self.view, &mut self.code, &mut self.course) else {
            self.code_gate.forget_actions();
            return true;
        };
        self.code_gate.work(code, &self.home, &mut self.effects)
    }

    pub(super) fn tick_tracer(&mut self) {
        if let Some(code) = shown_of(self.view, &mut self.code, &mut self.course) {
            Gate::tick(code);
        }
    }

    /// Each editor takes only what its own tickets are for.
    fn editors(&mut self) -> impl Iterator<Item = &mut Code> {
        std::iter::once(&mut self.code).chain(typed_in(&mut self.course))
    }

    pub(super) fn take_code_progress(&mut self, ticket: Ticket, progress: Progress) {
        for code in self.editors() {
            code.take_progress(ticket, progress);
        }
    }

    pub(super) fn take_finding(&mut self, ticket: Ticket, finding: Finding) {
        if self.homework.waits_for(ticket) {
            self.homework.take(finding);
        } else if let Some(code) = self.editors().find(|code| code.waits_for(ticket)) {
            Gate::take_finding(code, ticket, finding);
        }
    }
}
