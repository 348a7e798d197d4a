//! The pieces of slow work that the page asks of the checker, as values.

use std::rc::Rc;

use super::cause::{self, Agreement};
use super::check::{Report, check};
use super::from_each_room::FromEachRoom;
use super::marking::{Mark, mark};
use super::program::{NotRun, Program};
use super::repair::{self, Repair};
use super::runner::{Call, Halt, Runner, Runtime};
use super::submission::{Submission, runs_in_page};
use super::suite::LARGE_LIMIT_MS;
use super::trace::Trace;
use super::verdict::Verdict;
use crate::Dungeon;
use crate::source::Language;
use crate::teaching::course::Goal;

/// A larger download waits until the user has agreed to it.
const MOST_BYTES_UNASKED: u64 = 15_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Job {
    Describe(Language),
    Check {
        program: Program,
        may_download: bool,
    },
    RunOn(Program, Dungeon),
    /// On the verdict's dungeon.
    FromEachRoom(Program, Verdict),
    Cause(Program, Verdict),
    Trace {
        program: Program,
        dungeon: Dungeon,
        has_passed: bool,
    },
    Repair(Program, Verdict, Goal),
    /// One file of homework. Its name may tell its language.
    Mark {
        name: String,
        source: Rc<str>,
        may_download: bool,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    Described(Runtime),
    NeedsDownload { bytes: u64 },
    Checked(Result<Report, Halt>),
    Ran(Result<Call, NotRun>),
    FromEachRoom(Result<(FromEachRoom, Option<Agreement>), NotRun>),
    Cause(Result<Option<Agreement>, NotRun>),
    Traced(Result<Trace, NotRun>),
    Repaired(Result<Repair, NotRun>),
    Marked(Mark),
}

impl Job {
    pub async fn perform(self, runner: &mut impl Runner) -> Finding {
        match self {
            Self::Describe(language) => Finding::Described(runner.describe(language).await),
            Self::Check { program, may_download } => match large_download(runner, program.language).await {
                Some(bytes) if !may_download => Finding::NeedsDownload { bytes },
                _ => Finding::Checked(check(runner, program).await),
            },
            Self::Mark { name, source, may_download } => {
                let submission = Submission::read(&source, Language::from_file_name(&name));
                match large_download(runner, submission.language).await {
                    Some(bytes) if !may_download => Finding::NeedsDownload { bytes },
                    _ => Finding::Marked(mark(runner, &submission).await),
                }
            }
            Self::FromEachRoom(program, verdict) => {
                Finding::FromEachRoom(first_hint(runner, &program, &verdict).await)
            }
            Self::Cause(program, verdict) => Finding::Cause(cause::find(runner, &program, &verdict).await),
            Self::Trace { program, dungeon, has_passed } => {
                let trace = Trace::run(runner, &program, &dungeon).await;
                Finding::Traced(if has_passed { trace.map(Trace::trusted) } else { trace })
            }
            Self::Repair(program, verdict, goal) => {
                Finding::Repaired(repair::search(runner, &program, &verdict, goal).await)
            }
            Self::RunOn(program, dungeon) => {
                Finding::Ran(program.run_on(runner, &dungeon, LARGE_LIMIT_MS).await)
            }
        }
    }
}

async fn large_download(runner: &mut impl Runner, language: Language) -> Option<u64> {
    if !runs_in_page(language) {
        return None;
    }
    match runner.describe(language).await {
        Runtime::ToDownload { bytes } if bytes > MOST_BYTES_UNASKED => Some(bytes),
        _ => None,
    }
}

async fn first_hint(
    runner: &mut impl Runner,
    program: &Program,
    verdict: &Verdict,
) -> Result<(FromEachRoom, Option<Agreement>), NotRun> {
    let answers = match verdict.specimen() {
        Some(specimen) => FromEachRoom::run(runner, program, &specimen.dungeon).await?,
        None => FromEachRoom::default(),
    };
    // Finding a cause takes the whole suite. The hint waits for that only where it may change the picture.
    let agreement = if cause::may_fill_forwards(program, verdict) {
        cause::find(runner, program, verdict).await?
    } else {
        None
    };
    Ok((answers, agreement))
}
