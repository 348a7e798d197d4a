//! What the checker asks of a runner, and what it hears back. `web/code/protocol.d.ts` says more.
//! A runner only runs: it is never told the answers.

use std::rc::Rc;

use crate::Dungeon;
use crate::source::{Entry, Language};

/// The checker is written as `async` functions over this trait. So it waits for a worker in the page,
/// runs straight through against a stand-in in tests, and is stopped by being dropped.
pub(crate) trait Runner {
    async fn describe(&mut self, language: Language) -> Runtime;

    /// A reply for each request.
    async fn run(&mut self, requests: Vec<Request>) -> Result<Vec<Reply>, Halt>;

    fn report(&mut self, progress: Progress);
}

/// Whether a language is ready to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Runtime {
    Stored,
    ToDownload { bytes: u64 },
    LeftOut,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Request {
    pub language: Language,
    pub source: Rc<str>,
    pub entry: Entry,
    pub inputs: Inputs,
    pub options: Options,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Inputs {
    /// For a function.
    Dungeons(Vec<Dungeon>),
    /// For a whole program.
    Texts(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Options {
    /// The source is loaded afresh for each call, so that no call can affect another.
    pub isolated: bool,
    /// For one call. The request ends with the first call that takes longer.
    pub limit_ms: u32,
    pub keep_printed: bool,
    pub count_steps: bool,
}

impl Options {
    /// One call after another, as on a judge.
    pub const fn in_a_row(limit_ms: u32) -> Self {
        Self { isolated: false, limit_ms, keep_printed: false, count_steps: false }
    }

    pub const fn alone(limit_ms: u32) -> Self {
        Self { isolated: true, ..Self::in_a_row(limit_ms) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reply {
    /// In the order of the inputs. A runner may end early, but gives at least one.
    Ran(Vec<Call>),
    /// The source does not compile, or fails as it loads.
    Refused(Fault),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Call {
    pub ending: Ending,
    /// `None` where nobody timed it.
    pub ms: Option<f64>,
    pub steps: Option<u64>,
    pub printed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ending {
    Returned(Value),
    Crashed(Fault),
    Timeout { line: Option<usize> },
}

impl Ending {
    /// The whole number that was returned, if one was.
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Returned(value) => value.number,
            Self::Crashed(_) | Self::Timeout { .. } => None,
        }
    }

    pub fn is_timeout(&self) -> bool {
        matches!(self, Self::Timeout { .. })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Value {
    /// As the language shows it: `None`, `NaN` and `inf` are results too.
    pub text: String,
    pub number: Option<i64>,
}

impl Value {
    /// Beyond this, a float no longer holds every whole number.
    const LARGEST_EXACT: f64 = 9_007_199_254_740_992.0;

    pub fn new(text: String, number: Option<f64>) -> Self {
        let whole = number.filter(|number| number.fract() == 0.0 && number.abs() <= Self::LARGEST_EXACT);
        Self { text, number: whole.map(|number| number as i64) }
    }
}

/// An error in the learner's code.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fault {
    /// The language's own name for it, or one of those in the protocol.
    pub name: String,
    pub message: String,
    /// From 1.
    pub line: Option<usize>,
}

/// Why nothing could be run. It says nothing about the learner's code.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Halt {
    NoPolicy,
    NoWorker,
    /// The one-file copy has no such runtime.
    LeftOut,
    NotLoaded,
    Broken(String),
}

impl Halt {
    pub fn describe(&self, language: Language) -> String {
        let language = language.name();
        match self {
            Self::NoPolicy => {
                "This copy of the app has no content security policy, so it cannot keep code apart \
                from your saved work. It does not run code. Use a copy that was made by scripts/build."
                    .into()
            }
            Self::NoWorker => {
                "This browser or this site does not allow the separate worker that keeps code apart \
                from your saved work, so your code was not run. The rest of the app still works."
                    .into()
            }
            Self::LeftOut => format!(
                "This one-file copy of the app leaves {language} out, because it is large. It runs JavaScript \
                and TypeScript. Use the full site to check {language}."
            ),
            Self::NotLoaded => {
                format!(
                    "The files that run {language} could not be downloaded. Check your connection, then try again."
                )
            }
            Self::Broken(cause) => {
                format!(
                    "{language} could not be started in this browser. This is not a fault in your code. ({cause})"
                )
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    /// In bytes. When all are there, the runtime is starting.
    Loading {
        loaded: u64,
        total: u64,
    },
    Starting,
    Testing {
        done: usize,
        total: usize,
    },
    Shrinking,
}
