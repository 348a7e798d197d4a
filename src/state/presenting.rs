//! Making a class from what is on screen, and going through it with a clicker.

use super::State;
use super::action::Action;
use super::link::{Bookmark, Place, joined};
use super::notice::Notice;
use super::reveal::Reveal;
use super::tools::exercise::{self, ExerciseAction};
use super::tools::mistakes::{MistakesAction, Page};
use super::tools::steps::StepAction;
use super::views::View;
use super::views::class::{Beginning, Change, Class, ClassAction, Scene, Showing};
use super::views::code::{Code, CodeAction};
use super::views::course::{self, CourseAction, Lesson};
use super::workspace::{Tool, ToolAction};
use crate::text::link;
use crate::text::params::Params;
use crate::text::words::{count, quote};

/// Of one scene's link.
const LONGEST_LINK: usize = 200_000;
const TOO_LARGE: &str = "This dungeon is too large for a scene. Use a smaller one.";

impl State {
    /// Whether what is on screen can be a scene.
    pub fn can_be_a_scene(&self) -> bool {
        !matches!(self.view, View::Class | View::Homework)
    }

    fn written_place(&self) -> Params {
        let mut params = Params::default();
        self.bookmark_with_work().place.write(&mut params);
        params
    }

    /// With the work that has been done in an exercise.
    fn scene_link(&self) -> Result<String, String> {
        let dungeon = self.dungeon_for_sharing(LONGEST_LINK).ok_or(TOO_LARGE)?;
        let mut bookmark = self.bookmark_with_work();
        if self.view == View::Code {
            bookmark.place = Place::Code { draft: Some(self.code.draft.clone()), problem: None };
        }
        Ok(joined(&dungeon, &bookmark.write()))
    }

    pub(super) fn use_class(&mut self, action: ClassAction) -> Result<(), String> {
        match action {
            ClassAction::Add(caption) if self.can_be_a_scene() => {
                self.workspace_mut().settle();
                let scene = Scene { caption, link: self.scene_link()? };
                self.classes.edit(|class| class.scenes.push(scene))?;
                let Class { name, scenes } = self.classes.current();
                let text = format!("Added. {} now has {}.", quote(name), count(scenes.len(), "scene"));
                self.notify(Notice::new(text).offering("Show the class", Action::Go(View::Class)));
            }
            ClassAction::Add(_) => {}
            ClassAction::FromReadings => {
                let class = self.class_of_readings()?;
                self.use_class(ClassAction::Change(Change::Open(class)))?;
            }
            ClassAction::Change(change) => {
                let text = if change == Change::Delete {
                    "The class was deleted."
                } else {
                    "The scene was removed."
                };
                if let Some(undo) = self.classes.apply(change)? {
                    self.notify(Notice::new(text).offering("Undo", ClassAction::Change(undo)));
                }
                self.go(View::Class);
            }
            ClassAction::Edit(index) => {
                self.enter_scenes();
                self.open_scene(index, None)?;
                self.classes.editing = Some(index);
            }
            ClassAction::EndEdit { keep } => {
                if let Some(index) = self.classes.editing.filter(|_| keep && self.can_be_a_scene()) {
                    self.workspace_mut().settle();
                    let link = self.scene_link()?;
                    self.classes.edit(|class| class.scenes[index].link = link)?;
                }
                self.classes.editing = None;
                self.leave_scenes();
            }
            ClassAction::Show(index) => self.show_scene(index)?,
        }
        Ok(())
    }

    fn class_of_readings(&self) -> Result<Class, String> {
        let mut class = Class::called("Dungeons from a text");
        for (caption, dungeon) in self.inbox.scenes() {
            let dungeon = link::shortest(dungeon, None, LONGEST_LINK).ok_or(TOO_LARGE)?;
            class.scenes.push(Scene { caption: caption.into(), link: joined(&dungeon, "hide=answer") });
        }
        class.check_size().map(|()| class)
    }

    fn open_scene(&mut self, index: usize, as_left: Option<String>) -> Result<(), String> {
        let scene = self.classes.current().scenes.get(index).ok_or("The class has no such scene.")?;
        let is_fresh = as_left.is_none();
        let link = as_left.unwrap_or_else(|| scene.link.clone());
        // A scene may not bring a class of its own.
        let place = Bookmark::parse(&link)?.place;
        if matches!(place, Place::Class(_)) {
            return Err("This scene cannot be shown.".into());
        }
        if is_fresh && matches!(place, Place::Code { .. }) {
            self.classes.own_code.get_or_insert_with(|| self.code.draft.clone());
            // Results of a rehearsal must not show through.
            self.code.forget_results(&mut self.effects);
        }
        self.follow(&link)?;
        // An exercise that was left half done must not show through a scene that has no work.
        if matches!(place, Place::Practice(_, exercise::Bookmark::Untouched)) {
            self.use_tool(ToolAction::Exercise(ExerciseAction::Again))?;
        }
        self.work();
        Ok(())
    }

