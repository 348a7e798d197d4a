//! The pieces of slow work that the page asks of the checker, as values.

use super::check::{Report, check};
use super::program::{NotRun, Program};
use super::runner::{Call, Halt, Runner, Runtime};
use super::suite::LARGE_LIMIT_MS;
use crate::Dungeon;
use crate::source::Language;

/// A larger download waits until the user has agreed to it.
const MOST_BYTES_UNASKED: u64 = 15_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Job {
    Describe(Language),
    Check { program: Program, may_download: bool },
    RunOn(Program, Dungeon),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    Described(Runtime),
    NeedsDownload { bytes: u64 },
    Checked(Result<Report, Halt>),
    Ran(Result<Call, NotRun>),
}

impl Job {
    pub async fn perform(self, runner: &mut impl Runner) -> Finding {
        match self {
            Self::Describe(language) => Finding::Described(runner.describe(language).await),
            Self::Check { program, may_download } => match runner.describe(program.language).await {
                Runtime::ToDownload { bytes } if bytes > MOST_BYTES_UNASKED && !may_download => {
                    Finding::NeedsDownload { bytes }
                }
                _ => Finding::Checked(check(runner, program).await),
            },
            Self::RunOn(program, dungeon) => {
                Finding::Ran(program.run_on(runner, &dungeon, LARGE_LIMIT_MS).await)
            }
        }
    }
}
