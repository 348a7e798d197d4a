//! Keeps the keyboard's place when the element in focus goes away.

use std::cell::RefCell;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement};

use super::document;

thread_local! {
    /// What had the focus, latest last.
    static TRAIL: RefCell<Vec<HtmlElement>> = RefCell::default();
}

pub(crate) fn watch() {
    EventListener::new(&document(), "focusin", |event| {
        let Some(element) = event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok()) else {
            return;
        };
        TRAIL.with_borrow_mut(|trail| {
            trail.retain(|earlier| earlier.is_connected() && *earlier != element);
            trail.push(element);
        });
    })
    .forget();
}

pub(crate) fn give(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// After a render: if the focus fell to the page, it goes to the latest holder that is left.
pub(crate) fn restore() {
    let lost = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    let heir = TRAIL.with_borrow_mut(|trail| {
        let removed = trail.last().is_some_and(|latest| !latest.is_connected());
        trail.retain(|element| element.is_connected());
        trail.last().cloned().filter(|_| lost && removed)
    });
    if let Some(heir) = heir {
        give(&heir);
    }
}

/// When another element has come to match, scrolls its parent, and nothing else, to show it.
pub(crate) fn scroll_into_parent(selector: &str) -> Option<()> {
    thread_local!(static SHOWN: RefCell<Option<HtmlElement>> = RefCell::default());
    let element: HtmlElement = document().query_selector(selector).ok()??.unchecked_into();
    let is_new = SHOWN.replace(Some(element.clone())).as_ref() != Some(&element);
    let parent = element.parent_element().filter(|_| is_new)?;
    let (top, height) = (element.offset_top() - parent.scroll_top(), parent.client_height());
    if top < 0 || top + 3 * element.offset_height() > height {
        parent.set_scroll_top(element.offset_top() - height / 3);
    }
    Some(())
}
