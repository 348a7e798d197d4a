//! Saves the user's work as it changes, and brings it back.

mod records;
mod startup;

pub(super) use startup::begin;

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::Store;
use crate::browser::address;
use crate::browser::shelf::{Shelf, new_id};
use crate::browser::web_storage::WebStorage;
use crate::state::{Action, Document, Event, Notice, State};
use crate::text::band::BAND_ROWS;
use crate::text::params::Params;
use crate::text::stored::{Summary, new_record};

/// Larger dungeons are saved in a task of their own, after the edit is on screen.
const SAVED_AT_ONCE: usize = 250_000;

/// The saved dungeon that the page is showing.
#[derive(Clone)]
struct Slot {
    work: u32,
    id: String,
    /// The document's revision at the latest write, and at the latest that is known to have landed.
    revision: u32,
    landed: Option<u32>,
    /// Made here with no hold, since `localStorage` refused one. No other page can get one either.
    unguarded: bool,
}

thread_local! {
    static SHELF: RefCell<Option<Shelf>> = RefCell::default();
    static SLOT: RefCell<Option<Slot>> = RefCell::default();
    /// The latest revision that was dealt with. The untouched first dungeon is not saved.
    static SEEN: Cell<u32> = const { Cell::new(0) };
    /// The address before the latest, and the latest. A reload may set off with either.
    static ADDRESSES: RefCell<[String; 2]> = RefCell::default();
    static WARNED: Cell<bool> = const { Cell::new(false) };
}

fn shelf() -> Option<Shelf> {
    SHELF.with_borrow(Clone::clone)
}

pub(crate) fn current_id() -> Option<String> {
    SLOT.with_borrow(|slot| slot.as_ref().map(|slot| slot.id.clone()))
}

/// Records which dungeon goes with the address as it is now, for a reload to find.
pub(super) fn note_tab() {
    write_tab(new_record());
}

fn write_tab(mut record: Params) {
    if shelf().is_some() {
        let fragment = address::fragment();
        ADDRESSES.with_borrow_mut(|[before, now]| {
            if *now != fragment {
                *before = std::mem::replace(now, fragment);
            }
            record.add("address", &now);
            record.add("before", &before);
        });
        current_id().inspect(|id| record.add("id", id));
        let _ = WebStorage::Tab.set("tab", &record.to_string());
    }
}

fn forget_slot() {
    if let Some((slot, shelf)) = SLOT.take().zip(shelf()) {
        shelf.release(&slot.id);
    }
}

/// Says whether the dungeon could be opened.
pub(crate) async fn reopen(store: &Store, id: &str) -> bool {
    let Some(shelf) = shelf() else { return false };
    if current_id().as_deref() == Some(id) {
        store.send(Action::Show(None));
        return true;
    }
    // Held first, so that no other page changes it after it is read.
    let held = shelf.hold(id);
    let (dungeon, summary) = match shelf.load(id).await {
        Some(Ok(loaded)) => loaded,
        failure => {
            shelf.release(id);
            failure
                .and_then(Result::err)
                .into_iter()
                .for_each(|reason| tell(store, reason.describe("A saved dungeon")));
            return false;
        }
    };
    // Saving pauses, or the dungeon would be saved again as a new one.
    SEEN.set(u32::MAX);
    store.send(Action::Open(dungeon, summary.recipe));
    let state = store.state();
    let document = &state.home.document;
    forget_slot();
    SLOT.set(Some(Slot {
        work: document.origin().work,
        id: id.into(),
        revision: document.revision(),
        landed: Some(document.revision()),
        unguarded: false,
    }));
    SEEN.set(document.revision());
    note_tab();
    if held {
        let _ = shelf.save(
            id,
            document.dungeon(),
            &Summary { saved: js_sys::Date::now() as i64, ..summary },
            &[],
        );
    }
    true
}

fn is_unsaved(state: &State) -> bool {
    !state.home.document.is_staging() && state.home.document.revision() > SEEN.get()
}

