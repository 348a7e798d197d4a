//! The three hints. Each is worked out only when the learner opens it.

use strum::VariantArray;

use super::tracer::Tracer;
use crate::checking::cause::Agreement;
use crate::checking::from_each_room::{self, FromEachRoom};
use crate::checking::repair::{self, Repair};
use crate::checking::runner::Progress;
use crate::checking::{Finding, Job, NotRun, Program, Verdict, trace};
use crate::dungeon::Problem;
use crate::picture::{Mark, Scene, Subject};
use crate::state::document::Document;
use crate::state::effect::{Effects, Ticket};
use crate::state::tools::trial::Trial;
use crate::state::workspace::{Workspace, WorkspaceId};
use crate::teaching::course::Goal;
use crate::teaching::mistakes::Method;

/// From the least help to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Hint {
    Room,
    Line,
    Change,
}

impl Hint {
    pub fn is_offered(self, program: &Program, verdict: &Verdict) -> bool {
        match self {
            Self::Room if program.problem != Problem::Dungeon => false,
            Self::Room => match verdict {
                Verdict::Wrong(specimen, _) | Verdict::Crashed(specimen, _) => {
                    specimen.dungeon.rooms().len() <= from_each_room::MOST_ROOMS
                }
                _ => false,
            },
            Self::Line => {
                trace::can_trace(program.language)
                    && !matches!(verdict, Verdict::Refused(_) | Verdict::Unusable(_))
            }
            Self::Change => trace::can_trace(program.language) && repair::applies_to(verdict),
        }
    }
}

/// Something that takes a run of the code to find out.
#[derive(Default)]
pub(crate) enum Asked<T> {
    #[default]
    Not,
    Waiting(Ticket, Progress),
    Stopped,
    Failed(NotRun),
    Ready(T),
}

impl<T> Asked<T> {
    pub fn ready(&self) -> Option<&T> {
        match self {
            Self::Ready(value) => Some(value),
            _ => None,
        }
    }

    fn ticket(&self) -> Option<Ticket> {
        match self {
            Self::Waiting(ticket, _) => Some(*ticket),
            _ => None,
        }
    }

    fn start(&mut self, effects: &mut Effects, job: impl FnOnce() -> Job) {
        if matches!(self, Self::Not) {
            *self = Self::Waiting(effects.start(job()), Progress::Starting);
        }
    }

    fn stop(&mut self, effects: &mut Effects) {
        if let Some(ticket) = self.ticket() {
            effects.cancel(ticket);
            *self = Self::Stopped;
        }
    }

    fn allow_again(&mut self) {
        if matches!(self, Self::Stopped | Self::Failed(_)) {
            *self = Self::Not;
        }
    }

    fn note(&mut self, ticket: Ticket, progress: Progress) {
        // While a promising change is checked, the search's own progress stays on show.
        if self.ticket() == Some(ticket) && !matches!(progress, Progress::Testing { .. }) {
            *self = Self::Waiting(ticket, progress);
        }
    }

    fn settle(&mut self, ticket: Ticket, outcome: Result<T, NotRun>) {
        if self.ticket() == Some(ticket) {
            *self = outcome.map_or_else(Self::Failed, Self::Ready);
        }
    }
}

pub(crate) struct RoomHint {
    pub answers: FromEachRoom,
    /// For code that fills from the start: that method on the failing dungeon.
    pub forward: Option<Trial>,
}

impl RoomHint {
    /// The room that the hint is about.
    pub fn mark<'a>(&self, mut scene: Scene<'a>, document: &Document) -> Scene<'a> {
        let room = match &self.forward {
            Some(trial) => trial.explanation.as_ref().map(|explanation| explanation.room),
            None => self.answers.parting(document.dungeon(), document.solution()),
        };
        scene.marks.extend(room.map(|at| (at, Mark::Fault)));
        Scene { focus: room, ..scene }
    }

    pub fn correct_scene<'a>(&self, document: &'a Document) -> Scene<'a> {
        let scene =
            Scene { label: "The correct needs", figure_meaning: "need", ..Scene::new(document.dungeon()) };
        // A forward table measures something else, so the two are not to be compared room by room.
        let scene = match self.forward {
            Some(_) => scene.with_best_route(document.route()),
            None => Scene { subject: Subject::Table, ..scene.with_needs(document.solution()) },
        };
        self.mark(scene, document)
    }

    pub fn own_scene<'a>(&'a self, document: &'a Document) -> Scene<'a> {
        let dungeon = document.dungeon();
        if let Some(trial) = &self.forward {
            return self.mark(trial.scene(document), document);
        }
        let scene = Scene {
            label: "What your code answers from each room",
            figures: Some(Box::new(|at| self.answers.ending(dungeon, at)?.number())),
            figure_words: Some(Box::new(|at| Some(self.answers.ending(dungeon, at)?.short_text()))),
            figure_name: "gives",
            figure_meaning: "its answer if he starts here",
            subject: Subject::Table,
            ..Scene::new(dungeon)
        };
        self.mark(scene, document)
    }
}

