//! Messages that are not errors.

use super::{Action, State};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notice {
    pub text: String,
    /// A button's label and what it does.
    pub offer: Option<(String, Box<Action>)>,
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

    pub fn offering(self, label: impl Into<String>, action: Action) -> Self {
        Self { offer: Some((label.into(), Box::new(action))), ..self }
    }
}

impl State {
    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices.retain(|earlier| earlier.stays && *earlier != notice);
        self.notices.push(notice);
    }
}
