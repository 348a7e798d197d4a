//! The editor and the runtimes, which load when they are first needed. `web/parts.d.ts` is the other side.

use js_sys::{Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

use crate::late::Loaded;

pub(crate) const NOT_LOADED: &str = "This part of the app could not be downloaded. Check your connection, and try again. \
    If that does not help, reload the page. Your work is saved.";

/// `None` if it could not be downloaded.
pub(crate) async fn load_late() -> Option<Loaded> {
    if let Some(loaded) = Loaded::now() {
        return Some(loaded);
    }
    JsFuture::from(load_late_piece(&wasm_bindgen::exports())).await.ok().map(|_| Loaded::at_last())
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = dungeonGameParts, js_name = loadLate)]
    fn load_late_piece(exports: &JsValue) -> Promise;

    #[wasm_bindgen(js_namespace = dungeonGameParts)]
    pub(super) fn describe(language: &str) -> Promise;

    pub(super) type JsRunner;

    #[wasm_bindgen(js_namespace = dungeonGameParts, js_name = createRunner)]
    pub(super) fn create_runner(on_progress: &Function) -> JsRunner;

    #[wasm_bindgen(method)]
    pub(super) fn run(this: &JsRunner, requests: &JsValue) -> Promise;

    #[wasm_bindgen(method)]
    pub(super) fn trace(this: &JsRunner, request: &JsValue) -> Promise;

    #[wasm_bindgen(method)]
    pub(super) fn stop(this: &JsRunner);

    pub(super) type JsEditor;

    #[wasm_bindgen(js_namespace = dungeonGameParts, js_name = createEditor)]
    pub(super) fn create_editor(host: &HtmlElement, options: &JsValue, on_progress: &Function) -> Promise;

    #[wasm_bindgen(method)]
    pub(super) fn show(this: &JsEditor, view: &JsValue);

    #[wasm_bindgen(method)]
    pub(super) fn destroy(this: &JsEditor);
}