#[derive(Default)]
pub(crate) struct Hints {
    pub open: Option<Hint>,
    pub room: Asked<RoomHint>,
    /// It is a part of the room's hint, but may come later.
    pub cause: Asked<Option<Agreement>>,
    pub line: Asked<Tracer>,
    /// The dungeon that `line` is for, by its workspace and revision.
    traced: Option<(WorkspaceId, u32)>,
    pub change: Asked<Repair>,
}

impl Hints {
    pub fn is_running(&self) -> bool {
        self.tickets().iter().any(Option::is_some)
    }

    pub(super) fn tickets(&self) -> [Option<Ticket>; 4] {
        [self.room.ticket(), self.cause.ticket(), self.line.ticket(), self.change.ticket()]
    }

    /// One that was stopped or failed starts again.
    pub(super) fn show(&mut self, hint: Option<Hint>) {
        self.open = hint;
        self.room.allow_again();
        self.cause.allow_again();
        self.line.allow_again();
        self.change.allow_again();
        if let Asked::Ready(tracer) = &mut self.line {
            tracer.is_playing = false;
        }
    }

    pub(super) fn stop(&mut self, effects: &mut Effects) {
        self.room.stop(effects);
        self.cause.stop(effects);
        self.line.stop(effects);
        self.change.stop(effects);
    }

    /// Asks for what the open hint needs. `shown` is the workspace on the board.
    pub(super) fn ask(
        &mut self,
        program: &Program,
        verdict: &Verdict,
        goal: Goal,
        shown: &Workspace,
        effects: &mut Effects,
    ) {
        let dungeon = shown.document.dungeon();
        match self.open {
            None => {}
            Some(Hint::Room) => {
                self.room.start(effects, || Job::FromEachRoom(program.clone(), verdict.clone()));
                if self.room.ready().is_some() {
                    self.cause.start(effects, || Job::Cause(program.clone(), verdict.clone()));
                }
            }
            Some(Hint::Change) => {
                self.change.start(effects, || Job::Repair(program.clone(), verdict.clone(), goal));
            }
            // A trace is left to finish, since stopping one may cost a restart of the runtime.
            Some(Hint::Line) if self.line.ticket().is_some() => {}
            Some(Hint::Line) => {
                let wanted = (shown.id, shown.document.revision());
                if self.traced.replace(wanted) != Some(wanted) {
                    self.line = Asked::Not;
                }
                if trace::fits(dungeon) {
                    let has_passed = matches!(verdict, Verdict::Passed(_));
                    self.line.start(effects, || Job::Trace {
                        program: program.clone(),
                        dungeon: dungeon.clone(),
                        has_passed,
                    });
                }
            }
        }
    }

    pub(super) fn take_progress(&mut self, ticket: Ticket, progress: Progress) {
        self.room.note(ticket, progress);
        self.cause.note(ticket, progress);
        self.line.note(ticket, progress);
        self.change.note(ticket, progress);
    }

    pub(super) fn take(&mut self, ticket: Ticket, finding: Finding, failing: Option<&Document>) {
        match finding {
            Finding::FromEachRoom(outcome) if self.room.ticket() == Some(ticket) => {
                if let Ok((_, Some(agreement))) = outcome {
                    self.cause = Asked::Ready(Some(agreement));
                }
                let hint = |(answers, agreement): (FromEachRoom, Option<Agreement>)| {
                    let method = agreement
                        .map(|agreement| agreement.method)
                        .filter(|method| matches!(method, Method::Forward(_)));
                    RoomHint {
                        answers,
                        forward: method
                            .zip(failing)
                            .map(|(method, document)| Trial::finished(method, document)),
                    }
                };
                self.room.settle(ticket, outcome.map(hint));
            }
            Finding::Cause(outcome) => self.cause.settle(ticket, outcome),
            Finding::Traced(outcome) => self.line.settle(ticket, outcome.map(Tracer::new)),
            Finding::Repaired(outcome) => self.change.settle(ticket, outcome),
            _ => {}
        }
    }
}
