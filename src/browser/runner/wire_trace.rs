//! The types of `web/code/trace.d.ts`.

use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::wire::{Ending, Entry, Fault, inputs};
use crate::checking::record::{self, Record, Shape};
use crate::checking::runner::{self, Value};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Request<'a> {
    language: &'static str,
    source: &'a str,
    entry: Entry<'a>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    input: JsValue,
    most_steps: u32,
    longest_side: u32,
}

impl<'a> From<&'a runner::TraceRequest> for Request<'a> {
    fn from(request: &'a runner::TraceRequest) -> Self {
        Self {
            language: request.language.id(),
            source: &request.source,
            entry: Entry::from(&request.entry),
            input: inputs(&request.input).get(0),
            most_steps: request.most_steps as u32,
            longest_side: request.longest_side as u32,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Trace {
    fault: Option<Fault>,
    tables: Vec<Table>,
    steps: Vec<Step>,
    ending: Option<Ending>,
    printed: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Table {
    name: String,
    kind: String,
    lengths: Vec<usize>,
    is_input: bool,
    shares_rows: bool,
}

#[derive(Deserialize)]
struct Step {
    line: usize,
    variables: Vec<Variable>,
    reads: Vec<Change>,
    writes: Vec<Change>,
    changes: Vec<Change>,
}

#[derive(Deserialize)]
struct Variable {
    name: String,
    text: String,
}

/// With no text, it is only a place.
#[derive(Deserialize)]
struct Change {
    table: usize,
    key: Vec<f64>,
    text: Option<String>,
    number: Option<f64>,
}

impl Change {
    fn place(&self) -> record::Place {
        // Keys far outside any dungeon need not stay apart, and must not overflow.
        record::Place {
            table: self.table,
            key: self.key.iter().map(|&part| i64::from(part as i32)).collect(),
        }
    }
}

impl From<Trace> for Result<Record, runner::Fault> {
    fn from(trace: Trace) -> Self {
        if let Some(fault) = trace.fault {
            return Err(fault.into());
        }
        Ok(Record {
            tables: trace.tables.into_iter().map(record::Table::from).collect(),
            steps: trace.steps.into_iter().map(record::Step::from).collect(),
            ending: trace.ending.map(runner::Ending::from),
            printed: trace.printed,
        })
    }
}

impl From<Table> for record::Table {
    fn from(table: Table) -> Self {
        let shape = match table.kind.as_str() {
            "grid" => Shape::Grid,
            "row" => Shape::Row,
            "calls" => Shape::Calls,
            _ => Shape::Map,
        };
        Self {
            name: table.name,
            shape,
            lengths: table.lengths,
            is_input: table.is_input,
            shares_rows: table.shares_rows,
        }
    }
}

impl From<Step> for record::Step {
    fn from(step: Step) -> Self {
        let change =
            |change: Change| (change.place(), Value::new(change.text.unwrap_or_default(), change.number));
        Self {
            line: step.line,
            variables: step.variables.into_iter().map(|variable| (variable.name, variable.text)).collect(),
            reads: step.reads.iter().map(Change::place).collect(),
            writes: step.writes.iter().map(Change::place).collect(),
            changes: step.changes.into_iter().map(change).collect(),
        }
    }
}
