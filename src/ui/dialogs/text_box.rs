//! The box that holds the text being read, and shows the place of a fault in it.

use std::ops::Range;

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use crate::browser::focus;
use crate::shell::Store;
use crate::state::inbox::{Import, LONG_TEXT};
use crate::ui::widgets::button;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub store: Store,
    pub text: AttrValue,
    pub fault: Option<Range<u32>>,
    /// While the user types, the caret is theirs.
    pub is_typed: bool,
}

#[component]
pub(super) fn TextBox(Props { store, text, fault, is_typed }: &Props) -> Html {
    let area = use_node_ref();
    let show = fault.clone().map(|fault| {
        let area = area.clone();
        Callback::from(move |()| {
            if let Some(area) = area.cast() {
                select(&area, &fault);
            }
        })
    });
    let at_once = show.clone().filter(|_| !is_typed);
    use_effect_with(text.clone(), |_| {
        // The dialog opens after this, and a hidden box cannot scroll.
        let waiting = at_once.map(|show| Timeout::new(0, move || show.emit(())));
        || drop(waiting)
    });
    let oninput = store.callback(|store, event: InputEvent| {
        store.send(Import::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    });
    let onpaste = store.callback(|store, event: Event| {
        let data = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        if let Some(text) =
            data.and_then(|data| data.get_data("text/plain").ok()).filter(|text| text.len() > LONG_TEXT)
        {
            event.prevent_default();
            store.send(Import::Type(text));
        }
    });
    html! {
        <>
            <label class="field">
                <span>{ "Code, a spreadsheet range, a table or a judge’s input" }</span>
                <textarea
                    ref={area}
                    rows="6"
                    spellcheck="false"
                    wrap="off"
                    placeholder="[[-2,-3,3],[-5,-10,1],[10,30,-5]]"
                    value={text.clone()}
                    {oninput}
                    {onpaste}
                />
            </label>
            if let Some(show) = show {
                <div>{ button("", "Show the place of the error", show.reform(drop)) }</div>
            }
        </>
    }
}

/// Browsers do not scroll to a selection, so the box is given only the text up to it, and measured.
fn select(area: &HtmlTextAreaElement, fault: &Range<u32>) {
    let text = area.value();
    let before = String::from(js_sys::JsString::from(text.as_str()).slice(0, fault.start));
    area.set_value(&before);
    let bottom = area.scroll_height();
    area.set_value(before.rsplit('\n').next().unwrap_or_default());
    let right = area.scroll_width();
    area.set_value(&text);
    focus::give(area);
    let _ = area.set_selection_range(fault.start, fault.end);
    let centred = |end: i32, view: i32| if end > view { end - view / 2 } else { 0 };
    area.set_scroll_top(centred(bottom, area.client_height()));
    area.set_scroll_left(centred(right, area.client_width()));
}
