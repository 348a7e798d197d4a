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
