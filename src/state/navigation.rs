//! Going between views, and which workspace each one works on.

use super::document::Document;
use super::editor::Editor;
use super::history::Travel;
use super::link::{Bookmark, Link, Place};
use super::notice::Notice;
use super::reveal::Reveal;
use super::views::View;
use super::views::code::{Code, CodeAction, Shown};
use super::views::course::{self, CourseAction, Sheet, Writing};
use super::views::practice::{Setup, Source};
use super::workspace::{Tool, ToolBookmark, Workspace};
use super::{State, coding};
use crate::Dungeon;
use crate::dungeon::random::Recipe;

/// A view and one of its pages. The browser's history has an entry for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    pub view: View,
    /// Empty for a view's first or only page.
    pub name: &'static str,
    /// Of a chapter.
    pub idea: usize,
}

impl State {
    /// The one that the current view works on.
    pub fn workspace(&self) -> &Workspace {
        if let Some(code) = self.shown_code() {
            return code.workspace().unwrap_or(&self.home);
        }
        match self.view {
            View::Explore
            | View::Steps
            | View::Code
            | View::Mistakes
            | View::Worksheets
            | View::Slides
            | View::Class
            | View::Homework => &self.home,
            View::Lesson => self.course.workspace(),
            View::Practice => self.practice.workspace(),
        }
    }

    pub(super) fn workspace_mut(&mut self) -> &mut Workspace {
        if self.shown_code().is_some() {
            let code = coding::shown_of(self.view, &mut self.code, &mut self.course);
            return code.and_then(Code::workspace_mut).unwrap_or(&mut self.home);
        }
        match self.view {
            View::Explore
            | View::Steps
            | View::Code
            | View::Mistakes
            | View::Worksheets
            | View::Slides
            | View::Class
            | View::Homework => &mut self.home,
            View::Lesson => self.course.workspace_mut(),
            View::Practice => self.practice.workspace_mut(),
        }
    }

    pub(super) fn is_at_home(&self) -> bool {
        self.workspace().id == self.home.id && !matches!(self.home.tool, Tool::None)
    }

    pub fn page(&self) -> Page {
        let name = match self.view {
            View::Explore | View::Steps | View::Code | View::Worksheets | View::Slides => "",
            View::Class | View::Homework => self.view.id(),
            View::Lesson => self.course.sheet.map_or(self.course.lesson.spot.chapter().id, Sheet::id),
            View::Practice => self.practice.setup.exercise.id(),
            View::Mistakes => self.home.mistakes.page.id(),
        };
        let lesson = self.course.shown().filter(|_| self.view == View::Lesson);
        Page { view: self.view, name, idea: lesson.map_or(0, |lesson| lesson.spot.idea) }
    }

    /// Opens a view where the user left it.
    pub(super) fn go(&mut self, view: View) {
        self.workspace_mut().rest();
        self.view = view;
        self.home.tool = match view {
            View::Explore | View::Code => Tool::Explore,
            View::Steps => Tool::Steps,
            View::Mistakes => Tool::Mistakes,
            View::Lesson
            | View::Practice
            | View::Worksheets
            | View::Slides
            | View::Class
            | View::Homework => Tool::None,
        };
        self.progress.welcomed |= view == View::Lesson;
        if view == View::Practice {
            self.set_up_practice(self.practice.setup);
        }
    }

    pub(super) fn use_course(&mut self, action: CourseAction) {
        if self.view != View::Lesson {
            self.go(View::Lesson);
        }
        let before = self.page();
        let typed = self.course.lesson.writing.as_ref().and_then(Writing::own_code);
        if let Some(text) = typed.filter(|_| action == CourseAction::StartAgain) {
            let undo = CodeAction::Type(text.into());
            self.notify(
                Notice::new("The editor has the given code again.").offering("Bring my code back", undo),
            );
        }
        self.course.apply(action, &mut self.progress, &mut self.effects);
        // A presenter who turns back finds a conclusion as the class has seen it.
        let has_been_told = self.presenting && self.course.shown().is_some_and(|lesson| lesson.is_told);
        if self.page() != before && has_been_told {
            self.reveal = self.reveal.map(|_| Reveal::Table);
        } else if self.page() != before {
            self.hide_again();
        }
    }

    pub(super) fn practise(&mut self, setup: Setup) {
        if setup.source != self.practice.setup.source {
            self.hide_again();
        }
        self.set_up_practice(setup);
        self.go(View::Practice);
    }

    fn set_up_practice(&mut self, setup: Setup) {
        let source = setup.source.within_reach(&self.home.document);
        if source != setup.source {
            self.notify(Notice::new(
                "Your dungeon is too large to practise on by hand, so here is a new dungeon.",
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

    /// The same for a link that was pasted, which does not lift what a teacher has hidden.
    pub(super) fn follow_pasted(&mut self, fragment: &str) -> Result<(), String> {
        let was_hidden = self.reveal.is_some();
        self.follow(fragment)?;
        self.reveal = self.reveal.or(was_hidden.then_some(Reveal::Nothing));
        Ok(())
    }

    pub(super) fn restore(&mut self, bookmark: Bookmark) {
        self.look = bookmark.look;
        self.visit(bookmark.place);
        self.reveal = bookmark.reveal;
    }

    pub(super) fn visit(&mut self, place: Place) {
        if !matches!(place, Place::Practice(..)) {
            self.go(place.view());
        }
        match place {
            Place::Explore(bookmark) => self.home.open(ToolBookmark::Explore(bookmark)),
            Place::Lesson(bookmark) => self.course.visit(bookmark, &mut self.progress, &mut self.effects),
            Place::Steps(bookmark) => self.home.open(ToolBookmark::Steps(bookmark)),
            Place::Practice(setup, work) => {
                self.practise(setup);
                self.practice.workspace_mut().open(ToolBookmark::Exercise(work));
            }
            Place::Code { draft, problem } => {
                if let Some(draft) = draft {
                    self.put_in_editor(draft);
                }
                if let Some(problem) = problem {
                    self.code.turn_to(problem, &mut self.effects);
                    self.code.offer_example(self.home.document.dungeon());
                }
            }
            Place::Mistakes(bookmark) => self.home.open(ToolBookmark::Mistakes(bookmark)),
            Place::Worksheets(sheets) => self.worksheets = sheets,
            Place::Slides(slides) => self.slides = slides,
            Place::Class(Some(class)) => self.classes.open(class),
            Place::Class(None) | Place::Homework => {}
        }
    }

    /// Chapters, exercises and the editor have newer work than any entry in the browser's history.
    pub(super) fn return_to(&mut self, bookmark: Bookmark) {
        self.reveal = self.reveal.or(bookmark.reveal);
        match bookmark.place {
            Place::Lesson(course::Bookmark::Idea(spot, _)) if self.course.has_opened(spot) => {
                self.use_course(CourseAction::Open(spot));
            }
            Place::Practice(setup, _) => self.practise(setup),
            Place::Code { .. } => self.go(View::Code),
            place => self.visit(place),
        }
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
        self.hide_again();
    }

    /// Brings the user's own dungeon on screen, in the current view if that can show it.
    pub(super) fn show_home(&mut self) {
        if self.view == View::Practice {
            self.practise(Setup { source: Source::Own, ..self.practice.setup });
        } else if self.view == View::Code && !self.code.has_example() {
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
