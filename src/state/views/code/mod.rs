//! My code: the learner's draft, its check, and the dungeon on which it fails.

mod gate;
mod hints;
mod live;
mod running;
mod showing;
mod tracer;

use std::rc::Rc;

pub(crate) use gate::{Gate, Loading};
pub(crate) use hints::{Asked, Hint, Hints, RoomHint};
pub(crate) use live::Live;
pub(crate) use tracer::Tracer;

use crate::Dungeon;
use crate::checking::round_trip::RoundTrip;
use crate::checking::runner::{Progress, Runtime};
use crate::checking::{Draft, Program, Submission, Verdict, trace};
use crate::dungeon::Problem;
use crate::late::Loaded;
use crate::source::Language;
use crate::state::effect::{Effects, Ticket};
use crate::state::tools::steps::StepAction;
use crate::state::tools::why::Proof;
use crate::state::workspace::{Tool, Workspace};
use crate::teaching::course::Goal;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CodeAction {
    Type(String),
    ChooseLanguage(Language),
    ChooseEntry(String),
    ChooseProblem(Problem),
    Check,
    /// The user has agreed to a large download.
    DownloadAndCheck,
    Stop,
    /// What their own run of the tests printed.
    Output(String),
    Show(Shown),
    /// Opens one, or closes it.
    Hint(Option<Hint>),
    Step(StepAction),
    /// Puts another of the traced variables on the board.
    ChooseTable(usize),
    ApplyMend,
    /// After the late part could not be downloaded.
    TryLoading,
}

/// Which dungeon is on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shown {
    #[default]
    Own,
    Failing,
}

/// Why a line of the editor is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Error,
    Current,
    Change,
}

#[derive(Default)]
pub(crate) enum Status {
    #[default]
    Unchecked,
    /// The runtime is a large download, and the user is asked first.
    Asking {
        bytes: u64,
    },
    Running(Ticket, Progress),
    Stopped,
    /// The check could not be done, for a reason that is not the code's.
    Halted(String),
    /// The learner is to run the tests. With what was wrong with the output that they pasted.
    Away(RoundTrip, Option<String>),
    Judged(Judgement),
}

pub(crate) struct Judgement {
    pub verdict: Verdict,
    pub language: Language,
    /// `None` if it was not run in the page.
    pub program: Option<Program>,
}

/// The dungeon of a verdict, with a knight who shows why the code's number is wrong.
pub(crate) struct Failing {
    pub workspace: Workspace,
    pub proof: Proof,
}

pub(crate) struct Code {
    pub draft: Draft,
    /// The same through edits, and new when other code is opened.
    pub number: u32,
    pub submission: Submission,
    /// Reading the source waits for the late part.
    is_read: bool,
    pub status: Status,
    /// The draft as it was when Check was pressed. No other is ever run.
    checked: Option<Draft>,
    pub failing: Option<Failing>,
    /// It is on the board in place of the user's own dungeon, which belongs to My code and to one problem.
    example: Option<Workspace>,
    /// The course gave this code, and may have left blanks in it.
    pub is_in_course: bool,
    goal: Goal,
    pub shown: Shown,
    pub live: Live,
    pub hints: Hints,
    /// What the latest language needs, once that is known.
    runtime: Option<(Language, Ticket, Option<Runtime>)>,
}

/// It can be looked at, but not edited.
fn example(dungeon: Dungeon) -> Workspace {
    Workspace::new(dungeon, Tool::None)
}

impl Default for Code {
    fn default() -> Self {
        Self::new(Draft::default(), 0)
    }
}

impl Code {
    fn new(draft: Draft, number: u32) -> Self {
        Self {
            submission: Submission::unread(draft.text.clone()),
            example: (draft.problem != Problem::Dungeon).then(|| example(draft.problem.example())),
            is_in_course: false,
            goal: Goal::CorrectAndFast,
            is_read: false,
            draft,
            number,
            status: Status::Unchecked,
            checked: None,
            failing: None,
            shown: Shown::Own,
            live: Live::default(),
            hints: Hints::default(),
            runtime: None,
        }
    }

    pub(in crate::state) fn in_course(draft: Draft, goal: Goal) -> Self {
        Self {
            example: Some(example(draft.problem.example())),
            is_in_course: true,
            goal,
            ..Self::new(draft, 0)
        }
    }

    pub(in crate::state) fn replace_text(&mut self, text: &str) {
        self.draft.text = text.into();
        self.is_read = false;
    }

    /// Keeps the text, and forgets all that was found out about it.
    pub(in crate::state) fn turn_to(&mut self, problem: Problem, effects: &mut Effects) {
        if problem != self.draft.problem {
            self.stop(effects);
            *self = Self::new(Draft { problem, ..self.draft.clone() }, self.number);
        }
    }

    pub(in crate::state) fn forget_results(&mut self, effects: &mut Effects) {
        self.stop(effects);
        *self = Self::new(self.draft.clone(), self.number);
    }

    /// It has never been checked, and the checker is there.
    pub(in crate::state) fn can_be_checked_first(&self) -> bool {
        matches!(self.status, Status::Unchecked) && !self.is_blank() && Loaded::now().is_some()
    }

    /// A link's grid takes the example's place, if it is one of this problem.
    pub(in crate::state) fn offer_example(&mut self, grid: &Dungeon) {
        if self.example.is_some() && self.draft.problem.is_within_limits(grid) {
            self.example = Some(example(grid.clone()));
            self.live = Live::default();
        }
    }

    pub fn has_example(&self) -> bool {
        self.example.is_some()
    }

