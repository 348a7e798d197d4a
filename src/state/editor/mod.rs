//! Editing rooms as in a spreadsheet: selection, typing, the brush, and the dungeon's shape.

mod controls;
mod shape;
#[cfg(test)]
mod tests;

pub(crate) use controls::controls;
pub(crate) use shape::{Reshape, parse_size};

use super::Document;
use super::history::Change;
use crate::dungeon::{Area, Axis};
use crate::text::number::{NumberError, is_minus, parse_room};
use crate::{Dungeon, DungeonError, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Select(Position),
    /// Moves the far corner of the selection.
    Extend(Position),
    SelectAll,
    Deselect,
    Open(Position, Opening),
    /// The draft's text is now this.
    Type(String),
    /// Enters the draft and selects that room.
    Enter(Position),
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
    /// Where the brush last was in this stroke.
    stroke: Option<Position>,
}

impl Editor {
    pub fn selection(&self) -> Area {
        Area::between(self.cursor, self.corner)
    }

    /// # Errors
    /// With a message, if the dungeon cannot take the new shape.
    pub fn apply(&mut self, edit: Edit, document: &mut Document) -> Result<(), String> {
        let continues =
            matches!(edit, Edit::Type(_) | Edit::Enter(_) | Edit::EnterAll | Edit::Cancel | Edit::Paint(_));
        if !continues {
            // A click elsewhere ends a bad draft; its message outlasts that click.
            let leaving = matches!(edit, Edit::Leave | Edit::LiftBrush | Edit::Extend(_));
            self.problem.take_if(|_| !leaving);
            self.settle(document);
        }
        let (size, area) = (document.size(), self.selection());
        match edit {
            Edit::Select(at) => self.select(Area::room(size.clamp(at))),
            Edit::Extend(at) => (self.corner, self.active) = (size.clamp(at), true),
            Edit::SelectAll => self.select(size.area()),
            Edit::Deselect => (self.corner, self.active, self.brush) = (self.cursor, false, None),
            Edit::Open(at, opening) => self.open(size.clamp(at), opening, document),
            Edit::Type(text) => self.preview(text, document),
            Edit::Enter(next) => {
                if self.accept().is_some() {
                    document.commit();
                    self.select(Area::room(size.clamp(next)));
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

    /// Lays `part` over the dungeon at the selection, as a spreadsheet does: repeated if the
    /// selection is a multiple of it, and growing the dungeon if it must.
    pub fn paste(&mut self, part: &Dungeon, document: &mut Document) -> Result<(), DungeonError> {
        self.settle(document);
        let (selection, size) = (self.selection(), document.size());
        let first = selection.first;
        let repeats = selection.size().rows.is_multiple_of(part.rows())
            && selection.size().cols.is_multiple_of(part.columns());
        let area = if repeats {
            selection
        } else {
            Area::between(first, Position::new(first.row + part.rows() - 1, first.col + part.columns() - 1))
        };
        let value = |at: Position| {
            part.room(Position::new(
                (at.row - first.row) % part.rows(),
                (at.col - first.col) % part.columns(),
            ))
        };
        if size.contains(area.last) {
            document.fill(area, |_, at| value(at));
        } else {
            let grown =
                Dungeon::check_size(size.rows.max(area.last.row + 1), size.cols.max(area.last.col + 1))?;
            let room =
                |at| if area.contains(at) { value(at) } else { document.dungeon().get(at).unwrap_or(0) };
            document.edit(Change::Whole(Dungeon::from_fn(grown, room)));
        }
        self.select(area);
        Ok(())
    }

    pub fn select(&mut self, area: Area) {
        (self.cursor, self.corner, self.active) = (area.first, area.last, true);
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
