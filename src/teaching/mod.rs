//! What the app says about a dungeon. Every number in it is computed.

pub(crate) mod course;
pub(crate) mod entries;
pub(crate) mod meaning;
pub(crate) mod mistakes;
pub(crate) mod printed_table;
pub(crate) mod proof;
pub(crate) mod questions;
pub(crate) mod rule;
pub(crate) mod search;
pub(crate) mod slips;
