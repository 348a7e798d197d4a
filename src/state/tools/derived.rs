//! Something worked out from the dungeon in slices, and dropped when the dungeon changes.

use crate::state::document::Document;

/// How many rooms' worth of long work is done before the page gets a turn.
pub(super) const SLICE: usize = 100_000;

pub(crate) struct Derived<T> {
    /// With the revision that it is for.
    value: Option<(u32, T)>,
    done: bool,
}

impl<T> Default for Derived<T> {
    fn default() -> Self {
        Self { value: None, done: false }
    }
}

impl<T> Derived<T> {
    pub fn get(&self) -> Option<&T> {
        match &self.value {
            Some((_, value)) if self.done => Some(value),
            _ => None,
        }
    }

    /// Does one slice, and says whether the work is done.
    pub fn work(
        &mut self,
        document: &Document,
        start: impl FnOnce() -> T,
        slice: impl FnOnce(&mut T) -> bool,
    ) -> bool {
        if self.value.as_ref().is_some_and(|(revision, _)| *revision != document.revision()) {
            *self = Self::default();
        }
        if !self.done {
            let (_, value) = self.value.get_or_insert_with(|| (document.revision(), start()));
            self.done = slice(value);
        }
        self.done
    }
}
