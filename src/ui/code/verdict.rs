//! The verdict, and what stands behind it.

use yew::prelude::*;

use crate::checking::Verdict;
use crate::checking::runner::Value;
use crate::checking::verdict::Evidence;
use crate::checking::wording::Wording;
use crate::dungeon::Problem;
use crate::source::Entry;
use crate::state::views::code::{Code, Judgement};
use crate::state::{Action, Document, Reveal};
use crate::text::link;
use crate::text::words::number;
use crate::text::write::Format;
use crate::ui::teach::curtain;
use crate::ui::widgets::{button, code_box, paragraph, table};
use crate::ui::{Store, transfer};

const IN_A_ROW: &str = "The tests ran one after another, as on a judge. If your code keeps values in a static variable, \
    an earlier test may have changed this result.";

pub(super) fn summary(store: &Store, code: &Code, judgement: &Judgement) -> Html {
    let Wording { title, paragraphs, original } =
        Wording::of(&judgement.verdict, judgement.language, code.draft.problem);
    // An open hint needs the space.
    let shown = if code.shown_hint().is_some() { 1 } else { paragraphs.len() };
    let quotes_an_answer = matches!(judgement.verdict, Verdict::Wrong(..) | Verdict::Stateful(_));
    let is_hidden = quotes_an_answer && !store.state().shows(Reveal::Answer);
    let stale = (!code.is_current())
        .then(|| paragraph("stale", "You have made changes since this check. Press Check again."));
    html! {
        <div id="verdict" class="stack" data-verdict={judgement.verdict.id()}>
            <h2 class="title">{ title }</h2>
            <div class="stack">
                { if is_hidden { curtain() } else { paragraphs.iter().take(shown).map(|text| paragraph("", text)).collect() } }
            </div>
            <div class="view-frame">{ original.map(|text| code_box("The error message", &text)) }</div>
            <div class="view-frame">{ stale }</div>
        </div>
    }
}

pub(super) fn details(store: &Store, code: &Code, judgement: &Judgement) -> Html {
    let verdict = &judgement.verdict;
    let failing = code.shown_failing().map(|failing| {
        let dungeon = failing.workspace.document.dungeon();
        let edit = (!code.has_example()).then(|| {
            button("link", "Make it my dungeon, to edit it", store.on(Action::Open(dungeon.clone(), None)))
        });
        let is_wrong = matches!(verdict, Verdict::Wrong(..)) && code.draft.problem == Problem::Dungeon;
        let proof = is_wrong.then(|| paragraph("", &failing.proof.sentence()));
        let find_cause = match verdict {
            Verdict::Wrong(_, Value { number: Some(claimed), .. }) if judgement.program.is_none() => {
                let link = format!("{}&claimed={claimed}", link::readable(dungeon));
                Some(button("link", "Look for the cause", store.on(Action::Follow(link))))
            }
            _ => None,
        };
        let caveat = judgement.program.is_none() && code.submission.source.contains("static");
        html! {
            <>
                <div class="view-frame">
                    { proof.map(|proof| crate::ui::teach::behind_curtain(store, || proof)) }
                </div>
                <div class="view-frame">{ caveat.then(|| paragraph("hint", IN_A_ROW)) }</div>
                <div class="view-frame">
                    { verdict.specimen().and_then(|specimen| printed(&specimen.printed)) }
                </div>
                <div class="row links">{ edit }{ find_cause }</div>
            </>
        }
    });
    let input = judgement
        .program
        .as_ref()
        .filter(|program| program.entry == Entry::Program && code.runnable().is_some());
    let input = input.map(|program| {
        paragraph("hint", &format!("Your program’s input was {}.", program.form.input.describe()))
    });
    let kinds = if let Verdict::Passed(evidence) = verdict { Some(kinds(evidence)) } else { None };
    html! {
        <>
            <div class="view-frame">{ failing }</div>
            <div class="view-frame">{ kinds }</div>
            <div class="view-frame">{ input }</div>
        </>
    }
}

fn kinds(evidence: &Evidence) -> Html {
    let rows =
        evidence.counts.iter().map(|&(kind, count)| vec![kind.describe().into(), number(count as i64)]);
    html! {
        <details>
            <summary>{ "Which dungeons were tested" }</summary>
            { table("The dungeons that were tested", &["Kind", "Dungeons"], rows.collect()) }
        </details>
    }
}

pub(super) fn printed(text: &str) -> Option<Html> {
    (!text.trim().is_empty()).then(|| {
        html! {
            <details>
                <summary>{ "What your code printed" }</summary>
                { code_box("What your code printed", text) }
            </details>
        }
    })
}

/// A whole program gets the case as its input, and a function as a list of lists.
pub(super) fn copy_button(store: &Store, code: &Code, document: &Document) -> Html {
    let program = code.judgement().and_then(|judgement| judgement.program.as_ref());
    let form = program.filter(|program| program.entry == Entry::Program).map(|program| program.form.input);
    let dungeon = document.dungeon().clone();
    let copy = store.callback(move |store, _| {
        let text =
            form.map_or_else(|| Format::Json.rooms(&dungeon).trim().into(), |form| form.write(&dungeon));
        transfer::copy(store, text, "Copied. Paste it into your judge as a test case.");
    });
    html! { <div class="toolbar-end">{ button("quiet", "Copy the case", copy) }</div> }
}
