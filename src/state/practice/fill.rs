//! Fill the table, room by room.

use super::Play;
use crate::Position;
use crate::algorithms::arithmetic::Arithmetic;
use crate::dungeon::Size;
use crate::picture::{Entry, Mark, Scene};
use crate::state::{Document, Input, Progress};
use crate::teaching::slips::{Slip, diagnose, hints};
use crate::text::number::parse_whole;
use crate::text::words::{number, quote};

pub(crate) struct Fill {
    size: Size,
    filled: Vec<bool>,
    cursor: Position,
    draft: Option<String>,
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
        self.hints_given *= usize::from(at == self.cursor);
        (self.cursor, self.draft, self.fault) = (at, None, None);
    }

    fn open(&mut self, text: String, progress: &mut Progress) {
        if let Some(next) = self.missing_neighbour(self.cursor) {
            if self.fault.is_none() {
                progress.note_slip(Slip::OutOfOrder);
            }
            self.fault = Some(format!(
                "Not yet: this need is made from that of room {next}, so fill that first. Work back from the princess."
            ));
        } else if !self.is_filled(self.cursor) {
            (self.draft, self.fault) = (Some(text), None);
        }
    }

    pub(super) fn play(&mut self, play: Play, document: &Document, progress: &mut Progress) {
        let sum = |at| Arithmetic::of(document.dungeon(), document.solution(), at);
        match play {
            Play::Point(at) => self.point(at),
            Play::Pick(at) => {
                self.point(at);
                self.open(String::new(), progress);
            }
            Play::Type(Some(text)) => self.open(text, progress),
            Play::Type(None) => self.point(self.cursor),
            Play::Enter => {
                let Some(text) = self.draft.take() else { return self.open(String::new(), progress) };
                let Ok(given) = parse_whole(&text) else {
                    return self.fault = Some(format!("{} is not a whole number.", quote(&text)));
                };
                if let Some((slips, diagnosis)) = diagnose(sum(self.cursor), given) {
                    slips.first().inspect(|&&slip| progress.note_slip(slip));
                    self.remark = format!(
                        "Room {} does not need {}. Try again, or take a hint.",
                        self.cursor,
                        number(given)
                    );
                    return self.fault = Some(diagnosis);
                }
                self.filled[self.size.index(self.cursor)] = true;
                self.remark = if self.is_complete() {
                    format!(
                        "The table is full. The knight’s room needs {}, and that is the answer.",
                        number(given)
                    )
                } else {
                    format!("Yes, room {} needs {}. {}", self.cursor, number(given), sum(self.cursor).sum())
                };
                self.point(self.next_ready());
            }
            Play::Hint if !self.is_complete() => {
                self.point(if self.is_ready(self.cursor) { self.cursor } else { self.next_ready() });
                self.remark =
                    format!("Room {}. {}", self.cursor, hints(sum(self.cursor))[self.hints_given.min(2)]);
                self.hints_given += 1;
            }
            Play::Again => *self = Self::new(self.size),
            _ => {}
        }
    }

    pub(super) fn scene<'a>(&'a self, document: &'a Document) -> Scene<'a> {
        let mut scene = Scene::new(document.dungeon());
        scene.figures = Some(Box::new(|at| self.is_filled(at).then(|| document.solution().need(at).into())));
        if self.is_complete() {
            return scene.with_best_route(document.route());
        }
        if self.is_ready(self.cursor) {
            scene.mark_with_neighbours(self.cursor);
        } else {
            scene.marks.push((self.cursor, Mark::Current));
        }
        scene.focus = Some(self.cursor);
        scene.problem = self.fault.as_deref().map(|fault| (self.cursor, fault));
        scene.entry = self.draft.as_deref().map(|text| Entry {
            text,
            label: format!("Need of room {}", self.cursor),
            select_all: false,
            in_corner: true,
        });
        scene
    }

    pub(super) fn controls(&self, input: Input, size: Size) -> Option<Play> {
        Some(match (input, &self.draft) {
            (Input::Click(at), _) => Play::Pick(at),
            (Input::Type(text), _) => Play::Type(Some(text)),
            (Input::Key(key), _) if key.name == "Enter" => Play::Enter,
            (Input::Key(key), Some(_)) if key.name == "Escape" => Play::Type(None),
            (Input::Key(key), _) if key.character() == Some('h') => Play::Hint,
            (Input::Key(key), Some(text)) => Play::Type(Some(key.early_typing(text)?)),
            (Input::Key(key), None) => match key.character() {
                Some(typed @ ('0'..='9' | '-')) => Play::Type(Some(typed.into())),
                _ => Play::Point(key.moves(self.cursor, size)?),
            },
            _ => return None,
        })
    }
}
