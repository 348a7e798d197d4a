//! Key events as plain values.

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use crate::state::Key;

pub(crate) fn key(event: &KeyboardEvent) -> Key {
    Key {
        name: event.key(),
        command: event.ctrl_key() || event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
        in_field: is_in_field(event),
        page: 1,
    }
}

/// Whether the event happened in an element that `selector` matches.
pub(crate) fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

pub(crate) fn is_in_field(event: &Event) -> bool {
    is_within(event, "input:not([type=checkbox], [type=radio], [type=range]), textarea, select")
}

/// Whether the element in focus has its own use for the key. A clicker's keys are nobody's.
pub(crate) fn is_taken(event: &Event, key: &Key) -> bool {
    match key.name.as_str() {
        "PageUp" | "PageDown" => is_within(event, "textarea, .entry"),
        " " => is_within(
            event,
            "button:focus-visible:not(nav [aria-current], .pickers [aria-pressed=true], .transport *), summary, input:not([type=range]), textarea, select",
        ),
        name if name.starts_with("Arrow") => is_within(event, "input, textarea, select, pre, .menu-items"),
        _ => is_in_field(event),
    }
}
