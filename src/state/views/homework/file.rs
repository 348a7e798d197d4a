//! One student's file.

use std::rc::Rc;

use crate::checking::Mark;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct File {
    pub name: String,
    /// Only results are stored, so a reload loses it.
    pub source: Option<Rc<str>>,
    pub mark: Option<Mark>,
    /// The size of the runtime that it waits for.
    pub(super) download: Option<u64>,
}

impl File {
    pub(super) fn is_waiting(&self) -> bool {
        self.mark.is_none() && self.source.is_some() && self.download.is_none()
    }
}
