//! Predict what happens next, and then see it.

use super::Play;
use crate::algorithms::arithmetic::Arithmetic;
use crate::dungeon::Size;
use crate::picture::{Mark, PerRoom, Scene};
use crate::state::{Document, Input, Progress};
use crate::teaching::questions::{Question, questions};
use crate::teaching::slips::{Slip, diagnose};
use crate::text::words::{number, signed};
use crate::{Dungeon, Position, Route, solve};

pub(crate) struct Predict {
    pub questions: Vec<Question>,
    pub asked: usize,
    pub right: usize,
    pub verdict: Option<String>,
    /// `None` at first, since an outlined room looks like a hint.
    cursor: Option<Position>,
    /// The dungeon and its best route after the edit in question, once that is shown.
    edited: Option<(Dungeon, Route)>,
}

/// The table is filled row by row, from the last room backwards.
fn is_filled_before(room: Position, next: Position) -> bool {
    (room.row, room.col) > (next.row, next.col)
}

impl Predict {
    pub(super) fn new(document: &Document, seed: u32) -> Self {
        Self::of(questions(document.dungeon(), seed))
    }

    fn of(questions: Vec<Question>) -> Self {
        Self { questions, asked: 0, right: 0, verdict: None, cursor: None, edited: None }
    }

    pub fn question(&self) -> Option<Question> {
        self.questions.get(self.asked).copied()
    }

    pub fn prompt(&self, document: &Document) -> String {
        match self.question() {
            Some(Question::NextRoom(at)) => {
                let is_on_filled = self.cursor.is_some_and(|cursor| is_filled_before(cursor, at));
                let opening =
                    if is_on_filled { "That room is filled already." } else { "The table is partly filled." };
                format!("{opening} Which room can be filled next? Pick it on the board.")
            }
            Some(Question::Need(at)) => format!("What will room {at} need?"),
            Some(Question::Change { at, value, .. }) => format!(
                "Room {at} is about to go from {} to {}. What will the minimum health do?",
                signed(document.dungeon().room(at)),
                signed(value)
            ),
            None => format!("You got {} of {} right.", self.right, self.questions.len()),
        }
    }

    pub(super) fn play(&mut self, play: &Play, document: &Document, progress: &mut Progress) {
        let (dungeon, size) = (document.dungeon(), document.size());
        let (is_right, text) = match (play, self.question().filter(|_| self.verdict.is_none())) {
            (Play::Point(at), _) => return self.cursor = Some(*at),
            (Play::Again, _) => return *self = Self::of(std::mem::take(&mut self.questions)),
            (Play::Next, _) if self.verdict.is_some() => {
                return (self.asked, self.verdict, self.edited) = (self.asked + 1, None, None);
            }
            (&Play::Pick(picked), Some(Question::NextRoom(at))) => {
                let is_filled = |room| is_filled_before(room, at);
                self.cursor = Some(picked);
                match size.neighbours(picked).find(|&next| !is_filled(next)) {
                    _ if is_filled(picked) => return,
                    Some(next) => {
                        progress.note_slip(Slip::OutOfOrder);
                        (false, format!("Room {picked} must wait for {next}. Room {at} is ready."))
                    }
                    None if picked == at => (true, "Its neighbours are filled, so it is ready.".into()),
                    None => (
                        true,
                        format!(
                            "Its neighbours are filled, so it is ready. Room {at} is ready too, and we take that one."
                        ),
                    ),
                }
            }
            (&Play::Number(given), Some(Question::Need(at))) => {
                let sum = Arithmetic::of(dungeon, document.solution(), at);
                let diagnosis = diagnose(sum, given);
                diagnosis
                    .as_ref()
                    .and_then(|found| found.0.first())
                    .inspect(|&&slip| progress.note_slip(slip));
                (
                    diagnosis.is_none(),
                    diagnosis.map_or(String::new(), |found| found.1 + " ") + &sum.sentence(),
                )
            }
            (&Play::Foresee(expected), Some(Question::Change { at, value, answer })) => {
                let mut edited = dungeon.clone();
                edited.set(at, value);
                let route = solve(&edited).route(&edited);
                let (_, route) = self.edited.insert((edited, route));
                let how =
                    if route.moves().eq(document.route().moves()) { "the same route" } else { "a new route" };
                let (before, after) = (document.answer(), i64::from(answer));
                let change = if before == after {
                    format!("stays at {}", number(after))
                } else {
                    format!("goes from {} to {}", number(before), number(after))
                };
                (
                    after.cmp(&before) == expected,
                    format!(
                        "It {change}, by {how}, which is tightest after room {}.",
                        route.tightest().position
                    ),
                )
            }
            _ => return,
        };
        self.right += usize::from(is_right);
        self.verdict = Some(format!("{} {text}", if is_right { "Yes." } else { "No." }));
    }

    pub(super) fn scene<'a>(&'a self, document: &'a Document) -> Scene<'a> {
        let (size, answered, mut scene) =
            (document.size(), self.verdict.is_some(), Scene::new(document.dungeon()));
        let needs_from = |first: usize| -> PerRoom<'a, Option<i64>> {
            Box::new(move |at| (size.index(at) >= first).then(|| document.solution().need(at).into()))
        };
        match self.question() {
            Some(Question::NextRoom(at)) => {
                (scene.figures, scene.focus) = (Some(needs_from(size.index(at) + 1)), self.cursor);
                scene.marks.extend(self.cursor.map(|at| (at, Mark::Current)));
            }
            Some(Question::Need(at)) => {
                (scene.figures, scene.focus) =
                    (Some(needs_from(size.index(at) + usize::from(!answered))), Some(at));
                scene.mark_with_neighbours(at);
            }
            Some(Question::Change { at, .. }) => {
                if let Some((dungeon, route)) = &self.edited {
                    scene = Scene::new(dungeon).with_best_route(route);
                }
                (scene.marks, scene.focus) = (vec![(at, Mark::Current)], Some(at));
            }
            None => {}
        }
        scene
    }

    pub(super) fn controls(&self, input: Input, size: Size) -> Option<Play> {
        let cursor = self.cursor.unwrap_or(Position::START);
        match input {
            Input::Focus => Some(Play::Point(cursor)),
            Input::Click(at) => Some(Play::Pick(at)),
            Input::Key(key) if key.name == "Enter" => {
                Some(if self.verdict.is_some() { Play::Next } else { Play::Pick(cursor) })
            }
            Input::Key(key) => key.moves(cursor, size).map(Play::Point),
            _ => None,
        }
    }
}
