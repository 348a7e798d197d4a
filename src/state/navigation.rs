//! Going between views, and which workspace each one works on.

use super::State;
use super::document::Document;
use super::editor::Editor;
use super::history::Travel;
use super::link::{Bookmark, Link, Place};
use super::notice::Notice;
use super::reveal::Reveal;
use super::views::View;
use super::views::code::Shown;
use super::views::lesson::{self, Lesson};
use super::views::practice::{Setup, Source};
use super::workspace::{Tool, ToolBookmark, Workspace};
use crate::Dungeon;
use crate::dungeon::random::Recipe;
use crate::teaching::lesson::CHAPTERS;

/// A view and one of its pages. The browser's history has an entry for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    pub view: View,
    /// Empty for a view's first or only page.
    pub name: &'static str,
}

impl State {
    /// The one that the current view works on.
    pub fn workspace(&self) -> &Workspace {
        match self.view {
            View::Explore | View::Steps | View::Mistakes | View::Worksheets => &self.home,
            View::Code => self.code.shown_failing().map_or(&self.home, |failing| &failing.workspace),
            View::Lesson => &self.lesson.workspace,
            View::Practice => self.practice.workspace(),
        }
    }

    pub(super) fn workspace_mut(&mut self) -> &mut Workspace {
        match self.view {
            View::Explore | View::Steps | View::Mistakes | View::Worksheets => &mut self.home,
            View::Code => {
                self.code.shown_failing_mut().map_or(&mut self.home, |failing| &mut failing.workspace)
            }
            View::Lesson => &mut self.lesson.workspace,
            View::Practice => self.practice.workspace_mut(),
        }
    }

    pub(super) fn is_at_home(&self) -> bool {
        self.workspace().id == self.home.id && !matches!(self.home.tool, Tool::None)
    }

    pub fn page(&self) -> Page {
        let name = match self.view {
            View::Explore | View::Steps | View::Code | View::Worksheets => "",
            View::Lesson => self.lesson.chapter().id,
            View::Practice => self.practice.setup.exercise.id(),
            View::Mistakes => self.home.mistakes.page.id(),
        };
        Page { view: self.view, name }
    }

    /// Opens a view where the user left it.
    pub(super) fn go(&mut self, view: View) {
        self.workspace_mut().rest();
        self.view = view;
        self.home.tool = match view {
            View::Explore | View::Code => Tool::Explore,
            View::Steps => Tool::Steps,
            View::Mistakes => Tool::Mistakes,
            View::Lesson | View::Practice | View::Worksheets => Tool::None,
        };
        self.progress.welcomed |= view == View::Lesson;
        if view == View::Practice {
            self.set_up_practice(self.practice.setup);
        }
    }

    pub(super) fn open_chapter(&mut self, index: usize) {
        if index != self.lesson.index && index < CHAPTERS.len() {
            let bookmark = self.left_chapters.remove(&index);
            self.turn_lesson(bookmark.unwrap_or_else(|| lesson::Bookmark::start_of(index)));
        }
        self.go(View::Lesson);
    }

    /// The chapter that is left keeps its work.
    fn turn_lesson(&mut self, bookmark: lesson::Bookmark) {
        self.lesson.workspace.settle();
        self.left_chapters.insert(self.lesson.index, self.lesson.bookmark());
        self.lesson = Lesson::new(bookmark);
    }

    pub(super) fn practise(&mut self, setup: Setup) {
        self.set_up_practice(setup);
        self.go(View::Practice);
    }

    fn set_up_practice(&mut self, setup: Setup) {
        let source = setup.source.within_reach(&self.home.document);
        if source != setup.source {
            self.notify(Notice::new(
                "Your dungeon is too large to practise on by hand, so here is a fresh one.",
            ));
        }
        // A value that is still being typed belongs to the dungeon that is copied.
        self.home.settle();
        self.practice.set_up(Setup { source, ..setup }, self.home.document.dungeon());
    }

    /// Opens a link. If any part of it is faulty, nothing changes.
    pub(super) fn follow(&mut self, fragment: &str) -> Result<(), String> {
        let link = Link::parse(fragment, self.home.document.size())?;
        if let Some((dungeon, recipe)) = link.dungeon {
            self.stop_reading();
            self.open_at_home(dungeon, recipe);
        }
        self.restore(link.bookmark);
        Ok(())
    }

    pub(super) fn restore(&mut self, bookmark: Bookmark) {
        self.look = bookmark.look;
        self.reveal = bookmark.reveal;
        self.visit(bookmark.place);
    }

    pub(super) fn visit(&mut self, place: Place) {
        if !matches!(place, Place::Practice(..)) {
            self.go(place.view());
        }
        match place {
            Place::Explore(bookmark) => self.home.open(ToolBookmark::Explore(bookmark)),
            Place::Lesson(bookmark) => self.turn_lesson(bookmark),
            Place::Steps(bookmark) => self.home.open(ToolBookmark::Steps(bookmark)),
            Place::Practice(setup, work) => {
                self.practise(setup);
                self.practice.workspace_mut().open(ToolBookmark::Exercise(work));
            }
            Place::Code(Some(draft)) => self.put_in_editor(draft),
            Place::Code(None) => {}
            Place::Mistakes(bookmark) => self.home.open(ToolBookmark::Mistakes(bookmark)),
            Place::Worksheets(sheets) => self.worksheets = sheets,
        }
    }

    /// Chapters, exercises and the editor have newer work than any entry in the browser's history.
    pub(super) fn return_to(&mut self, bookmark: Bookmark) {
        self.reveal = self.reveal.or(bookmark.reveal);
        match bookmark.place {
            Place::Lesson(chapter) if self.has_opened(chapter.index) => self.open_chapter(chapter.index),
            Place::Practice(setup, _) => self.practise(setup),
            Place::Code(_) => self.go(View::Code),
            place => self.visit(place),
        }
    }

    fn has_opened(&self, chapter: usize) -> bool {
        chapter == self.lesson.index || self.left_chapters.contains_key(&chapter)
    }

    /// Puts a dungeon in place of the user's own, whichever view is open.
    pub(super) fn open_at_home(&mut self, dungeon: Dungeon, recipe: Option<Recipe>) {
        self.turn_home(|document| document.open(dungeon, recipe));
    }

    pub(super) fn turn_home(&mut self, open: impl FnOnce(&mut Document)) {
        self.leave_work();
        open(&mut self.home.document);
        self.home.editor = Editor::default();
        self.home.explore.lit = None;
        // What was revealed was another dungeon's answer.
        self.reveal = self.reveal.map(|_| Reveal::Nothing);
    }

    /// Brings the user's own dungeon on screen, in the current view if that can show it.
    pub(super) fn show_home(&mut self) {
        if self.view == View::Practice {
            self.practise(Setup { source: Source::Own, ..self.practice.setup });
        } else if self.view == View::Code {
            self.code.show(Shown::Own);
        } else if !self.is_at_home() {
            self.go(View::Explore);
        }
    }

    /// Undoes or redoes, in the workspace that is on screen.
    pub(super) fn travel(&mut self, travel: Travel) {
        if self.is_at_home() {
            self.home.settle();
            if self.home.document.leads_to_another_work(travel) {
                self.leave_work();
            }
        }
        if !matches!(self.workspace().tool, Tool::None) {
            self.workspace_mut().travel(travel);
        }
    }
}
