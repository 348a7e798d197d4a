//! The learner's own code at work: its steps, and its table on the board.

mod layout;
mod placing;
mod table;

pub(crate) use table::TableView;

use super::program::{NotRun, Program};
use super::record::Record;
use super::runner::{Ending, Runner, TraceRequest};
use crate::dungeon::{Problem, Size};
use crate::source::{Entry, Language};
use crate::{Dungeon, Position, solve};
use placing::Placing;
use table::Reading;

pub(crate) const LARGEST: Size = Size::new(10, 10);
pub(crate) const MOST_STEPS: usize = 1_500;
/// More than any need in the reference dungeon.
const LARGE_ORB: i32 = 500;

pub(crate) fn can_trace(language: Language) -> bool {
    matches!(language, Language::Python | Language::JavaScript | Language::TypeScript)
}

pub(crate) fn fits(dungeon: &Dungeon) -> bool {
    LARGEST.contains(dungeon.size().last())
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trace {
    pub record: Record,
    /// The likeliest to be the table first.
    pub tables: Vec<TableView>,
}

impl Trace {
    /// A failing dungeon is often too small to show how a table is laid out and what it means. So that is
    /// learned from a second run, on a dungeon of demons in which a lower limit of 1 plays no part.
    pub async fn run(runner: &mut impl Runner, program: &Program, dungeon: &Dungeon) -> Result<Self, NotRun> {
        let mut reference =
            Dungeon::literal(&[&[-11, -29, -7, -40], &[-23, -5, -37, -13], &[-31, -17, -19, -3]]);
        match program.problem {
            Problem::Dungeon => {}
            Problem::UniquePaths => reference.rescale(0, 0),
            Problem::MinPathSum => reference.rescale(-1, 0),
        }
        let mut readings = readings(&record(runner, program, &reference).await?, &reference);
        if program.problem == Problem::Dungeon && readings.iter().any(Reading::is_one_less) {
            reference.set(Position::START, LARGE_ORB);
            let record = record(runner, program, &reference).await?;
            for reading in &mut readings {
                reading.heed_lower_limit(&Placing::new(&record, &reference));
            }
        }
        let record = record(runner, program, dungeon).await?;
        let (placing, solution) = (Placing::new(&record, dungeon), solve(dungeon));
        let mut tables = Vec::new();
        for variable in placing.variables() {
            let known = readings
                .iter()
                .find(|reading| reading.names.iter().any(|name| variable.names.contains(name)));
            let reading = known.cloned().or_else(|| Reading::of(&record, &placing, &variable, dungeon));
            tables.extend(
                reading.map(|reading| TableView::new(&record, &placing, &variable, &reading, &solution)),
            );
        }
        // Only the dungeon's tables have known meanings.
        for table in tables.iter_mut().filter(|_| program.problem != Problem::Dungeon) {
            table.leave_unjudged();
        }
        tables.sort_by_key(|table| std::cmp::Reverse(table.likelihood));
        Ok(Self { record, tables })
    }

    /// For code that has passed the check, whose tables cannot be called wrong.
    pub fn trusted(mut self) -> Self {
        for table in &mut self.tables {
            table.trust();
        }
        self
    }
}

fn readings(record: &Record, dungeon: &Dungeon) -> Vec<Reading> {
    let placing = Placing::new(record, dungeon);
    let readings = placing
        .variables()
        .into_iter()
        .filter_map(|variable| Reading::of(record, &placing, &variable, dungeon));
    readings.filter(|reading| reading.rooms_written > 0).collect()
}

async fn record(runner: &mut impl Runner, program: &Program, dungeon: &Dungeon) -> Result<Record, NotRun> {
    let request = TraceRequest {
        language: program.language,
        source: program.source.clone(),
        entry: program.entry.clone(),
        input: program.inputs(std::slice::from_ref(dungeon)),
        most_steps: MOST_STEPS,
        longest_side: dungeon.rows().max(dungeon.columns()) + 2,
    };
    let mut record = runner.trace(request).await?.map_err(NotRun::Refused)?;
    if let (Entry::Program, Some(Ending::Returned(value))) = (&program.entry, &mut record.ending) {
        *value = program.form.output.read(&record.printed);
    }
    Ok(record)
}
