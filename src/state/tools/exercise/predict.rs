//! Predict what happens next, and then see it.

use std::cmp::Ordering;

use super::action::ExerciseAction;
use crate::algorithms::arithmetic::Arithmetic;
use crate::dungeon::Size;
use crate::picture::{Mark, PerRoom, Scene, Subject, Working};
use crate::state::document::Document;
use crate::state::input::Input;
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
    replies: Vec<Reply>,
}

/// One for each kind of question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reply {
    Room(Position),
    Need(i64),
    Change(Ordering),
}

impl Reply {
    /// As `1.2` for a room, `7` for a need, or `rise`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        Some(match (text, text.split_once('.')) {
            ("rise", _) => Self::Change(Ordering::Greater),
            ("stay", _) => Self::Change(Ordering::Equal),
            ("fall", _) => Self::Change(Ordering::Less),
            (_, Some((row, col))) => Self::Room(Position::new(row.parse().ok()?, col.parse().ok()?)),
            (need, None) => Self::Need(need.parse().ok()?),
        })
    }
}

impl std::fmt::Display for Reply {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Room(at) => write!(f, "{}.{}", at.row, at.col),
            Self::Need(need) => write!(f, "{need}"),
            Self::Change(Ordering::Greater) => f.write_str("rise"),
            Self::Change(Ordering::Equal) => f.write_str("stay"),
            Self::Change(Ordering::Less) => f.write_str("fall"),
        }
    }
}

struct Judgement {
    is_right: bool,
    reason: String,
    slip: Option<Slip>,
}

/// The table is filled row by row, from the last room backwards.
fn is_filled_before(room: Position, next: Position) -> bool {
    (room.row, room.col) > (next.row, next.col)
}

impl Predict {
    pub fn new(dungeon: &Dungeon, seed: u32) -> Self {
        Self::of(questions(dungeon, seed))
    }