    /// `None` if the user's own dungeon is on the board.
    pub fn workspace(&self) -> Option<&Workspace> {
        self.shown_failing().map(|failing| &failing.workspace).or(self.example.as_ref())
    }

    pub(in crate::state) fn workspace_mut(&mut self) -> Option<&mut Workspace> {
        let failing = self.failing.as_mut().filter(|_| self.shown == Shown::Failing);
        failing.map(|failing| &mut failing.workspace).or(self.example.as_mut())
    }

    pub(in crate::state) fn waits_for(&self, ticket: Ticket) -> bool {
        let is_the_check = matches!(self.status, Status::Running(own, _) if own == ticket);
        let is_the_runtime = self.runtime.is_some_and(|(_, own, _)| own == ticket);
        is_the_check
            || is_the_runtime
            || self.live.ticket() == Some(ticket)
            || self.hints.tickets().contains(&Some(ticket))
    }

    /// Puts other code in the editor. It does not run until the user presses Check.
    pub(in crate::state) fn open(&mut self, draft: Draft, effects: &mut Effects) {
        if draft != self.draft {
            self.stop(effects);
            *self = Self::new(draft, self.number + 1);
        }
    }

    fn read_if_new(&mut self) {
        if !std::mem::replace(&mut self.is_read, true) {
            self.submission = self.draft.read();
        }
    }

    pub fn is_blank(&self) -> bool {
        self.draft.text.trim().is_empty()
    }

    /// Whether the editor still holds what was checked.
    pub fn is_current(&self) -> bool {
        self.checked.as_ref() == Some(&self.draft)
    }

    pub fn is_running(&self) -> bool {
        matches!(self.status, Status::Running(..)) || self.live.is_running() || self.hints.is_running()
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        match &self.status {
            Status::Judged(judgement) => Some(judgement),
            _ => None,
        }
    }

    /// It was correct on every dungeon that it finished, and it is allowed to be slow.
    pub fn is_slow_as_expected(&self) -> bool {
        let is_slow = self.judgement().is_some_and(|judgement| judgement.verdict.is_slow_only_when_large());
        is_slow && self.goal == Goal::Correct && self.is_current()
    }

    /// The code in the editor, if the user has had it run and it loads.
    pub fn runnable(&self) -> Option<&Program> {
        let judgement = self.judgement().filter(|_| self.is_current())?;
        judgement
            .program
            .as_ref()
            .filter(|_| !matches!(judgement.verdict, Verdict::Refused(_) | Verdict::Unusable(_)))
    }

    fn apply(&mut self, action: CodeAction, effects: &mut Effects) {
        match action {
            CodeAction::Type(text) => self.edit(Draft { text: Rc::from(text), ..self.draft.clone() }),
            CodeAction::ChooseLanguage(language) => {
                self.edit(Draft { language: Some(language), ..self.draft.clone() });
            }
            CodeAction::ChooseEntry(name) => self.edit(Draft { entry: Some(name), ..self.draft.clone() }),
            CodeAction::ChooseProblem(problem) => {
                self.turn_to(problem, effects);
                self.read_if_new();
            }
            CodeAction::Check => self.check(false, effects),
            CodeAction::DownloadAndCheck => self.check(true, effects),
            CodeAction::Stop => self.stop(effects),
            CodeAction::TryLoading => {}
            CodeAction::Output(printed) => self.take_output(&printed),
            CodeAction::Show(shown) => self.show(shown),
            CodeAction::Hint(hint) => self.open_hint(hint),
            CodeAction::Step(action) => {
                if let Some(tracer) = self.tracer_mut() {
                    tracer.apply(action);
                }
            }
            CodeAction::ChooseTable(index) => {
                if let Some(tracer) = self.tracer_mut() {
                    tracer.chosen = index;
                }
            }
            CodeAction::ApplyMend => {
                if let Some(text) = self.mend().map(|mend| mend.source.clone()) {
                    self.edit(Draft { text, ..self.draft.clone() });
                    self.check(false, effects);
                }
            }
        }
    }

    pub(in crate::state) fn show(&mut self, shown: Shown) {
        self.shown = shown;
        // That hint is about the failing dungeon.
        if shown == Shown::Own && self.hints.open == Some(Hint::Room) {
            self.hints.open = None;
        }
    }

    fn open_hint(&mut self, hint: Option<Hint>) {
        let is_traceable = |failing: &Failing| trace::fits(failing.workspace.document.dungeon());
        match hint {
            Some(Hint::Room) => self.shown = Shown::Failing,
            Some(Hint::Line) if !self.failing.as_ref().is_some_and(is_traceable) => self.shown = Shown::Own,
            _ => {}
        }
        self.hints.show(hint);
    }

    fn tick(&mut self) {
        if let Some(tracer) = self.tracer_mut() {
            tracer.tick();
        }
    }

    fn edit(&mut self, mut draft: Draft) {
        self.submission = draft.read();
        // A function that is gone is no longer a choice.
        draft.entry = draft.entry.filter(|name| self.submission.entry(Some(name)).is_some());
        self.draft = draft;
        // The file of tests holds the code, so it is made again by the next Check.
        if matches!(self.status, Status::Away(..) | Status::Asking { .. }) {
            self.status = Status::Unchecked;
        }
    }

    pub(in crate::state) fn stop(&mut self, effects: &mut Effects) {
        if let Status::Running(ticket, _) = self.status {
            effects.cancel(ticket);
            self.status = Status::Stopped;
        }
        self.live.stop(effects);
        self.hints.stop(effects);
    }
}
