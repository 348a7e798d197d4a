//! The state as a link: for Share, for the address bar, and for a reload.

use super::State;
use super::link::{Bookmark, Place, joined};
use super::settings::Look;
use super::tools::exercise;
use super::views::View;
use super::views::practice::Source;
use super::workspace::Tool;
use crate::algorithms::listing::Language;
use crate::dungeon::Problem;
use crate::text::link::{self, SAFE_LENGTH, seal};

/// Up to this many rooms, the address bar shows them in the form that people can read.
const READABLE_ROOMS: usize = 150;
/// How much of the address is left for what follows the dungeon.
const SCENE_LENGTH: usize = 200;

impl State {
    /// An exercise in Practice is named without the work done in it, since it is for others to do.
    fn place(&self) -> Place {
        let home = &self.home;
        match self.view {
            View::Explore => Place::Explore(home.explore.bookmark(&home.editor)),
            View::Lesson => Place::Lesson(self.course.bookmark()),
            View::Steps => Place::Steps(home.stepper.bookmark()),
            View::Practice => Place::Practice(self.practice.setup, exercise::Bookmark::Untouched),
            View::Code => {
                let problem = Some(self.code.draft.problem).filter(|&problem| problem != Problem::Dungeon);
                Place::Code { draft: None, problem }
            }
            View::Mistakes => Place::Mistakes(home.mistakes.bookmark()),
            View::Worksheets => Place::Worksheets(self.worksheets.clone()),
            View::Slides => Place::Slides(self.slides),
            View::Class => Place::Class(None),
            View::Homework => Place::Homework,
        }
    }

    fn bookmark(&self) -> Bookmark {
        let settings = self.shown_settings();
        let has_listing = matches!(self.workspace().tool, Tool::Steps);
        let look = Look { language: has_listing.then_some(settings.language), ..settings.look() };
        Bookmark { place: self.place(), look, reveal: self.reveal }
    }

    /// Empty if the view does not show the user's own dungeon.
    pub(super) fn dungeon_for_sharing(&self, limit: usize) -> Option<String> {
        let document = match self.view {
            View::Explore | View::Steps | View::Code | View::Mistakes | View::Slides => &self.home.document,
            View::Practice if self.practice.setup.source == Source::Own => &self.workspace().document,
            View::Practice | View::Lesson | View::Worksheets | View::Class | View::Homework => {
                return Some(String::new());
            }
        };
        link::shortest(document.dungeon(), document.origin().recipe, limit)
    }

    /// The shortest fragment that opens this scene, if the dungeon and any code or class fit `limit`.
    pub fn share(&self, limit: usize) -> Option<String> {
        let dungeon = self.dungeon_for_sharing(limit)?;
        let mut bookmark = self.bookmark();
        let has_code = self.view == View::Code && !self.code.is_blank();
        if has_code {
            bookmark.place = Place::Code { draft: Some(self.code.draft.clone()), problem: None };
        } else if self.view == View::Class {
            bookmark.place = Place::Class(Some(self.classes.current().clone()));
        }
        let scene = bookmark.write();
        let is_packed = has_code || self.view == View::Class;
        let is_too_long =
            (has_code && self.code.draft.is_too_long()) || (is_packed && dungeon.len() + scene.len() > limit);
        (!is_too_long).then(|| seal::sealed(&joined(&dungeon, &scene)))
    }

    /// What follows the dungeon in the address bar.
    pub fn scene_for_address(&self) -> String {
        let mut bookmark = self.bookmark();
        bookmark.look.language = bookmark.look.language.filter(|&language| language != Language::default());
        bookmark.write()
    }

    /// The same with the learner's work, for this tab alone.
    pub fn scene_for_reload(&self) -> String {
        self.bookmark_with_work().write()
    }

    pub(super) fn bookmark_with_work(&self) -> Bookmark {
        let mut bookmark = Bookmark { look: self.look, ..self.bookmark() };
        if let Place::Practice(_, work) = &mut bookmark.place
            && self.practice.is_current(self.home.document.dungeon())
            && let Some(task) = self.practice.workspace().task()
        {
            *work = task.bookmark();
        }
        bookmark
    }

    /// The dungeon's part of the address bar: empty if it would be too long.
    pub fn dungeon_for_address(&self) -> String {
        let (dungeon, recipe) = (self.home.document.dungeon(), self.home.document.origin().recipe);
        if recipe.is_none() && dungeon.rooms().len() <= READABLE_ROOMS {
            link::readable(dungeon)
        } else {
            link::shortest(dungeon, recipe, SAFE_LENGTH - SCENE_LENGTH).unwrap_or_default()
        }
    }
}
