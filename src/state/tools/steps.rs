//! The steps tool: one algorithm, at one step.

use super::derived::SLICE;
use crate::Position;
use crate::algorithms::{self, Algorithm, CallTree, Facts, Frame, Run};
use crate::picture::{Mark, Scene};
use crate::state::document::Document;
use crate::state::input::Key;
use crate::text::params::Params;

/// Stands for the last step, whatever its number.
pub(crate) const END: u64 = u64::MAX;
/// Steps a second.
pub(crate) const SPEEDS: [u32; 7] = [1, 2, 5, 20, 200, 5_000, 100_000];
const SHORTEST_TICK_MS: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StepAction {
    Choose(&'static Algorithm),
    To(u64),
    Forward,
    Back,
    NextPhase,
    PreviousPhase,
    ToRoom(Position),
    PlayOrPause,
    Speed(u32),
}

pub(crate) struct Stepper {
    pub algorithm: &'static Algorithm,
    /// The step that the user asked for, which may lie past the end.
    pub wanted: u64,
    pub playing: bool,
    pub speed: u32,
    /// The room that the user pointed at, until the step moves on.
    picked: Option<Position>,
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
        Self { algorithm, wanted, playing: false, speed: SPEEDS[0], picked: None, progress: None }
    }

    pub fn moment(&self) -> Option<Moment<'_>> {
        let progress = self.progress.as_ref()?;
        progress.shown.as_ref().map(|(step, frame)| Moment { run: &*progress.run, step: *step, frame })
    }

    pub fn run(&self) -> Option<&dyn Run> {
        self.progress.as_ref().filter(|progress| progress.finished).map(|progress| &*progress.run)
    }

    pub fn tree(&self) -> Option<&CallTree> {
        self.moment()?.frame.tree.as_ref()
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
    pub fn rest(&mut self) {
        self.progress = None;
        self.playing = false;
        self.picked = None;
    }

    /// Does one slice of what is left to do, and says whether the work is done.
    pub fn work(&mut self, document: &Document) -> bool {
        let (dungeon, revision) = (document.dungeon(), document.revision());
        if self.progress.as_ref().is_some_and(|progress| progress.revision != revision) {
            self.progress = None;
        }
        self.picked = self.picked.filter(|&at| document.size().contains(at));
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
        if progress.finished && progress.shown.as_ref().is_none_or(|(shown, _)| *shown != step) {
            progress.shown =
                progress.run.seek(dungeon, step, 4 * SLICE).then(|| (step, progress.run.frame(dungeon)));
        }
        progress.shown.is_some()
    }

    pub fn apply(&mut self, action: StepAction, document: &Document) {
        let last = self.last_step();
        let now = self.wanted.min(last);
        let phases = || self.run().map(Run::phases).unwrap_or_default().into_iter().map(|(_, start)| start);
        match action {
            StepAction::Choose(algorithm) => self.open(Bookmark { algorithm, step: 0 }),
            StepAction::Speed(speed) => self.speed = speed.max(1),
            StepAction::To(step) => self.pause_at(step),
            StepAction::Forward => self.pause_at(now.saturating_add(1).min(last)),
            StepAction::Back => self.pause_at(now.saturating_sub(1)),
            StepAction::NextPhase => {
                let next = phases().find(|&start| start > now);
                self.pause_at(next.unwrap_or(last));
            }
            StepAction::PreviousPhase => {
                let previous = phases().rfind(|&start| start < now);
                self.pause_at(previous.unwrap_or(0));
            }
            StepAction::ToRoom(at) => {
                let at = document.size().clamp(at);
                let filling = self.run().and_then(|run| run.step_filling(document.dungeon(), at));
                self.pause_at(filling.unwrap_or(now));
                self.picked = Some(at);
            }
            StepAction::PlayOrPause if self.playing => self.pause_at(now),
            StepAction::PlayOrPause => {
                self.pause_at(if now == last { 0 } else { now });
                self.playing = true;
            }
        }
    }

    /// Plays on by as many steps as the speed gives one tick.
    pub fn tick(&mut self) {
        if self.playing && self.moment().is_some() {
            let steps = u64::from((self.speed * self.tick_ms() / 1000).max(1));
            self.wanted = self.wanted.saturating_add(steps).min(self.last_step());
            self.playing = self.wanted < self.last_step();
        }
    }

    fn last_step(&self) -> u64 {
        self.run().map_or(END, Run::steps)
    }

    fn pause_at(&mut self, step: u64) {
        self.wanted = step;
        self.playing = false;
        self.picked = None;
    }

    /// The room that is marked as the current one, which typing changes.
    pub fn current_room(&self) -> Option<Position> {
        self.picked.or_else(|| self.moment()?.frame.written)
    }

    pub fn scene<'a>(&'a self, document: &'a Document) -> Scene<'a> {
        let mut scene = Scene::new(document.dungeon());
        if let Some(Moment { run, frame, .. }) = self.moment() {
            run.show(&mut scene);
            scene.lines.extend(frame.lines.iter().map(crate::picture::Line::borrowed));
            match (frame.written, frame.working) {
                (Some(at), Some(working)) => scene.work_out(at, document.solution(), working),
                _ => scene.marks.extend(frame.read.iter().map(|&at| (at, Mark::Read))),
            }
        }
        scene.focus = self.current_room();
        scene.marks.extend(scene.focus.map(|at| (at, Mark::Current)));
        scene
    }

    pub fn bookmark(&self) -> Bookmark {
        let step = match self.moment() {
            Some(moment) if self.wanted != END => moment.step,
            _ => self.wanted,
        };
        Bookmark { algorithm: self.algorithm, step }
    }

    pub fn open(&mut self, bookmark: Bookmark) {
        *self = Self { speed: self.speed, ..Self::new(bookmark.algorithm, bookmark.step) };
    }
}

/// What a link says of this tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bookmark {
    pub algorithm: &'static Algorithm,
    pub step: u64,
}

impl Bookmark {
    pub fn parse(params: &Params, usual: &'static Algorithm) -> Result<Self, String> {
        let step = |text: &str| if text == "end" { Some(END) } else { text.parse().ok() };
        Ok(Self {
            algorithm: params.parsed("algorithm", algorithms::by_id)?.unwrap_or(usual),
            step: params.parsed("step", step)?.unwrap_or(0),
        })
    }

    pub fn write(self, params: &mut Params) {
        params.add("algorithm", self.algorithm.id);
        match self.step {
            END => params.add("step", "end"),
            step => params.add("step", step),
        }
    }
}

/// These work wherever the focus is, as a presenter's clicker must.
pub(crate) fn shortcut(key: &Key) -> Option<StepAction> {
    Some(match (key.name.as_str(), key.shift) {
        _ if key.command || key.alt => return None,
        ("ArrowRight" | "PageDown", false) => StepAction::Forward,
        ("ArrowLeft" | "PageUp", false) => StepAction::Back,
        ("ArrowRight" | "PageDown", true) | ("ArrowDown", _) => StepAction::NextPhase,
        ("ArrowLeft" | "PageUp", true) | ("ArrowUp", _) => StepAction::PreviousPhase,
        ("Home", _) => StepAction::To(0),
        ("End", _) => StepAction::To(END),
        (" ", _) => StepAction::PlayOrPause,
        _ => return None,
    })
}
