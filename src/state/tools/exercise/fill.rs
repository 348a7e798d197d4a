//! Fill the table, room by room.

use super::action::ExerciseAction;
use crate::Position;
use crate::algorithms::arithmetic::Arithmetic;
use crate::dungeon::Size;
use crate::picture::{Entry, Mark, Scene, Subject, Working};
use crate::state::document::Document;
use crate::state::field::{Field, Typing};
use crate::state::input::Input;
use crate::teaching::slips::{Slip, diagnose, hints};
use crate::text::number::parse_whole;
use crate::text::words::{number, quote};

pub(crate) struct Fill {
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
    pub fn new(size: Size) -> Self {
        let remark = "A room’s need is the least health with which he can enter it and get through. Select a room and type its need.".into();
        Self {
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
                "Not yet: this need is made from that of room {next}, so fill that first. Work back from the princess."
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
        let sum = Arithmetic::of(document.dungeon(), document.solution(), self.cursor);
        if let Some((slips, diagnosis)) = diagnose(sum, given) {
            self.remark =
                format!("Room {} does not need {}. Try again, or take a hint.", self.cursor, number(given));
            self.fault = Some(diagnosis);
            return slips.first().copied();
        }
        self.fill(self.cursor, document);
        None
    }

    fn fill(&mut self, at: Position, document: &Document) {
        let sum = Arithmetic::of(document.dungeon(), document.solution(), at);
        let need = number(sum.need());
        self.filled[self.size.index(at)] = true;
        self.remark = if self.is_complete() {
            format!("The table is full. The knight’s room needs {need}, and that is the answer.")
        } else {
            format!("Yes, room {at} needs {need}. {}", sum.sum())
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
                let hints = hints(Arithmetic::of(document.dungeon(), document.solution(), self.cursor));
                self.remark =
                    format!("Room {}. {}", self.cursor, hints[self.hints_given.min(hints.len() - 1)]);
                self.hints_given += 1;
            }
            ExerciseAction::Again => *self = Self::new(self.size),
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
        let mut scene = Scene { subject: Subject::Table, ..Scene::new(document.dungeon()) };
        scene.figures = Some(Box::new(|at| self.is_filled(at).then(|| document.solution().need(at).into())));
        if self.is_complete() {
            return scene.with_best_route(document.route());
        }
        if self.is_ready(self.cursor) {
            let working = if self.hints_given > 1 { Working::Winner } else { Working::Neighbours };
            scene.work_out(self.cursor, document.solution(), working);
        } else if self.is_filled(self.cursor) {
            scene.work_out(self.cursor, document.solution(), Working::Sum);
        } else {
            scene.marks.push((self.cursor, Mark::Current));
        }
        scene.focus = Some(self.cursor);
        scene.problem = self.fault.as_deref().map(|fault| (self.cursor, fault));
        scene.entry = self.draft.as_ref().map(|field| Entry {
            text: field.text(),
            label: format!("Need of room {}", self.cursor),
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
