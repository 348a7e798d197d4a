//! Taking the dungeon away: as text, a picture or a link.

use yew::prelude::*;

use crate::state::Action;
use crate::state::export::Export;
use crate::state::teach::Reveal;
use crate::text::link::{CHAT_LENGTH, LONGEST, SAFE_LENGTH};
use crate::text::words::count;
use crate::text::write::Format;
use crate::ui::widgets::{button, choices, code_box, paragraph, svg_image};
use crate::ui::{Store, transfer};

pub(super) fn view(store: &Store) -> Html {
    let state = store.state();
    let shows_needs = state.shows(Reveal::Table);
    let chosen = if !shows_needs && matches!(state.export, Export::Needs(_)) {
        Export::Rooms(Format::Json)
    } else {
        state.export
    };
    let group = |name: &'static str, exports: &[(&'static str, Export)]| {
        let options =
            exports.iter().map(|&(label, export)| (label, export == chosen, Action::ChooseExport(export)));
        html! { <div class="labelled"><span>{ name }</span>{ choices(store, name, options.collect()) }</div> }
    };
    let preview = chosen.preview(&state.document);
    let copy = store.callback(move |store, _| {
        let text = chosen.text(&store.state().document).unwrap_or_else(|| transfer::svg(&store.state()));
        transfer::copy(store, text, "Copied.");
    });
    html! {
        <>
            { group("The dungeon", &Format::ALL.map(|format| (format.name(), Export::Rooms(format)))) }
            <div hidden={!shows_needs}>{ group("The table of needs", &[Format::Csv, Format::Markdown].map(|format| (format.name(), Export::Needs(format)))) }</div>
            { group("A picture", &[("SVG", Export::Svg), ("PNG", Export::Png)]) }
            <div class="export-preview">
                if let Some((text, _)) = &preview { { code_box("Preview", text) } } else { { svg_image(&transfer::svg(&state), "The board") } }
            </div>
            <div class="row">
                { button("primary", "Download", store.callback(move |store, _| transfer::download(store, chosen))) }
                if chosen != Export::Png { { button("", "Copy", copy) } }
                if preview.is_some_and(|(_, whole)| !whole) { { paragraph("hint", "The preview shows the top left corner only.") } }
            </div>
        </>
    }
}

/// For when Share could not simply copy a short link.
pub(super) fn share(store: &Store) -> Html {
    let link = transfer::link(&store.state(), SAFE_LENGTH);
    let advice = match &link {
        Some(link) if link.len() <= CHAT_LENGTH => "Select this link and copy it.".into(),
        Some(link) => format!("The link has {}, which is too long for some mail and chat programs. A file is safer.", count(link.len(), "character")),
        None => "The link would be too long for mail and chat. Send a file instead: it opens when dropped on this page.".into(),
    };
    let copy = store.callback(|store, _| {
        let link = transfer::link(&store.state(), LONGEST);
        match link {
            Some(link) => transfer::copy(store, link, "Link copied."),
            None => store.send(Action::Fail("This dungeon is too large for any link.".into())),
        }
    });
    html! {
        <>
            { paragraph("", &advice) }
            <div>{ link.map(|link| html! { <label class="field"><span>{ "Link" }</span><input readonly=true value={link} /></label> }) }</div>
            <div class="row">
                { button("primary", "Download a file", store.callback(|store, _| transfer::download(store, Export::Rooms(Format::Json)))) }
                { button("", "Copy the link anyway", copy) }
            </div>
        </>
    }
}
