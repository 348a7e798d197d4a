//! The field for a table that the learner printed.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::state::Workspace;
use crate::state::tools::mistakes::MistakesAction;
use crate::ui::Store;
use crate::ui::teach::curtain;
use crate::ui::widgets::{paragraph, status};

pub(super) fn view(store: &Store, workspace: &Workspace) -> Html {
    let Workspace { document, mistakes, .. } = workspace;
    let Some(solved) = store.state().solved(document) else { return curtain() };
    let oninput = store.callback(|store, event: InputEvent| {
        store.send(MistakesAction::Table(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    });
    let finding = mistakes.printed.get().and_then(Option::as_ref).map(|table| match table {
        Ok(table) => status(&table.describe(document.dungeon(), solved.solution)),
        Err(problem) => html! { <p class="message error" role="alert">{ problem }</p> },
    });
    html! {
        <>
            { paragraph("", "Make your code print its table for this dungeon, and paste the table here. An extra row or column of walls is allowed.") }
            <label class="field">
                <span>{ "Your table" }</span>
                <textarea
                    rows="6"
                    spellcheck="false"
                    wrap="off"
                    value={mistakes.printed_text.clone()}
                    {oninput}
                />
            </label>
            <div>{ finding }</div>
        </>
    }
}
