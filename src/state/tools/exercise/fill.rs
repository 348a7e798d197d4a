//! Fill the table, room by room.

use super::action::ExerciseAction;
use crate::algorithms::arithmetic::Arithmetic;
use crate::dungeon::{Problem, Size};
use crate::picture::{Entry, Mark, Scene, Subject, Working};
use crate::state::document::Document;
use crate::state::field::{Field, Typing};
use crate::state::input::Input;
use crate::teaching::entries::{TableEntry, noun};
use crate::teaching::slips::Slip;
use crate::text::number::parse_whole;
use crate::text::words::{capital, number, quote};
use crate::{Move, Position};

pub(crate) struct Fill {
    problem: Problem,
    size: Size,
    filled: Vec<bool>,
    cursor: Position,
    draft: Option<Field>,
    hints_given: usize,
    /// What is wrong, shown at the room.
    fault: Option<String>,
    pub remark: String,
}

impl Fill {
    pub fn new(problem: Problem, size: Size) -> Self {
        let remark = match problem {
            Problem::Dungeon => "Select a room, and type its need: the smallest health with which he can enter it and reach the princess.".into(),
            _ => format!("Select a room, and type its {}.", noun(problem)),
        };
        Self {
            problem,
            size,
            filled: vec![false; size.rooms()],
            cursor: size.last(),
            draft: None,
            hints_given: 0,
            fault: None,
            remark,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.filled[0]
    }

    pub fn shows_a_hint(&self) -> bool {
        self.hints_given > 0
    }

    fn table(&self, document: &Document) -> Vec<i64> {
        match self.problem {
            Problem::Dungeon => document.solution().needs().iter().map(|&need| need.into()).collect(),
            problem => problem.table(document.dungeon()),
        }
    }

    fn entry(&self, at: Position, document: &Document) -> TableEntry {
        let (problem, dungeon) = (self.problem, document.dungeon());
        if problem == Problem::Dungeon {
            return TableEntry { problem, parts: Arithmetic::of(dungeon, document.solution(), at) };
        }
        let table = self.table(document);
        let [right, down] = Move::BOTH
            .map(|way| self.size.neighbour(at, way).map(|next| table[self.size.index(next)] as u32));
        TableEntry { problem, parts: Arithmetic { room: dungeon.room(at), right, down } }
    }

    fn is_filled(&self, at: Position) -> bool {
        self.filled[self.size.index(at)]
    }

    fn missing_neighbour(&self, at: Position) -> Option<Position> {
        self.size.neighbours(at).find(|&next| !self.is_filled(next))
    }

    fn is_ready(&self, at: Position) -> bool {
        !self.is_filled(at) && self.missing_neighbour(at).is_none()
    }

    /// The room to the left if that is ready, and otherwise the last that is.
    fn next_ready(&self) -> Position {
        let nearby = self.cursor.col.checked_sub(1).map(|col| Position::new(self.cursor.row, col));
        nearby
            .into_iter()
            .chain(self.size.area().positions().rev())
            .find(|&at| self.is_ready(at))
            .unwrap_or(self.cursor)
    }

    fn point(&mut self, at: Position) {
        if at != self.cursor {
            self.hints_given = 0;
        }
        self.cursor = self.size.clamp(at);
        self.draft = None;
        self.fault = None;
    }

    /// Opens the field on the room at the cursor, if that room is ready.
    fn open(&mut self) -> Option<Slip> {
        if let Some(next) = self.missing_neighbour(self.cursor) {
            let is_new = self.fault.is_none();
            self.fault = Some(format!(
                "Not yet. This room depends on room {next}, so fill that room first. Work backwards from the princess."
            ));
            return is_new.then_some(Slip::OutOfOrder);
        }
        if !self.is_filled(self.cursor) {
            self.draft.get_or_insert_default();
            self.fault = None;
        }
        None
    }

    /// Closes the field, and fills the room if what it held is right.
    fn check(&mut self, document: &Document) -> Option<Slip> {
        let field = self.draft.take()?;
        let Ok(given) = parse_whole(field.text()) else {
            self.fault = Some(format!("{} is not a whole number.", quote(field.text())));
            return None;
        };
        if let Some((slip, diagnosis)) = self.entry(self.cursor, document).diagnose(given) {
            self.remark = format!(
                "{} is not correct for room {}. Try again, or take a hint.",
                number(given),
                self.cursor
            );
            self.fault = Some(diagnosis);
            return slip;
        }
        self.fill(self.cursor, document);
        None
    }

    fn fill(&mut self, at: Position, document: &Document) {
        let entry = self.entry(at, document);
        let claim = entry.claim(entry.value());
        self.filled[self.size.index(at)] = true;
        self.remark = if self.is_complete() {
            format!("The table is full. The knight’s room {claim}, and that is the answer.")
        } else {
            format!("Yes, room {at} {claim}. {}", entry.working())
        };
        self.cursor = at;
        self.hints_given = 0;
        self.point(self.next_ready());
    }

    fn has_typed(&self) -> bool {
        self.draft.as_ref().is_some_and(|field| !field.is_unfinished())
    }

    /// Returns the slip that the learner made, if any.
    pub(super) fn apply(&mut self, action: ExerciseAction, document: &Document) -> Option<Slip> {
        match action {
            ExerciseAction::Point(at) => self.point(at),
            ExerciseAction::Pick(at) if at == self.cursor && self.draft.is_some() => {}
            ExerciseAction::Pick(at) => {
                // On a phone, a tap on another room may come with the field still in focus.
                let slip = if self.has_typed() { self.check(document) } else { None };
                if slip.is_none() {
                    self.point(at);
                    return self.open();
                }
                return slip;
            }
            ExerciseAction::Type(typing) => {
                let slip = self.open();
                if let Some(field) = &mut self.draft {
                    field.apply(typing);
                }
                return slip;
            }
            ExerciseAction::Enter if self.draft.is_some() => return self.check(document),
            ExerciseAction::Enter => return self.open(),
            ExerciseAction::Leave if self.has_typed() => return self.check(document),
            ExerciseAction::Leave | ExerciseAction::Cancel => self.point(self.cursor),
            ExerciseAction::Hint if !self.is_complete() => {
                self.point(if self.is_ready(self.cursor) { self.cursor } else { self.next_ready() });
                let hints = self.entry(self.cursor, document).hints();
                self.remark =
                    format!("Room {}. {}", self.cursor, hints[self.hints_given.min(hints.len() - 1)]);
                self.hints_given += 1;
            }
            ExerciseAction::Demonstrate => {
                if let Some(index) = self.filled.iter().rposition(|&is_filled| !is_filled) {
                    self.fill(self.size.position(index), document);
                }
            }
            // No filled room depends on the first in reading order.
            ExerciseAction::TakeBack => {
                if let Some(index) = self.filled.iter().position(|&is_filled| is_filled) {
                    self.filled[index] = false;
                    self.remark = Self::new(self.problem, self.size).remark;
                    if let Some(latest) = self.filled.iter().position(|&is_filled| is_filled) {
                        self.fill(self.size.position(latest), document);
                    }
                    self.point(self.size.position(index));
                }
            }
            ExerciseAction::Again => *self = Self::new(self.problem, self.size),
            _ => {}
        }
        None
    }

    /// How many rooms of each row are filled. They are always the last of their row.
    pub(super) fn filled_by_row(&self) -> Vec<usize> {
        self.filled.chunks(self.size.cols).map(|row| row.iter().filter(|&&filled| filled).count()).collect()
    }

    /// Fills those rooms again, as far as the rules allow it.
    pub(super) fn restore(&mut self, filled_by_row: &[usize], document: &Document) {
        for at in self.size.area().positions().rev() {
            let was_filled = filled_by_row.get(at.row).is_some_and(|&count| self.size.cols - at.col <= count);
            if was_filled && self.is_ready(at) {
                self.fill(at, document);
            }
        }
    }

    pub(super) fn scene<'a>(&'a self, document: &'a Document) -> Scene<'a> {
        let mut scene =
            Scene { subject: Subject::Table, ..Scene::new(document.dungeon()).for_problem(self.problem) };
        let table = self.table(document);
        scene.figures = Some(Box::new(move |at| self.is_filled(at).then(|| table[self.size.index(at)])));
        if self.is_complete() {
            return if self.problem == Problem::Dungeon {
                scene.with_best_route(document.route())
            } else {
                scene
            };
        }
        let Arithmetic { right, down, .. } = self.entry(self.cursor, document).parts;
        if self.is_ready(self.cursor) {
            let working = if self.hints_given > 1 { Working::Winner } else { Working::Neighbours };
            scene.work_out_from(self.cursor, [right, down], working);
        } else if self.is_filled(self.cursor) {
            scene.work_out_from(self.cursor, [right, down], Working::Sum);
        } else {
            scene.marks.push((self.cursor, Mark::Current));
        }
        scene.focus = Some(self.cursor);
        scene.problem = self.fault.as_deref().map(|fault| (self.cursor, fault));
        scene.entry = self.draft.as_ref().map(|field| Entry {
            text: field.text(),
            label: format!("{} of room {}", capital(noun(self.problem)), self.cursor),
            select_all: field.is_selected(),
            is_signed: false,
            button: Some("Check"),
        });
        scene
    }

    pub(super) fn controls(&self, input: Input) -> Option<ExerciseAction> {
        let is_typing = self.draft.is_some();
        Some(match input {
            Input::Click(at) => ExerciseAction::Pick(at),
            Input::Type(typing) => ExerciseAction::Type(typing),
            Input::Confirm if is_typing => ExerciseAction::Enter,
            Input::Leave if is_typing => ExerciseAction::Leave,
            Input::Key(key) if key.name == "Enter" => ExerciseAction::Enter,
            Input::Key(key) if key.name == "Escape" && is_typing => ExerciseAction::Cancel,
            Input::Key(key) if key.character() == Some('h') => ExerciseAction::Hint,
            Input::Key(key) if is_typing => ExerciseAction::Type(key.early_typing()?),
            Input::Key(key) => match key.character() {
                Some(typed @ ('0'..='9' | '-')) => ExerciseAction::Type(Typing::Character(typed)),
                _ => ExerciseAction::Point(key.moves(self.cursor, self.size)?),
            },
            _ => return None,
        })
    }
}
