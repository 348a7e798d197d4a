//! The steps for a language that does not run in the page.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::checking::round_trip::{Kit, RoundTrip};
use crate::state::views::code::CodeAction;
use crate::ui::widgets::{button, paragraph};
use crate::ui::{Store, transfer};

pub(super) fn view(store: &Store, trip: &RoundTrip, problem: Option<&str>) -> Html {
    const WHOLE_FILE: &str = "Take this file. It holds your code and the tests.";
    let in_terminal = |command: &'static str| {
        html! { <>{ "Run it with " }<code>{ command }</code>{ ", or on any website that runs code." }</> }
    };
    let (take, run) = match trip.kit {
        Kit::Java(_) => (WHOLE_FILE, in_terminal("java Main.java")),
        Kit::Rust(_) => (WHOLE_FILE, in_terminal("rustc --edition 2021 main.rs && ./main")),
        Kit::JudgeInput => (
            "Take this input. Its first line is the number of dungeons. Each dungeon is a line with its numbers of rows and columns, and then its rows.",
            "Run your program on it. The program must print one line with the answer for each dungeon."
                .into(),
        ),
    };
    let (copied, downloaded) = (trip.clone(), trip.clone());
    let copy = store.callback(move |store, _| transfer::copy(store, copied.file(), "Copied."));
    let download = store
        .callback(move |store, _| transfer::download_text(store, downloaded.file_name(), &downloaded.file()));
    let oninput = store.callback(|store, event: InputEvent| {
        store.send(CodeAction::Output(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
    });
    html! {
        <>
            <h2 class="title">{ "Run the tests on your computer" }</h2>
            <ol class="points trip">
                <li>
                    { paragraph("", take) }
                    <div class="row">
                        { button("primary", &format!("Download {}", trip.file_name()), download) }
                        { button("", "Copy it", copy) }
                    </div>
                </li>
                <li><p>{ run }</p></li>
                <li>
                    <label>
                        { "Paste everything that it prints here." }
                        <textarea rows="4" spellcheck="false" wrap="off" {oninput} />
                    </label>
                </li>
            </ol>
            <div>
                { problem.map(|problem| html! { <p class="message error" role="alert">{ problem }</p> }) }
            </div>
        </>
    }
}
