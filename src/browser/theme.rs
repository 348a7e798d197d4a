//! Light and dark, and the style sheet's colours for the canvas.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;

use super::{document, document_element, window};
use crate::picture::{Colour, Palette};
use crate::state::Theme;

thread_local! {
    static PALETTE: RefCell<Option<Palette>> = RefCell::default();
}

pub(crate) fn apply(theme: Theme) {
    let root = document_element();
    if root.get_attribute("data-theme").as_deref() != Some(theme.id()) {
        let _ = root.set_attribute("data-theme", theme.id());
        PALETTE.take();
    }
}

/// Calls back when the system's colours change.
pub(crate) fn watch(on_change: &Rc<dyn Fn()>) {
    for query in ["(prefers-color-scheme: dark)", "(forced-colors: active)"] {
        let (Ok(Some(list)), on_change) = (window().match_media(query), on_change.clone()) else { continue };
        EventListener::new(&list, "change", move |_| {
            PALETTE.take();
            on_change();
        })
        .forget();
    }
}

pub(crate) fn palette() -> Palette {
    PALETTE.with_borrow_mut(|known| {
        let current = || {
            let mut palette = palette_of("");
            palette.is_plain = super::matches_media("(forced-colors: active)");
            palette
        };
        known.get_or_insert_with(current).clone()
    })
}

/// Light and plain, whatever the theme.
pub(crate) fn export_palette() -> Palette {
    palette_of("light-probe").plain()
}

/// The colours that an element of this class has.
fn palette_of(class: &str) -> Palette {
    Palette::from_fn(|ink| resolve(ink.into(), class).unwrap_or_default())
}

fn resolve(name: &str, class: &str) -> Option<Colour> {
    let probe = document().create_element("i").ok()?;
    probe.set_class_name(class);
    probe.set_attribute("style", &format!("color:var(--{name});forced-color-adjust:none")).ok()?;
    document().body()?.append_child(&probe).ok()?;
    let colour = window()
        .get_computed_style(&probe)
        .ok()
        .flatten()
        .and_then(|style| style.get_property_value("color").ok());
    probe.remove();
    let colour = colour?;
    let mut channels = colour.split(|c: char| !c.is_ascii_digit()).filter_map(|channel| channel.parse().ok());
    Some(Colour([channels.next()?, channels.next()?, channels.next()?]))
}
