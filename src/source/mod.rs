//! Reads a learner's source code: which language it is in, and what to call for its answer.
//!
//! Nothing here parses a language in full, because the code may be broken. It runs as the user
//! types, so each function takes time in proportion to the text, and accepts any text.

mod braces;
mod candidates;
mod cleaning;
mod code;
mod definition;
mod detection;
mod entry;
mod indentation;
mod keywords;
mod language;
mod lexer;
mod parameters;
mod solution;
#[cfg(test)]
mod tests;

pub(crate) use candidates::entries;
pub(crate) use cleaning::cleaned;
pub(crate) use detection::detect;
pub(crate) use entry::{Entry, Function, Parameter, Role};
pub(crate) use language::Language;
pub(crate) use lexer::{Token, TokenKind, tokens};
pub(crate) use solution::is_solution;
