//! One run of the code, line by line, as a runner records it. `web/code/trace.d.ts` says more.

use super::ending::{Ending, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub tables: Vec<Table>,
    pub steps: Vec<Step>,
    /// `None` if the recording was cut short.
    pub ending: Option<Ending>,
    pub printed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub name: String,
    pub shape: Shape,
    pub lengths: Vec<usize>,
    pub is_input: bool,
    pub shares_rows: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Grid,
    Row,
    Map,
    Calls,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Step {
    pub line: usize,
    /// Each name with its value.
    pub variables: Vec<(String, String)>,
    pub reads: Vec<Place>,
    pub writes: Vec<Place>,
    pub changes: Vec<(Place, Content)>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub table: usize,
    pub key: Vec<i64>,
}

/// What an entry holds. The text is empty if the entry is gone.
pub(crate) type Content = Value;
