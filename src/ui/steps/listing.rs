//! The algorithm's code, with the current lines lit.

use yew::prelude::*;

use crate::algorithms::count::Count;
use crate::algorithms::listing::Language;
use crate::dungeon::Size;
use crate::state::tools::steps::Stepper;
use crate::state::{Action, Reveal, Setting};
use crate::text::words::number;
use crate::ui::widgets::{button, dropdown, paragraph};
use crate::ui::{Store, transfer};

const LEETCODE_LARGEST: Size = Size::new(200, 200);

pub(in crate::ui) fn language_picker(store: &Store) -> Html {
    let chosen = store.state().shown_settings().language;
    let options =
        Language::ALL.map(|language| (language.name().into(), Action::Set(Setting::Language(language))));
    let index = Language::ALL.iter().position(|&language| language == chosen).unwrap_or(0);
    dropdown(store, "Language", options.into(), index)
}

pub(in crate::ui) fn view(store: &Store, stepper: &Stepper) -> Html {
    let state = store.state();
    let (algorithm, language) = (stepper.algorithm, state.shown_settings().language);
    let frame = stepper.moment().map(|moment| moment.frame);
    let lines = algorithm.lines(language).map(|(code, tag)| {
        let lit = frame.is_some_and(|frame| frame.tag == tag);
        html! { <span class={classes!(lit.then_some("lit"))}>{ code }{ "\n" }</span> }
    });
    let variables = frame
        .filter(|_| state.shows(Reveal::Table))
        .into_iter()
        .flat_map(|frame| &frame.variables)
        .map(|(name, value)| html! { <code>{ format!("{name} = {value}") }</code> });
    let warning = algorithm.exponential.then(|| {
        format!(
            "This would time out on LeetCode, where a {LEETCODE_LARGEST} dungeon has {} routes.",
            Count::routes(LEETCODE_LARGEST)
        )
    });
    let memory = stepper
        .run()
        .map(|run| format!("{} time · peak memory {}", algorithm.time, number(run.memory() as i64)));
    let copied =
        format!("Copied, in the form that LeetCode takes. {}", warning.as_deref().unwrap_or_default());
    let copy = store.callback(move |store, _| transfer::copy(store, algorithm.code(language), &copied));
    html! {
        <div class="stack listing-panel">
            <div class="row">
                { language_picker(store) }
                { button("", "Copy", copy) }
                { paragraph("hint", &memory.unwrap_or_default()) }
            </div>
            <pre class="code listing" tabindex="0" role="group" aria-label="Listing">{ for lines }</pre>
            <div class="row variables" role="group" aria-label="Variables">{ for variables }</div>
            <div>{ warning.map(|warning| paragraph("hint", &warning)) }</div>
        </div>
    }
}
