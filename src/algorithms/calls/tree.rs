//! The part of the call tree around the current call.

use super::{Calls, Kind};
use crate::Position;

const EVENTS_SHOWN: usize = 160;
const COLUMNS_SHOWN: usize = 10;
const LEVELS_SHOWN: usize = 7;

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

impl Calls {
    pub(super) fn tree(&self) -> CallTree {
        let events = &self.log[self.played.saturating_sub(EVENTS_SHOWN)..self.played];
        let mut stack = self.stack.clone();
        for event in events.iter().rev() {
            event.play(&mut stack, false);
        }
        let node = |at: Position, column, caller, state| CallNode {
            at,
            column,
            level: at.depth(),
            caller,
            state,
            on_stack: false,
            current: false,
        };
        let mut nodes: Vec<CallNode> =
            stack.iter().map(|&at| node(at, 0, Some(0), CallState::First)).collect();
        let mut open: Vec<usize> = (0..nodes.len()).collect();
        let (mut column, mut current, mut descending) = (0, 0, true);
        for event in events {
            let at = event.play(&mut stack, true);
            let state = match event.kind {
                Kind::Return => {
                    (current, descending) = (open.pop().unwrap_or(0), false);
                    continue;
                }
                Kind::FirstCall => CallState::First,
                Kind::RepeatedCall => CallState::Repeated,
                Kind::CacheHit => CallState::Cached,
            };
            // A first call sits under its caller, and a second starts a new column.
            column += usize::from(!descending);
            (current, descending) = (nodes.len(), state != CallState::Cached);
            nodes.push(node(at, column, open.last().map(|&caller| nodes[caller].column), state));
            open.extend(descending.then_some(current));
        }
        nodes[current].current = true;
        for index in open {
            nodes[index].on_stack = true;
        }
        let all_levels = self.size.last().depth() + 1;
        let levels = all_levels.min(LEVELS_SHOWN);
        let top = nodes[current].level.saturating_sub(LEVELS_SHOWN - 2).min(all_levels - levels);
        let left = column.saturating_sub(COLUMNS_SHOWN - 1);
        let total = nodes.len();
        nodes.retain(|node| {
            (top..top + levels).contains(&node.level)
                && (node.column >= left || node.on_stack || node.current)
        });
        for node in &mut nodes {
            (node.column, node.level) = (node.column.saturating_sub(left), node.level - top);
            node.caller = node.caller.filter(|_| node.level > 0).map(|caller| caller.saturating_sub(left));
        }
        CallTree {
            partial: nodes.len() < total || self.played > EVENTS_SHOWN,
            nodes,
            levels,
            stack: self.stack.clone(),
        }
    }
}
