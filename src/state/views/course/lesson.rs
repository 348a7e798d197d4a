//! One idea of the course, with the learner's work on it.

use super::bookmark::{Work, first_tool};
use super::illustration;
use super::writing::Writing;
use crate::Position;
use crate::picture::Scene;
use crate::state::effect::Effects;
use crate::state::history::Change;
use crate::state::progress::Progress;
use crate::state::tools::exercise::Task;
use crate::state::tools::exercise::fill::Fill;
use crate::state::tools::exercise::knight::Knight;
use crate::state::workspace::{Tool, Workspace};
use crate::teaching::course::{Activity, Ask, Idea, Spot};

pub(crate) struct Lesson {
    pub spot: Spot,
    pub idea: Idea,
    /// The latest reply to its question.
    pub reply: Option<i64>,
    /// The answer was asked for, or a presenter has gone on to it.
    pub is_told: bool,
    pub workspace: Workspace,
    pub writing: Option<Writing>,
}

impl Lesson {
    pub(super) fn new(spot: Spot, work: Work, progress: &Progress) -> Self {
        let idea = spot.idea();
        let tool = match idea.activity {
            Activity::Walk(health) => Tool::Exercise(Task::Knight(Knight::new(health))),
            Activity::Fill => Tool::Exercise(Task::Fill(Fill::new(idea.problem, idea.dungeon.size()))),
            Activity::Edit => Tool::Explore,
            Activity::Mistake(_) | Activity::Build(..) => Tool::Mistakes,
            Activity::Steps(_) => Tool::Steps,
            Activity::Look { .. } | Activity::Write(..) => Tool::None,
        };
        let mut workspace = Workspace::new(idea.dungeon.clone(), tool);
        workspace.mistakes.is_in_lesson = true;
        if let Some(rooms) = work.rooms {
            workspace.document.edit(Change::Whole(rooms));
        }
        if let Some(tool) = work.tool.or_else(|| first_tool(&idea.activity)) {
            workspace.open(tool);
        }
        let writing = match idea.activity {
            Activity::Write(assignment, help) => {
                Some(Writing::new(spot, assignment, help, work.arrangement, progress))
            }
            _ => None,
        };
        Self { spot, idea, reply: work.reply, is_told: work.is_told, workspace, writing }
    }

    /// `None` until the question has had a reply. The error says what is wrong with it.
    pub fn judgement(&self) -> Option<Result<(), String>> {
        self.reply.map(|reply| self.idea.ask.judge(reply))
    }

    pub fn is_done(&self) -> bool {
        let Workspace { document, stepper, mistakes, .. } = &self.workspace;
        if !matches!(self.idea.ask, Ask::Task(_)) {
            return self.judgement() == Some(Ok(()));
        }
        match self.idea.activity {
            Activity::Walk(_) | Activity::Fill => self.workspace.is_solved(),
            Activity::Edit => {
                !document.is_staging()
                    && document.dungeon().room(Position::START) != self.idea.dungeon.room(Position::START)
            }
            Activity::Steps(_) => stepper.is_at_end(),
            Activity::Build(..) => mistakes.counterexample.is_none(),
            Activity::Write(..) => self.writing.as_ref().is_some_and(Writing::is_done),
            Activity::Look { .. } | Activity::Mistake(_) => false,
        }
    }

    pub fn is_concluded(&self) -> bool {
        self.is_told || self.is_done()
    }

    /// `None` if the workspace's tool has the board.
    pub(in crate::state) fn illustration(&self) -> Option<Scene<'_>> {
        let Activity::Look { before, after } = &self.idea.activity else { return None };
        let added = if self.is_concluded() { &after[..] } else { &[] };
        Some(illustration::scene(&self.idea, before.iter().chain(added)))
    }

    /// Ends what is under way, as it leaves the screen.
    pub(super) fn rest(&mut self, effects: &mut Effects) {
        self.workspace.settle();
        self.workspace.stepper.playing = false;
        if let Some(writing) = &mut self.writing {
            writing.code.stop(effects);
        }
    }

    pub(super) fn work(&self) -> Work {
        let rooms = self.workspace.document.dungeon();
        let tool = first_tool(&self.idea.activity)
            .map(|first| (first, self.workspace.bookmark()))
            .filter(|(first, now)| first != now);
        Work {
            rooms: (*rooms != self.idea.dungeon).then(|| rooms.clone()),
            tool: tool.map(|(_, now)| now),
            reply: self.reply,
            is_told: self.is_told,
            arrangement: self.writing.as_ref().and_then(Writing::changed_arrangement),
        }
    }
}
