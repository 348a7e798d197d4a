//! Stepping through the learner's own code.

use crate::checking::record::Step;
use crate::checking::trace::{TableView, Trace};
use crate::picture::{Mark, Scene, Subject};
use crate::state::document::Document;
use crate::state::tools::steps::StepAction;

pub(crate) struct Tracer {
    pub trace: Trace,
    /// The index of the variable that is on the board.
    pub chosen: usize,
    /// How many steps have run.
    pub step: usize,
    pub is_playing: bool,
}

impl Tracer {
    pub const TICK_MS: u32 = 450;

    pub(super) fn new(trace: Trace) -> Self {
        Self { trace, chosen: 0, step: 0, is_playing: false }
    }

    pub fn last(&self) -> usize {
        self.trace.record.steps.len()
    }

    pub fn table(&self) -> Option<&TableView> {
        self.trace.tables.get(self.chosen)
    }

    /// The step that has just run.
    pub fn current(&self) -> Option<&Step> {
        self.trace.record.steps.get(self.step.checked_sub(1)?)
    }

    pub fn is_at_first_wrong(&self) -> bool {
        self.table()
            .and_then(|table| table.first_wrong.as_ref())
            .is_some_and(|write| write.step + 1 == self.step)
    }

    /// A phase ends with each write to the table.
    pub(super) fn apply(&mut self, action: StepAction) {
        let (now, last) = (self.step, self.last());
        let stops = || self.table().into_iter().flat_map(TableView::stops);
        let step = match action {
            StepAction::To(step) => step.min(last as u64) as usize,
            StepAction::Forward => now + 1,
            StepAction::Back => now.saturating_sub(1),
            StepAction::NextPhase => stops().find(|&stop| stop > now).unwrap_or(last),
            StepAction::PreviousPhase => stops().rfind(|&stop| stop < now).unwrap_or(0),
            StepAction::ToRoom(at) => {
                let write = self.table().and_then(|table| table.writes.iter().find(|write| write.room == at));
                write.map_or(now, |write| write.step + 1)
            }
            StepAction::PlayOrPause if now == last => 0,
            StepAction::PlayOrPause | StepAction::Choose(_) | StepAction::Speed(_) => now,
        };
        self.step = step.min(last);
        self.is_playing = action == StepAction::PlayOrPause && !self.is_playing;
    }

    pub(super) fn tick(&mut self) {
        if self.is_playing {
            self.step = (self.step + 1).min(self.last());
            self.is_playing = self.step < self.last();
        }
    }

    /// `usual` keeps its open field, so that the user can go on editing their own dungeon.
    pub(super) fn scene<'a>(&'a self, document: &'a Document, usual: Scene<'a>) -> Scene<'a> {
        let (dungeon, size) = (document.dungeon(), document.size());
        let Scene { entry, problem, selection, focus, .. } = usual;
        let mut scene = Scene { selection, focus, entry, problem, ..Scene::new(dungeon) };
        let Some(table) = self.table() else { return scene };
        let moment = table.after(self.step, dungeon);
        scene.marks.extend(moment.read.iter().map(|&at| (at, Mark::Read)));
        let mark = if self.is_at_first_wrong() { Mark::Fault } else { Mark::Current };
        scene.marks.extend(moment.written.map(|(at, _)| (at, mark)));
        let (numbers, words) = (moment.contents.clone(), moment.contents);
        Scene {
            label: "Your table",
            figures: Some(Box::new(move |at| numbers[size.index(at)]?.number)),
            figure_words: Some(Box::new(move |at| Some(words[size.index(at)]?.short_text()))),
            figure_name: "holds",
            figure_meaning: "your table",
            subject: Subject::Table,
            ..scene
        }
    }
}
