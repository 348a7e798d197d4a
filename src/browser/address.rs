//! The address bar's fragment.

use wasm_bindgen::JsValue;

use super::window;

pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned()
}

/// The page's address without a fragment.
pub(crate) fn page() -> String {
    window().location().href().unwrap_or_default().split('#').next().unwrap_or_default().to_owned()
}

/// Changes the fragment without adding to the browser's history.
pub(crate) fn replace(fragment: &str) {
    let url = if fragment.is_empty() { page() } else { format!("{}#{fragment}", page()) };
    // A sandboxed frame or a rate limit may refuse; the page works on with a stale address.
    let _ =
        window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url)));
}

pub(crate) fn was_reloaded() -> bool {
    let navigation =
        window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    navigation
        .and_then(|entry| js_sys::Reflect::get(&entry, &"type".into()).ok())
        .is_some_and(|kind| kind == "reload")
}
