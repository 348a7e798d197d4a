//! A text that was rewritten as lines, and remembers where each came from.

use super::{ReadError, Reading};

#[derive(Default)]
pub(super) struct Rewritten {
    text: String,
    /// For each line after the first, its offset in the source.
    origins: Vec<usize>,
}

impl Rewritten {
    /// Adds what stands for the source from `origin` on.
    pub fn push(&mut self, text: &str, origin: usize) {
        self.text.push_str(text);
        self.origins.extend(text.matches('\n').map(|_| origin));
    }

    /// An error points into the source.
    pub fn read(
        &self,
        source: &str,
        read: fn(&str) -> Result<Vec<Reading>, ReadError>,
    ) -> Result<Vec<Reading>, ReadError> {
        read(&self.text).map_err(|error| error.moved(&self.text, source, &self.origins))
    }
}
