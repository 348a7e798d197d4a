//! Messages that are not errors.

use super::action::Action;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    /// A button's label and what it does.
    pub offer: Option<(String, Action)>,
    /// Stays until it is dismissed, not only until the user's next move.
    pub stays: bool,
}

impl Notice {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), offer: None, stays: false }
    }

    pub fn lasting(text: impl Into<String>) -> Self {
        Self { stays: true, ..Self::new(text) }
    }

    pub fn offering(self, label: impl Into<String>, action: impl Into<Action>) -> Self {
        Self { offer: Some((label.into(), action.into())), ..self }
    }

    pub(super) fn offers(&self, action: &Action) -> bool {
        self.offer.as_ref().is_some_and(|(_, offered)| offered == action)
    }
}
