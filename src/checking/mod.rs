//! Checks a learner's code: the tests, the shrinking, the verdict and the hints. A [`runner::Runner`] does the running.

pub(crate) mod cause;
mod check;
mod draft;
mod ending;
pub(crate) mod faults;
mod forms;
pub(crate) mod from_each_room;
mod job;
mod judge_io;
mod marking;
mod other_suites;
mod program;
pub(crate) mod record;
pub(crate) mod repair;
pub(crate) mod round_trip;
pub(crate) mod runner;
mod shrink;
mod submission;
pub(crate) mod suite;
mod tally;
pub(crate) mod test_set;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod trace;
pub(crate) mod verdict;
pub(crate) mod wording;

pub(crate) use check::{Report, check};
pub(crate) use draft::Draft;
pub(crate) use job::{Finding, Job};
pub(crate) use marking::Mark;
pub(crate) use program::{NotRun, Program};
pub(crate) use submission::{MAX_SOURCE_BYTES, Submission, runs_in_page};
pub(crate) use verdict::Verdict;
