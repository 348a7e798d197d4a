//! A verdict in sentences.

use super::faults;
use super::runner::{Ending, Fault, Value};
use super::submission::MAX_SOURCE_BYTES;
use super::verdict::{Evidence, Interference, Obstacle, Specimen, Timeout, Timing, Verdict};
use crate::Dungeon;
use crate::dungeon::Problem;
use crate::source::Language;
use crate::teaching::course::BLANK;
use crate::text::words::{count, number, quote};
use crate::text::write::Format;

/// A larger dungeon is named by its size.
const MOST_ROOMS_WRITTEN: usize = 16;

pub(crate) struct Wording {
    pub title: &'static str,
    /// The first says what happened, and any others add to it.
    pub paragraphs: Vec<String>,
    /// The language's own message.
    pub original: Option<String>,
}

impl Wording {
    pub fn of(verdict: &Verdict, language: Language, problem: Problem) -> Self {
        match verdict {
            Verdict::Passed(evidence) => Self::new("Passed", passed(evidence)),
            Verdict::Wrong(specimen, value) => Self::new("Wrong answer", [wrong(problem, specimen, value)]),
            Verdict::Crashed(specimen, fault) => {
                let size = specimen.dungeon.size();
                let what = format!(
                    "On this {size} dungeon, your code stopped with an error{}.",
                    on_line(fault.line)
                );
                Self::of_fault("Crashed", &what, fault)
            }
            Verdict::Stateful(interference) => {
                Self::new("Wrong after other calls", stateful(problem, interference))
            }
            Verdict::Endless(specimen, timeout) => {
                Self::new("It does not finish", endless(specimen, timeout))
            }
            Verdict::Slow(specimen, timeout) => Self::new("Too slow", slow(specimen, timeout)),
            Verdict::Refused(fault) => Self::refused(fault, language),
            Verdict::Unusable(obstacle) => {
                Self::new("Nothing was checked", [obstacle_text(obstacle, language, problem)])
            }
        }
    }

    /// All of it as one text.
    pub fn message(&self) -> String {
        self.paragraphs.iter().chain(&self.original).cloned().collect::<Vec<_>>().join(" ")
    }

    fn new(title: &'static str, paragraphs: impl Into<Vec<String>>) -> Self {
        Self { title, paragraphs: paragraphs.into(), original: None }
    }

    fn of_fault(title: &'static str, what: &str, fault: &Fault) -> Self {
        let text = faults::meaning(fault).map_or(what.to_owned(), |meaning| format!("{what} {meaning}"));
        Self {
            original: faults::has_details(fault).then(|| faults::original(fault)),
            ..Self::new(title, [text])
        }
    }

    fn refused(fault: &Fault, language: Language) -> Self {
        if let Some(reason) = faults::lacking(fault, language) {
            let text = format!("{reason} Your solution was not judged, and it may well be correct.");
            Self::new("It cannot run here", [text])
        } else if faults::is_compile_error(fault) {
            let what = format!("{} could not read your code{}.", language.name(), on_line(fault.line));
            Self::of_fault("It does not compile", &what, fault)
        } else {
            let what = format!(
                "Your code stopped with an error{} before any dungeon was tested.",
                on_line(fault.line)
            );
            Self::of_fault("It does not load", &what, fault)
        }
    }
}

pub(crate) fn on_line(line: Option<usize>) -> String {
    line.map(|line| format!(" on line {line}")).unwrap_or_default()
}

/// A result inside a sentence.
pub(crate) fn result(value: &Value) -> String {
    value.number.map_or_else(|| value.text.clone(), number)
}

/// What a call did, after "your code".
pub(crate) fn did(ending: &Ending) -> String {
    match ending {
        Ending::Returned(value) => format!("gives {}", result(value)),
        Ending::Crashed(fault) => {
            format!("stops with an error{} ({})", on_line(fault.line), faults::original(fault))
        }
        Ending::Timeout { .. } => "does not finish in time".into(),
    }
}

pub(crate) fn duration(ms: f64) -> String {
    match ms {
        ..1.0 => "less than 1 ms".into(),
        ..999.5 => format!("{ms:.0} ms"),
        _ if (ms % 1000.0).abs() < f64::EPSILON => count((ms / 1000.0) as usize, "second"),
        _ => format!("{:.1} seconds", ms / 1000.0),
    }
}

fn named(dungeon: &Dungeon) -> String {
    if dungeon.rooms().len() <= MOST_ROOMS_WRITTEN {
        Format::Json.rooms(dungeon).trim().into()
    } else {
        format!("a {} dungeon", dungeon.size())
    }
}

