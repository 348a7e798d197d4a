//! The part of the call tree around the current call.

use super::{Calls, Kind};
use crate::Position;
use crate::algorithms::call_tree::{CallNode, CallState, CallTree};

const EVENTS_SHOWN: usize = 160;
const COLUMNS_SHOWN: usize = 8;
const LEVELS_SHOWN: usize = 7;

/// Without the finished calls whose callers were cut away. A caller comes before its calls.
fn connected(nodes: Vec<CallNode>) -> Vec<CallNode> {
    let mut kept: Vec<CallNode> = Vec::new();
    for node in nodes {
        let is_caller = |other: &CallNode| Some(other.column) == node.caller && other.level + 1 == node.level;
        if node.level == 0 || node.on_stack || node.current || kept.iter().any(is_caller) {
            kept.push(node);
        }
    }
    kept
}

impl Calls {
    pub(super) fn tree(&self) -> CallTree {
        let events = &self.log[self.played.saturating_sub(EVENTS_SHOWN)..self.played];
        let mut stack = self.stack.clone();
        for event in events.iter().rev() {
            event.take_back(&mut stack);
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
        let mut column = 0;
        let mut current = 0;
        let mut descending = true;
        for event in events {
            let at = event.play(&mut stack);
            let state = match event.kind {
                Kind::Return => {
                    current = open.pop().unwrap_or(0);
                    descending = false;
                    continue;
                }
                Kind::FirstCall => CallState::First,
                Kind::RepeatedCall => CallState::Repeated,
                Kind::CacheHit => CallState::Cached,
            };
            // A first call sits under its caller, and a second starts a new column.
            if !descending {
                column += 1;
            }
            current = nodes.len();
            descending = state != CallState::Cached;
            nodes.push(node(at, column, open.last().map(|&caller| nodes[caller].column), state));
            if descending {
                open.push(current);
            }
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
            node.column = node.column.saturating_sub(left);
            node.level -= top;
            node.caller = node.caller.filter(|_| node.level > 0).map(|caller| caller.saturating_sub(left));
        }
        let nodes = connected(nodes);
        CallTree {
            partial: nodes.len() < total || self.played > EVENTS_SHOWN,
            nodes,
            levels,
            stack: self.stack.clone(),
        }
    }
}
