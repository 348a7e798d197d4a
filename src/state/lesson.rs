//! The lesson view. A chapter borrows the board, and sets up one of the other views' tools on it.

use std::mem::take;

use super::mistakes::{Inquire, Inquiry, Page};
use super::practice::fill::Fill;
use super::practice::knight::Knight;
use super::practice::{Practice, Task};
use super::steps::Stepper;
use super::{State, View};
use crate::Position;
use crate::teaching::lesson::{Activity, CHAPTERS, Chapter};
use crate::teaching::mistakes::Mistake;

#[derive(Default)]
pub(crate) struct Lesson {
    pub index: usize,
    /// The latest reply to the chapter's quiz.
    pub reply: Option<i64>,
    /// The other views as the user left them, while a chapter uses their tools.
    set_aside: Option<Box<(Stepper, Inquiry, Practice)>>,
}

impl Lesson {
    pub fn chapter(&self) -> &'static Chapter {
        &CHAPTERS[self.index]
    }
}

impl State {
    pub(super) fn open_chapter(&mut self, index: usize) {
        self.switch_to(View::Lesson);
        self.stepper.rest();
        let set_aside =
            Some(Box::new((take(&mut self.stepper), take(&mut self.inquiry), take(&mut self.practice))));
        (self.lesson, self.progress.welcomed) =
            (Lesson { index: index.min(CHAPTERS.len() - 1), reply: None, set_aside }, true);
        let chapter = self.lesson.chapter();
        self.borrow_board((chapter.dungeon)());
        let document = &self.document;
        match chapter.activity {
            Activity::Walk(health) => self.practice.begin(Task::Knight(Knight::new(health)), document),
            Activity::Fill => self.practice.begin(Task::Fill(Fill::new(document.size())), document),
            Activity::Edit => {}
            Activity::Mistakes(mistakes) => self.show_mistake(mistakes[0]),
            Activity::Build(rule) => self.inquiry.apply(Inquire::Open(Page::Builder(rule)), document),
            Activity::Steps(algorithms) => self.stepper = Stepper::new(algorithms[0], 0),
        }
    }

    pub(super) fn leave_lesson(&mut self) {
        if let Some(tools) = self.lesson.set_aside.take() {
            (self.stepper, self.inquiry, self.practice) = *tools;
        }
    }

    pub(super) fn reply(&mut self, reply: i64) {
        self.lesson.reply = Some(reply);
        // The quiz, its hint and its explanation are about the last one.
        if let (View::Lesson, Activity::Mistakes([.., last])) = (self.view, self.lesson.chapter().activity) {
            self.show_mistake(last);
        }
    }

    fn show_mistake(&mut self, mistake: &'static Mistake) {
        self.inquiry.apply(Inquire::Open(Page::Mistake(mistake)), &self.document);
    }

    /// The view whose tools are at work: in the lesson, that of the chapter's activity.
    pub fn tools(&self) -> View {
        match (self.view, self.lesson.chapter().activity) {
            (View::Lesson, Activity::Walk(_) | Activity::Fill) => View::Practice,
            (View::Lesson, Activity::Edit) => View::Explore,
            (View::Lesson, Activity::Mistakes(_) | Activity::Build(_)) => View::Mistakes,
            (View::Lesson, Activity::Steps(_)) => View::Steps,
            (view, _) => view,
        }
    }

    pub(super) fn note_chapter_done(&mut self) {
        let (chapter, document) = (self.lesson.chapter(), &self.document);
        let done = match (&chapter.quiz, chapter.activity) {
            (Some(quiz), _) => self.lesson.reply == Some((quiz.answer)(document.dungeon())),
            (_, Activity::Walk(_) | Activity::Fill) => self.practice.is_solved(document),
            (_, Activity::Edit) => {
                !document.is_staging()
                    && document.dungeon().room(Position::START) != (chapter.dungeon)().room(Position::START)
            }
            (_, Activity::Steps(algorithms)) => {
                algorithms.last().is_some_and(|last| last.id == self.stepper.algorithm.id)
                    && self.stepper.is_at_end()
            }
            (_, Activity::Build(_) | Activity::Mistakes(_)) => self.inquiry.counterexample.is_none(),
        };
        if done && !self.progress.has_done(chapter.id) {
            self.progress.chapters.push(chapter.id.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dungeon::gallery::CLASSIC;
    use crate::state::Action;

    #[test]
    fn the_lesson_leaves_the_other_views_as_they_were() {
        let mut state = State::new(CLASSIC.dungeon());
        state.apply(Action::SetScene("algorithm=in-place&step=3".into()));
        for index in 0..CHAPTERS.len() {
            state.apply(Action::Chapter(index));
        }
        state.apply(Action::Go(View::Mistakes));
        assert_eq!((state.stepper.algorithm.id, state.stepper.wanted), ("in-place", 3));
        assert_eq!(state.inquiry.page, Page::List);
    }
}
