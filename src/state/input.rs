//! What the user does to a board. Each view says what it means.

use crate::Position;
use crate::dungeon::Size;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Key(Key),
    /// A mouse went down, or a finger did on a board that it draws on.
    Press {
        at: Position,
        extend: bool,
    },
    Drag(Position),
    Release,
    /// A finger touched and lifted without scrolling.
    Tap(Position),
    /// The end of a click or a tap: the moment when a field can take the focus and keep it.
    Click(Position),
    DoubleClick(Position),
    Hover(Option<Position>),
    /// The board got the focus by keyboard.
    Focus,
    /// The text in the open field changed.
    Type(String),
    /// The open field lost the focus.
    Leave,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "modifier keys are independent")]
pub(crate) struct Key {
    /// As in `KeyboardEvent.key`.
    pub name: String,
    /// Ctrl, or Command on a Mac.
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
    /// Pressed in a room's open text field, not on the board itself.
    pub in_field: bool,
    /// How many rows a Page key moves.
    pub page: usize,
}

impl Key {
    /// The character that this key types, if any.
    pub fn character(&self) -> Option<char> {
        let mut characters = self.name.chars();
        // AltGr reports Ctrl and Alt together.
        characters.next().filter(|_| characters.next().is_none() && self.command == self.alt)
    }

    /// A field's text after this key, if the key came so fast that the field had no focus yet.
    pub fn early_typing(&self, text: &str) -> Option<String> {
        let mut text = (!self.in_field).then(|| text.to_owned())?;
        if self.name == "Backspace" {
            text.pop();
        } else {
            text.push(self.character()?);
        }
        Some(text)
    }

    /// Where this key moves a cursor, as in a spreadsheet.
    pub fn moves(&self, from: Position, size: Size) -> Option<Position> {
        let Position { row, col } = from;
        let far = size.rows + size.cols;
        let stride = if self.command { far } else { 1 };
        let (row, col) = match self.name.as_str() {
            _ if self.alt => return None,
            "ArrowUp" => (row.saturating_sub(stride), col),
            "ArrowDown" => (row + stride, col),
            "ArrowLeft" => (row, col.saturating_sub(stride)),
            "ArrowRight" => (row, col + stride),
            "Home" => (if self.command { 0 } else { row }, 0),
            "End" => (if self.command { far } else { row }, far),
            "PageUp" if !self.command => (row.saturating_sub(self.page), col),
            "PageDown" if !self.command => (row + self.page, col),
            _ => return None,
        };
        Some(size.clamp(Position::new(row, col)))
    }
}
