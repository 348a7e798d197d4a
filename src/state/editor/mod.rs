//! Editing rooms as in a spreadsheet: selection, typing, the brush, and the dungeon's shape.

mod controls;
mod paste;
mod shape;
#[cfg(test)]
mod tests;

pub(crate) use controls::controls;
pub(crate) use shape::{Reshape, parse_size};

use super::Document;
use crate::Position;
use crate::dungeon::{Area, Axis};
use crate::text::number::{NumberError, is_minus, parse_room};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Select(Position),
    /// Moves the far corner of the selection.
    Extend(Position),
    /// The next tap extends the selection, since a finger's drag scrolls.
    ExtendNext,
    SelectAll,
    Deselect,
    Open(Position, Opening),
    /// The draft's text is now this.
    Type(String),
    /// Enters the draft and selects that room.
    Enter(Position),
    /// The same, as one of a run of Tabs.
    Tab(Position),
    /// Enters the draft in every selected room.
    EnterAll,
    /// Enters the draft if it is good, and closes it either way.
    Leave,
    Cancel,
    Fill(i32),
    Add(i32),
    Negate,
    /// Copies the selection's first row down, or its first column right.
    FillAlong(Axis),
    SetBrush(Option<i32>),
    Paint(Position),
    LiftBrush,
    Reshape(Reshape),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    /// By typing over the value. Arrow keys enter it and move on.
    Typed(char),
    /// With the caret after the value.
    Amend,
    /// With the value selected.
    Selected,
}

/// A value that is being typed into the room at the cursor.
pub(crate) struct Draft {
    pub text: String,
    pub opening: Opening,
}

#[derive(Default)]
pub(crate) struct Editor {
    pub cursor: Position,
    /// The selection's other corner.
    pub corner: Position,
    /// False until the user picks a room, so that the first screen is calm.
    pub active: bool,
    pub draft: Option<Draft>,
    pub problem: Option<(Position, String)>,
    pub brush: Option<i32>,
    pub extending: bool,
    /// The column where a run of Tabs began, to which Enter comes back.
    run_start: Option<usize>,
    /// Where the brush last was in this stroke.
    stroke: Option<Position>,
}

impl Editor {
    pub fn selection(&self) -> Area {
        Area::between(self.cursor, self.corner)
    }

    /// Where the next row begins.
    fn home_column(&self) -> usize {
        self.run_start.unwrap_or(self.cursor.col)
    }

    /// # Errors
    /// With a message, if the dungeon cannot take the new shape.
    pub fn apply(&mut self, edit: Edit, document: &mut Document) -> Result<(), String> {
        let continues = matches!(
            edit,
            Edit::Type(_) | Edit::Enter(_) | Edit::Tab(_) | Edit::EnterAll | Edit::Cancel | Edit::Paint(_)
        );
        if !continues {
            // A click elsewhere ends a bad draft; its message outlasts that click.
            let leaving = matches!(edit, Edit::Leave | Edit::LiftBrush | Edit::Extend(_));
            self.problem.take_if(|_| !leaving);
            self.settle(document);
        }
        let (size, area) = (document.size(), self.selection());
        match edit {
            Edit::Select(at) => self.select(Area::room(size.clamp(at))),
            Edit::Extend(at) => (self.corner, self.active, self.extending) = (size.clamp(at), true, false),
            Edit::ExtendNext => self.extending = !self.extending,
            Edit::SelectAll => self.select(size.area()),
            Edit::Deselect => (self.corner, self.active, self.brush) = (self.cursor, false, None),
            Edit::Open(at, opening) => self.open(size.clamp(at), opening, document),
            Edit::Type(text) => self.preview(text, document),
            Edit::Enter(next) | Edit::Tab(next) => {
                if self.accept().is_some() {
                    let home = self.home_column();
                    document.commit();
                    self.select(Area::room(size.clamp(next)));
                    self.run_start = matches!(edit, Edit::Tab(_)).then_some(home);
                }
            }
            Edit::EnterAll => {
                if let Some(value) = self.accept() {
                    document.discard();
                    document.rescale(area, 0, value);
                }
            }
            Edit::Cancel => {
                (self.draft, self.problem, self.stroke) = (None, None, None);
                document.discard();
            }
            Edit::Leave | Edit::LiftBrush => {}
            Edit::Fill(value) => document.rescale(area, 0, value),
            Edit::Add(amount) => document.rescale(area, 1, amount),
            Edit::Negate => document.rescale(area, -1, 0),
            Edit::FillAlong(axis) => {
                // With one line selected, spreadsheets copy from the line before it.
                let source = area.first.along(axis).saturating_sub(usize::from(area.size().along(axis) == 1));
                document.fill(area, |dungeon, at| match axis {
                    Axis::Rows => dungeon.room(Position::new(source, at.col)),
                    Axis::Columns => dungeon.room(Position::new(at.row, source)),
                });
            }
            Edit::SetBrush(brush) => self.brush = brush,
            Edit::Paint(at) => self.paint(size.clamp(at), document),
            Edit::Reshape(reshape) => {
                reshape.apply(area, document)?;
                self.keep_inside(document);
            }
        }
        Ok(())
    }

