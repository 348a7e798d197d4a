//! The learner's tokens, with what the edits need to know of brackets and statements.

use std::ops::Range;

use crate::source::{Language, Token, TokenKind, tokens};

/// A line with one of these belongs to the learner's own tests or printing.
const OF_TESTS: [&str; 5] = ["print", "assert", "console", "import", "require"];

/// Texts to put in place of ranges of bytes, in order.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Edit {
    pub line: usize,
    pub pieces: Vec<(Range<usize>, String)>,
}

impl Edit {
    pub fn applied_to(&self, source: &str) -> String {
        let mut edited = source.to_owned();
        for (range, text) in self.pieces.iter().rev() {
            edited.replace_range(range.clone(), text);
        }
        edited
    }
}

pub(super) struct Code<'a> {
    pub source: &'a str,
    pub is_python: bool,
    /// Without comments. All indices are into this.
    pub tokens: Vec<Token<'a>>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a str, language: Language) -> Self {
        let tokens =
            tokens(source, language).into_iter().filter(|token| token.kind != TokenKind::Comment).collect();
        Self { source, is_python: language == Language::Python, tokens }
    }

    /// Those that may be edited.
    pub fn indices(&self) -> impl Iterator<Item = usize> + use<> {
        let mut indices = Vec::new();
        let mut first = 0;
        for line in self.tokens.chunk_by(|a, b| a.line == b.line) {
            if !line.iter().any(|token| OF_TESTS.contains(&token.text)) {
                indices.extend(first..first + line.len());
            }
            first += line.len();
        }
        indices.into_iter()
    }

    /// Empty past the end.
    pub fn text(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| token.text)
    }

    pub fn before(&self, index: usize) -> &'a str {
        index.checked_sub(1).map_or("", |index| self.text(index))
    }

    pub fn is(&self, index: usize, kind: TokenKind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == kind)
    }

    /// Whether a value can end with this token, so that a sign after it has two operands.
    pub fn ends_value(&self, index: usize) -> bool {
        self.is(index, TokenKind::Name)
            || self.is(index, TokenKind::Number)
            || matches!(self.text(index), ")" | "]")
    }

    pub fn ends_line(&self, index: usize) -> bool {
        self.tokens.get(index + 1).is_none_or(|next| next.line > self.tokens[index].line)
    }

    pub fn starts_line(&self, index: usize) -> bool {
        index == 0 || self.ends_line(index - 1)
    }

    fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        let last = &self.tokens[tokens.end - 1];
        self.tokens[tokens.start].start..last.start + last.text.len()
    }

    pub fn slice(&self, tokens: Range<usize>) -> &'a str {
        if tokens.is_empty() { "" } else { &self.source[self.bytes(&tokens)] }
    }

    /// The range must not be empty.
    pub fn replace(&self, tokens: Range<usize>, text: impl Into<String>) -> Edit {
        Edit { line: self.tokens[tokens.start].line, pieces: vec![(self.bytes(&tokens), text.into())] }
    }

    pub fn replace_one(&self, index: usize, text: impl Into<String>) -> Edit {
        self.replace(index..index + 1, text)
    }

    /// A new line above this token's, with the same indentation.
    pub fn line_above(&self, index: usize, text: &str) -> (Range<usize>, String) {
        let start = self.source[..self.tokens[index].start].rfind('\n').map_or(0, |end| end + 1);
        let indentation: String =
            self.source[start..].chars().take_while(|c| matches!(c, ' ' | '\t')).collect();
        (start..start, format!("{indentation}{text}\n"))
    }

    /// The bracket that closes this one.
    pub fn closing(&self, opening: usize) -> Option<usize> {
        let mut depth = 0;
        (opening..self.tokens.len()).find(|&index| {
            depth += nesting(self.text(index));
            depth == 0
        })
    }

    /// The expression that starts here, up to the end of its statement or its argument.
    pub fn expression(&self, start: usize) -> Range<usize> {
        let mut depth = 0;
        for index in start..self.tokens.len() {
            depth += nesting(self.text(index));
            if depth < 0 || (depth == 0 && matches!(self.text(index), ";" | ",")) {
                return start..index;
            }
            let goes_on = !self.ends_value(index) && self.is(index, TokenKind::Symbol)
                || matches!(self.text(index + 1), "." | "?" | ":");
            if depth == 0 && self.ends_line(index) && !goes_on {
                return start..index + 1;
            }
        }
        start..self.tokens.len()
    }

    /// What each assignment assigns and each `return` returns.
    pub fn results(&self) -> impl Iterator<Item = Range<usize>> {
        let starts = self.indices().filter(|&index| matches!(self.text(index), "=" | "return"));
        starts.map(|index| self.expression(index + 1)).filter(|result| {
            !result.is_empty()
                && !result.clone().any(|index| matches!(self.text(index), "=" | "=>" | "function" | "for"))
        })
    }

    /// The end of `name[a][b]`, if that starts here.
    pub fn double_index(&self, name: usize) -> Option<usize> {
        let indexed =
            |end: usize| self.closing(end).filter(|_| self.text(end) == "[").map(|closing| closing + 1);
        indexed(indexed(name + 1).filter(|_| self.is(name, TokenKind::Name))?)
    }
}

fn nesting(text: &str) -> i32 {
    match text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}
