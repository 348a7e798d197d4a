//! The views. Each has one purpose.

use super::editor::Editor;
use super::why::Why;
use super::{Document, State};
use crate::Dungeon;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum View {
    #[default]
    Explore,
    Steps,
    Mistakes,
    Practice,
    Lesson,
    Worksheets,
}

impl View {
    pub const ALL: [Self; 6] =
        [Self::Explore, Self::Lesson, Self::Steps, Self::Practice, Self::Mistakes, Self::Worksheets];

    pub fn id(self) -> &'static str {
        ["explore", "steps", "mistakes", "practice", "lesson", "worksheets"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Explore", "Steps", "My answer is wrong", "Practice", "Learn", "Worksheets"][self as usize]
    }
}

impl State {
    /// Opens a view where the user left it.
    pub(super) fn go(&mut self, view: View) {
        match view {
            View::Practice => self.resume_practice(),
            View::Lesson => self.open_chapter(self.lesson.index),
            view => self.switch_to(view),
        }
    }

    /// Leaves the current view, and puts the user's own dungeon back on the board.
    pub(super) fn switch_to(&mut self, view: View) {
        self.editor.settle(&mut self.document);
        if let Some(own) = self.parked.take() {
            (self.document, self.editor) = (own, Editor::default());
        }
        self.leave_lesson();
        self.inquiry.rest();
        (self.view, self.why, self.lit, self.editor.brush) = (view, Why::Nothing, None, None);
    }

    /// Puts a dungeon on the board for as long as the view lasts. It is not saved.
    pub(super) fn borrow_board(&mut self, dungeon: Dungeon) {
        let shown = std::mem::replace(&mut self.document, Document::scratch(dungeon));
        self.parked.get_or_insert(shown);
        self.editor = Editor::default();
    }

    /// The user's own dungeon, whether or not it is on the board.
    pub fn own(&self) -> &Document {
        self.parked.as_ref().unwrap_or(&self.document)
    }

    /// Brings what the view derives from the dungeon a slice closer to date, and says whether it is there.
    pub(super) fn work(&mut self) -> bool {
        if self.view == View::Practice {
            self.keep_practice_current();
        }
        if self.tools() != View::Steps {
            self.stepper.rest();
        }
        let done = match self.tools() {
            View::Steps => self.stepper.work(&self.document),
            View::Mistakes => self.inquiry.work(&self.document),
            _ => self.why.work(&self.document),
        };
        if self.view == View::Lesson {
            self.note_chapter_done();
        }
        done
    }
}