fn save_soon(store: &Store) {
    if !is_unsaved(&store.state()) {
        return;
    }
    if store.state().home.document.size().rooms() <= SAVED_AT_ONCE {
        save(store);
    } else {
        let store = store.clone();
        Timeout::new(0, move || save(&store)).forget();
    }
}

fn save(store: &Store) {
    let state = store.state();
    if !is_unsaved(&state) {
        return;
    }
    let document = &state.home.document;
    let (work, revision) = (document.origin().work, document.revision());
    SEEN.set(revision);
    let Some(shelf) = shelf() else { return warn(store) };
    let own = SLOT
        .with_borrow(Clone::clone)
        .filter(|slot| slot.work == work && (slot.unguarded || shelf.holds(&slot.id)));
    let stored = own.as_ref().map(|slot| slot.revision);
    let slot = own.unwrap_or_else(|| {
        forget_slot();
        let id = new_id();
        Slot { work, revision, landed: None, unguarded: !shelf.hold(&id), id }
    });
    let writing =
        shelf.save(&slot.id, document.dungeon(), &summary_of(document), &bands_since(document, stored));
    let id = slot.id.clone();
    SLOT.set(Some(Slot { revision, ..slot }));
    note_tab();
    let store = store.clone();
    spawn_local(async move {
        if landed(writing).await {
            SLOT.with_borrow_mut(|slot| {
                slot.as_mut().filter(|slot| slot.id == id).map(|slot| slot.landed = Some(revision))
            });
        } else {
            // What is stored is now behind, so the next save starts afresh.
            forget_slot();
            note_tab();
            warn(&store);
        }
    });
}

fn summary_of(document: &Document) -> Summary {
    Summary::of(document.dungeon(), document.origin().recipe, js_sys::Date::now() as i64)
}

/// The bands that changed after a revision; with none, all.
fn bands_since(document: &Document, revision: Option<u32>) -> Vec<usize> {
    let bands = document.row_revisions().chunks(BAND_ROWS).enumerate();
    bands.filter(|(_, rows)| rows.iter().any(|&row| Some(row) > revision)).map(|(index, _)| index).collect()
}

/// The page is closing.
fn leave(store: &Store) {
    save(store);
    let state = store.state();
    let mut record = new_record();
    record.add("scene", state.scene_for_reload());
    write_tab(record);
    if let Some(slot) = SLOT.with_borrow(Clone::clone).filter(|slot| slot.landed != Some(slot.revision)) {
        let document = &state.home.document;
        Shelf::leave_journal(
            &slot.id,
            document.dungeon(),
            &summary_of(document),
            &bands_since(document, slot.landed),
        );
    }
    forget_slot();
}

async fn landed<Error>(writing: Result<JsFuture, Error>) -> bool {
    match writing {
        Ok(writing) => writing.await.is_ok(),
        Err(_) => false,
    }
}

/// Sends later, since this may be called while the state is being read.
fn warn(store: &Store) {
    if !WARNED.replace(true) {
        let store = store.clone();
        let text = "This browser’s storage is full or blocked, so your work cannot be saved. Use Share, or download it, to keep it.";
        spawn_local(async move { tell(&store, text.into()) });
    }
}

fn tell(store: &Store, text: String) {
    store.report(Event::Notify(Notice::lasting(text)));
}

pub(crate) fn refresh_list(store: &Store) {
    let (Some(shelf), store) = (shelf(), store.clone()) else { return };
    spawn_local(async move { store.report(Event::Shelved(shelf.list().await)) });
}

pub(crate) fn rename(store: &Store, id: &str, name: &str) {
    let (Some(writing), store) = (shelf().map(|shelf| shelf.rename(id, name.trim())), store.clone()) else {
        return;
    };
    spawn_local(async move {
        if !landed(writing).await {
            warn(&store);
        }
        refresh_list(&store);
    });
}

pub(crate) fn delete(store: &Store, id: &str) {
    if current_id().as_deref() == Some(id) {
        forget_slot();
    }
    shelf().inspect(|shelf| shelf.delete(id));
    refresh_list(store);
}
