//! Dungeons and numbers as text.

pub(crate) mod band;
pub(crate) mod link;
pub(crate) mod number;
pub(crate) mod params;
pub(crate) mod read;
pub(crate) mod result;
pub(crate) mod stored;
pub(crate) mod verdict;
pub(crate) mod words;
pub(crate) mod write;
