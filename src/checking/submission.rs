//! Code as the learner hands it in, and what can be told from it without running it.

use std::rc::Rc;

use super::program::Program;
use super::verdict::Obstacle;
use crate::dungeon::Problem;
use crate::source::{self, Entry, Function, Language, Parameter, Role};

pub(crate) const MAX_SOURCE_BYTES: usize = 200 * 1024;

pub(crate) fn runs_in_page(language: Language) -> bool {
    match language {
        Language::Python | Language::JavaScript | Language::TypeScript | Language::Cpp => true,
        Language::Java | Language::Rust | Language::Other => false,
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Submission {
    /// With the same lines as the learner's text.
    pub source: Rc<str>,
    pub language: Language,
    /// The likeliest first.
    pub entries: Vec<Entry>,
    pub problem: Problem,
}

impl Submission {
    /// With nothing known of it yet.
    pub fn unread(source: Rc<str>) -> Self {
        Self { source, language: Language::Other, entries: Vec::new(), problem: Problem::Dungeon }
    }

    /// With no language, it is detected.
    pub fn read(text: &str, language: Option<Language>) -> Self {
        if text.len() > MAX_SOURCE_BYTES {
            return Self { language: language.unwrap_or(Language::Other), ..Self::unread(text.into()) };
        }
        let source = source::cleaned(text);
        let language = language.unwrap_or_else(|| source::detect(&source));
        Self { entries: source::entries(&source, language), language, ..Self::unread(source.into()) }
    }

    pub fn file_name(&self) -> &'static str {
        match self.language {
            Language::Python => "solution.py",
            Language::JavaScript => "solution.js",
            Language::TypeScript => "solution.ts",
            Language::Cpp => "solution.cpp",
            Language::Java => "Solution.java",
            Language::Rust => "solution.rs",
            Language::Other => "solution.txt",
        }
    }

    pub fn entry(&self, name: Option<&str>) -> Option<&Entry> {
        self.entries.iter().find(|entry| name.is_none_or(|name| entry.is_called(name)))
    }

    pub fn check_length(&self) -> Result<(), Obstacle> {
        if self.source.len() > MAX_SOURCE_BYTES {
            Err(Obstacle::TooLong)
        } else if self.source.trim().is_empty() {
            Err(Obstacle::Empty)
        } else {
            Ok(())
        }
    }

    /// The function that judges call for this problem comes first, if there is one.
    pub fn for_problem(mut self, problem: Problem) -> Self {
        if let Some(index) = self.entries.iter().position(|entry| entry.is_called(problem.function()))
            && problem != Problem::Dungeon
        {
            self.entries[..=index].rotate_right(1);
        }
        Self { problem, ..self }
    }

    /// What to run in the page.
    pub fn program(&self, entry: Option<&str>) -> Result<Program, Obstacle> {
        self.check_length()?;
        if !runs_in_page(self.language) {
            return Err(Obstacle::OtherLanguage);
        }
        let entry = match (self.entry(entry), entry) {
            (Some(entry), _) => entry.clone(),
            (None, Some(name)) => return Err(Obstacle::NoSuchEntry(name.into())),
            // A syntax error may be hiding the function, and the compiler has the better message for that.
            (None, None) => usual_entry(),
        };
        Ok(Program { problem: self.problem, ..Program::new(self.language, self.source.clone(), entry) })
    }
}

pub(super) fn usual_entry() -> Entry {
    let grid = Parameter { role: Role::Grid, declaration: "vector<vector<int>>& dungeon".into() };
    Entry::Function(Function {
        owner: None,
        name: "calculateMinimumHP".into(),
        is_static: false,
        parameters: vec![grid],
        line: 0,
    })
}
