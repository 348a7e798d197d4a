//! Something worked out from the dungeon in slices, and dropped when the dungeon changes.

use super::Document;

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
        self.value.as_ref().filter(|_| self.done).map(|value| &value.1)
    }

    /// Does one slice, and says whether the work is done.
    pub fn work(
        &mut self,
        document: &Document,
        start: impl FnOnce() -> T,
        slice: impl FnOnce(&mut T) -> bool,
    ) -> bool {
        self.value.take_if(|value| value.0 != document.revision());
        let was_done = self.done && self.value.is_some();
        self.done =
            was_done || slice(&mut self.value.get_or_insert_with(|| (document.revision(), start())).1);
        self.done
    }
}
