//! The hints: the room and the change. The line has a module of its own.

use strum::VariantArray;
use yew::prelude::*;

use super::{line, progress_bar};
use crate::checking::cause::Agreement;
use crate::checking::repair::{Difference, Mend, Repair};
use crate::checking::runner::Progress;
use crate::checking::{NotRun, Verdict, faults, trace};
use crate::dungeon::Problem;
use crate::state::views::code::{Asked, Code, CodeAction, Hint, Judgement, RoomHint};
use crate::state::views::course::CourseAction;
use crate::state::{Action, Document, Workspace};
use crate::text::words::{count, number};
use crate::ui::Store;
use crate::ui::mistakes::detail;
use crate::ui::teach::curtain;
use crate::ui::widgets::{button, choices, paragraph, status};

/// The buttons that open the hints.
pub(super) fn picker(store: &Store, code: &Code, judgement: &Judgement) -> Option<Html> {
    let (program, verdict) = (judgement.program.as_ref()?, &judgement.verdict);
    let has_passed = matches!(verdict, Verdict::Passed(_)) || code.is_slow_as_expected();
    let option = |&hint: &Hint| {
        let label = match hint {
            Hint::Room => "The room",
            Hint::Line if has_passed => "Watch it run, line by line",
            Hint::Line => "The line",
            Hint::Change => "The change",
        };
        let is_open = code.shown_hint() == Some(hint);
        let is_useful = hint.is_offered(program, verdict) && (hint == Hint::Line || !has_passed);
        let is_offered = is_useful && (code.is_current() || is_open);
        is_offered.then(|| (label, is_open, CodeAction::Hint((!is_open).then_some(hint)).into()))
    };
    let options: Vec<_> = Hint::VARIANTS.iter().filter_map(option).collect();
    (!options.is_empty()).then(|| {
        html! {
            <div class="row hints">
                <span hidden={has_passed}>{ "Hints" }</span>
                { choices(store, "Hints", options) }
            </div>
        }
    })
}

pub(super) fn view(store: &Store, code: &Code, hint: Hint, workspace: &Workspace) -> Html {
    let document = &workspace.document;
    match hint {
        Hint::Room => {
            asked(store, code, hint, &code.hints.room, |room| room_hint(store, code, room, document))
        }
        Hint::Line if matches!(code.hints.line, Asked::Not) => line::too_large(),
        Hint::Line => {
            let is_elsewhere = code
                .failing
                .as_ref()
                .is_some_and(|failing| !trace::fits(failing.workspace.document.dungeon()));
            html! {
                <>
                    <div class="view-frame">{ is_elsewhere.then(line::other_dungeon) }</div>
                    { asked(store, code, hint, &code.hints.line, |tracer| line::view(store, tracer, document)) }
                </>
            }
        }
        Hint::Change => asked(store, code, hint, &code.hints.change, |repair| change(store, code, repair)),
    }
}

fn asked<T>(
    store: &Store,
    code: &Code,
    hint: Hint,
    asked: &Asked<T>,
    ready: impl FnOnce(&T) -> Html,
) -> Html {
    let ended = |text: &str| {
        html! {
            <>
                { status(text) }
                <div>{ button("", "Try again", store.on(CodeAction::Hint(Some(hint)))) }</div>
            </>
        }
    };
    let (key, content) = match asked {
        Asked::Ready(value) => ("ready", ready(value)),
        Asked::Not => ("not", Html::default()),
        Asked::Waiting(_, progress) => ("waiting", waiting(store, *progress)),
        Asked::Stopped => ("ended", ended("This hint was stopped.")),
        Asked::Failed(NotRun::Halted(halt)) => ("ended", ended(&halt.describe(code.submission.language))),
        Asked::Failed(NotRun::Refused(fault)) => (
            "ended",
            ended(&format!("Your code could not be run for this hint. ({})", faults::original(fault))),
        ),
    };
    html! { <div {key} class="stack">{ content }</div> }
}

