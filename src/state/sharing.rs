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
            View::Worksheets => Place::Worksheets(self.worksheets),
        }
    }

    fn bookmark(&self) -> Bookmark {
        let settings = self.shown_settings();
        let has_listing = matches!(self.workspace().tool, Tool::Steps);
        let look = Look { language: has_listing.then_some(settings.language), ..settings.look() };
        Bookmark { place: self.place(), look, reveal: self.reveal }
    }

    /// The shortest fragment that opens this scene, if the dungeon and any code fit `limit`.
    pub fn share(&self, limit: usize) -> Option<String> {
        let shows_own_dungeon = match self.view {
            View::Explore | View::Steps | View::Code | View::Mistakes => true,
            View::Practice => self.practice.setup.source == Source::Own,
            View::Lesson | View::Worksheets => false,
        };
        let document = if self.view == View::Code { &self.home.document } else { &self.workspace().document };
        let dungeon = if shows_own_dungeon {
            link::shortest(document.dungeon(), document.origin().recipe, limit)?
        } else {
            String::new()
        };
        let mut bookmark = self.bookmark();
        let has_code = self.view == View::Code && !self.code.is_blank();
        if has_code {
            bookmark.place = Place::Code { draft: Some(self.code.draft.clone()), problem: None };
        }
        let scene = bookmark.write();
        let is_too_long = has_code && (self.code.draft.is_too_long() || dungeon.len() + scene.len() > limit);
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
        let mut bookmark = Bookmark { look: self.look, ..self.bookmark() };
        if let Place::Practice(_, work) = &mut bookmark.place
            && self.practice.is_current(self.home.document.dungeon())
            && let Some(task) = self.practice.workspace().task()
        {
            *work = task.bookmark();
        }
        bookmark.write()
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
