//! For languages that do not run in the page: a file of tests goes to the learner's own compiler,
//! and what it prints comes back.

mod java;
mod output;
mod rust;

use std::fmt::Write;

use strum::VariantArray;

use super::check::failure;
use super::runner::{Call, Ending};
use super::shrink::fails;
use super::submission::Submission;
use super::suite::{Case, Kind};
use super::tally::Tally;
use super::verdict::Verdict;
use crate::dungeon::Problem;
use crate::source::{Entry, Function, Language};
use crate::teaching::search::weight;
use crate::text::link::checksum;
use crate::text::write::{Format, Layout};

/// For one call. Sites that run code for free allow about ten seconds in all.
const LIMIT_MS: u32 = 3_000;
/// A file must stay short enough to paste.
const MOST_RANDOM_CASES: usize = 150;
const CASES_ON_A_LINE: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoundTrip {
    pub kit: Kit,
    submission: Submission,
}

/// What the learner takes away.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kit {
    /// Their code and the tests, as one complete program.
    Java(Function),
    Rust(Function),
    /// Input for a program of their own.
    JudgeInput,
}

impl RoundTrip {
    pub fn new(submission: Submission, entry: Option<&str>) -> Self {
        let kit = match (submission.language, submission.entry(entry)) {
            (Language::Java, Some(Entry::Function(function))) => Kit::Java(function.clone()),
            (Language::Rust, Some(Entry::Function(function))) => Kit::Rust(function.clone()),
            _ => Kit::JudgeInput,
        };
        Self { kit, submission }
    }

    pub fn file_name(&self) -> &'static str {
        match self.kit {
            Kit::Java(_) => "Main.java",
            Kit::Rust(_) => "main.rs",
            Kit::JudgeInput => "input.txt",
        }
    }

    /// The learner's lines keep their numbers in it, so their compiler's messages fit the editor.
    pub fn file(&self) -> String {
        let cases = cases();
        let source = &self.submission.source;
        let fill = |template: &str, tests_line: &dyn Fn(&str) -> String| {
            let lines: Vec<String> =
                cases.chunks(CASES_ON_A_LINE).map(|cases| tests_line(&numbers(cases))).collect();
            template
                .replace("@FINGERPRINT@", &self.fingerprint(&cases))
                .replace("@LIMIT_MS@", &LIMIT_MS.to_string())
                .replace("@LAST_LINE@", &source.lines().count().to_string())
                .replace("@CASES@", &lines.join("\n"))
        };
        match &self.kit {
            Kit::Java(function) => {
                let (code, tests) = java::parts(source, function);
                code + &fill(&tests, &|line| format!("        + \"{line} \""))
            }
            Kit::Rust(function) => {
                let (code, tests) = rust::parts(source, function);
                code + &fill(&tests, &|line| format!("        {line}"))
            }
            Kit::JudgeInput => {
                let grids: String =
                    cases.iter().map(|(_, case)| Format::Judge.rooms(&case.dungeon())).collect();
                format!("{}\n{grids}", cases.len())
            }
        }
    }

    /// The verdict, or why the output cannot be used.
    pub fn judge(&self, printed: &str) -> Result<Verdict, String> {
        let cases = cases();
        let calls = match self.kit {
            Kit::Java(_) | Kit::Rust(_) => output::of_tests(printed, &self.fingerprint(&cases), cases.len())?,
            Kit::JudgeInput => output::of_program(printed, cases.len())?,
        };
        Ok(verdict(&cases, calls))
    }

    /// Differs if the code, the function or the tests do.
    fn fingerprint(&self, cases: &[(Kind, Case)]) -> String {
        let function = match &self.kit {
            Kit::Java(function) | Kit::Rust(function) => function.name.as_str(),
            Kit::JudgeInput => "",
        };
        checksum(format!("{}{function}{}", self.submission.source, numbers(cases)).as_bytes())
    }
}

fn cases() -> Vec<(Kind, Case)> {
    let of_kind = |&kind: &Kind| {
        let most = if kind == Kind::Random { MOST_RANDOM_CASES } else { usize::MAX };
        kind.cases().into_iter().take(most).map(move |case| (kind, case))
    };
    Kind::VARIANTS.iter().flat_map(of_kind).collect()
}

/// For each: rows, columns and a seed; then the lowest and highest room, or with seed 0 the rooms.
fn numbers(cases: &[(Kind, Case)]) -> String {
    let mut text = String::new();
    for (_, case) in cases {
        let rest = match case {
            Case::Rooms(dungeon) => format!("0 {}", Layout::plain(" ", " ").write(dungeon)),
            Case::Pattern(pattern) => format!("{} {} {}", pattern.seed, pattern.range.0, pattern.range.1),
        };
        let _ = write!(text, "{} {} {rest} ", case.size().rows, case.size().cols);
    }
    text.trim_end().into()
}

/// There is no second batch to shrink with, so the smallest failure in this one is shown.
fn verdict(cases: &[(Kind, Case)], calls: Vec<Call>) -> Verdict {
    let (mut tally, mut failures, mut timeout) = (Tally::default(), Vec::new(), None);
    for ((kind, case), call) in cases.iter().zip(calls) {
        let dungeon = case.dungeon();
        if let Ending::Timeout { line } = call.ending {
            timeout = Some(tally.timed_out(case, LIMIT_MS, line, String::new()));
        } else if fails(Problem::Dungeon, &dungeon, &call) {
            failures.push((dungeon, call));
        } else {
            tally.note_correct(*kind, case, &call);
        }
    }
    let smallest = failures.into_iter().min_by_key(|(dungeon, _)| weight(dungeon));
    let failed = smallest.and_then(|(dungeon, call)| failure(dungeon, call));
    failed.or(timeout).unwrap_or_else(|| Verdict::Passed(tally.into_evidence()))
}
