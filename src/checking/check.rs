//! The check: test, confirm a failure by itself, shrink it, and give the verdict.

use strum::VariantArray;

use super::program::{NotRun, Program};
use super::runner::{Call, Ending, Fault, Halt, Options, Progress, Runner};
use super::shrink::{fails, shrink};
use super::submission::usual_entry;
use super::suite::{Case, Kind, SMALL_LIMIT_MS};
use super::tally::Tally;
use super::verdict::{Evidence, Interference, Obstacle, Specimen, Verdict};
use super::{faults, forms, other_suites};
use crate::Dungeon;
use crate::dungeon::Problem;
use crate::source::Entry;
use crate::teaching::search::weight;

/// So many failures are shrunk, since each may end at another dungeon.
const FINDS: usize = 2;
/// Code that is slow on each of many small dungeons goes on to the next kind after this long.
const SMALL_KIND_BUDGET_MS: f64 = 4_000.0;

/// A verdict, with the program as it was run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub program: Program,
    pub verdict: Verdict,
}

pub(crate) async fn check(runner: &mut impl Runner, mut program: Program) -> Result<Report, Halt> {
    runner.report(Progress::Starting);
    let verdict = match judge(runner, &mut program).await {
        Ok(verdict) => verdict,
        Err(NotRun::Refused(fault)) if program.entry == usual_entry() && is_about_the_entry(&fault) => {
            Verdict::Unusable(Obstacle::NoEntry)
        }
        Err(NotRun::Refused(fault)) => Verdict::Refused(fault),
        Err(NotRun::Halted(halt)) => return Err(halt),
    };
    Ok(Report { program, verdict })
}

/// An error that has no line of the learner's is in the call that was made for them.
fn is_about_the_entry(fault: &Fault) -> bool {
    fault.name == "NoEntry" || fault.line.is_none()
}

async fn judge(runner: &mut impl Runner, program: &mut Program) -> Result<Verdict, NotRun> {
    if program.entry == Entry::Program {
        let Some(form) = forms::find(runner, program).await? else {
            return Ok(Verdict::Unusable(Obstacle::UnknownInput));
        };
        program.form = form;
    }
    let failures = match test(runner, program, Options::in_a_row).await? {
        Outcome::Passed(evidence) => return passed(runner, program, evidence).await,
        Outcome::TimedOut(verdict) => return with_printing(runner, program, verdict).await,
        Outcome::Failed(failures) => failures,
    };
    if let Some(verdict) = smallest_failure(runner, program, &failures).await? {
        return Ok(verdict);
    }
    // It failed only after other calls. A dungeon that fails by itself would be more useful.
    if let Outcome::Failed(alone) = test(runner, program, Options::alone).await?
        && let Some(verdict) = smallest_failure(runner, program, &alone).await?
    {
        return Ok(verdict);
    }
    interference(runner, program, failures).await.map(Verdict::Stateful)
}

pub(super) enum Outcome {
    Passed(Evidence),
    Failed(Failures),
    TimedOut(Verdict),
}

/// The first request in which anything failed.
pub(super) struct Failures {
    calls: Vec<(Dungeon, Call)>,
    problem: Problem,
    limit_ms: u32,
}

impl Failures {
    /// The smallest first.
    pub fn dungeons(&self) -> Vec<Dungeon> {
        let failing = self.calls.iter().filter(|(dungeon, call)| fails(self.problem, dungeon, call));
        let mut dungeons: Vec<Dungeon> = failing.map(|(dungeon, _)| dungeon.clone()).collect();
        dungeons.sort_by_cached_key(weight);
        dungeons
    }
}

/// Runs the suite until something is not correct.
pub(super) async fn test(
    runner: &mut impl Runner,
    program: &Program,
    options: fn(u32) -> Options,
) -> Result<Outcome, NotRun> {
    let suite: Vec<(Kind, Vec<Case>)> =
        Kind::VARIANTS.iter().map(|&kind| (kind, other_suites::cases(program.problem, kind))).collect();
    let total = suite.iter().map(|(_, cases)| cases.len()).sum();
    let mut tally = Tally::default();
    for (kind, cases) in suite {
        let limit_ms = kind.limit_ms();
        let dungeons: Vec<Dungeon> = cases.iter().map(Case::dungeon).collect();
        let (mut done, mut spent_ms) = (0, 0.0);
        while done < cases.len() && (kind != Kind::Random || spent_ms < SMALL_KIND_BUDGET_MS) {
            let calls = program.run_some(runner, &dungeons[done..], options(limit_ms)).await?;
            if dungeons[done..]
                .iter()
                .zip(&calls)
                .any(|(dungeon, call)| fails(program.problem, dungeon, call))
            {
                let calls = dungeons[done..].iter().cloned().zip(calls).collect();
                return Ok(Outcome::Failed(Failures { calls, problem: program.problem, limit_ms }));
            }
            for call in calls {
                if let Ending::Timeout { line } = call.ending {
                    return Ok(Outcome::TimedOut(tally.timed_out(
                        &cases[done],
                        limit_ms,
                        line,
                        call.printed,
                    )));
                }
                tally.note_correct(kind, &cases[done], &call);
                spent_ms += call.ms.unwrap_or(0.0);
                done += 1;
            }
            runner.report(Progress::Testing { done: tally.total(), total });
        }
    }
    Ok(Outcome::Passed(tally.into_evidence()))
}

