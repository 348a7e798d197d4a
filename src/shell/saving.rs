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

/// Every tab adds to these.
const SHARED_NOTES: [Note; 2] = [Note::Progress, Note::Classes];

pub(super) fn arrival() -> Arrival {
    Arrival {
        page: storage::new_page_id(),
        clock: storage::clock,
        fragment: address::fragment(),
        navigation: address::navigation(),
        entry_id: Params::parse(&address::mark()).get("id").map(String::from),
        settings: web_storage::text_of(Note::Settings),
        progress: web_storage::text_of(Note::Progress),
        classes: web_storage::text_of(Note::Classes),
        homework: web_storage::text_of(Note::Homework),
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
        for note in SHARED_NOTES {
            read_again(store, note);
        }
    });
    store.handle(&window(), "storage", |store, event| {
        let key = event.dyn_ref().and_then(StorageEvent::key);
        if let Some(note) =
            SHARED_NOTES.into_iter().find(|note| key == Some(web_storage::full_key(note.key())))
        {
            read_again(store, note);
        }
    });
}

/// Otherwise this tab's next save would undo what was done in another.
fn read_again(store: &Store, note: Note) {
    if let Some(text) = web_storage::text_of(note) {
        store.report(Event::NoteStored(note, text));
    }
}
