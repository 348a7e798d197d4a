//! The list of recent dungeons.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{local_time, window};
use crate::picture::Scene;
use crate::state::{Event as StateEvent, Shelved};
use crate::text::words::quote;
use crate::ui::widgets::{button, paragraph, thumbnail, with_property};
use crate::shell::{Store, saving};

const MOST_PICTURES: usize = 60;

pub(super) fn view(store: &Store) -> Html {
    let shelf = &store.state().shelf;
    let hint = if shelf.is_empty() {
        "Nothing here yet. Each dungeon that you open or edit is kept in this browser."
    } else {
        "Kept in this browser, the latest first."
    };
    html! {
        <>
            { paragraph("hint", hint) }
            <ul class="shelf">{ for shelf.iter().enumerate().map(|(index, entry)| row(store, entry, index < MOST_PICTURES)) }</ul>
        </>
    }
}

fn row(store: &Store, entry: &Shelved, pictured: bool) -> Html {
    let [open_id, name_id, delete_id] = [(); 3].map(|()| entry.id.clone());
    let open = store.callback(move |store, _| {
        let (store, id) = (store.clone(), open_id.clone());
        spawn_local(async move {
            if !saving::reopen(&store, &id).await {
                store.report(StateEvent::Fail("That dungeon could not be opened.".into()));
            }
        });
    });
    let rename = store.callback(move |store, event: Event| {
        saving::rename(store, &name_id, &event.target_unchecked_into::<HtmlInputElement>().value());
    });
    let question = format!(
        "Delete {} for good?",
        if entry.name.is_empty() { "this dungeon".into() } else { quote(&entry.name) }
    );
    let delete = store.callback(move |store, _| {
        if window().confirm_with_message(&question).unwrap_or(false) {
            saving::delete(store, &delete_id);
        }
    });
    let is_open = if saving::current_id().as_ref() == Some(&entry.id) { " · open now" } else { "" };
    let facts = match &entry.summary {
        Ok(summary) => format!("{} · {}{is_open}", summary.size, local_time(summary.saved)),
        Err(reason) => reason.describe("This one"),
    };
    let is_cropped = entry.summary.as_ref().is_ok_and(|summary| summary.size != summary.corner.size());
    let name = html! { <input aria-label="Name" placeholder="Name it" maxlength="80" onchange={rename} /> };
    html! {
        <li key={entry.id.as_str()}>
            <div class={classes!(is_cropped.then_some("cropped"))}>{ entry.summary.as_ref().ok().filter(|_| pictured).map(|summary| thumbnail(&Scene::new(&summary.corner), 110.0)) }</div>
            <div class="field">
                { with_property(name, "defaultValue", &entry.name) }
                <span>{ facts }</span>
            </div>
            <div class="row">
                if entry.summary.is_ok() { { button("", "Open", open) } }
                { button("quiet", "Delete", delete) }
            </div>
        </li>
    }
}
