//! The calls around the current one, laid out for drawing.

use crate::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CallState {
    First,
    Repeated,
    Cached,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CallNode {
    pub at: Position,
    pub column: usize,
    pub level: usize,
    /// The caller's column, if the caller is in view. It is one level up.
    pub caller: Option<usize>,
    pub state: CallState,
    pub on_stack: bool,
    pub current: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CallTree {
    pub nodes: Vec<CallNode>,
    pub levels: usize,
    pub stack: Vec<Position>,
    /// Some earlier calls are out of view.
    pub partial: bool,
}