/// Steps are the same on every run, which times are not.
async fn passed(
    runner: &mut impl Runner,
    program: &Program,
    mut evidence: Evidence,
) -> Result<Verdict, NotRun> {
    let squares = other_suites::squares_for_steps(program.problem);
    let options = Options { count_steps: true, ..Options::alone(SMALL_LIMIT_MS) };
    let calls = program.run_all(runner, &squares, options).await?;
    let steps_on = |index: usize| {
        let call = calls.get(index).filter(|call| call.ending.number().is_some())?;
        Some((squares[index].size(), call.steps.filter(|&steps| steps > 0)?))
    };
    evidence.steps = steps_on(0).zip(steps_on(1)).map(<[_; 2]>::from);
    Ok(Verdict::Passed(evidence))
}

/// Tests keep no printing, so code that loops is given a moment more to show what it prints.
async fn with_printing(
    runner: &mut impl Runner,
    program: &Program,
    mut verdict: Verdict,
) -> Result<Verdict, NotRun> {
    if let Verdict::Endless(specimen, _) = &mut verdict {
        specimen.printed = program.run_on(runner, &specimen.dungeon, SMALL_LIMIT_MS / 20).await?.printed;
    }
    Ok(verdict)
}

/// `None` if no failure repeats by itself.
async fn smallest_failure(
    runner: &mut impl Runner,
    program: &Program,
    failures: &Failures,
) -> Result<Option<Verdict>, NotRun> {
    runner.report(Progress::Shrinking);
    let (suspects, limit_ms) = (failures.dungeons(), failures.limit_ms);
    let calls = program.run_some(runner, &suspects, Options::alone(limit_ms)).await?;
    let confirmed =
        suspects.iter().zip(&calls).filter(|(dungeon, call)| fails(program.problem, dungeon, call));
    let mut shrunk = Vec::new();
    for (dungeon, _) in confirmed.take(FINDS) {
        shrunk.push(shrink(runner, program, dungeon.clone(), limit_ms).await?);
    }
    let Some(dungeon) = shrunk.into_iter().min_by_key(weight) else { return Ok(None) };
    // What is shown is what this last run did.
    let call = program.run_on(runner, &dungeon, limit_ms).await?;
    if let Ending::Crashed(fault) = &call.ending
        && let Some(ours) = faults::too_deep_for_us(fault, dungeon.rooms().len())
    {
        return Ok(Some(Verdict::Refused(ours)));
    }
    Ok(fails(program.problem, &dungeon, &call).then(|| failure(dungeon, call)).flatten())
}

/// The verdict on a call that gave a wrong result or crashed.
pub(super) fn failure(dungeon: Dungeon, call: Call) -> Option<Verdict> {
    let specimen = Specimen { dungeon, printed: call.printed };
    match call.ending {
        Ending::Returned(value) => Some(Verdict::Wrong(specimen, value)),
        Ending::Crashed(fault) => Some(Verdict::Crashed(specimen, fault)),
        Ending::Timeout { .. } => None,
    }
}

/// Looks for one earlier call that is enough to spoil the first that failed.
async fn interference(
    runner: &mut impl Runner,
    program: &Program,
    failures: Failures,
) -> Result<Interference, NotRun> {
    const PAIRS_TRIED: usize = 8;
    let mut calls = failures.calls;
    let first_failure =
        calls.iter().position(|(dungeon, call)| fails(program.problem, dungeon, call)).unwrap_or(0);
    let (later, call) = calls.swap_remove(first_failure);
    for (earlier, _) in calls.into_iter().take(first_failure).rev().take(PAIRS_TRIED) {
        let pair = [earlier.clone(), later.clone()];
        let mut replay = program.run_some(runner, &pair, Options::in_a_row(failures.limit_ms)).await?;
        if let Some(second) = replay.drain(1..).find(|second| fails(program.problem, &later, second)) {
            return Ok(Interference { earlier: Some(earlier), later, ending: second.ending });
        }
    }
    Ok(Interference { earlier: None, later, ending: call.ending })
}
