//! Joins the store to the page as a whole: address bar, theme, keys and clicks outside menus.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget, HashChangeEvent};

use super::{Store, saving};
use crate::browser::{self, address, document, focus, keyboard, theme, window};
use crate::state::{Action, Panel, State};
use crate::text::params::Params;

/// Browsers limit how often the address may change.
const ADDRESS_DELAY_MS: u32 = 400;

pub(super) fn connect(store: &Store) {
    focus::watch();
    follow_theme(store);
    follow_address(store);
    listen(store, &document(), "fullscreenchange", |store, _| {
        _ = store.send_if(|state| {
            (state.presenting && !browser::is_full_screen()).then_some(Action::Present(false))
        });
    });
    let presenting = std::cell::Cell::new(false);
    store.listen(move |store| {
        if presenting.replace(store.state().presenting) && !presenting.get() {
            browser::set_full_screen(false);
        }
    });
    listen(store, &document(), "keydown", |store, event| {
        let Some(key) = event.dyn_ref().map(keyboard::key) else { return };
        let free = !event.default_prevented() && !keyboard::is_taken(event, &key);
        if free && store.send_if(|state| state.shortcut(&key)) {
            event.prevent_default();
        }
    });
    for name in ["pointerdown", "focusin"] {
        listen(store, &document(), name, |store, event| {
            let outside = !keyboard::is_within(event, ".menu");
            store.send_if(|state| {
                (outside && state.panel.is_some_and(Panel::is_menu)).then_some(Action::Show(None))
            });
        });
    }
}

/// Listens for as long as the page lives.
pub(super) fn listen(store: &Store, target: &EventTarget, name: &'static str, handle: fn(&Store, &Event)) {
    let store = store.clone();
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event| handle(&store, event)).forget();
}

fn follow_theme(store: &Store) {
    theme::apply(store.state().settings.theme);
    store.listen(|store| theme::apply(store.state().settings.theme));
    let store = store.clone();
    theme::watch(&(Rc::new(move || store.announce()) as Rc<dyn Fn()>));
}

fn follow_address(store: &Store) {
    listen(store, &window(), "hashchange", |store, event| {
        let url = event.dyn_ref::<HashChangeEvent>().map(HashChangeEvent::new_url).unwrap_or_default();
        let fragment = url.split_once('#').map_or("", |(_, fragment)| fragment);
        // Whether the page uses storage is settled as it starts.
        if Params::parse(fragment).is_on("embed") != store.state().embedded {
            let _ = window().location().reload();
            return;
        }
        store.send(Action::Follow(fragment.into()));
        saving::note_tab();
    });
    if store.state().embedded {
        return;
    }
    let bar = Rc::new(RefCell::new(AddressBar::default()));
    // The address stays as it came until the user changes something.
    bar.borrow_mut().changed_fragment(&store.state());
    store.listen(move |store| {
        if std::mem::replace(&mut bar.borrow_mut().waiting, true) {
            return;
        }
        let (store, bar) = (store.clone(), bar.clone());
        Timeout::new(ADDRESS_DELAY_MS, move || {
            let mut bar = bar.borrow_mut();
            bar.waiting = false;
            if let Some(fragment) = bar.changed_fragment(&store.state()) {
                address::replace(fragment);
                saving::note_tab();
            }
        })
        .forget();
    });
}

#[derive(Default)]
struct AddressBar {
    waiting: bool,
    /// The dungeon's part and the revision that it is of, since packing is not free.
    dungeon: Option<(u32, String)>,
    fragment: String,
}

impl AddressBar {
    fn changed_fragment(&mut self, state: &State) -> Option<&str> {
        if state.own().is_staging() {
            return None;
        }
        let revision = state.own().revision();
        self.dungeon.take_if(|known| known.0 != revision);
        let fragment =
            state.with_scene(&self.dungeon.get_or_insert_with(|| (revision, state.dungeon_address())).1);
        let changed = std::mem::replace(&mut self.fragment, fragment) != self.fragment;
        changed.then_some(&self.fragment)
    }
}
