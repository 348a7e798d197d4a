//! The explore view: edit the rooms, and the answer follows.

use yew::prelude::*;

use super::board::board;
use super::icons::Icon;
use super::widgets::{button, field, form, icon_button, paragraph};
use super::{Store, chart, lesson, toolbar, why};
use crate::algorithms::arithmetic::Arithmetic;
use crate::state::editor::{Edit, Opening};
use crate::state::explore;
use crate::state::teach::Reveal;
use crate::text::number::parse_room;
use crate::text::words::{self, count, number};

pub(super) const RULES: &str = "The knight walks right or down to the princess, and each room adds its value to his health. \
    He dies at 0, so how little can he start with?";

pub(super) fn view(store: &Store) -> Html {
    let state = store.state();
    let marked = state.lit.or(state.editor.active.then_some(state.editor.cursor));
    let asked = why::panel(store);
    let usual = || {
        html! {
            <>
                <h2 hidden={!state.shows(Reveal::Route)}>{ "Health along the route" }</h2>
                <div>{ state.shows(Reveal::Route).then(|| chart::view(store, state.document.route(), None, marked)) }</div>
                <div class="block">{ inspector(store) }</div>
            </>
        }
    };
    html! {
        <main class="view" key="explore">
            <section class="lead">
                { paragraph("rules", RULES) }
                { answer(store) }
                <div class="view-frame">{ lesson::invitation(store) }</div>
            </section>
            <section class="stage">
                { toolbar::view(store) }
                { board(store, explore::scene, explore::controls) }
            </section>
            <section class="details">
                <div class="block" key="why" hidden={!state.shows(Reveal::Table)}>{ why::picker(store) }</div>
                <div class="stack" key={asked.is_some().to_string()}>{ asked.unwrap_or_else(usual) }</div>
            </section>
        </main>
    }
}

fn answer(store: &Store) -> Html {
    let state = store.state();
    let (answer, route) = (state.document.answer(), state.document.route());
    let health = state.shows(Reveal::Answer).then(|| {
        html! { <p id="minimum-health" class={classes!("health", (answer > 99_999).then_some("long"))} data-value={answer.to_string()}>{ number(answer) }</p> }
    });
    let moves = state.shows(Reveal::Route).then(
        || html! { <p id="route" class="moves" data-moves={route.moves_text()}>{ words::moves(route) }</p> },
    );
    html! {
        <div class="answer">
            <div role="status"><h2>{ "Minimum health" }</h2>{ health.unwrap_or_else(|| paragraph("health", "?")) }</div>
            <div><h2>{ "Best route" }</h2>{ moves.unwrap_or_else(|| paragraph("moves", "Hidden")) }</div>
        </div>
    }
}

pub(super) fn inspector(store: &Store) -> Html {
    let state = store.state();
    let (editor, document) = (&state.editor, &state.document);
    if !editor.active {
        return paragraph(
            "hint",
            "Select a room to see why it needs what it does. Type a number to change it, or paste a whole dungeon.",
        );
    }
    let edit = |edit: Edit| store.on(edit.into());
    let rooms = editor.selection().size().rooms();
    let arithmetic = Arithmetic::of(document.dungeon(), document.solution(), editor.cursor);
    let title = match rooms {
        1 if !state.shows(Reveal::Table) => format!("Room {}", editor.cursor),
        1 => format!("Room {} needs {}", editor.cursor, number(arithmetic.need())),
        _ => format!("{} selected", count(rooms, "room")),
    };
    let body = if rooms == 1 {
        super::teach::behind_curtain(
            store,
            || html! { <>{ paragraph("", &arithmetic.sentence()) }{ paragraph("formula", &arithmetic.formula()) }</> },
        )
    } else {
        form(store, field("Fill them with", "value", "", "text"), "Fill", |fields| {
            let text = fields.get("value");
            parse_room(&text).map(|value| Edit::Fill(value).into()).map_err(|error| error.describe(&text))
        })
    };
    html! {
        <div class="inspector">
            <h2>{ title }</h2>
            <div class="stack">{ body }</div>
            <div class="row">
                { icon_button(Icon::Minus, "Take 1", edit(Edit::Add(-1)), true) }
                { icon_button(Icon::Plus, "Add 1", edit(Edit::Add(1)), true) }
                { button("quiet", "Flip sign", edit(Edit::Negate)) }
                { button("quiet touch-only", if editor.extending { "Now tap its far corner" } else { "Select a range" }, edit(Edit::ExtendNext)) }
                { button("quiet", "Type a value", edit(Edit::Open(editor.cursor, Opening::Selected))) }
            </div>
        </div>
    }
}
