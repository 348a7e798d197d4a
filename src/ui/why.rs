//! The explore view's "why?" tools.

use yew::prelude::*;

use super::widgets::{button, choices, number_form, paragraph, status};
use super::{Store, chart};
use crate::state::walk::{Stride, Walk};
use crate::state::why::{Ask, Why};
use crate::state::{Action, State};
use crate::teaching::proof;
use crate::text::words::number;
use crate::{Move, Route};

pub(super) fn picker(store: &Store) -> Html {
    let why = &store.state().why;
    let option = |label, open: bool, ask| (label, open, Action::Ask(if open { Ask::Nothing } else { ask }));
    let options = vec![
        option("Prove it", matches!(why, Why::Proof(_)), Ask::Proof(None)),
        option("What if?", matches!(why, Why::WhatIf(_)), Ask::WhatIf),
        option("Try a route", matches!(why, Why::OwnRoute(_)), Ask::OwnRoute(Walk::default())),
    ];
    choices(store, "Why is it right?", options)
}

/// `None` while no question is open.
pub(super) fn panel(store: &Store) -> Option<Html> {
    let state = store.state();
    let document = &state.document;
    Some(match &state.why {
        Why::Nothing => return None,
        Why::Proof(proof) => {
            let (answer, health) = (document.answer(), proof.health.unwrap_or(document.answer()));
            let labels = [format!("Start with {}", number(answer)), format!("One less: {}", number(answer - 1))];
            let options = vec![
                (labels[0].as_str(), health == answer, Action::Ask(Ask::Proof(None))),
                (labels[1].as_str(), health == answer - 1, Action::Ask(Ask::Proof(Some(answer - 1)))),
            ];
            let any = number_form(store, "Or any starting health", "", "Try it", |health| Action::Ask(Ask::Proof(Some(health))));
            html! { <>{ choices(store, "Starting health", options) }{ status(&proof.sentence()) }{ any }</> }
        }
        Why::WhatIf(figures) => status(&match figures.get() {
            None => "Working…".into(),
            Some(_) if !state.editor.active => "The rooms in full colour are on a best route. Select any room to see what changing it would do.".into(),
            Some(what_if) => proof::what_if(state.editor.cursor, what_if.figures(document.dungeon(), document.solution(), state.editor.cursor)),
        }),
        Why::OwnRoute(walk) => {
            let own = walk.route(document.dungeon(), document.answer());
            let hint = format!("Health on both routes, starting with {}. Yours is dashed.", number(document.answer()));
            html! {
                <>
                    { status(&own_route(&state, &own)) }
                    { walk_buttons(store, |stride| Action::Ask(Ask::Stride(stride))) }
                    { paragraph("hint", &hint) }
                    { chart::view(store, document.route(), Some(&own), state.lit) }
                </>
            }
        }
    })
}

fn own_route(state: &State, route: &Route) -> String {
    let (need, answer, tightest) = (route.need(), state.document.answer(), route.tightest().position);
    if route.end().position != state.document.size().last() {
        return format!(
            "Draw a route on the board, or use the arrow keys. So far it needs {}.",
            number(need)
        );
    }
    let verdict = if need <= answer {
        "No route needs less".into()
    } else {
        format!("That is {} more than the best", number(need - answer))
    };
    format!("Your route needs {}, and is tightest after room {tightest}. {verdict}.", number(need))
}

pub(super) fn walk_buttons(store: &Store, action: fn(Stride) -> Action) -> Html {
    let strides = [
        ("Right →", Stride::Go(Move::Right)),
        ("Down ↓", Stride::Go(Move::Down)),
        ("Back", Stride::Back),
        ("Restart", Stride::Restart),
    ];
    html! { <div class="row">{ for strides.map(|(label, stride)| button("", label, store.on(action(stride)))) }</div> }
}
