//! The page as a whole: theme, full screen, keys, and clicks outside menus.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;

use super::store::Store;
use crate::browser::{self, document, focus, keyboard, theme};
use crate::state::{Action, Panel};

pub(super) fn connect(store: &Store) {
    focus::watch();
    follow_theme(store);
    follow_full_screen(store);
    store.handle(&document(), "keydown", |store, event| {
        let Some(key) = event.dyn_ref().map(keyboard::key) else { return };
        let is_clicker = store.state().presenting && matches!(key.name.as_str(), "PageUp" | "PageDown");
        let is_free = is_clicker || (!event.default_prevented() && !keyboard::is_taken(event, &key));
        if is_free && store.send_if(|state| state.shortcut(&key)) {
            event.prevent_default();
        }
    });
    for name in ["pointerdown", "focusin"] {
        store.handle(&document(), name, |store, event| {
            let has_menu = matches!(store.state().panel, Some(Panel::Menu(_)));
            if has_menu && !keyboard::is_within(event, ".menu") {
                store.send(Action::Show(None));
            }
        });
    }
}

fn follow_theme(store: &Store) {
    theme::apply(store.state().settings.theme);
    store.listen(|store| theme::apply(store.state().settings.theme));
    let store = store.clone();
    theme::watch(&(Rc::new(move || store.announce()) as Rc<dyn Fn()>));
}

fn follow_full_screen(store: &Store) {
    // Escape in a field, or a tablet's keyboard, also ends full screen. Presenting goes on in the window.
    store.handle(&document(), "fullscreenchange", |store, _| store.announce());
    let was_presenting = Cell::new(false);
    store.listen(move |store| {
        let is_presenting = store.state().presenting;
        if was_presenting.replace(is_presenting) && !is_presenting {
            browser::set_full_screen(false);
        }
    });
}