    fn show_scene(&mut self, index: usize) -> Result<(), String> {
        let scenes = self.classes.current().scenes.len();
        let fresh = || Showing { index, left: vec![None; scenes], beginnings: vec![None; scenes] };
        self.workspace_mut().settle();
        let now = self.scene_link().ok();
        match &mut self.classes.showing {
            Some(showing) => showing.left[showing.index] = now,
            None => self.enter_scenes(),
        }
        let as_left = self.classes.showing.as_ref().and_then(|showing| showing.left.get(index)?.clone());
        let opened = self.open_scene(index, as_left);
        // One faulty scene must not stop the class, so the clicker can go past it.
        if index < scenes {
            let beginning = Beginning { place: self.written_place(), reveal: self.reveal };
            let showing = self.classes.showing.get_or_insert_with(fresh);
            showing.index = index;
            showing.beginnings[index].get_or_insert(beginning);
            self.classes.editing = None;
            self.presenting = true;
        }
        opened
    }

    pub(super) fn present(&mut self, presenting: bool) {
        self.presenting = presenting;
        if !presenting && self.classes.showing.take().is_some() {
            self.leave_scenes();
        }
    }

    /// The course's questions are unanswered again.
    fn enter_scenes(&mut self) {
        self.course.forget_replies(&mut self.effects);
        if self.classes.editing.is_none() {
            self.classes.own_code = None;
        }
    }

    fn leave_scenes(&mut self) {
        if let Some(draft) = self.classes.own_code.take() {
            self.put_in_editor(draft);
        }
        self.reveal = None;
        self.go(View::Class);
    }

    /// What a presenter's clicker does: the next stage of what is on screen, or else the next scene or page.
    pub(super) fn click(&self, forwards: bool) -> Option<Action> {
        let Some(showing) = &self.classes.showing else {
            return self.stage(forwards).or_else(|| self.turn_page(forwards));
        };
        let beginning = showing.beginnings[showing.index].as_ref();
        let at_beginning = beginning.filter(|beginning| beginning.place == self.written_place());
        let is_in_chapter = |action: &Action| match action {
            Action::Course(CourseAction::Open(spot)) => spot.chapter == self.course.lesson.spot.chapter,
            _ => false,
        };
        let within = match at_beginning {
            // All that can be taken back there is what was revealed.
            Some(beginning) if !forwards => self
                .previous_reveal()
                .filter(|_| self.reveal > beginning.reveal)
                .map(|stage| Action::Reveal(Some(stage))),
            _ => self.stage(forwards).or_else(|| self.turn_page(forwards).filter(is_in_chapter)),
        };
        within.or_else(|| {
            let index = showing.index.checked_add_signed(if forwards { 1 } else { -1 })?;
            (index < showing.left.len()).then(|| ClassAction::Show(index).into())
        })
    }

    /// What is hidden is revealed, then the tool goes step by step, and last comes an idea's conclusion.
    fn stage(&self, forwards: bool) -> Option<Action> {
        let lesson = self.course.shown().filter(|_| self.view == View::Lesson);
        if forwards {
            // An assignment's conclusion is about the code that was written.
            let can_be_told = |lesson: &&Lesson| !lesson.is_concluded() && lesson.writing.is_none();
            let tell = lesson.filter(can_be_told).map(|_| CourseAction::Tell(true).into());
            self.next_reveal()
                .map(|stage| Action::Reveal(Some(stage)))
                .or_else(|| self.tool_step(true))
                .or(tell)
        } else {
            let untell = lesson.filter(|lesson| lesson.is_told).map(|_| CourseAction::Tell(false).into());
            untell
                .or_else(|| self.tool_step(false))
                .or_else(|| self.previous_reveal().map(|stage| Action::Reveal(Some(stage))))
        }
    }

    fn tool_step(&self, forwards: bool) -> Option<Action> {
        if let Some(tracer) = self.shown_code().and_then(Code::tracer) {
            let (can_step, step) = if forwards {
                (tracer.step < tracer.last(), StepAction::Forward)
            } else {
                (tracer.step > 0, StepAction::Back)
            };
            return can_step.then(|| CodeAction::Step(step).into());
        }
        if forwards && self.view == View::Code && self.code.can_be_checked_first() {
            return Some(CodeAction::Check.into());
        }
        let workspace = self.workspace();
        match &workspace.tool {
            Tool::Steps if forwards => (!workspace.stepper.is_at_end()).then(|| StepAction::Forward.into()),
            Tool::Steps => (workspace.stepper.wanted > 0).then(|| StepAction::Back.into()),
            Tool::Exercise(_) if forwards => {
                (!workspace.is_solved()).then(|| ExerciseAction::Demonstrate.into())
            }
            Tool::Exercise(task) => task.has_begun().then(|| ExerciseAction::TakeBack.into()),
            Tool::None | Tool::Explore | Tool::Mistakes => None,
        }
    }

    fn turn_page(&self, forwards: bool) -> Option<Action> {
        let page = self.home.mistakes.page;
        match self.view {
            View::Lesson => {
                let spot = self.course.lesson.spot;
                let action = match (self.course.sheet, forwards) {
                    (Some(course::Sheet::Ending), true) => return None,
                    (Some(_), _) => CourseAction::Open(spot),
                    (None, true) => {
                        spot.next().map_or(CourseAction::Sheet(course::Sheet::Ending), CourseAction::Open)
                    }
                    (None, false) => CourseAction::Open(spot.previous()?),
                };
                Some(action.into())
            }
            // Any other page holds the teacher's choices.
            View::Mistakes if matches!(page, Page::List | Page::Mistake(_)) && self.shows(Reveal::Table) => {
                Some(MistakesAction::Open(page.turned(forwards)).into())
            }
            _ => None,
        }
    }
}
