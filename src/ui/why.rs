//! The explore view's "why?" tools.

use yew::prelude::*;

use super::widgets::{button, choices, number_form, paragraph, status};
use super::{Store, chart};
use crate::state::tools::walk::{Walk, WalkAction};
use crate::state::tools::why::{Question, Why};
use crate::state::{Action, Document, Solved, ToolAction, Workspace};
use crate::teaching::proof;
use crate::text::words::number;
use crate::{Move, Route};

const WHAT_IF_HINT: &str =
    "The rooms in full colour are on a best route. Select any room to see how its value affects the answer.";

pub(super) fn picker(store: &Store, why: &Why) -> Html {
    let option = |label, open: bool, question| {
        (label, open, Action::from(if open { Question::Nothing } else { question }))
    };
    let options = vec![
        option("Prove it", matches!(why, Why::Proof(_)), Question::Proof(None)),
        option("What if?", matches!(why, Why::WhatIf(_)), Question::WhatIf),
        option("Try a route", matches!(why, Why::OwnRoute(_)), Question::OwnRoute(Walk::default())),
    ];
    choices(store, "Why is it correct?", options)
}

/// `None` while no question is open.
pub(super) fn panel(store: &Store, workspace: &Workspace) -> Option<Html> {
    let Workspace { document, editor, explore, .. } = workspace;
    let solved = store.state().solved(document)?;
    Some(match &explore.why {
        Why::Nothing => return None,
        Why::Proof(proof) => {
            let (answer, health) = (solved.answer, proof.health.unwrap_or(solved.answer));
            let labels =
                [format!("Start with {}", number(answer)), format!("One less: {}", number(answer - 1))];
            let options = vec![
                (labels[0].as_str(), health == answer, Action::from(Question::Proof(None))),
                (labels[1].as_str(), health == answer - 1, Action::from(Question::Proof(Some(answer - 1)))),
            ];
            let chart = proof
                .journey()
                .map(|(route, stop)| chart::view(store, route, None, explore.lit.or(Some(stop.position))));
            let any = number_form(store, "Or any starting health", "", "Try it", |health| {
                Action::from(Question::Proof(Some(health)))
            });
            html! {
                <>
                    { choices(store, "Starting health", options) }
                    { status(&proof.sentence()) }
                    <div>{ chart }</div>
                    { any }
                </>
            }
        }
        Why::WhatIf(figures) => status(&match figures.get() {
            None => "Working…".into(),
            Some(_) if !editor.active => WHAT_IF_HINT.into(),
            Some(what_if) => proof::what_if(
                editor.cursor,
                what_if.figures(document.dungeon(), solved.solution, editor.cursor),
            ),
        }),
        Why::OwnRoute(walk) => {
            let own = walk.route(document.dungeon(), solved.answer);
            let hint = format!(
                "The chart shows his health on both routes, starting with {}. The best route is purple.",
                number(solved.answer)
            );
            html! {
                <>
                    { status(&own_route(document, solved, &own)) }
                    { walk_buttons(store, |action| ToolAction::Walk(action).into()) }
                    { paragraph("hint", &hint) }
                    { chart::view(store, solved.route, Some(&own), explore.lit) }
                </>
            }
        }
    })
}

fn own_route(document: &Document, solved: Solved, route: &Route) -> String {
    let (need, answer, tightest) = (route.need(), solved.answer, route.tightest().position);
    if route.end().position != document.size().last() {
        return format!(
            "Draw a route on the board, or use the arrow keys. So far your route needs {}.",
            number(need)
        );
    }
    let verdict = if need <= answer {
        "No route needs less".into()
    } else {
        format!("That is {} more than the best route needs", number(need - answer))
    };
    format!("His health is lowest after room {tightest}. Your route needs {}. {verdict}.", number(need))
}

pub(super) fn walk_buttons(store: &Store, action: fn(WalkAction) -> Action) -> Html {
    let moves = [
        ("Right →", WalkAction::Go(Move::Right)),
        ("Down ↓", WalkAction::Go(Move::Down)),
        ("Back", WalkAction::Back),
        ("Restart", WalkAction::Restart),
    ];
    html! {
        <div class="row">{ for moves.map(|(label, step)| button("", label, store.on(action(step)))) }</div>
    }
}
