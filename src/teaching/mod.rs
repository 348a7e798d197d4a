//! What the app says about a dungeon. Every number in it is computed.

pub(crate) mod arithmetic;
