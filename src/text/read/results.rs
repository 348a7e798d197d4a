//! Takes out what a judge or a worksheet says about a dungeon: answers, and what the code printed.

use std::borrow::Cow;

use super::cell;
use super::likelihood::{is_infinity, names_other};

/// Words that may come before the one that says what a label is, as in `Your Code's output is:`.
const FILLERS: &str = "your my the it its s code program correct right sample actual standard jury \
                       participant for last executed custom test final";
/// A label is looked for among this many characters.
const LABEL_LENGTH: usize = 60;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Label {
    Input,
    Case,
    /// One number follows.
    Answer,
    /// Numbers or a table follow.
    Output,
    /// Anything may follow.
    Printed,
}

impl Label {
    pub fn is_result(self) -> bool {
        matches!(self, Self::Answer | Self::Output | Self::Printed)
    }
}

/// What the line says will follow it.
pub(super) fn label(line: &str) -> Option<Label> {
    let line = line.trim_start_matches([' ', '\t', '*', '"', '#', '/', '|', '>', ',', ';']);
    if !line.starts_with(char::is_alphabetic) {
        return None;
    }
    let start = line.chars().take(LABEL_LENGTH).collect::<String>().to_ascii_lowercase();
    let lead = start.split([':', ',', ';', '\t', '=']).next()?;
    let is_filler = |word: &str| word.is_empty() || FILLERS.split(' ').any(|filler| filler == word);
    let word = lead.split(|c: char| !c.is_alphanumeric()).find(|word| !is_filler(word))?;
    // Code has such names too, as in `stdout.write`.
    let is_whole =
        start.split_once(word)?.1.trim_start_matches([' ', '*']).chars().next().is_none_or(|c| c == ':');
    Some(match word {
        "input" | "stdin" | "输入" => Label::Input,
        "example" | "case" | "testcase" => Label::Case,
        "stdout" | "stderr" | "标准输出" if is_whole => Label::Printed,
        "debug" if lead.trim_end() == "debug output" => Label::Printed,
        "output" | "outputs" | "explanation" | "输出" => Label::Output,
        "expected" if lead.contains("output") => Label::Output,
        "expected" | "answer" | "answers" | "ans" | "预期结果" => Label::Answer,
        "result" if has_value(line) => Label::Answer,
        "got" | "want" if is_whole => Label::Answer,
        _ if lead.trim_end().strip_suffix(" output") == Some(word) => Label::Output,
        _ => return None,
    })
}

/// Whether the text is a judge's report on a single input.
pub(super) fn is_one_report(text: &str) -> bool {
    let labels = || text.lines().filter_map(label);
    labels().filter(|&label| label == Label::Input).count() == 1 && labels().any(Label::is_result)
}

/// Whether the line is the label of a result that stands below it.
pub(super) fn awaits_result(line: &str) -> bool {
    label(line).is_some_and(|label| Section::under(label, line) == Section::Awaiting(Label::Output))
}

/// The number in `Sample Output 2` is not a result.
fn has_value(label: &str) -> bool {
    label
        .split_once([':', ',', ';', '\t', '=', '|'])
        .is_some_and(|(_, rest)| rest.contains(|c: char| c.is_ascii_digit()))
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Empty,
    Value,
    Row,
    Words,
}

/// Judged by the start of the line.
fn kind(line: &str) -> Kind {
    let pieces = line.split([' ', '\t', ',', ';', '|', '\n']).filter(|piece| !piece.is_empty()).take(8);
    let mut kind = Kind::Empty;
    for piece in pieces.filter(|piece| !piece.starts_with("```")) {
        if !cell::is_numeric(cell::parse(piece)) && !is_infinity(piece) {
            return Kind::Words;
        }
        kind = if kind == Kind::Empty { Kind::Value } else { Kind::Row };
    }
    kind
}

/// Where a line stands.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    Outside,
    Input,
    /// Under a label whose result has not come yet.
    Awaiting(Label),
    /// Among the lines of a result, which are all of one kind.
    Result(Kind),
    Printed,
}

impl Section {
    fn under(label: Label, line: &str) -> Self {
        match label {
            Label::Input | Label::Case => Self::Input,
            Label::Printed => Self::Printed,
            _ if has_value(line) && !line.contains("xplanation") => Self::Outside,
            Label::Answer if line.contains(|c: char| c.is_ascii_digit()) => Self::Outside,
            _ => Self::Awaiting(label),
        }
    }

    /// The section of the next line, which is no label.
    fn then(self, line: &str, is_after_gap: bool) -> Self {
        if matches!(self, Self::Outside | Self::Input | Self::Printed) {
            return self;
        }
        // A short line of words is the title of the next case.
        let is_aside = || line.split(' ').count() > 5 || line.trim() == "Download" || names_other(line);
        match (self, kind(line)) {
            (Self::Awaiting(_), Kind::Empty) => self,
            (Self::Awaiting(Label::Output), Kind::Words) if is_aside() => self,
            (Self::Awaiting(Label::Answer), Kind::Row) if is_after_gap => Self::Outside,
            (Self::Awaiting(_), kind @ (Kind::Value | Kind::Row)) => Self::Result(kind),
            (Self::Result(Kind::Row), Kind::Value) => Self::Result(Kind::Value),
            (Self::Result(so_far), kind) if kind == so_far => self,
            _ => Self::Outside,
        }
    }
}

/// The text with the lines of results emptied. Their labels stay.
pub(super) fn blank(text: &str) -> Cow<'_, str> {
    if !text.lines().filter_map(label).any(Label::is_result) {
        return Cow::Borrowed(text);
    }
    let is_panel = text.lines().filter_map(label).any(|label| label == Label::Input);
    let mut out = String::with_capacity(text.len());
    let mut section = Section::Outside;
    let mut previous = "";
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        // What the code printed may look like a title.
        let ends_printing =
            |label: Label| label.is_result() || (label == Label::Input && !line.contains('['));
        let label = label(line).filter(|&label| section != Section::Printed || ends_printing(label));
        section = match label {
            Some(label) => Section::under(label, line),
            None => section.then(line, kind(previous) == Kind::Empty),
        };
        let kept = match section {
            Section::Printed if label.is_some() => line.split(':').next().unwrap_or(line),
            Section::Printed | Section::Result(_) => "",
            Section::Outside if is_panel && is_figure(previous, line, lines.peek().unwrap_or(&"")) => "",
            _ => line,
        };
        out.extend([kept, "\n"]);
        previous = line;
    }
    Cow::Owned(out)
}

/// A panel's `10 /1120` or `3 ms`, which has no rows around it.
fn is_figure(previous: &str, line: &str, next: &str) -> bool {
    let is_numbers = |line| matches!(kind(line), Kind::Value | Kind::Row);
    let is_alone = line.starts_with('/') || (!is_numbers(previous) && !is_numbers(next));
    let is_dungeon =
        kind(line) == Kind::Row || (is_numbers(line) && label(next).is_some_and(Label::is_result));
    line.trim_start_matches([' ', '/']).starts_with(|c: char| c.is_ascii_digit())
        && !line.contains([',', '[', ']', '{', '}'])
        && is_alone
        && !is_dungeon
}
