//! The types of `web/code/protocol.d.ts`.

use js_sys::{Array, Int32Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use crate::Dungeon;
use crate::browser::to_js;
use crate::checking::runner::{self, Inputs, Value};
use crate::source::{self, Role};

/// How long a request may go on, so that progress can be shown between requests.
const BUDGET_MS: u32 = 250;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Request<'a> {
    language: &'static str,
    source: &'a str,
    entry: Entry<'a>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    inputs: Array,
    isolated: bool,
    limit_ms: u32,
    budget_ms: u32,
    keep_printed: bool,
    count_steps: bool,
    most_steps: Option<u32>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Entry<'a> {
    Function { owner: Option<&'a str>, name: &'a str, parameters: Vec<Parameter<'a>> },
    Program,
}

#[derive(Serialize)]
pub(super) struct Parameter<'a> {
    role: &'static str,
    declaration: &'a str,
}

#[derive(Serialize)]
struct Grid {
    columns: u32,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    rooms: Int32Array,
}

pub(super) fn inputs(inputs: &Inputs) -> Array {
    let grid =
        |dungeon: &Dungeon| to_js(&Grid { columns: dungeon.columns() as u32, rooms: dungeon.rooms().into() });
    match inputs {
        Inputs::Dungeons(dungeons) => dungeons.iter().map(grid).collect(),
        Inputs::Texts(texts) => texts.iter().map(JsValue::from).collect(),
    }
}

impl<'a> From<&'a runner::Request> for Request<'a> {
    fn from(request: &'a runner::Request) -> Self {
        Self {
            language: request.language.id(),
            source: &request.source,
            entry: Entry::from(&request.entry),
            inputs: inputs(&request.inputs),
            isolated: request.options.isolated,
            limit_ms: request.options.limit_ms,
            budget_ms: BUDGET_MS,
            keep_printed: request.options.keep_printed,
            count_steps: request.options.count_steps,
            most_steps: request.options.most_steps.map(|steps| steps as u32),
        }
    }
}

impl<'a> From<&'a source::Entry> for Entry<'a> {
    fn from(entry: &'a source::Entry) -> Self {
        let source::Entry::Function(function) = entry else { return Self::Program };
        let parameter = |parameter: &'a source::Parameter| Parameter {
            role: match parameter.role {
                Role::Grid => "grid",
                Role::Rows => "rows",
                Role::Columns => "columns",
                Role::RowLengths => "row-lengths",
            },
            declaration: &parameter.declaration,
        };
        Self::Function {
            owner: function.owner.as_deref(),
            name: &function.name,
            parameters: function.parameters.iter().map(parameter).collect(),
        }
    }
}

/// The replies are read as flat records, which is much faster than as tagged ones.
#[derive(Deserialize)]
pub(super) struct Reply {
    calls: Option<Vec<Call>>,
    fault: Option<Fault>,
}

#[derive(Deserialize)]
struct Call {
    ending: Ending,
    ms: f64,
    steps: Option<f64>,
    printed: String,
}

#[derive(Deserialize)]
pub(super) struct Ending {
    text: Option<String>,
    number: Option<f64>,
    fault: Option<Fault>,
    line: Option<usize>,
}

#[derive(Deserialize)]
pub(super) struct Fault {
    name: String,
    message: String,
    line: Option<usize>,
}

impl From<Reply> for runner::Reply {
    fn from(reply: Reply) -> Self {
        match reply.fault {
            Some(fault) => Self::Refused(fault.into()),
            None => Self::Ran(reply.calls.into_iter().flatten().map(runner::Call::from).collect()),
        }
    }
}

impl From<Call> for runner::Call {
    fn from(call: Call) -> Self {
        let steps = call.steps.map(|steps| steps as u64);
        Self { ending: call.ending.into(), ms: Some(call.ms), steps, printed: call.printed }
    }
}

impl From<Ending> for runner::Ending {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending { fault: Some(fault), .. } => Self::Crashed(fault.into()),
            Ending { text: Some(text), number, .. } => Self::Returned(Value::new(text, number)),
            Ending { line, .. } => Self::Timeout { line },
        }
    }
}

impl From<Fault> for runner::Fault {
    fn from(fault: Fault) -> Self {
        Self { name: fault.name, message: fault.message, line: fault.line }
    }
}

#[derive(Deserialize)]
pub(super) struct Runtime {
    bytes: f64,
    stored: bool,
    available: bool,
}

impl From<Runtime> for runner::Runtime {
    fn from(runtime: Runtime) -> Self {
        match runtime {
            Runtime { available: false, .. } => Self::LeftOut,
            Runtime { stored: true, .. } => Self::Stored,
            Runtime { bytes, .. } => Self::ToDownload { bytes: bytes as u64 },
        }
    }
}
