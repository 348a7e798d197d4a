//! My code: the learner's draft, its check, and the dungeon on which it fails.

mod gate;
mod hints;
mod live;
mod tracer;

use std::rc::Rc;

pub(crate) use gate::{Gate, Loading};
pub(crate) use hints::{Asked, Hint, Hints, RoomHint};
pub(crate) use live::Live;
pub(crate) use tracer::Tracer;

use crate::Dungeon;
use crate::checking::repair::{Mend, Repair};
use crate::checking::round_trip::RoundTrip;
use crate::checking::runner::{Progress, Runtime};
use crate::checking::verdict::Obstacle;
use crate::checking::{Draft, Finding, Job, Program, Submission, Verdict, runs_in_page, trace};
use crate::dungeon::Problem;
use crate::picture::Scene;
use crate::source::Language;
use crate::state::document::Document;
use crate::state::effect::{Effects, Ticket};
use crate::state::tools::steps::StepAction;
use crate::state::tools::why::Proof;
use crate::state::workspace::{Tool, Workspace};
use crate::teaching::course::BLANK;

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

    pub(in crate::state) fn in_course(draft: Draft) -> Self {
        Self { example: Some(example(draft.problem.example())), is_in_course: true, ..Self::new(draft, 0) }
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

    /// The code in the editor, if the user has had it run and it loads.
    pub fn runnable(&self) -> Option<&Program> {
        let judgement = self.judgement().filter(|_| self.is_current())?;
        judgement
            .program
            .as_ref()
            .filter(|_| !matches!(judgement.verdict, Verdict::Refused(_) | Verdict::Unusable(_)))
    }

    /// The hints about lines go when the lines change.
    pub fn shown_hint(&self) -> Option<Hint> {
        self.hints
            .open
            .filter(|&hint| self.is_current() || (hint == Hint::Room && self.hints.room.ready().is_some()))
    }

    pub fn shown_room_hint(&self) -> Option<&RoomHint> {
        self.hints
            .room
            .ready()
            .filter(|_| self.shown_hint() == Some(Hint::Room) && self.shown == Shown::Failing)
    }

    pub fn tracer(&self) -> Option<&Tracer> {
        self.hints.line.ready().filter(|_| self.shown_hint() == Some(Hint::Line))
    }

    fn tracer_mut(&mut self) -> Option<&mut Tracer> {
        match &mut self.hints.line {
            Asked::Ready(tracer) => Some(tracer),
            _ => None,
        }
    }

    fn mend(&self) -> Option<&Mend> {
        match self.hints.change.ready().filter(|_| self.shown_hint() == Some(Hint::Change))? {
            Repair::Found(mend) => Some(mend),
            Repair::Hopeless(_) | Repair::NoneOf { .. } => None,
        }
    }

    pub fn marked_line(&self) -> Option<(usize, LineKind)> {
        if let Some(tracer) = self.tracer() {
            return Some((tracer.current()?.line, LineKind::Current));
        }
        if let Some(mend) = self.mend() {
            return Some((mend.line, LineKind::Change));
        }
        match &self.judgement().filter(|_| self.is_current())?.verdict {
            Verdict::Endless(_, timeout) => Some((timeout.line?, LineKind::Current)),
            verdict => Some((verdict.line()?, LineKind::Error)),
        }
    }

    pub fn runtime(&self) -> Option<Runtime> {
        self.runtime.filter(|(language, ..)| *language == self.submission.language)?.2
    }

    /// The failing dungeon, if that is on the board.
    pub fn shown_failing(&self) -> Option<&Failing> {
        self.failing.as_ref().filter(|_| self.shown == Shown::Failing)
    }

    fn shown_failing_mut(&mut self) -> Option<&mut Failing> {
        self.failing.as_mut().filter(|_| self.shown == Shown::Failing)
    }

    /// `usual` is what the workspace on screen would show.
    pub(in crate::state) fn scene<'a>(&'a self, document: &'a Document, usual: Scene<'a>) -> Scene<'a> {
        let puzzle = self.draft.problem;
        if let Some(tracer) = self.tracer() {
            return Scene { puzzle, ..tracer.scene(document, usual) };
        }
        if puzzle != Problem::Dungeon {
            return usual.for_problem(puzzle);
        }
        if let Some(hint) = self.shown_room_hint() {
            return hint.correct_scene(document);
        }
        let is_wrong =
            self.judgement().is_some_and(|judgement| matches!(judgement.verdict, Verdict::Wrong(..)));
        let failing = self.shown_failing().filter(|_| is_wrong);
        failing.map_or(usual, |failing| failing.proof.scene(&failing.workspace.document))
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

    pub(in crate::state) fn tick(&mut self) {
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

    fn check(&mut self, may_download: bool, effects: &mut Effects) {
        self.stop(effects);
        self.live = Live::default();
        self.hints = Hints::default();
        self.checked = Some(self.draft.clone());
        self.failing = None;
        self.shown = Shown::Own;
        let entry = self.draft.entry.as_deref();
        let blank = self.draft.text.lines().position(|line| self.is_in_course && line.contains(BLANK));
        let program =
            blank.map_or_else(|| self.submission.program(entry), |index| Err(Obstacle::Blank(index + 1)));
        match program {
            Ok(program) => {
                let ticket = effects.start(Job::Check { program, may_download });
                self.status = Status::Running(ticket, Progress::Starting);
            }
            Err(Obstacle::OtherLanguage) if self.draft.problem == Problem::Dungeon => {
                self.status = Status::Away(RoundTrip::new(self.submission.clone(), entry), None);
            }
            Err(obstacle) => self.judge(Verdict::Unusable(obstacle), None),
        }
    }

    fn take_output(&mut self, printed: &str) {
        let Status::Away(trip, problem) = &mut self.status else { return };
        if printed.trim().is_empty() {
            *problem = None;
            return;
        }
        match trip.judge(printed) {
            Ok(verdict) => self.judge(verdict, None),
            Err(reason) => *problem = Some(reason),
        }
    }

    fn judge(&mut self, verdict: Verdict, program: Option<Program>) {
        self.failing = verdict.specimen().map(|specimen| {
            let workspace = example(specimen.dungeon.clone());
            let claimed = match &verdict {
                Verdict::Wrong(_, value) => value.number,
                _ => None,
            };
            Failing { proof: Proof::against(claimed, &workspace.document), workspace }
        });
        self.shown = if self.failing.is_some() { Shown::Failing } else { Shown::Own };
        let language = program.as_ref().map_or(self.submission.language, |program| program.language);
        self.status = Status::Judged(Judgement { verdict, language, program });
        // The check may have downloaded it.
        self.runtime = None;
    }

    pub(in crate::state) fn take_progress(&mut self, ticket: Ticket, progress: Progress) {
        if let Status::Running(own, shown) = &mut self.status
            && *own == ticket
        {
            *shown = progress;
        }
        self.hints.take_progress(ticket, progress);
    }

    fn take_finding(&mut self, ticket: Ticket, finding: Finding) {
        let is_the_check = matches!(self.status, Status::Running(own, _) if own == ticket);
        match finding {
            Finding::Described(runtime) => {
                if let Some((_, _, known)) = self.runtime.as_mut().filter(|(_, own, _)| *own == ticket) {
                    *known = Some(runtime);
                }
            }
            Finding::Ran(outcome) => self.live.take(ticket, outcome),
            Finding::FromEachRoom(_) | Finding::Traced(_) | Finding::Repaired(_) => {
                self.hints.take(
                    ticket,
                    finding,
                    self.failing.as_ref().map(|failing| &failing.workspace.document),
                );
            }
            Finding::NeedsDownload { .. } | Finding::Checked(_) if !is_the_check => {}
            Finding::NeedsDownload { bytes } => self.status = Status::Asking { bytes },
            Finding::Checked(Ok(report)) => self.judge(report.verdict, Some(report.program)),
            Finding::Checked(Err(halt)) => {
                self.status = Status::Halted(halt.describe(self.submission.language));
            }
        }
    }

    /// Asks for what the view lacks, and does a slice of its own work. Says whether none of that is left.
    fn work(&mut self, own: &Workspace, effects: &mut Effects) -> bool {
        let language = self.submission.language;
        if runs_in_page(language) && self.runtime.is_none_or(|(known, ..)| known != language) {
            self.runtime = Some((language, effects.start(Job::Describe(language)), None));
        }
        if let (Some(program), Status::Judged(judgement)) = (self.runnable().cloned(), &self.status) {
            let own = self.example.as_ref().unwrap_or(own);
            let failing = self.failing.as_ref().filter(|_| self.shown == Shown::Failing);
            self.hints.ask(
                &program,
                &judgement.verdict,
                failing.map_or(own, |failing| &failing.workspace),
                effects,
            );
            if failing.is_none() {
                self.live.follow(program, &own.document, effects);
            }
        }
        self.shown_failing_mut().is_none_or(|failing| failing.proof.work(&failing.workspace.document))
    }
}
