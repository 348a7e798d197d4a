//! The Teach menu, and what it sets.

pub(super) mod class;
pub(super) mod homework;
mod pages;
pub(super) mod slides;
pub(super) mod worksheets;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::widgets::{button, code_box, item, menu, paragraph};
use super::{Store, transfer};
use crate::browser::{self, one_file};
use crate::state::link::Place;
use crate::state::views::slides::Slides;
use crate::state::{Action, Dialog, Event, Menu, Reveal, View};
use crate::text::link::SAFE_LENGTH;

pub(super) const HIDDEN: &str = "Hidden until the table is revealed.";

pub(super) fn teach_menu(store: &Store) -> Html {
    menu(store, "Teach", Menu::Teach, || {
        let (hide_label, hide) = match store.state().reveal {
            None => ("Hide the answer", Some(Reveal::Nothing)),
            Some(_) => ("Stop hiding the answer", None),
        };
        let present = store.callback(|store, _| {
            // Where full screen is refused, presenting fills the window.
            browser::set_full_screen(true);
            store.send(Action::Present(true));
        });
        let download = store.callback(|store, _| download_one_file(store));
        let entries = [
            Some(button("item", "Present", present)),
            Some(item(store, hide_label, Action::Reveal(hide))),
            store.state().can_be_a_scene().then(|| item(store, "Add this to my class…", Dialog::AddScene)),
            Some(item(store, "My class…", Action::Go(View::Class))),
            Some(item(store, "Check homework…", Action::Go(View::Homework))),
            (store.state().view == View::Steps).then(|| {
                let stepper = &store.state().home.stepper;
                let first = if stepper.is_at_end() { 0 } else { stepper.wanted };
                let mut slides = Slides::from_step(stepper.algorithm, first);
                slides.last = stepper.run().map_or(slides.last, |run| slides.last.min(run.steps()));
                item(store, "Print these steps…", Action::Visit(Place::Slides(slides)))
            }),
            Some(item(store, "Worksheets…", Action::Go(View::Worksheets))),
            Some(item(store, "Embed this view…", Dialog::Embed)),
            one_file::home().is_none().then(|| button("item", "Download the app as one file", download)),
        ];
        entries.into_iter().flatten().collect()
    })
}

fn download_one_file(store: &Store) {
    store.send(Action::Show(None));
    let store = store.clone();
    spawn_local(async move {
        if one_file::download().await.is_none() {
            let failed = "The one-file copy could not be downloaded. It needs a connection, and a build made by scripts/build.";
            store.report(Event::Fail(failed.into()));
        }
    });
}

/// Reveals in stages, hides again, and ends presenting.
pub(super) fn bar(store: &Store) -> Html {
    let state = store.state();
    let reveal = |class, label: &str, stage| button(class, label, store.on(Action::Reveal(Some(stage))));
    let next = state.next_reveal().map(|next| reveal("primary", &format!("Reveal the {}", next.id()), next));
    let again = state
        .reveal
        .filter(|&stage| stage > Reveal::Nothing)
        .map(|_| reveal("", "Hide again", Reveal::Nothing));
    let enlarge = (state.presenting && browser::can_enter_full_screen())
        .then(|| button("quiet", "Full screen", Callback::from(|_| browser::set_full_screen(true))));
    html! {
        <aside
            class="teach-bar row"
            aria-label="Teaching"
            hidden={state.reveal.is_none() && !state.presenting && state.classes.editing.is_none()}
            data-focus-group="true"
        >
            <span>{ class::controls(store, &state.classes) }</span>
            <span>{ next }</span>
            <span>{ again }</span>
            <span>{ enlarge }</span>
            <span>
                { state.presenting.then(|| button("quiet", "Stop presenting", store.on(Action::Present(false)))) }
            </span>
        </aside>
    }
}

/// For what cannot be shown at all without giving the answer away.
pub(super) fn behind_curtain(store: &Store, content: impl FnOnce() -> Html) -> Html {
    if store.state().shows(Reveal::Table) { content() } else { curtain() }
}

pub(super) fn curtain() -> Html {
    paragraph("hint", HIDDEN)
}

pub(super) fn embed(store: &Store) -> Html {
    let Some(link) = transfer::link(&store.state(), SAFE_LENGTH) else {
        return paragraph("", "This dungeon is too large for a link, so it cannot be embedded.");
    };
    let source = format!("{link}&embed=1").replace('&', "&amp;").replace('"', "%22");
    let snippet = format!(
        r#"<iframe src="{source}" title="Dungeon Game" width="100%" height="720" style="border:0" allow="clipboard-write"></iframe>"#
    );
    html! {
        <>
            { paragraph("", "Put this HTML in a web page to show only the current view. The embedded view saves nothing in the reader’s browser.") }
            { code_box("Snippet", &snippet) }
            <div>
                { button("primary", "Copy", store.callback(move |store, _| transfer::copy(store, snippet.clone(), "Copied."))) }
            </div>
        </>
    }
}
