//! The course. Each idea has a workspace of its own, with one tool set up in it.

mod bookmark;
mod illustration;
mod lesson;
mod writing;

use std::collections::BTreeMap;

pub(crate) use bookmark::{Bookmark, Sheet, Work};
pub(crate) use lesson::Lesson;
pub(crate) use writing::{LineAction, Writing};

use crate::source::Language;
use crate::state::effect::Effects;
use crate::state::progress::Progress;
use crate::state::workspace::{Tool, Workspace};
use crate::teaching::course::Spot;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum CourseAction {
    Open(Spot),
    Sheet(Sheet),
    /// A number, or the place of an option.
    Reply(i64),
    /// Shows the answer without the learner having found it, or takes that back.
    Tell(bool),
    Language(Language),
    /// Whether given lines are put in order, instead of typing.
    Arrange(bool),
    Lines(LineAction),
    /// Puts the given code back in the editor.
    StartAgain,
}

pub(crate) struct Course {
    pub lesson: Lesson,
    /// It is shown in place of the lesson.
    pub sheet: Option<Sheet>,
    /// For a sheet, so that keys do not reach the lesson behind it.
    idle: Workspace,
    /// The work in other ideas.
    left: BTreeMap<Spot, Work>,
}

impl Default for Course {
    fn default() -> Self {
        let lesson = Lesson::new(Spot::default(), Work::default(), &Progress::default());
        let idle = Workspace::new(lesson.idea.dungeon.clone(), Tool::None);
        Self { lesson, idle, sheet: Some(Sheet::Contents), left: BTreeMap::new() }
    }
}

impl Course {
    /// The lesson, if that is on screen.
    pub fn shown(&self) -> Option<&Lesson> {
        self.sheet.is_none().then_some(&self.lesson)
    }

    pub(in crate::state) fn workspace(&self) -> &Workspace {
        self.shown().map_or(&self.idle, |lesson| &lesson.workspace)
    }

    pub(in crate::state) fn workspace_mut(&mut self) -> &mut Workspace {
        if self.sheet.is_some() { &mut self.idle } else { &mut self.lesson.workspace }
    }

    pub(in crate::state) fn apply(
        &mut self,
        action: CourseAction,
        progress: &mut Progress,
        effects: &mut Effects,
    ) {
        match action {
            CourseAction::Open(spot) => self.open(spot, None, progress, effects),
            CourseAction::Sheet(sheet) => {
                self.lesson.rest(effects);
                self.sheet = Some(sheet);
            }
            CourseAction::Reply(reply) => self.lesson.reply = Some(reply),
            CourseAction::Tell(is_told) => self.lesson.is_told = is_told,
            CourseAction::Language(language) => {
                progress.language = Some(language);
                self.begin_again(progress, effects);
            }
            CourseAction::Arrange(arranges) => {
                progress.arranges = arranges;
                self.begin_again(progress, effects);
            }
            CourseAction::Lines(action) => {
                if let Some(writing) = &mut self.lesson.writing {
                    writing.arrange(action);
                }
            }
            CourseAction::StartAgain => {
                if let Some(writing) = &mut self.lesson.writing {
                    writing.start_again();
                }
            }
        }
    }

    /// With no `work`, it is as the learner left it.
    fn open(&mut self, spot: Spot, work: Option<Work>, progress: &mut Progress, effects: &mut Effects) {
        self.lesson.rest(effects);
        self.left.insert(self.lesson.spot, self.lesson.work());
        let left = self.left.remove(&spot);
        self.lesson = Lesson::new(spot, work.or(left).unwrap_or_default(), progress);
        self.sheet = None;
        progress.resume = Some(spot);
    }

    /// Progress and typed code stay, since they are stored.
    pub(in crate::state) fn forget_replies(&mut self, effects: &mut Effects) {
        self.lesson.rest(effects);
        *self = Self::default();
    }

    fn begin_again(&mut self, progress: &mut Progress, effects: &mut Effects) {
        self.open(self.lesson.spot, None, progress, effects);
    }

    pub(in crate::state) fn visit(
        &mut self,
        bookmark: Bookmark,
        progress: &mut Progress,
        effects: &mut Effects,
    ) {
        match bookmark {
            Bookmark::Sheet(sheet) => self.apply(CourseAction::Sheet(sheet), progress, effects),
            Bookmark::Idea(spot, work) => self.open(spot, Some(work), progress, effects),
        }
    }

    pub(in crate::state) fn has_opened(&self, spot: Spot) -> bool {
        self.shown().is_some_and(|lesson| lesson.spot == spot) || self.left.contains_key(&spot)
    }

    pub(in crate::state) fn bookmark(&self) -> Bookmark {
        self.sheet.map_or_else(|| Bookmark::Idea(self.lesson.spot, self.lesson.work()), Bookmark::Sheet)
    }

    /// Notes what the learner has done and written.
    pub(in crate::state) fn record(&self, progress: &mut Progress) {
        let Some(lesson) = self.shown() else { return };
        if lesson.is_done() {
            progress.note_idea(lesson.spot);
        }
        if let Some(writing) = &lesson.writing {
            writing.record(progress);
        }
    }
}
