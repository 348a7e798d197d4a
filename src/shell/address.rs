//! The address bar and the browser's history, which has an entry for each page of the app.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use super::saving;
use super::store::Store;
use crate::browser::{self, address, window};
use crate::state::link::{Bookmark, joined};
use crate::state::{Action, Page, State};
use crate::text::link::names_a_dungeon;
use crate::text::params::Params;

/// Browsers limit how often the address may change.
const DELAY_MS: u32 = 400;

struct AddressBar {
    /// Shared by the entries that were made since a link last brought a dungeon. Going back among
    /// them changes the page alone, so that it takes back no edit.
    visit: String,
    /// The page of the current entry. `None` while the browser moves to another entry.
    page: Option<Page>,
    /// The entry's latest scene, which may not be written yet.
    scene: String,
    /// The dungeon's part and the revision that it is of, since packing is not free.
    dungeon: (u32, String),
    /// The fragment that stands for what the entry holds.
    written: String,
    is_waiting: bool,
}

type Shared = Rc<RefCell<AddressBar>>;

pub(super) fn connect(store: &Store) {
    let bar = Rc::new(RefCell::new(AddressBar::new(&store.state())));
    let (own_store, own_bar) = (store.clone(), bar.clone());
    EventListener::new(&window(), "popstate", move |_| arrive(&own_store, &own_bar)).forget();
    if !store.state().embedded {
        bar.borrow().mark_entry();
        store.listen(move |store| keep_up(store, &bar));
    }
}

fn new_visit() -> String {
    format!("{}.{}", js_sys::Date::now() as u64, browser::fresh_seed())
}

/// The browser has moved to another entry: by Back or Forward, or to a new link.
fn arrive(store: &Store, bar: &Shared) {
    let fragment = address::fragment();
    let is_embedded = store.state().embedded;
    // Whether the page uses storage is settled as it starts.
    if Params::parse(&fragment).is_on("embed") != is_embedded {
        let _ = window().location().reload();
        return;
    }
    if is_embedded {
        store.send(Action::Follow(fragment));
        return;
    }
    let (store, bar) = (store.clone(), bar.clone());
    bar.borrow_mut().page = None;
    spawn_local(async move {
        let mark = Params::parse(&address::mark());
        let is_same_visit = mark.get("visit") == Some(&bar.borrow().visit);
        match (Bookmark::parse(&fragment), mark.get("id")) {
            (Ok(bookmark), _) if is_same_visit => store.send(Action::Return(bookmark.place)),
            (Ok(bookmark), Some(id)) if saving::reopen(&store, id).await => store.send(Action::Restore(bookmark)),
            _ => store.send(Action::Follow(fragment.clone())),
        }
        let mut entry = bar.borrow_mut();
        match mark.get("visit") {
            Some(visit) => entry.visit = visit.into(),
            None if names_a_dungeon(&fragment) => entry.visit = new_visit(),
            None => {}
        }
        entry.page = Some(store.state().page());
        entry.written = fragment;
        entry.mark_entry();
        drop(entry);
        saving::note_tab();
        keep_up(&store, &bar);
    });
}

/// A new page gets an entry at once. Other changes are written a little later.
fn keep_up(store: &Store, bar: &Shared) {
    let state = store.state();
    let mut entry = bar.borrow_mut();
    let Some(page) = entry.page else { return };
    if page != state.page() {
        entry.write(&state, address::replace);
        entry.page = Some(state.page());
        entry.scene = state.scene_for_address();
        entry.write(&state, address::push);
        return;
    }
    entry.scene = state.scene_for_address();
    if !entry.is_waiting {
        entry.is_waiting = true;
        let (store, bar) = (store.clone(), bar.clone());
        Timeout::new(DELAY_MS, move || {
            let (state, mut entry) = (store.state(), bar.borrow_mut());
            entry.is_waiting = false;
            if entry.page.is_some() && !state.workspace().document.is_staging() {
                entry.write(&state, address::replace);
            }
        })
        .forget();
    }
}

impl AddressBar {
    /// The address stays as it came until the user changes something.
    fn new(state: &State) -> Self {
        let (dungeon, scene) = (state.dungeon_for_address(), state.scene_for_address());
        Self {
            visit: Params::parse(&address::mark()).get("visit").map_or_else(new_visit, String::from),
            page: Some(state.page()),
            written: joined(&dungeon, &scene),
            dungeon: (state.home.document.revision(), dungeon),
            scene,
            is_waiting: false,
        }
    }

    fn mark(&self) -> String {
        let mut mark = Params::default();
        mark.add("visit", &self.visit);
        mark.add_some("id", saving::current_id());
        mark.to_string()
    }

    fn mark_entry(&self) {
        address::replace(&address::fragment(), &self.mark());
    }

    fn write(&mut self, state: &State, put: fn(&str, &str)) {
        let revision = state.home.document.revision();
        if self.dungeon.0 != revision {
            self.dungeon = (revision, state.dungeon_for_address());
        }
        let fragment = joined(&self.dungeon.1, &self.scene);
        if fragment != self.written {
            put(&fragment, &self.mark());
            self.written = fragment;
            saving::note_tab();
        }
    }
}