fn waiting(store: &Store, progress: Progress) -> Html {
    let (text, part) = match progress {
        Progress::Mending { tried, total } => (
            format!("Trying small changes: {} of {}.", number(tried as i64), number(total as i64)),
            Some(tried as f64 / total as f64),
        ),
        Progress::Comparing => ("Comparing your results with those of common mistakes.".into(), None),
        _ => ("Running your code.".into(), None),
    };
    html! {
        <>
            <div class="row">
                { paragraph("", &text) }
                { button("link", "Stop", store.on(CodeAction::Stop)) }
            </div>
            { progress_bar("Working out the hint", part) }
        </>
    }
}

fn room_hint(store: &Store, code: &Code, hint: &RoomHint, document: &Document) -> Html {
    let Some(solved) = store.state().solved(document) else { return curtain() };
    let story = match hint.forward.as_ref().and_then(|trial| trial.explanation.as_ref()) {
        Some(explanation) => detail::explained(explanation),
        None => hint
            .answers
            .describe(document.dungeon(), solved.solution)
            .iter()
            .map(|text| paragraph("", text))
            .collect(),
    };
    let cause = asked(store, code, Hint::Room, &code.hints.cause, |found| {
        found.map(|agreement| cause(store, agreement)).unwrap_or_default()
    });
    // A forward table is explained in the terms of its mistake, so that is named first.
    if hint.forward.is_some() {
        html! { <><div>{ cause }</div>{ story }</> }
    } else {
        html! { <>{ story }<div>{ cause }</div></> }
    }
}

fn cause(store: &Store, agreement: Agreement) -> Html {
    let Agreement { cause, dungeons, .. } = agreement;
    let text = format!(
        "On all {} that it finished, your code gives the same results as this mistake.",
        count(dungeons, "test dungeon")
    );
    let chapter = cause.hopeless().map(|id| {
        button("link", "Read the chapter about it", store.on(Action::Follow(format!("chapter={id}"))))
    });
    html! {
        <div class="cause" data-cause={cause.mistake().map(|mistake| mistake.id)}>
            <p><b>{ cause.name() }{ ". " }</b>{ cause.did() }</p>
            <p class="hint">{ text }{ " " }{ chapter }</p>
        </div>
    }
}

fn change(store: &Store, code: &Code, repair: &Repair) -> Html {
    match repair {
        Repair::Found(mend) => found(store, mend, &code.submission.source, "passed every test"),
        Repair::FoundSlow(mend) => {
            found(store, mend, &code.submission.source, "was correct on every dungeon that it finished")
        }
        Repair::Hopeless(agreement) => html! {
            <>
                { status("No small change can correct this code, because the method itself cannot work.") }
                { cause(store, *agreement) }
                { paragraph("", agreement.cause.lesson()) }
            </>
        },
        Repair::NoneOf { tried } => {
            let opening = match tried {
                0 => "We found no small change to try on this code.".into(),
                _ => {
                    format!("We tried {}, and none of them passed every test.", count(*tried, "small change"))
                }
            };
            let way_on = if code.is_in_course {
                Some(button("link", "Use given lines instead", store.on(CourseAction::Arrange(true))))
            } else {
                let steps = store.on(Action::Follow("algorithm=table".into()));
                (code.draft.problem == Problem::Dungeon)
                    .then(|| button("link", "See a correct solution at work", steps))
            };
            html! {
                <>
                    { status(&format!("{opening} The code may need more than one change, or another method.")) }
                    <div>{ way_on }</div>
                </>
            }
        }
    }
}

fn found(store: &Store, mend: &Mend, original: &str, outcome: &str) -> Html {
    let lines = mend.differences(original).into_iter().map(|difference| match difference {
        Difference::Removed(line) => html! { <del>{ "− " }{ line.trim() }</del> },
        Difference::Added(line) => html! { <ins>{ "+ " }{ line.trim() }</ins> },
    });
    html! {
        <>
            { status(&format!("With this change at line {}, your code {outcome}.", mend.line)) }
            <code class="mended">{ for lines }</code>
            <div class="row">
                { button("primary", "Apply the change", store.on(CodeAction::ApplyMend)) }
                { button("quiet", "Ignore it", store.on(CodeAction::Hint(None))) }
            </div>
        </>
    }
}
