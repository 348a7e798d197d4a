//! What the user does to a board. Each tool says what it means.

use super::field::Typing;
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
    Type(Typing),
    /// The open field's own button was pressed.
    Confirm,
    /// The focus went from the open field to somewhere else on the page.
    Leave,
    /// The window lost the focus while a field was open.
    Interrupt,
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
        let is_shortcut = self.command != self.alt;
        match (characters.next(), characters.next()) {
            (Some(character), None) if !is_shortcut => Some(character),
            _ => None,
        }
    }

    /// What this key does to a field, if it came so fast that the field had no focus yet.
    pub fn early_typing(&self) -> Option<Typing> {
        if self.in_field {
            None
        } else if self.name == "Backspace" {
            Some(Typing::Backspace)
        } else {
            self.character().map(Typing::Character)
        }
    }

    /// The letter that a shortcut such as Ctrl+Z goes by. On a layout with no Latin letters, that is
    /// the letter in the same place on an English keyboard. `code` is as in `KeyboardEvent.code`.
    pub fn shortcut_name(name: String, code: &str) -> String {
        match code.strip_prefix("Key") {
            Some(letter) if !name.is_ascii() => letter.to_ascii_lowercase(),
            _ => name,
        }
    }

    /// Where this key moves a cursor, as in a spreadsheet.
    pub fn moves(&self, from: Position, size: Size) -> Option<Position> {
        let Position { row, col } = from;
        let far = size.rows + size.cols;
        let distance = if self.command { far } else { 1 };
        let (row, col) = match self.name.as_str() {
            _ if self.alt => return None,
            "ArrowUp" => (row.saturating_sub(distance), col),
            "ArrowDown" => (row + distance, col),
            "ArrowLeft" => (row, col.saturating_sub(distance)),
            "ArrowRight" => (row, col + distance),
            "Home" => (if self.command { 0 } else { row }, 0),
            "End" => (if self.command { far } else { row }, far),
            "PageUp" if !self.command => (row.saturating_sub(self.page), col),
            "PageDown" if !self.command => (row + self.page, col),
            _ => return None,
        };
        Some(size.clamp(Position::new(row, col)))
    }
}
