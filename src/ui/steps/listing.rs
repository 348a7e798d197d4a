//! The algorithm's code, with the current lines lit.

use yew::prelude::*;

use crate::algorithms::count::Count;
use crate::algorithms::listing::Language;
use crate::dungeon::Size;
use crate::source::{self, TokenKind};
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

fn is_lit(stepper: &Stepper, tag: &str) -> bool {
    stepper.moment().is_some_and(|moment| moment.frame.tag == tag && !moment.frame.is_beyond_listing)
}

fn coloured(line: &'static str, language: Language) -> Html {
    let language = source::Language::from_id(language.id()).unwrap_or(source::Language::Other);
    let (mut pieces, mut copied) = (Vec::new(), 0);
    for token in source::tokens(line, language) {
        let class = match token.kind {
            TokenKind::Keyword => "keyword",
            TokenKind::Number => "number",
            TokenKind::Text => "string",
            TokenKind::Comment => "comment",
            TokenKind::Name | TokenKind::Symbol => continue,
        };
        pieces.extend([Html::from(&line[copied..token.start]), html! { <i {class}>{ token.text }</i> }]);
        copied = token.start + token.text.len();
    }
    pieces.into_iter().chain([Html::from(&line[copied..])]).collect()
}

/// For a phone, where the listing is out of view: the last of the lit lines.
pub(super) fn lit_line(store: &Store, stepper: &Stepper) -> Html {
    let language = store.state().shown_settings().language;
    let line = stepper.algorithm.lines(language).filter(|(_, tag)| is_lit(stepper, tag)).last();
    html! {
        <code class="lit-line" aria-hidden="true">
            { line.map(|(code, _)| coloured(code.trim(), language)) }
        </code>
    }
}

pub(in crate::ui) fn view(store: &Store, stepper: &Stepper) -> Html {
    let state = store.state();
    let (algorithm, language) = (stepper.algorithm, state.shown_settings().language);
    let frame = stepper.moment().map(|moment| moment.frame);
    let lines = algorithm.lines(language).map(|(code, tag)| {
        html! {
            <span class={classes!(is_lit(stepper, tag).then_some("lit"))}>
                { coloured(code, language) }
                { "\n" }
            </span>
        }
    });
    let variables = frame
        .filter(|_| state.shows(Reveal::Table))
        .into_iter()
        .flat_map(|frame| &frame.variables)
        .map(|(name, value)| html! { <code>{ format!("{name} = {value}") }</code> });
    let warning = algorithm.exponential.then(|| {
        format!(
            "This code is too slow for LeetCode, where a {LEETCODE_LARGEST} dungeon has {} routes.",
            Count::routes(LEETCODE_LARGEST)
        )
    });
    let memory = stepper
        .run()
        .map(|run| format!("{} time · peak memory {}", algorithm.time, number(run.memory() as i64)));
    let copied = format!("Copied in the form that LeetCode uses. {}", warning.as_deref().unwrap_or_default());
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
