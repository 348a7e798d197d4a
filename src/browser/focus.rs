//! Keeps the keyboard's place when the element in focus goes away.

use std::cell::RefCell;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::document;

thread_local! {
    /// What had the focus, latest last, each with its group.
    static TRAIL: RefCell<Vec<(HtmlElement, Option<Element>)>> = RefCell::default();
}

pub(crate) fn watch() {
    EventListener::new(&document(), "focusin", |event| {
        let Some(element) = event.target().and_then(|target| target.dyn_into::<HtmlElement>().ok()) else {
            return;
        };
        TRAIL.with_borrow_mut(|trail| {
            trail.retain(|earlier| earlier.0.is_connected() && earlier.0 != element);
            let group = element.closest("[data-focus-group]").ok().flatten();
            trail.push((element, group));
        });
    })
    .forget();
}

pub(crate) fn give(element: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// After a render: if the focus fell to the page, it goes to whatever replaced its holder in a
/// `data-focus-group`, or else to the latest holder that is left.
pub(crate) fn restore() {
    let lost = document().active_element().is_none_or(|active| active.tag_name() == "BODY");
    let heirs = TRAIL.with_borrow_mut(|trail| {
        let group = trail.pop_if(|latest| !latest.0.is_connected()).filter(|_| lost)?.1;
        let successor = group
            .filter(|group| group.is_connected())
            .and_then(|group| group.query_selector("input, button, [tabindex]").ok()?);
        Some(
            successor
                .map(JsCast::unchecked_into)
                .into_iter()
                .chain(trail.iter().rev().map(|earlier| earlier.0.clone()))
                .collect::<Vec<HtmlElement>>(),
        )
    });
    if let Some(heir) = heirs.into_iter().flatten().find(|heir| heir.is_connected()) {
        give(&heir);
    }
}

/// Gives the focus to an element when it first appears.
pub(crate) fn offer(selector: &str) {
    thread_local!(static OFFERED: RefCell<Option<Element>> = RefCell::default());
    let element = document().query_selector(selector).ok().flatten();
    if OFFERED.replace(element.clone()) != element
        && let Some(element) = element
    {
        give(element.unchecked_ref());
    }
}

/// When an element first appears in a page that scrolls, as on a phone, scrolls it to the top.
pub(crate) fn bring_into_view(selector: &str) {
    thread_local!(static BROUGHT: RefCell<Option<Element>> = RefCell::default());
    let element = document().query_selector(selector).ok().flatten();
    if BROUGHT.replace(element.clone()) != element
        && let Some(element) = element
    {
        element.scroll_into_view();
    }
}

/// When an element appears or its text changes, scrolls just enough to show it.
pub(crate) fn keep_in_view(selector: &str) {
    thread_local!(static SEEN: RefCell<Option<String>> = RefCell::default());
    let element = document().query_selector(selector).ok().flatten();
    let text = element.as_ref().and_then(|element| element.text_content());
    if SEEN.replace(text.clone()) != text
        && let Some(element) = element
    {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Moves the focus to an element, and the page to its top.
pub(crate) fn turn_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_ref::<HtmlElement>().focus();
        super::window().scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// When another element has come to match or the type has changed size, scrolls its parent, and
/// nothing else, to show it.
pub(crate) fn scroll_into_parent(selector: &str) -> Option<()> {
    thread_local!(static SHOWN: RefCell<Option<(HtmlElement, i32)>> = RefCell::default());
    let element: HtmlElement = document().query_selector(selector).ok()??.unchecked_into();
    let shown = Some((element.clone(), element.offset_top()));
    let parent = element.parent_element().filter(|_| SHOWN.replace(shown.clone()) != shown)?;
    let (top, height) = (element.offset_top() - parent.scroll_top(), parent.client_height());
    if top < 0 || top + 3 * element.offset_height() > height {
        parent.set_scroll_top(element.offset_top() - height / 3);
    }
    Some(())
}

pub(crate) fn is_in(selector: &str) -> bool {
    document().active_element().is_some_and(|active| active.matches(selector).unwrap_or(false))
}

/// False while another window or tab has the focus.
pub(crate) fn is_in_window() -> bool {
    document().has_focus().unwrap_or(true)
}