    /// Ends any typing or painting, keeping what is good of it.
    pub fn settle(&mut self, document: &mut Document) {
        self.accept();
        (self.draft, self.stroke) = (None, None);
        document.commit();
    }

    pub fn select(&mut self, area: Area) {
        (self.cursor, self.corner, self.active) = (area.first, area.last, true);
        (self.run_start, self.extending) = (None, false);
    }

    pub fn keep_inside(&mut self, document: &Document) {
        let size = document.size();
        (self.cursor, self.corner) = (size.clamp(self.cursor), size.clamp(self.corner));
        self.problem = None;
    }

    fn open(&mut self, at: Position, opening: Opening, document: &mut Document) {
        if at != self.cursor {
            self.select(Area::room(at));
        }
        self.active = true;
        let text = match opening {
            Opening::Typed(character) => character.to_string(),
            Opening::Amend | Opening::Selected => document.dungeon().room(at).to_string(),
        };
        self.draft = Some(Draft { text: String::new(), opening });
        self.preview(text, document);
    }

    fn preview(&mut self, text: String, document: &mut Document) {
        let Some(draft) = &mut self.draft else { return };
        self.problem = None;
        match parse_room(&text) {
            Ok(value) => document.stage([self.cursor], value),
            Err(error) => {
                document.discard();
                let unfinished =
                    text.trim().chars().all(|c| is_minus(c) || c == '+') && text.trim().chars().count() <= 1;
                if !unfinished {
                    self.problem = Some((self.cursor, error.describe(&text)));
                }
            }
        }
        draft.text = text;
    }

    /// Closes the draft and gives its value, or says what is wrong with it and leaves it open.
    fn accept(&mut self) -> Option<i32> {
        let text = &self.draft.as_ref()?.text;
        let parsed = parse_room(text);
        self.problem = parsed.err().map(|error| match error {
            NumberError::Missing => (self.cursor, "A room needs a whole number; 0 is an empty room.".into()),
            error => (self.cursor, error.describe(text)),
        });
        self.draft.take_if(|_| parsed.is_ok());
        parsed.ok()
    }

    fn paint(&mut self, to: Position, document: &mut Document) {
        let Some(value) = self.brush else { return };
        if self.stroke.is_none() {
            self.settle(document);
        }
        // A quick drag skips rooms, so the stroke is joined up.
        let from = self.stroke.replace(to).unwrap_or(to);
        let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
        let blend =
            |from: usize, to: usize, step: usize| (from * (steps - step) + to * step + steps / 2) / steps;
        document.stage(
            (0..=steps)
                .map(|step| Position::new(blend(from.row, to.row, step), blend(from.col, to.col, step))),
            value,
        );
        (self.cursor, self.corner) = (to, to);
    }
}
