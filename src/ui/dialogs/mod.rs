//! Dialogs, and the frame that they share.

pub(super) mod dungeons;
mod export;
mod import;
mod keys;
mod recent;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::Store;
use super::icons::Icon;
use super::widgets::{icon_button, messages};
use crate::browser::focus;
use crate::state::{Action, Panel};

pub(super) fn current(store: &Store) -> Html {
    let Some(panel) = store.state().panel else { return Html::default() };
    let (title, body) = match panel {
        Panel::Gallery => ("Gallery", dungeons::gallery(store)),
        Panel::Random => ("A random dungeon", dungeons::random(store)),
        Panel::Size => ("Set the size", dungeons::size(store)),
        Panel::Import => ("Paste or open a dungeon", import::view(store)),
        Panel::Export => ("Copy or download", export::view(store)),
        Panel::Share => ("Share", export::share(store)),
        Panel::Recent => ("Recent dungeons", recent::view(store)),
        Panel::Keys => ("Keys", keys::view()),
        Panel::TestSet => ("A test set", super::mistakes::test_set::view(store)),
        Panel::Embed => ("Embed this view", super::teach::embed(store)),
        Panel::Costs => ("What each way costs", super::steps::costs::view(store)),
        _ => return Html::default(),
    };
    html! { <Dialog key={title} store={store.clone()} {title} {body} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    store: Store,
    title: &'static str,
    body: Html,
}

#[component]
fn Dialog(Props { store, title, body }: &Props) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let Some(dialog) = dialog.cast::<HtmlDialogElement>() else { return };
        let _ = dialog.show_modal();
        if let Ok(Some(first)) = dialog.query_selector(".dialog-body :is(textarea, label.field input)") {
            focus::give(wasm_bindgen::JsCast::unchecked_ref(&first));
        }
    });
    // `close` comes late, and a key pressed straight after Escape would find the dialog still open.
    html! {
        <dialog ref={dialog} aria-labelledby="dialog-title" closedby="any" oncancel={store.on(Action::Show(None))} onclose={store.on(Action::Show(None))}>
            <header>
                <h2 id="dialog-title">{ title }</h2>
                { icon_button(Icon::Close, "Close", store.on(Action::Show(None)), true) }
            </header>
            <div class="dialog-body stack">{ body.clone() }</div>
            <div>{ messages(store) }</div>
        </dialog>
    }
}
