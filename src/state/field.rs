//! The text field that opens on a room.

use crate::text::number::is_minus;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Typing {
    /// The browser's field now holds this.
    Text(String),
    /// A key that came before the browser's field had the focus.
    Character(char),
    Backspace,
    /// The ± button, for number pads that have no minus.
    FlipSign {
        is_selected: bool,
    },
}

#[derive(Default)]
pub(crate) struct Field {
    text: String,
    /// All of the text is selected, so the next key replaces it.
    is_selected: bool,
    /// ± was pressed on selected text. If that text is replaced, the ± was meant for the new number.
    negates_replacement: bool,
}

impl Field {
    pub fn new(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub fn selected(text: String) -> Self {
        Self { is_selected: true, ..Self::new(text) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_selected(&self) -> bool {
        self.is_selected
    }

    /// Whether it holds no more than a sign.
    pub fn is_unfinished(&self) -> bool {
        let text = self.text.trim();
        text.strip_prefix(|sign| is_minus(sign) || sign == '+').unwrap_or(text).is_empty()
    }

    pub fn apply(&mut self, typing: Typing) {
        let mut kept = if self.is_selected { String::new() } else { self.text.clone() };
        match typing {
            Typing::Text(text) => self.set(text),
            Typing::Character(character) => {
                kept.push(character);
                self.set(kept);
            }
            Typing::Backspace => {
                kept.pop();
                self.set(kept);
            }
            Typing::FlipSign { is_selected } => {
                self.text = match self.text.strip_prefix(is_minus) {
                    Some(digits) => digits.into(),
                    None => format!("-{}", self.text.trim_start_matches('+')),
                };
                self.is_selected = is_selected;
                self.negates_replacement = is_selected && !self.negates_replacement;
            }
        }
    }

    fn set(&mut self, text: String) {
        let is_added_to = text.len() > self.text.len() && text.starts_with(&self.text);
        let negates =
            self.negates_replacement && !is_added_to && text.starts_with(|c: char| c.is_ascii_digit());
        *self = Self::new(if negates { format!("-{text}") } else { text });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sign_button_flips_the_number_that_the_user_ends_with() {
        let flip = || Typing::FlipSign { is_selected: true };
        let text = |text: &str| Typing::Text(text.into());
        for (room, typings, expected) in [
            ("-5", vec![flip(), text("8")], "-8"),
            ("-5", vec![flip(), text("5")], "-5"),
            ("3", vec![flip(), text("8"), text("-81")], "-81"),
            ("-5", vec![flip()], "5"),
            ("-5", vec![flip(), text("50")], "50"),
            ("3", vec![flip(), flip(), text("8")], "8"),
            ("3", vec![text("8"), Typing::FlipSign { is_selected: false }], "-8"),
            ("-5", vec![Typing::Character('1'), Typing::Character('3')], "13"),
        ] {
            let mut field = Field::selected(room.into());
            for typing in typings.clone() {
                field.apply(typing);
            }
            assert_eq!(field.text(), expected, "{room} {typings:?}");
        }
    }
}
