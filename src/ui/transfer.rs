//! Paste, copy and drop anywhere on the page, and what the copy and download buttons do.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Event, File};

use super::Store;
use super::page_events::listen;
use crate::browser::canvas::{Canvas, data_url, new_canvas};
use crate::browser::{document, keyboard, one_file, theme, transfer};
use crate::picture::{Viewport, paint, to_svg};
use crate::state::editor::Edit;
use crate::state::export::Export;
use crate::state::import::Import;
use crate::state::teach::Reveal;
use crate::state::{Action, Notice, Panel, State, explore};
use crate::text::link::CHAT_LENGTH;
use crate::text::words::quote;

pub(super) fn connect(store: &Store) {
    let page = document();
    listen(store, &page, "paste", |store, event| {
        let Some(data) = event.dyn_ref::<ClipboardEvent>().and_then(ClipboardEvent::clipboard_data) else {
            return;
        };
        // A room's own field takes one value; a grid pasted there is meant for the board.
        let is_grid =
            || data.get_data("text/plain").is_ok_and(|text| text.trim().contains(['\n', '\t', '[']));
        if !keyboard::is_in_field(event) || (keyboard::is_within(event, ".entry") && is_grid()) {
            receive(store, event, &data, Import::Paste);
        }
    });
    listen(store, &page, "copy", |store, event| _ = copy_selection(store, event));
    listen(store, &page, "cut", |store, event| {
        if copy_selection(store, event).is_some() {
            store.send(Edit::Fill(0).into());
        }
    });
    listen(store, &page, "dragover", |_, event| event.prevent_default());
    listen(store, &page, "drop", |store, event| {
        if let Some(data) = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer) {
            receive(store, event, &data, Import::File);
        }
    });
}

fn receive(store: &Store, event: &Event, data: &DataTransfer, as_text: fn(String) -> Import) {
    let text = ["text/plain", "text/html"]
        .into_iter()
        .find_map(|kind| data.get_data(kind).ok().filter(|text| !text.is_empty()));
    let file = data.files().and_then(|files| files.get(0));
    event.prevent_default();
    // Spreadsheets put a picture of the range beside its text; file managers, the name beside the file.
    match (text, file.filter(|file| !file.type_().starts_with("image/"))) {
        (_, Some(file)) => open_file(store, file),
        (Some(text), None) => store.send(Action::Import(as_text(text))),
        (None, None) => store.send(Action::Fail("There is no text in that to read a dungeon from.".into())),
    }
}

pub(super) fn open_file(store: &Store, file: File) {
    let store = store.clone();
    spawn_local(async move {
        store.send(match transfer::read_file(&file).await {
            Ok(text) => Action::Import(Import::File(text)),
            Err(cause) => Action::Fail(format!("{} was not opened. {cause}", quote(&file.name()))),
        });
    });
}

fn copy_selection(store: &Store, event: &Event) -> Option<()> {
    document().active_element().filter(|active| active.get_attribute("role").as_deref() == Some("grid"))?;
    let text = store.state().selection_text()?;
    event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.set_data("text/plain", &text).ok()?;
    event.prevent_default();
    store.send(Action::Import(Import::Copied(text)));
    Some(())
}

/// Copies the text, then sends one action or the other.
pub(super) fn copy_then(store: &Store, text: String, done: Notice, refused: Action) {
    let store = store.clone();
    spawn_local(async move {
        store.send(if transfer::copy(&text).await { Action::Notify(done) } else { refused });
    });
}

pub(super) fn copy(store: &Store, text: String, done: &str) {
    let refused = "The browser did not allow copying. Select the text and copy it yourself.";
    copy_then(store, text, Notice::new(done), Action::Fail(refused.into()));
}

pub(super) fn link(state: &State, limit: usize) -> Option<String> {
    state.share(limit).map(|fragment| format!("{}#{fragment}", one_file::site()))
}

/// A link that is short enough is copied at once. Otherwise a dialog says what else there is.
pub(super) fn share(store: &Store) {
    let (link, more) = (link(&store.state(), CHAT_LENGTH), Action::Show(Some(Panel::Share)));
    match link {
        Some(link) => {
            let revealed = store.state().reveal.filter(|&stage| stage > Reveal::Nothing);
            let warning = if revealed.is_some() { ", with what is revealed now" } else { "" };
            copy_then(
                store,
                link,
                Notice::new(format!("Link copied. It opens this dungeon and this view{warning}.")),
                more,
            );
        }
        None => store.send(more),
    }
}

/// The board as it would go on a slide: light, whole, and no more than 1,600 pixels a side.
fn slide_view(state: &State) -> Viewport {
    Viewport::whole(state.document.size(), 1600.0, 200.0, true)
}

pub(super) fn svg(state: &State) -> String {
    let title = format!("A {} dungeon", state.document.size());
    to_svg(
        &state.veiled(explore::solved(state)),
        &slide_view(state),
        &theme::palette_in("light"),
        &title,
        data_url,
    )
}

async fn png(store: &Store) -> Option<Blob> {
    let element = new_canvas()?;
    {
        let (state, palette) = (store.state(), theme::palette_in("light"));
        let view = slide_view(&state);
        paint(
            &mut Canvas::new(&element, view.width, view.height, 2.0)?,
            &state.veiled(explore::solved(&state)),
            &view,
            &palette,
            None,
        );
    }
    transfer::png_blob(&element).await
}

pub(super) fn download(store: &Store, export: Export) {
    let store = store.clone();
    spawn_local(async move {
        let text = export
            .text(&store.state().document)
            .or_else(|| (export == Export::Svg).then(|| svg(&store.state())));
        let blob = match text {
            Some(text) => transfer::text_blob(&text),
            None => png(&store).await,
        };
        let name = export.file_name(&store.state().document);
        if blob.and_then(|blob| transfer::download(&name, &blob)).is_none() {
            store.send(Action::Fail("The browser could not make the file.".into()));
        }
    });
}
