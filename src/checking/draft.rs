//! What the learner has in the editor, as links and storage hold it.

use std::rc::Rc;

use super::submission::{MAX_SOURCE_BYTES, Submission};
use crate::dungeon::Problem;
use crate::source::Language;
use crate::text::link::packed_text;
use crate::text::params::Params;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Draft {
    pub text: Rc<str>,
    /// `None` unless the learner chose it.
    pub language: Option<Language>,
    /// The same for the function to test.
    pub entry: Option<String>,
    pub problem: Problem,
}

impl Draft {
    pub fn of(text: &str) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn is_too_long(&self) -> bool {
        self.text.len() > MAX_SOURCE_BYTES
    }

    /// `None` if there is no code among the parameters.
    pub fn parse(params: &Params) -> Result<Option<Self>, String> {
        let Some(packed) = params.get("code") else { return Ok(None) };
        Ok(Some(Self {
            text: packed_text::unpack(packed, MAX_SOURCE_BYTES)?.into(),
            language: params.parsed("code-language", Language::from_id)?,
            entry: params.get("entry").map(String::from),
            problem: Self::problem_in(params)?.unwrap_or_default(),
        }))
    }

    pub fn problem_in(params: &Params) -> Result<Option<Problem>, String> {
        params.parsed("problem", Problem::from_id)
    }

    pub fn read(&self) -> Submission {
        Submission::read(&self.text, self.language).for_problem(self.problem)
    }

    pub fn write(&self, params: &mut Params) {
        params.add_if(self.problem != Problem::Dungeon, "problem", self.problem.id());
        params.add_some("code-language", self.language.map(Language::id));
        params.add_some("entry", self.entry.as_ref());
        params.add("code", packed_text::pack(&self.text));
    }
}
