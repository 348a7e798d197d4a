//! Tells saving what the page found as it started, and what happens to the page afterwards.

use js_sys::Promise;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageEvent;

use super::store::Store;
use crate::browser::{address, storage, web_storage, window};
use crate::saving::{DRAFT, Note, Storage};
use crate::state::{Arrival, Event};
use crate::text::params::Params;

pub(super) fn arrival() -> Arrival {
    Arrival {
        page: storage::new_page_id(),
        clock: storage::clock,
        fragment: address::fragment(),
        navigation: address::navigation(),
        entry_id: Params::parse(&address::mark()).get("id").map(String::from),
        settings: web_storage::text_of(Note::Settings),
        progress: web_storage::text_of(Note::Progress),
        tab: web_storage::text_of(Note::Tab),
        drafts: web_storage::read(Storage::Lasting, &[DRAFT.into()]).unwrap_or_default(),
    }
}

/// Ends when the first dungeon is in place.
pub(super) async fn connect(store: &Store) {
    let opened = Promise::new(&mut |resolve, _| {
        let resolve = std::cell::Cell::new(Some(resolve));
        store.listen(move |store| {
            if !store.state().is_opening()
                && let Some(resolve) = resolve.take()
            {
                let _ = resolve.call0(&JsValue::NULL);
            }
        });
    });
    store.announce();
    let _ = JsFuture::from(opened).await;

    store.handle(&window(), "pagehide", |store, _| store.report(Event::PageHidden));
    store.handle(&window(), "pageshow", |store, _| {
        store.report(Event::PageShown);
        read_progress(store);
    });
    store.handle(&window(), "storage", |store, event| {
        if event.dyn_ref().and_then(StorageEvent::key) == Some(web_storage::full_key(Note::Progress.key())) {
            read_progress(store);
        }
    });
}

/// Otherwise this tab's next save would undo what was earned in another.
fn read_progress(store: &Store) {
    if let Some(text) = web_storage::text_of(Note::Progress) {
        store.report(Event::ProgressStored(text));
    }
}
