//! The practice view. An exercise shows only what the learner has earned or asked for.

pub(crate) mod fill;
pub(crate) mod knight;
pub(crate) mod predict;
#[cfg(test)]
mod tests;

use super::walk::Stride;
use super::{Action, Document, Input, State, View};
use crate::Position;
use crate::dungeon::random::{Level, Recipe};
use crate::picture::Scene;
use crate::teaching::questions::{practice_size, worthwhile};
use fill::Fill;
use knight::Knight;
use predict::Predict;

/// Nobody fills in a larger table by hand.
const MOST_ROOMS: usize = 2_500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Exercise {
    #[default]
    Fill,
    Knight,
    Predict,
}

impl Exercise {
    pub const ALL: [Self; 3] = [Self::Fill, Self::Knight, Self::Predict];

    pub fn id(self) -> &'static str {
        ["fill", "knight", "predict"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Fill the table", "Be the knight", "Predict"][self as usize]
    }
}

/// An exercise, on a fresh dungeon of some level and seed, or else on the user's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub exercise: Exercise,
    pub fresh: Option<(Level, u32)>,
}

/// What the learner does in an exercise.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Play {
    /// Moves the cursor to a room.
    Point(Position),
    /// Picks a room, to fill or as an answer.
    Pick(Position),
    /// The text in the room's field, which opens if it must. `None` closes it.
    Type(Option<String>),
    Enter,
    Number(i64),
    Foresee(std::cmp::Ordering),
    Stride(Stride),
    Hint,
    Next,
    Again,
}

pub(crate) enum Task {
    Fill(Fill),
    Knight(Knight),
    Predict(Predict),
}

#[derive(Default)]
pub(crate) struct Practice {
    pub setup: Setup,
    /// With the revision that it is for.
    task: Option<(u32, Task)>,
}

impl Practice {
    pub fn task(&self) -> Option<&Task> {
        self.task.as_ref().map(|task| &task.1)
    }

    pub(super) fn begin(&mut self, task: Task, document: &Document) {
        self.task = Some((document.revision(), task));
    }

    pub fn is_solved(&self, document: &Document) -> bool {
        self.task().is_some_and(|task| match task {
            Task::Fill(fill) => fill.is_complete(),
            Task::Knight(knight) => knight.has_won(document),
            Task::Predict(predict) => predict.question().is_none(),
        })
    }
}

impl State {
    pub(super) fn play(&mut self, play: Play) {
        let (document, progress) = (&self.document, &mut self.progress);
        let was_solved = self.practice.is_solved(document);
        match &mut self.practice.task {
            None => {}
            Some((_, Task::Fill(fill))) => fill.play(play, document, progress),
            Some((_, Task::Knight(knight))) => knight.play(&play, document),
            Some((_, Task::Predict(predict))) => predict.play(&play, document, progress),
        }
        if self.view == View::Practice && !was_solved && self.practice.is_solved(document) {
            progress.note_finished(self.practice.setup.exercise);
        }
    }

    /// Goes on with the exercise that was left, unless its dungeon has changed.
    pub(super) fn resume_practice(&mut self) {
        self.switch_to(View::Practice);
        let (setup, earlier) = (self.practice.setup, self.practice.task.take());
        self.practise(setup);
        if let Some((_, task)) =
            earlier.filter(|task| setup.fresh.is_some() || task.0 == self.document.revision())
        {
            self.practice.begin(task, &self.document);
        }
    }

    pub(super) fn practise(&mut self, setup: Setup) {
        self.switch_to(View::Practice);
        let too_large = self.document.size().rooms() > MOST_ROOMS;
        let fresh = setup.fresh.or(too_large.then_some((Level::Medium, 1)));
        if let Some((level, seed)) = fresh {
            self.borrow_board(worthwhile(Recipe { size: practice_size(level), level, seed }));
        }
        if fresh != setup.fresh {
            self.notify(super::Notice::new(
                "Your dungeon is too large to practise on by hand, so here is a fresh one.",
            ));
        }
        let task = match setup.exercise {
            Exercise::Fill => Task::Fill(Fill::new(self.document.size())),
            Exercise::Knight => Task::Knight(Knight::new(None)),
            Exercise::Predict => {
                Task::Predict(Predict::new(&self.document, fresh.map_or(0, |fresh| fresh.1)))
            }
        };
        self.practice.setup = Setup { fresh, ..setup };
        self.practice.begin(task, &self.document);
    }

    /// Starts the exercise again if its dungeon has changed.
    pub(super) fn keep_practice_current(&mut self) {
        if self.practice.task.as_ref().is_none_or(|task| task.0 != self.document.revision()) {
            self.practise(Setup { fresh: None, ..self.practice.setup });
        }
    }
}

pub(crate) fn scene(state: &State) -> Scene<'_> {
    let document = &state.document;
    match state.practice.task() {
        Some(Task::Fill(fill)) => fill.scene(document),
        Some(Task::Knight(knight)) => knight.scene(document),
        Some(Task::Predict(predict)) => predict.scene(document),
        None => Scene::new(document.dungeon()),
    }
}

pub(crate) fn controls(state: &State, input: Input) -> Option<Action> {
    let size = state.document.size();
    match state.practice.task()? {
        Task::Fill(fill) => fill.controls(input, size),
        Task::Knight(_) => Stride::from_input(&input).map(Play::Stride),
        Task::Predict(predict) => predict.controls(input, size),
    }
    .map(Action::Play)
}
