//! One file of a class's homework: the check, and the cause, as a few plain values.

use super::cause;
use super::check::check;
use super::program::NotRun;
use super::runner::{Halt, Runner};
use super::submission::Submission;
use super::verdict::{Obstacle, Verdict};
use super::wording::{Wording, result};
use crate::Dungeon;
use crate::dungeon::Problem;
use crate::source::Language;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Mark {
    /// The verdict's title.
    pub verdict: String,
    pub has_passed: bool,
    pub message: String,
    /// The smallest that fails.
    pub dungeon: Option<Dungeon>,
    /// What the code gave there.
    pub result: Option<String>,
    pub cause: Option<String>,
    /// The cause's id, if it is a listed mistake.
    pub mistake: Option<String>,
}

impl Mark {
    pub fn not_run(reason: impl Into<String>) -> Self {
        Self { verdict: "Not run".into(), message: reason.into(), ..Self::default() }
    }

    fn of(verdict: &Verdict, language: Language) -> Self {
        let mut wording = Wording::of(verdict, language, Problem::Dungeon);
        // A teacher reads these.
        for text in &mut wording.paragraphs {
            *text = text.replace("Your ", "The ").replace("your ", "the ");
        }
        Self {
            verdict: wording.title.into(),
            has_passed: matches!(verdict, Verdict::Passed(_)),
            message: wording.message(),
            dungeon: verdict.specimen().map(|specimen| specimen.dungeon.clone()),
            result: if let Verdict::Wrong(_, value) = verdict { Some(result(value)) } else { None },
            ..Self::default()
        }
    }
}

pub(super) async fn mark(runner: &mut impl Runner, submission: &Submission) -> Mark {
    let language = submission.language;
    let halted = |halt: Halt| Mark::not_run(halt.describe(language));
    let report = match submission.program(None) {
        Ok(program) => check(runner, program).await,
        Err(Obstacle::OtherLanguage) => {
            return Mark::not_run("This file is not in a language that runs in the page.");
        }
        Err(Obstacle::Empty) => return Mark::not_run("This file is empty."),
        Err(obstacle) => return Mark::of(&Verdict::Unusable(obstacle), language),
    };
    let report = match report {
        Ok(report) => report,
        Err(halt) => return halted(halt),
    };
    let cause = match cause::find(runner, &report.program, &report.verdict).await {
        Ok(agreement) => agreement.map(|agreement| agreement.cause),
        Err(NotRun::Halted(halt)) => return halted(halt),
        Err(NotRun::Refused(_)) => None,
    };
    Mark {
        cause: cause.map(|cause| cause.name().into()),
        mistake: cause.and_then(|cause| Some(cause.mistake()?.id.into())),
        ..Mark::of(&report.verdict, language)
    }
}
