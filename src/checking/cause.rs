//! Names a mistake only if the code gives its results on the whole suite.

use strum::VariantArray;

use super::program::{NotRun, Program};
use super::runner::{Options, Progress, Runner};
use super::suite::{Case, Kind, SMALL_LIMIT_MS};
use super::verdict::Verdict;
use crate::Dungeon;
use crate::dungeon::Problem;
use crate::teaching::mistakes::Method;
use crate::teaching::mistakes::cause::{Cause, Suspect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Agreement {
    pub cause: Cause,
    pub method: Method,
    /// How many dungeons the code finished. It agreed on all of them.
    pub dungeons: usize,
}

/// The mistakes that give the code's result on the dungeon where it failed.
fn suspects(program: &Program, verdict: &Verdict) -> Vec<Suspect> {
    let (Verdict::Wrong(specimen, value), Problem::Dungeon) = (verdict, program.problem) else {
        return Vec::new();
    };
    let mut suspects = Suspect::named();
    suspects.retain(|suspect| Some(suspect.answer(&specimen.dungeon)) == value.number);
    suspects
}

pub(super) fn may_fill_forwards(program: &Program, verdict: &Verdict) -> bool {
    suspects(program, verdict).iter().any(|suspect| matches!(suspect.method, Method::Forward(_)))
}

/// Each call has a fresh load, so that the cause is of the method and not of what it leaves behind.
pub(crate) async fn find(
    runner: &mut impl Runner,
    program: &Program,
    verdict: &Verdict,
) -> Result<Option<Agreement>, NotRun> {
    let mut suspects = suspects(program, verdict);
    if suspects.is_empty() {
        return Ok(None);
    }
    let mut agreed = 0;
    runner.report(Progress::Comparing);
    'suite: for &kind in Kind::VARIANTS {
        if suspects.is_empty() {
            break;
        }
        let dungeons: Vec<Dungeon> = kind.cases().iter().map(Case::dungeon).collect();
        let mut rest = &dungeons[..];
        while !rest.is_empty() && !suspects.is_empty() {
            let calls = program.run_some(runner, rest, Options::alone(SMALL_LIMIT_MS)).await?;
            for (dungeon, call) in rest.iter().zip(&calls) {
                // An exponential method gives no result here, so it disagrees with nothing.
                if call.ending.is_timeout() && matches!(kind, Kind::Growing | Kind::Large) {
                    break 'suite;
                }
                suspects.retain(|suspect| Some(suspect.answer(dungeon)) == call.ending.number());
                agreed += 1;
            }
            rest = &rest[calls.len()..];
        }
    }
    Ok(suspects.first().and_then(|suspect| {
        Some(Agreement { cause: suspect.cause?, method: suspect.method, dungeons: agreed })
    }))
}
