//! `dungeonGame.check`.

use futures_util::future::LocalBoxFuture;
use js_sys::Promise;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::future_to_promise;

use crate::browser::parts;
use crate::browser::runner::PageRunner;
use crate::checking::repair::{self, Mend, Repair};
use crate::checking::verdict::Obstacle;
use crate::checking::wording::Wording;
use crate::checking::{NotRun, Report, Submission, Verdict, cause, check, faults, trace};
use crate::dungeon::Problem;
use crate::late::late;
use crate::source::Language;
use crate::teaching::course::Goal;
use crate::text::words::quote;

#[derive(Default, Deserialize)]
struct Options {
    language: Option<String>,
    problem: Option<String>,
    entry: Option<String>,
    repair: Option<bool>,
}

#[derive(Serialize)]
struct Checked<'a> {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    language: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    dungeon: Option<Vec<&'a [i32]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    got: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    repair: Option<Mended<'a>>,
}

#[derive(Serialize)]
struct Mended<'a> {
    line: u32,
    source: &'a str,
}

pub(super) fn start(source: JsValue, options: JsValue) -> Promise {
    future_to_promise(async move {
        let outcome = match parts::load_late().await {
            Some(loaded) => run_late(loaded, source, options).await,
            None => Err(parts::NOT_LOADED.into()),
        };
        outcome.map_err(|message| js_sys::Error::new(&message).into())
    })
}

late!(
    "02",
    fn run_late(source: JsValue, options: JsValue) -> LocalBoxFuture<'static, Result<JsValue, String>> {
        Box::pin(async move { run(&source, options).await })
    }
);

async fn run(source: &JsValue, options: JsValue) -> Result<JsValue, String> {
    let source = source.as_string().ok_or("The source must be a string.")?;
    let options: Option<Options> = serde_wasm_bindgen::from_value(options)
        .map_err(|_| "The options must be an object, such as { language: \"python\" }.")?;
    let options = options.unwrap_or_default();
    let unknown = |kind: &str, id: &str| format!("There is no {kind} called {}.", quote(id));
    let problem = options.problem.map(|id| Problem::from_id(&id).ok_or_else(|| unknown("problem", &id)));
    let problem = problem.transpose()?.unwrap_or_default();
    let language = options.language.map(|id| Language::from_id(&id).ok_or_else(|| unknown("language", &id)));
    let submission = Submission::read(&source, language.transpose()?).for_problem(problem);
    let language = submission.language;
    let program = match submission.program(options.entry.as_deref()) {
        Ok(program) => program,
        Err(obstacle) => return super::to_js(&checked(&Verdict::Unusable(obstacle), language, problem)),
    };
    let mut runner = PageRunner::new(|_| {});
    let report = check(&mut runner, program).await.map_err(|halt| halt.describe(language))?;
    let (cause, mend) = match hints(&mut runner, &report, options.repair == Some(true)).await {
        Ok(hints) => hints,
        Err(NotRun::Halted(halt)) => return Err(halt.describe(language)),
        Err(NotRun::Refused(_)) => (None, None),
    };
    let repair = mend.as_ref().map(|mend| Mended { line: mend.line as u32, source: &mend.source });
    super::to_js(&Checked { cause, repair, ..checked(&report.verdict, language, problem) })
}

/// The id of the mistake, and the change that mends the code.
async fn hints(
    runner: &mut PageRunner,
    report: &Report,
    wants_mend: bool,
) -> Result<(Option<&'static str>, Option<Mend>), NotRun> {
    let Report { program, verdict } = report;
    let agreement = cause::find(runner, program, verdict).await?;
    let id = agreement.and_then(|agreement| agreement.cause.mistake()).map(|mistake| mistake.id);
    if wants_mend
        && trace::can_trace(program.language)
        && repair::applies_to(verdict)
        && let Repair::Found(mend) = repair::search(runner, program, verdict, Goal::CorrectAndFast).await?
    {
        return Ok((id, Some(mend)));
    }
    Ok((id, None))
}

fn checked(verdict: &Verdict, language: Language, problem: Problem) -> Checked<'_> {
    let dungeon = verdict.specimen().map(|specimen| &specimen.dungeon);
    Checked {
        verdict: verdict.id(),
        reason: match verdict {
            Verdict::Endless(..) => Some("endless"),
            Verdict::Stateful(_) => Some("state"),
            Verdict::Refused(fault) if faults::lacking(fault, language).is_some() => Some("unsupported"),
            Verdict::Unusable(Obstacle::OtherLanguage | Obstacle::UnknownInput | Obstacle::NoEntry) => {
                Some("unsupported")
            }
            _ => None,
        },
        language: language.id(),
        message: Wording::of(verdict, language, problem).message(),
        dungeon: dungeon.map(|dungeon| dungeon.rooms().chunks(dungeon.columns()).collect()),
        got: match verdict {
            Verdict::Wrong(_, value) => Some(&value.text),
            _ => None,
        },
        expected: dungeon.map(|dungeon| problem.answer(dungeon) as u32),
        line: verdict.line().map(|line| line as u32),
        cause: None,
        repair: None,
    }
}
