//! Joins the store to the page as a whole: address bar, theme, keys and clicks outside menus.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

use super::Store;
use crate::browser::{address, document, focus, keyboard, theme, window};
use crate::state::{Action, Panel};

/// Browsers limit how often the address may change.
const ADDRESS_DELAY_MS: u32 = 400;

pub(super) fn connect(store: &Store) {
    focus::watch();
    follow_theme(store);
    follow_address(store);
    listen(store, &document(), "keydown", |store, event| {
        let Some(key) = event.dyn_ref().map(keyboard::key) else { return };
        let free = !event.default_prevented() && !keyboard::is_in_field(event);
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
    listen(store, &window(), "hashchange", |store, _| store.send(Action::Follow(address::fragment())));
    let waiting = Rc::new(Cell::new(false));
    store.listen(move |store| {
        if waiting.replace(true) {
            return;
        }
        let (store, waiting) = (store.clone(), waiting.clone());
        Timeout::new(ADDRESS_DELAY_MS, move || {
            waiting.set(false);
            let state = store.state();
            if !state.document.is_staging() && state.address() != address::fragment() {
                address::replace(&state.address());
            }
        })
        .forget();
    });
}
