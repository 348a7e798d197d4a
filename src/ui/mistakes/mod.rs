//! The mistakes view: why a wrong answer is wrong.

pub(super) mod builder;
mod claim;
pub(super) mod detail;
pub(super) mod test_set;

use yew::prelude::*;

use super::board::board;
use super::widgets::{button, paragraph};
use super::{Store, toolbar};
use crate::state::mistakes::{self, Inquire, Page};
use crate::state::teach::Reveal;
use crate::state::{Action, Panel, View};
use crate::teaching::mistakes::{MISTAKES, Method, Mistake};
use crate::teaching::rule::Rule;
use crate::text::words::number;

/// The most columns with which two boards still fit side by side there.
const ABREAST_ON_A_PHONE: usize = 3;

fn open(store: &Store, page: Page) -> super::widgets::Click {
    store.on(Action::Inquire(Inquire::Open(page)))
}

pub(super) fn view(store: &Store) -> Html {
    let page = store.state().inquiry.page;
    let back =
        || html! { <div>{ button("quiet back", "← Back to the list", open(store, Page::List)) }</div> };
    let (key, lead, details) = match page {
        Page::List => ("list", claim::form(store), html! { <>{ claim::dialogue(store) }{ list(store) }</> }),
        Page::Mistake(mistake) => {
            ("mistake", html! { <>{ back() }{ detail::heading(mistake) }</> }, detail::view(store, mistake))
        }
        Page::Builder(rule) => (
            "builder",
            html! { <>{ back() }<h2 class="title" tabindex="-1">{ "Build the recurrence" }</h2></> },
            builder::view(store, rule),
        ),
        Page::NoAnswer => ("none", back(), claim::no_answer(store)),
    };
    let tools = html! {
        <>
            <button type="button" onclick={open(store, Page::Builder(Rule::FIRST_TRY))}><span>{ "Build" }<span class="wide-only">{ " the recurrence" }</span></span></button>
            { button("quiet", "Test set", store.on(Action::Show(Some(Panel::TestSet)))) }
        </>
    };
    html! {
        <main class="view mistakes" key="mistakes">
            <section class="lead"><div {key} class="stack">{ lead }</div></section>
            <section class="stage">{ toolbar::brief(store, tools) }{ boards(store) }</section>
            <section class="details" tabindex="0" aria-label="Details"><div {key} class="stack">{ super::teach::behind_curtain(store, || details) }</div></section>
        </main>
    }
}

/// The right answer, and beside it the chosen method's.
pub(super) fn boards(store: &Store) -> Html {
    let state = store.state();
    let inquiry = &state.inquiry;
    let chosen = inquiry.method().map(|method| {
        let caption = match method {
            Method::Greedy | Method::Richest => "This shortcut gives ",
            Method::Forward(_) => "Filling forwards gives ",
            Method::Table(_) => "This rule gives ",
        };
        let answer = inquiry.trial.get().filter(|_| state.shows(Reveal::Table)).map(|trial| html! { <b id="claimed-health" data-value={trial.answer.to_string()}>{ number(trial.answer) }</b> });
        html! { <div class="side"><p class="caption">{ caption }{ answer.unwrap_or("?".into()) }</p>{ board(store, mistakes::wrong_scene, |_, _| None) }</div> }
    });
    let answer = Some(state.document.answer()).filter(|_| state.shows(Reveal::Answer));
    let answer = answer.map_or(
        "?".into(),
        |answer| html! { <b id="minimum-health" data-value={answer.to_string()}>{ number(answer) }</b> },
    );
    html! {
        <div class={classes!("sides", (state.document.size().cols <= ABREAST_ON_A_PHONE).then_some("narrow"))}>
            <div class="side">
                <p class="caption">{ if state.view == View::Lesson { "The best route needs " } else { "The right answer is " } }{ answer }</p>
                { board(store, mistakes::right_scene, |_, _| None) }
            </div>
            { chosen }
        </div>
    }
}

fn list(store: &Store) -> Html {
    let state = store.state();
    let (answers, right) = (state.inquiry.answers(), state.document.answer());
    let row = |(index, mistake): (usize, &'static Mistake)| {
        let answer = answers.map(|answers| answers[index]);
        let (class, verdict) =
            answer.map_or(
                ("", ""),
                |answer| if answer == right { ("lucky", "lucky") } else { ("caught", "caught") },
            );
        html! {
            <li><button type="button" onclick={open(store, Page::Mistake(mistake))}>
                <span>{ mistake.name }</span><span><small>{ "gives " }</small><b>{ answer.map_or("…".into(), number) }</b></span><span {class}>{ verdict }</span>
            </button></li>
        }
    };
    let rows: Vec<(usize, &'static Mistake)> = MISTAKES.iter().enumerate().collect();
    let families = rows.chunk_by(|a, b| a.1.family() == b.1.family()).map(|family| {
        html! { <div><h3>{ family[0].1.family() }</h3><ul class="mistake-list">{ for family.iter().copied().map(row) }</ul></div> }
    });
    let caught = answers.map(|answers| answers.iter().filter(|&&answer| answer != right).count());
    let summary = caught.map_or("Running each on this dungeon…".into(), |caught| {
        format!("What each answers here. This dungeon catches {caught} of the {}.", MISTAKES.len())
    });
    html! { <div class="block"><div><h2>{ "Common mistakes" }</h2>{ paragraph("hint", &summary) }</div>{ for families }</div> }
}
