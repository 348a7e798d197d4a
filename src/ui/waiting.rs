//! What stands in for a view until the late part is there. `State::needs_late_part` asks for that part.

use yew::prelude::*;

use super::Store;
use super::widgets::{button, status};
use crate::browser::parts;
use crate::late::Loaded;
use crate::state::views::code::{CodeAction, Loading};

pub(super) fn once_loaded(store: &Store, view: impl FnOnce(Loaded) -> Html) -> Html {
    Loaded::now().map_or_else(|| waiting(store), view)
}

fn waiting(store: &Store) -> Html {
    let content = if store.state().code_gate.loading == Loading::Ended {
        html! {
            <>
                <p role="alert">{ parts::NOT_LOADED }</p>
                <div>{ button("primary", "Try again", store.on(CodeAction::TryLoading)) }</div>
            </>
        }
    } else {
        status("Loading this part of the app…")
    };
    html! { <main class="waiting stack" key="waiting">{ content }</main> }
}
