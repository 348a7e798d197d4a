//! Dungeons and numbers as text.

pub(crate) mod link;
pub(crate) mod number;
pub(crate) mod words;