fn passed(evidence: &Evidence) -> Vec<String> {
    let mut paragraphs = vec![format!(
        "Your code gave the correct answer on all {}. That is strong evidence, but it is not a proof.",
        count(evidence.total(), "test dungeon")
    )];
    let growth = evidence.steps.map(|[(small, few), (large, many)]| {
        let ratio = many as f64 / few as f64;
        let reading = match ratio {
            ..6.0 => "So its work grows at most about as fast as the number of rooms. That is fast.",
            _ => "So its work grows faster than the number of rooms.",
        };
        format!("From {small} to {large} there are 4 times as many rooms, and it takes {ratio:.1} times as many steps. {reading}")
    });
    let growth = growth
        .or_else(|| times(&evidence.timings).map(|times| format!("On random dungeons it took {times}.")));
    let time = evidence
        .largest
        .map(|largest| format!("Its slowest {} dungeon took {}.", largest.size, duration(largest.ms)));
    paragraphs.extend(growth.into_iter().chain(time).reduce(|growth, time| format!("{growth} {time}")));
    paragraphs
}

fn times(timings: &[Timing]) -> Option<String> {
    let times: Vec<String> =
        timings.iter().map(|timing| format!("{} at {}", duration(timing.ms), timing.size)).collect();
    (!times.is_empty()).then(|| times.join(", then "))
}

fn wrong(problem: Problem, specimen: &Specimen, value: &Value) -> String {
    let note = match value.text.as_str() {
        "None" | "undefined" => {
            " So your function returned nothing. Check that it reaches a return statement. Printing the answer does not return it."
        }
        text if text.starts_with(['"', '\'']) => " Your result is text, and it must be a number.",
        _ => "",
    };
    format!(
        "On this {} dungeon, your code gives {}. The correct answer is {}.{note}",
        specimen.dungeon.size(),
        result(value),
        number(problem.answer(&specimen.dungeon))
    )
}

fn stateful(problem: Problem, interference: &Interference) -> Vec<String> {
    let Interference { earlier, later, ending } = interference;
    let before =
        earlier.as_ref().map_or("other calls".into(), |earlier| format!("a call with {}", named(earlier)));
    vec![
        format!(
            "On {}, your code gives the correct answer, {}, when that is the first call. After {before}, it {} there.",
            named(later),
            number(problem.answer(later)),
            did(ending)
        ),
        "A judge calls your code many times in a row. Look for a global variable, a class variable or a default \
        argument that keeps its value from one call to the next."
            .into(),
    ]
}

fn endless(specimen: &Specimen, timeout: &Timeout) -> Vec<String> {
    let place =
        timeout.line.map(|line| format!(" It was on line {line} when it was stopped.")).unwrap_or_default();
    vec![format!(
        "Your code did not finish this {} dungeon in {}. This dungeon is very small, so the code is \
        probably in a loop that never ends.{place}",
        specimen.dungeon.size(),
        duration(timeout.limit_ms.into())
    )]
}

fn slow(specimen: &Specimen, timeout: &Timeout) -> Vec<String> {
    let rooms = specimen.dungeon.rooms();
    let is_uniform = rooms.iter().all(|&room| room == rooms[0]);
    let sort =
        if is_uniform { format!(", in which every room is {},", number(rooms[0])) } else { String::new() };
    let mut paragraphs = vec![format!(
        "Your code gave the correct answer on {}. But it did not finish this {} dungeon{sort} in {}.",
        count(timeout.passed, "dungeon"),
        specimen.dungeon.size(),
        duration(timeout.limit_ms.into())
    )];
    paragraphs.extend(
        times(&timeout.timings).map(|times| format!("On smaller dungeons of the same kind it took {times}.")),
    );
    paragraphs
}

fn obstacle_text(obstacle: &Obstacle, language: Language, problem: Problem) -> String {
    match obstacle {
        Obstacle::Empty => "There is no code yet. Paste or type your solution first.".into(),
        Obstacle::TooLong => format!("The code is longer than the limit of {} KB.", MAX_SOURCE_BYTES / 1024),
        Obstacle::NoEntry => format!(
            "We could not tell what to call in this {} code, so it was not judged. Add a function such as \
            {}(dungeon) that takes the dungeon and returns the answer.",
            language.name(),
            problem.function()
        ),
        Obstacle::NoSuchEntry(name) => format!("The code has no function called {} that takes a dungeon.", quote(name)),
        Obstacle::Blank(line) => format!("Line {line} still has a blank. Replace each {BLANK} with your own code."),
        Obstacle::OtherLanguage if problem != Problem::Dungeon => format!(
            "{} can be checked in Python, JavaScript, TypeScript and C++. Your solution was not judged.",
            problem.name()
        ),
        Obstacle::OtherLanguage => "This language does not run in the page, so the solution was not judged. \
            My code can make a file of tests for you to run yourself."
            .into(),
        Obstacle::UnknownInput => "Your program could not read any of the usual forms of input, so it was not judged. \
            Make it read the numbers of rows and columns, and then the rows. Or give it a function that takes the dungeon."
            .into(),
    }
}
