//! The steps view: one algorithm, at one step.

use super::editor::{Edit, Opening};
use super::{Action, Document, Input, Key, SLICE, State, explore};
use crate::Position;
use crate::algorithms::{self, Algorithm, Facts, Frame, Run};
use crate::picture::{Mark, Scene};

/// Stands for the last step, whatever its number.
pub(crate) const END: u64 = u64::MAX;
/// Steps a second.
pub(crate) const SPEEDS: [u32; 7] = [1, 2, 5, 20, 200, 5_000, 100_000];
const SHORTEST_TICK_MS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Choose(&'static str),
    To(u64),
    Forward,
    Back,
    NextPhase,
    PreviousPhase,
    ToRoom(Position),
    PlayOrPause,
    Speed(u32),
    Tick,
}

pub(crate) struct Stepper {
    pub algorithm: &'static Algorithm,
    /// The step that the user asked for, which may lie past the end.
    pub wanted: u64,
    pub playing: bool,
    pub speed: u32,
    progress: Option<Progress>,
}

struct Progress {
    /// The document's revision that this is for.
    revision: u32,
    facts: Facts,
    run: Box<dyn Run>,
    finished: bool,
    /// The step that the run is at, and what happened in it.
    shown: Option<(u64, Frame)>,
}

/// A run that has arrived at the wanted step.
pub(crate) struct Moment<'a> {
    pub run: &'a dyn Run,
    pub step: u64,
    pub frame: &'a Frame,
}

impl Default for Stepper {
    fn default() -> Self {
        Self::new(&algorithms::table::ALGORITHM, 0)
    }
}

impl Stepper {
    pub fn new(algorithm: &'static Algorithm, wanted: u64) -> Self {
        Self { algorithm, wanted, playing: false, speed: SPEEDS[0], progress: None }
    }

    pub fn moment(&self) -> Option<Moment<'_>> {
        let progress = self.progress.as_ref()?;
        progress.shown.as_ref().map(|(step, frame)| Moment { run: &*progress.run, step: *step, frame })
    }

    pub fn run(&self) -> Option<&dyn Run> {
        self.progress.as_ref().filter(|progress| progress.finished).map(|progress| &*progress.run)
    }

    pub fn facts(&self) -> Option<Facts> {
        self.progress.as_ref().map(|progress| progress.facts)
    }

    pub fn steps_run(&self) -> u64 {
        self.progress.as_ref().map_or(0, |progress| progress.run.steps())
    }

    pub fn is_at_end(&self) -> bool {
        self.run().is_some_and(|run| self.wanted >= run.steps())
    }

    pub fn tick_ms(&self) -> u32 {
        (1000 / self.speed).max(SHORTEST_TICK_MS)
    }

    /// Frees the run's memory while another view is shown.
    pub(super) fn rest(&mut self) {
        (self.progress, self.playing) = (None, false);
    }

    /// Does one slice of what is left to do, and says whether the work is done.
    pub(super) fn work(&mut self, document: &Document) -> bool {
        let (dungeon, revision) = (document.dungeon(), document.revision());
        self.progress.take_if(|progress| progress.revision != revision);
        let is_starting = self.progress.is_none();
        let progress = self.progress.get_or_insert_with(|| Progress {
            revision,
            facts: Facts::of(dungeon, document.answer()),
            run: (self.algorithm.start)(dungeon),
            finished: false,
            shown: None,
        });
        // Starting reads every room, which is a slice's worth already.
        if is_starting && dungeon.rooms().len() > SLICE {
            return false;
        }
        progress.finished = progress.finished || progress.run.work(dungeon, SLICE);
        let step = self.wanted.min(progress.run.steps());
        if progress.finished && progress.shown.as_ref().is_none_or(|shown| shown.0 != step) {
            progress.shown =
                progress.run.seek(dungeon, step, 4 * SLICE).then(|| (step, progress.run.frame(dungeon)));
        }
        progress.shown.is_some()
    }

    pub(super) fn apply(&mut self, step: Step, document: &Document) {
        let last = self.run().map_or(END, Run::steps);
        let now = self.wanted.min(last);
        let starts = || self.run().map(Run::phases).unwrap_or_default().into_iter().map(|phase| phase.1);
        let (wanted, playing) = match step {
            Step::Choose(id) => {
                *self = Self {
                    speed: self.speed,
                    ..Self::new(algorithms::by_id(id).unwrap_or(self.algorithm), 0)
                };
                return;
            }
            Step::Speed(speed) => return self.speed = speed.max(1),
            Step::To(step) => (step, false),
            Step::Forward => (now.saturating_add(1).min(last), false),
            Step::Back => (now.saturating_sub(1), false),
            Step::NextPhase => (starts().find(|&start| start > now).unwrap_or(last), false),
            Step::PreviousPhase => (starts().rfind(|&start| start < now).unwrap_or(0), false),
            Step::ToRoom(at) => {
                (self.run().and_then(|run| run.step_filling(document.dungeon(), at)).unwrap_or(now), false)
            }
            Step::PlayOrPause => (if now == last && !self.playing { 0 } else { now }, !self.playing),
            Step::Tick if !self.playing || self.moment().is_none() => return,
            Step::Tick => {
                let next = (now + u64::from((self.speed * self.tick_ms() / 1000).max(1))).min(last);
                (next, next < last)
            }
        };
        (self.wanted, self.playing) = (wanted, playing);
    }
}

pub(crate) fn scene(state: &State) -> Scene<'_> {
    let mut scene = Scene::new(state.document.dungeon());
    if let Some(Moment { run, frame, .. }) = state.stepper.moment() {
        run.show(&mut scene);
        scene.lines.extend(frame.lines.iter().map(crate::picture::Line::borrowed));
        scene.marks.extend(frame.read.iter().map(|&at| (at, Mark::Read)));
        scene.marks.extend(frame.written.map(|at| (at, Mark::Current)));
        scene.focus = frame.written;
    }
    explore::show_draft(&state.editor, &mut scene);
    scene
}

pub(crate) fn controls(state: &State, input: Input) -> Option<Action> {
    let current =
        state.stepper.moment().and_then(|moment| moment.frame.written).unwrap_or(state.editor.cursor);
    match input {
        Input::Press { at, .. } | Input::Tap(at) => Some(Action::Step(Step::ToRoom(at))),
        Input::Key(key) if state.editor.draft.is_none() => {
            let typed =
                key.character().filter(|c| c.is_ascii_digit() || matches!(c, '-' | '+')).map(Opening::Typed);
            let opening = typed.or(matches!(key.name.as_str(), "Enter" | "F2").then_some(Opening::Amend))?;
            Some(Edit::Open(current, opening).into())
        }
        Input::Key(_) | Input::Type(_) | Input::Leave | Input::DoubleClick(_) => {
            explore::controls(state, input)
        }
        _ => None,
    }
}

/// These work wherever the focus is, as a presenter's clicker must.
pub(super) fn shortcut(key: &Key) -> Option<Step> {
    Some(match (key.name.as_str(), key.shift) {
        _ if key.command || key.alt => return None,
        ("ArrowRight" | "PageDown", false) => Step::Forward,
        ("ArrowLeft" | "PageUp", false) => Step::Back,
        ("ArrowRight" | "PageDown", true) | ("ArrowDown", _) => Step::NextPhase,
        ("ArrowLeft" | "PageUp", true) | ("ArrowUp", _) => Step::PreviousPhase,
        ("Home", _) => Step::To(0),
        ("End", _) => Step::To(END),
        (" ", _) => Step::PlayOrPause,
        _ => return None,
    })
}
