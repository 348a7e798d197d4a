//! Finds out how a whole program reads its input, by trying each form on a few dungeons.

use strum::VariantArray;

use super::judge_io::{Form, Input, Output};
use super::program::{NotRun, Program};
use super::runner::{Call, Ending, Options, Runner};
use super::suite::SMALL_LIMIT_MS;
use crate::Dungeon;
use crate::dungeon::random::Dice;
use crate::dungeon::{Problem, Size};

/// A result that is further than this from the answer says nothing about the form.
const FAR: u64 = 1_000;

/// The form in which the program comes nearest to the answers. `None` if it reads none of them to the end.
pub(super) async fn find(runner: &mut impl Runner, program: &Program) -> Result<Option<Form>, NotRun> {
    let mut dice = Dice::new(5);
    let (low, high) = match program.problem {
        Problem::Dungeon => (-40, -10),
        Problem::UniquePaths => (0, 0),
        Problem::MinPathSum => (10, 40),
    };
    let probes = [(2, 2), (3, 3), (1, 1), (2, 3), (3, 2)]
        .map(|(rows, cols)| dice.dungeon(Size::new(rows, cols), low, high));
    let mut best: Option<(u64, Form)> = None;
    for &input in Input::VARIANTS {
        let trial = Program { form: Form { input, ..Form::default() }, ..program.clone() };
        let calls = trial.run_all(runner, &probes, Options::alone(SMALL_LIMIT_MS / 2)).await?;
        if calls.iter().all(could_not_read) {
            continue;
        }
        for &output in Output::VARIANTS {
            let distance = distance(program.problem, &probes, &calls, output);
            if best.is_none_or(|(least, _)| distance < least) {
                best = Some((distance, Form { input, output }));
            }
        }
        if best.is_some_and(|(least, _)| least == 0) {
            break;
        }
    }
    Ok(best.map(|(_, form)| form))
}

fn could_not_read(call: &Call) -> bool {
    const OF_READING: [&str; 5] = ["EndOfInput", "EOFError", "ValueError", "JSONDecodeError", "SyntaxError"];
    matches!(&call.ending, Ending::Crashed(fault) if OF_READING.contains(&fault.name.as_str()))
}

/// Code that is only a little wrong still shows its form, since in any other it reads other dungeons.
fn distance(problem: Problem, probes: &[Dungeon], calls: &[Call], output: Output) -> u64 {
    let distance_at = |(index, probe): (usize, &Dungeon)| match calls.get(index) {
        Some(Call { ending: Ending::Returned(_), printed, .. }) => {
            let result = output.read(printed).number;
            result.map_or(FAR, |result| result.abs_diff(problem.answer(probe)).min(FAR))
        }
        Some(call) if could_not_read(call) => 3 * FAR,
        _ => 2 * FAR,
    };
    probes.iter().enumerate().map(distance_at).sum()
}
