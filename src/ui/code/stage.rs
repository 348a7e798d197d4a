//! The board of My code: the failing dungeon, or the user's own with the code's live result.

use yew::prelude::*;

use crate::checking::NotRun;
use crate::checking::runner::Ending;
use crate::checking::wording::{self, did};
use crate::dungeon::Problem;
use crate::state::views::code::{Code, CodeAction, Live, Shown};
use crate::state::{Board, Document, Workspace};
use crate::text::words::number;
use crate::ui::board::board;
use crate::ui::widgets::{button, choices, paragraph};
use crate::ui::{Store, toolbar};

pub(super) fn view(store: &Store, code: &Code, workspace: &Workspace) -> Html {
    let is_own = code.shown_failing().is_none();
    let picker = code.failing.is_some().then(|| {
        let option = |label, shown| (label, code.shown == shown, CodeAction::Show(shown).into());
        choices(
            store,
            "The dungeon on the board",
            vec![
                option("Failing dungeon", Shown::Failing),
                option(if code.has_example() { "Example" } else { "My dungeon" }, Shown::Own),
            ],
        )
    });
    let tools = if is_own && code.has_example() {
        Html::default()
    } else if is_own {
        html! { <>{ toolbar::dungeon_menu(store) }{ toolbar::history(store, workspace) }</> }
    } else {
        super::verdict::copy_button(store, code, &workspace.document)
    };
    html! {
        <section class="stage">
            <div class="toolbar" hidden={picker.is_none() && code.has_example()}>
                <div class="view-frame">{ picker }</div>
                <div class="view-frame" key={is_own.to_string()}>{ tools }</div>
            </div>
            <div class="view-frame">
                { (is_own && code.tracer().is_none()).then(|| live(store, code, &workspace.document)) }
            </div>
            { boards(store, code) }
            <div class="view-frame">
                { code.tracer().map(|tracer| super::line::transport(store, tracer, &workspace.document)) }
            </div>
        </section>
    }
}

/// With the first hint, the code's answers stand beside the correct ones.
fn boards(store: &Store, code: &Code) -> Html {
    let captions = code.shown_room_hint().map(|hint| match hint.forward {
        Some(_) => ("The best route", "The route that is kept"),
        None => ("What each room needs", "What your code answers from there"),
    });
    let theirs = captions.map(|(_, caption)| {
        html! { <div class="side">{ paragraph("caption", caption) }{ board(store, Board::Mistaken) }</div> }
    });
    html! {
        <div class="sides narrow">
            <div class="side">
                <p class="caption" hidden={captions.is_none()}>{ captions.map(|(caption, _)| caption) }</p>
                { board(store, Board::Main) }
            </div>
            { theirs }
        </div>
    }
}

fn live(store: &Store, code: &Code, document: &Document) -> Html {
    let state = store.state();
    let problem = code.draft.problem;
    let correct = state.answer_to(problem, document);
    let answer = correct.map(|correct| {
        let id = (problem == Problem::Dungeon).then_some("minimum-health");
        html! { <b {id} data-value={correct.to_string()}>{ number(correct) }</b> }
    });
    let outcome = code.live.outcome(document).filter(|_| code.runnable().is_some() && answer.is_some());
    let result = match outcome {
        Some(Ok(call)) => match &call.ending {
            Ending::Returned(value) => {
                let class = if value.number == correct { "passed" } else { "caught" };
                html! { <>{ "Your code gives " }<b id="live-result" {class}>{ wording::result(value) }</b></> }
            }
            ending => html! { <span class="caught">{ format!("Your code {}.", did(ending)) }</span> },
        },
        Some(Err(NotRun::Halted(halt))) => halt.describe(code.submission.language).into(),
        Some(Err(NotRun::Refused(_))) => "Your code cannot run on this dungeon here.".into(),
        None if code.live.is_running() => {
            html! { <>{ "Your code is running. " }{ button("link", "Stop", store.on(CodeAction::Stop)) }</> }
        }
        None if code.runnable().is_some() && !Live::can_run_on(document) => {
            "This dungeon is too large to run your code on.".into()
        }
        None => Html::default(),
    };
    let beyond = (outcome.is_some() && !problem.is_within_limits(document.dungeon())).then(|| {
        paragraph("hint", "This dungeon is outside LeetCode’s limits of 200×200 and ±1,000, so this result is not a verdict.")
    });
    let printed = outcome
        .and_then(|outcome| outcome.as_ref().ok())
        .and_then(|call| super::verdict::printed(&call.printed));
    let label = match problem {
        Problem::Dungeon => "The correct answer is ".into(),
        problem => format!("For {}, the correct answer is ", problem.name()),
    };
    html! {
        <div class="live">
            <div class="results"><p>{ label }{ answer.unwrap_or("hidden".into()) }</p><p>{ result }</p></div>
            <div>{ beyond }</div>
            <div>{ printed }</div>
        </div>
    }
}
