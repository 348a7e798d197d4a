//! The text box, with a preview of each reading.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::dungeons::card;
use crate::picture::Scene;
use crate::shell::Store;
use crate::source::is_solution;
use crate::state::inbox::{Import, LONG_TEXT};
use crate::state::views::class::ClassAction;
use crate::state::{Action, DraftAction};
use crate::text::words::count;
use crate::ui::widgets::{button, file_button, paragraph, thumbnail};

const MOST_PICTURES: usize = 24;

pub(super) fn view(store: &Store) -> Html {
    let inbox = &store.state().inbox;
    let typed = |text: String| Action::Import(Import::Type(text));
    let oninput = store.callback(move |store, event: InputEvent| {
        store.send(typed(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    });
    let onpaste = store.callback(move |store, event: Event| {
        let data = wasm_bindgen::JsCast::unchecked_ref::<web_sys::ClipboardEvent>(&event).clipboard_data();
        if let Some(text) =
            data.and_then(|data| data.get_data("text/plain").ok()).filter(|text| text.len() > LONG_TEXT)
        {
            event.prevent_default();
            store.send(typed(text));
        }
    });
    let cards = inbox.readings.iter().enumerate().map(|(index, reading)| {
        let picture = if index < MOST_PICTURES {
            thumbnail(&Scene::new(&reading.dungeon), 170.0)
        } else {
            Html::default()
        };
        card(
            picture,
            &format!("Open {}", reading.dungeon.size()),
            &reading.label,
            store.on(Import::Pick(index)),
        )
    });
    let as_code = is_solution(&inbox.text).then(|| {
        let open =
            button("primary", "Open it in My code", store.on(DraftAction::Begin(inbox.text.to_string())));
        html! { <div class="message">{ paragraph("", "This text is a solution.") }{ open }</div> }
    });
    let scenes = inbox.titled().map_or(inbox.readings.len(), |titled| titled.len());
    let as_class = (scenes > 1 && !store.state().embedded).then(|| {
        button("", &format!("Make a class of {scenes} scenes"), store.on(ClassAction::FromReadings))
    });
    let problem = inbox.problem.as_ref().filter(|_| as_code.is_none());
    let status = match inbox.readings.len() {
        0 => String::new(),
        1 => "One dungeon found.".into(),
        found => format!(
            "This text can be read as {found} dungeons. Choose one. The most likely dungeon is first."
        ),
    };
    html! {
        <>
            <div class="stack">
                if inbox.text.len() <= LONG_TEXT {
                    <label class="field">
                        <span>{ "Code, a spreadsheet range, a table or a judge’s input" }</span>
                        <textarea
                            rows="6"
                            spellcheck="false"
                            wrap="off"
                            placeholder="[[-2,-3,3],[-5,-10,1],[10,30,-5]]"
                            value={inbox.text.to_string()}
                            {oninput}
                            {onpaste}
                        />
                    </label>
                } else {
                    { paragraph("hint", &format!("The text is too long to show here: {}.", count(inbox.text.len(), "byte"))) }
                    { button("", "Clear it", store.on(typed(String::new()))) }
                }
            </div>
            <div class="row">
                { file_button(store, "file", "Open a file…") }
                { paragraph("hint", "You can also paste or drop anywhere on the page.") }
            </div>
            <div>if let Some(problem) = problem { <p class="message error" role="alert">{ problem }</p> }</div>
            <div>{ as_code }</div>
            <p role="status">{ status }</p>
            <div>{ as_class }</div>
            <div class="cards">{ for cards }</div>
        </>
    }
}
