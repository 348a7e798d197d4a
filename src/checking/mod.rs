//! Checks a learner's code: the tests, the shrinking and the verdict. A [`runner::Runner`] does the running.

mod check;
mod draft;
pub(crate) mod faults;
mod forms;
mod job;
mod judge_io;
mod program;
pub(crate) mod round_trip;
pub(crate) mod runner;
mod shrink;
mod submission;
pub(crate) mod suite;
mod tally;
pub(crate) mod test_set;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod verdict;
pub(crate) mod wording;

pub(crate) use check::check;
pub(crate) use draft::Draft;
pub(crate) use job::{Finding, Job};
pub(crate) use program::{NotRun, Program};
pub(crate) use submission::{MAX_SOURCE_BYTES, Submission, runs_in_page};
pub(crate) use verdict::Verdict;
