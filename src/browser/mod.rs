//! Small wrappers around the browser.

pub(crate) mod address;
pub(crate) mod canvas;
pub(crate) mod focus;
pub(crate) mod keyboard;
pub(crate) mod resize;
pub(crate) mod theme;

pub(crate) use gloo_utils::{document, document_element, window};

/// Milliseconds since the page began to load.
pub(crate) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub(crate) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|list| list.matches())
}

/// A seed that is short enough to read out.
pub(crate) fn fresh_seed() -> u32 {
    (js_sys::Math::random() * 99_999.0) as u32 + 1
}