    fn of(questions: Vec<Question>) -> Self {
        Self { questions, asked: 0, right: 0, verdict: None, cursor: None, edited: None, replies: Vec::new() }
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
                "Room {at} is about to change from {} to {}. What will happen to the minimum health?",
                signed(document.dungeon().room(at)),
                signed(value)
            ),
            None => format!("You got {} of {} correct.", self.right, self.questions.len()),
        }
    }

    /// Returns the slip that the learner made, if any.
    pub(super) fn apply(&mut self, action: &ExerciseAction, document: &Document) -> Option<Slip> {
        match *action {
            ExerciseAction::Point(at) => self.cursor = Some(document.size().clamp(at)),
            ExerciseAction::Again => *self = Self::of(std::mem::take(&mut self.questions)),
            ExerciseAction::Demonstrate if self.verdict.is_none() => {
                return self.reply(self.correct_reply(document)?, document);
            }
            ExerciseAction::Next | ExerciseAction::Demonstrate => self.next(),
            ExerciseAction::TakeBack => self.take_back(document),
            ExerciseAction::Pick(at) => return self.reply(Reply::Room(at), document),
            ExerciseAction::Number(need) => return self.reply(Reply::Need(need), document),
            ExerciseAction::Foresee(change) => return self.reply(Reply::Change(change), document),
            _ => {}
        }
        None
    }

    fn correct_reply(&self, document: &Document) -> Option<Reply> {
        Some(match self.question()? {
            Question::NextRoom(at) => Reply::Room(at),
            Question::Need(at) => Reply::Need(document.solution().need(at).into()),
            Question::Change { answer, .. } => Reply::Change(i64::from(answer).cmp(&document.answer())),
        })
    }

    /// From a verdict to its question, or from a question to the verdict before it.
    fn take_back(&mut self, document: &Document) {
        let (mut replies, mut asked) = (self.replies.clone(), self.asked);
        if self.verdict.is_some() {
            replies.pop();
        } else {
            asked = asked.saturating_sub(1);
        }
        *self = Self::of(std::mem::take(&mut self.questions));
        self.restore(&replies, asked, document);
    }

    fn next(&mut self) {
        if self.verdict.take().is_some() {
            self.asked += 1;
            self.edited = None;
        }
    }

    fn reply(&mut self, reply: Reply, document: &Document) -> Option<Slip> {
        if self.verdict.is_some() {
            return None;
        }
        let judgement = match (reply, self.question()?) {
            (Reply::Room(picked), Question::NextRoom(at)) => {
                let picked = document.size().clamp(picked);
                self.cursor = Some(picked);
                judge_room(picked, at, document.size())?
            }
            (Reply::Need(given), Question::Need(at)) => judge_need(given, at, document),
            (Reply::Change(foreseen), Question::Change { at, value, answer }) => {
                let mut edited = document.dungeon().clone();
                edited.set(at, value);
                let route = solve(&edited).route(&edited);
                let judgement = judge_change(foreseen, answer.into(), &route, document);
                self.edited = Some((edited, route));
                judgement
            }
            _ => return None,
        };
        self.replies.push(reply);
        self.right += usize::from(judgement.is_right);
        self.verdict =
            Some(format!("{} {}", if judgement.is_right { "Yes." } else { "No." }, judgement.reason));
        judgement.slip
    }

    pub(super) fn replies(&self) -> &[Reply] {
        &self.replies
    }

    /// Gives those replies again, and stops at question number `asked`.
    pub(super) fn restore(&mut self, replies: &[Reply], asked: usize, document: &Document) {
        for &reply in replies {
            self.reply(reply, document);
            if self.asked < asked {
                self.next();
            }
        }
    }

    pub(super) fn scene<'a>(&'a self, document: &'a Document) -> Scene<'a> {
        let (size, answered) = (document.size(), self.verdict.is_some());
        let mut scene = Scene::new(document.dungeon());
        let needs_from = |first: usize| -> PerRoom<'a, Option<i64>> {
            Box::new(move |at| (size.index(at) >= first).then(|| document.solution().need(at).into()))
        };
        match self.question() {
            Some(Question::NextRoom(at)) => {
                scene.figures = Some(needs_from(size.index(at) + 1));
                scene.focus = self.cursor;
                scene.marks.extend(self.cursor.map(|at| (at, Mark::Current)));
            }
            Some(Question::Need(at)) => {
                scene.figures = Some(needs_from(if answered { size.index(at) } else { size.index(at) + 1 }));
                scene.focus = Some(at);
                scene.work_out(
                    at,
                    document.solution(),
                    if answered { Working::Sum } else { Working::Neighbours },
                );
            }
            Some(Question::Change { at, .. }) => {
                if let Some((dungeon, route)) = &self.edited {
                    scene = Scene::new(dungeon).with_best_route(route);
                }
                scene.marks.push((at, Mark::Current));
                scene.focus = Some(at);
            }
            None => {}
        }
        if scene.figures.is_some() {
            scene.subject = Subject::Table;
        }
        scene
    }

    pub(super) fn controls(&self, input: Input, size: Size) -> Option<ExerciseAction> {
        let cursor = self.cursor.unwrap_or(Position::START);
        match input {
            Input::Focus => Some(ExerciseAction::Point(cursor)),
            Input::Click(at) => Some(ExerciseAction::Pick(at)),
            Input::Key(key) if key.name == "Enter" => {
                Some(if self.verdict.is_some() { ExerciseAction::Next } else { ExerciseAction::Pick(cursor) })
            }
            Input::Key(key) => key.moves(cursor, size).map(ExerciseAction::Point),
            _ => None,
        }
    }
}

/// `next` is the room that the table would fill next. A room that is filled already is no reply.
fn judge_room(picked: Position, next: Position, size: Size) -> Option<Judgement> {
    if is_filled_before(picked, next) {
        return None;
    }
    if let Some(missing) = size.neighbours(picked).find(|&neighbour| !is_filled_before(neighbour, next)) {
        let reason = format!("Room {picked} must wait for {missing}. Room {next} is ready.");
        return Some(Judgement { is_right: false, reason, slip: Some(Slip::OutOfOrder) });
    }
    let mut reason = String::from("Its neighbours are filled, so it is ready.");
    if picked != next {
        reason = format!("{reason} Room {next} is ready too, and we take that one.");
    }
    Some(Judgement { is_right: true, reason, slip: None })
}

fn judge_need(given: i64, at: Position, document: &Document) -> Judgement {
    let sum = Arithmetic::of(document.dungeon(), document.solution(), at);
    match diagnose(sum, given) {
        None => Judgement { is_right: true, reason: sum.sentence(), slip: None },
        Some((slip, diagnosis)) => {
            Judgement { is_right: false, reason: format!("{diagnosis} {}", sum.sentence()), slip }
        }
    }
}

/// `after` and `route` are the answer and the best route once the room has changed.
fn judge_change(foreseen: Ordering, after: i64, route: &Route, document: &Document) -> Judgement {
    let before = document.answer();
    let how = if route.moves().eq(document.route().moves()) { "the same route" } else { "a new route" };
    let change = if before == after {
        format!("stays at {}", number(after))
    } else {
        format!("goes from {} to {}", number(before), number(after))
    };
    let reason = format!(
        "It {change}. He takes {how}, and his health is lowest after room {}.",
        route.tightest().position
    );
    Judgement { is_right: after.cmp(&before) == foreseen, reason, slip: None }
}
