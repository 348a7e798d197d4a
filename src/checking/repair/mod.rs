//! The search for one small change after which the code passes the whole check.

mod code;
mod missing_parts;
mod small_edits;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::rc::Rc;

use super::cause::{self, Agreement};
use super::check::{Outcome, test};
use super::other_suites;
use super::program::{NotRun, Program};
use super::runner::{Options, Progress, Reply, Runner};
use super::suite::{Case, Kind, SMALL_LIMIT_MS};
use super::verdict::Verdict;
use crate::Dungeon;
use crate::dungeon::Problem;
use crate::source::{Entry, Role, TokenKind, tokens};
use crate::teaching::course::Goal;
use code::{Code, Edit};

/// No solution to this problem needs more, and each edit is a copy of the whole source.
const MOST_EDITS: usize = 1_500;
const MOST_TOKENS: usize = 4_000;
const EDITS_AT_ONCE: usize = 40;
/// Steps are allowed to a call, and more for each room. An edit that takes more is taken to loop for ever.
const STEPS: usize = 6_000;
const STEPS_FOR_A_ROOM: usize = 600;
/// Recursion with no cache keeps within those steps on so many rooms.
const MOST_ROOMS_WITHOUT_A_CACHE: usize = 16;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Repair {
    Found(Mend),
    /// With it the code is correct on all that it finishes, which was the goal.
    FoundSlow(Mend),
    /// The method itself cannot work.
    Hopeless(Agreement),
    NoneOf {
        tried: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mend {
    pub line: usize,
    pub source: Rc<str>,
}

/// A line that a mend takes out or puts in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Difference<'a> {
    Removed(&'a str),
    Added(&'a str),
}

impl Mend {
    /// A mend changes a line in place or adds lines, and never moves one.
    pub fn differences<'a>(&'a self, original: &'a str) -> Vec<Difference<'a>> {
        let mut added = self.source.lines().count().saturating_sub(original.lines().count());
        let mut old = original.lines().peekable();
        let mut differences = Vec::new();
        for line in self.source.lines() {
            if old.next_if_eq(&line).is_some() {
                continue;
            }
            match added.checked_sub(1) {
                Some(fewer) => added = fewer,
                None => differences.extend(old.next().map(Difference::Removed)),
            }
            differences.push(Difference::Added(line));
        }
        differences
    }
}

/// Whether a small change might mend code with this verdict.
pub(crate) fn applies_to(verdict: &Verdict) -> bool {
    verdict.specimen().is_some()
}

pub(crate) async fn search(
    runner: &mut impl Runner,
    program: &Program,
    verdict: &Verdict,
    goal: Goal,
) -> Result<Repair, NotRun> {
    if let Some(agreement) =
        cause::find(runner, program, verdict).await?.filter(|found| found.cause.hopeless().is_some())
    {
        return Ok(Repair::Hopeless(agreement));
    }
    let edits = edits(program, verdict);
    let mut sieves = sieves(program.problem, verdict);
    if goal == Goal::Correct {
        for dungeons in &mut sieves {
            dungeons.retain(|dungeon| dungeon.rooms().len() <= MOST_ROOMS_WITHOUT_A_CACHE);
        }
    }
    let mut seen = BTreeSet::from([program.source.clone()]);
    for (round, batch) in edits.chunks(EDITS_AT_ONCE).enumerate() {
        runner.report(Progress::Mending { tried: round * EDITS_AT_ONCE, total: edits.len() });
        let mend = |edit: &Edit| Mend { line: edit.line, source: edit.applied_to(&program.source).into() };
        let mut mends: Vec<Mend> =
            batch.iter().map(mend).filter(|mend| seen.insert(mend.source.clone())).collect();
        for dungeons in &sieves {
            mends = sift(runner, program, mends, dungeons).await?;
        }
        for mend in mends {
            match test(runner, &mended(program, &mend), Options::in_a_row).await {
                Ok(Outcome::Passed(_)) => return Ok(Repair::Found(mend)),
                Ok(Outcome::TimedOut(slow)) if goal == Goal::Correct && slow.is_slow_only_when_large() => {
                    return Ok(Repair::FoundSlow(mend));
                }
                Err(halted @ NotRun::Halted(_)) => return Err(halted),
                Ok(_) | Err(NotRun::Refused(_)) => {}
            }
        }
    }
    Ok(Repair::NoneOf { tried: seen.len() - 1 })
}

fn mended(program: &Program, mend: &Mend) -> Program {
    Program { source: mend.source.clone(), ..program.clone() }
}

/// The plainest first, since the first that passes is offered.
fn edits(program: &Program, verdict: &Verdict) -> Vec<Edit> {
    let code = Code::new(&program.source, program.language);
    if code.tokens.len() > MOST_TOKENS {
        return Vec::new();
    }
    if matches!(verdict, Verdict::Slow(..)) {
        return missing_parts::caches(&code);
    }
    let kinds = [
        missing_parts::own_rows(&code),
        small_edits::operators(&code),
        small_edits::fewer_ones(&code),
        small_edits::constants(&code),
        missing_parts::returns(&code),
        missing_parts::limits(&code),
        missing_parts::base_cases(&code, grid_name(program)),
        small_edits::more_ones(&code),
        small_edits::names(&code),
    ];
    kinds.into_iter().flatten().take(MOST_EDITS).collect()
}

fn grid_name(program: &Program) -> Option<&str> {
    let Entry::Function(function) = &program.entry else { return None };
    let grid = function.parameters.iter().find(|parameter| parameter.role == Role::Grid)?;
    let name = tokens(&grid.declaration, program.language)
        .into_iter()
        .find(|token| token.kind == TokenKind::Name)?;
    Some(name.text)
}

/// Few edits get through the first of these, and hardly any that are wrong get through the second.
fn sieves(problem: Problem, verdict: &Verdict) -> Vec<Vec<Dungeon>> {
    let Some(specimen) = verdict.specimen().filter(|_| !matches!(verdict, Verdict::Slow(..))) else {
        return Vec::new();
    };
    let first = vec![specimen.dungeon.clone(), problem.example()];
    let sample =
        |kind: Kind, stride| other_suites::cases(problem, kind).into_iter().take(130).step_by(stride);
    let second = sample(Kind::Tiny, 7).chain(sample(Kind::Shapes, 9)).chain(sample(Kind::Traps, 30));
    vec![first, second.map(|case: Case| case.dungeon()).collect()]
}

/// Keeps the mends that are correct on these dungeons, as far as they get.
async fn sift(
    runner: &mut impl Runner,
    program: &Program,
    mends: Vec<Mend>,
    dungeons: &[Dungeon],
) -> Result<Vec<Mend>, NotRun> {
    if mends.is_empty() {
        return Ok(mends);
    }
    let rooms = dungeons.iter().map(|dungeon| dungeon.rooms().len()).max().unwrap_or(0);
    let options =
        Options { most_steps: Some(STEPS + STEPS_FOR_A_ROOM * rooms), ..Options::in_a_row(SMALL_LIMIT_MS) };
    let replies = runner
        .run(mends.iter().map(|mend| mended(program, mend).request(dungeons, options)).collect())
        .await?;
    let is_correct = |reply: Reply| {
        program.calls_in(reply).is_ok_and(|calls| {
            dungeons
                .iter()
                .zip(calls)
                .all(|(dungeon, call)| call.ending.number() == Some(program.problem.answer(dungeon)))
        })
    };
    Ok(mends.into_iter().zip(replies).filter_map(|(mend, reply)| is_correct(reply).then_some(mend)).collect())
}
