//! "My code says …"

use std::cmp::Ordering;

use yew::prelude::*;

use super::open;
use crate::algorithms::{Facts, recursion, table};
use crate::picture::Scene;
use crate::state::link::Place;
use crate::state::tools::mistakes::{Claim, MistakesAction, Page};
use crate::state::tools::steps;
use crate::state::{Action, Dialog, Document, Workspace};
use crate::teaching::mistakes::diagnosis::{Diagnosis, Stage};
use crate::text::words::{count, number};
use crate::text::write::Format;
use crate::ui::widgets::{button, number_form, paragraph, status, thumbnail};
use crate::ui::{Store, transfer};

pub(super) fn form(store: &Store, workspace: &Workspace) -> Html {
    let claimed = workspace.mistakes.claim.as_ref().map(|claim| claim.number.to_string()).unwrap_or_default();
    html! {
        <>
            { number_form(store, "On this dungeon my code says", &claimed, "Why is that wrong?", |number| MistakesAction::Claim(Some(number)).into()) }
            <div class="row">
                { paragraph("hint", "Or paste the judge’s whole message.") }
                { button("link", "It timed out or crashed", open(store, Page::NoAnswer)) }
            </div>
        </>
    }
}

pub(super) fn dialogue(store: &Store, workspace: &Workspace) -> Html {
    let content = workspace.mistakes.claim.as_ref().map(|claim| {
        let answer = workspace.document.answer();
        let verdict = match claim.number.cmp(&answer) {
            Ordering::Less => "is too little",
            Ordering::Equal => "is right for this dungeon",
            Ordering::Greater => "is more than he needs",
        };
        html! {
            <div class="block">
                <h2>{ format!("{} {verdict}", number(claim.number)) }</h2>
                { paragraph("", &claim.proof.sentence()) }
                <div class="stack">
                    { outlandish(claim, Facts::of(workspace.document.dungeon(), answer)) }
                </div>
                <div class="stack">
                    { claim.diagnosis.as_ref().map(|diagnosis| questions(store, diagnosis, claim.number)) }
                </div>
            </div>
        }
    });
    html! { <div>{ content }</div> }
}

/// For a number that no route could need.
fn outlandish(claim: &Claim, facts: Facts) -> Option<Html> {
    let most = 1 + facts.route_length() as i64 * facts.damage;
    let is_round =
        claim.number >= 1000 && (claim.number % 1000 <= 1 || (claim.number as u64 + 1).is_power_of_two());
    let opening = match claim.number {
        ..0 => "An answer is never negative.".into(),
        huge if huge > most && huge >= 1000 => format!("No route here can need more than {}.", number(most)),
        _ if is_round && claim.number < facts.answer => {
            "A round number below the answer suggests a limit in the code.".into()
        }
        _ => return None,
    };
    let causes = [
        (
            "A sentinel got out. ",
            "The “infinity” that stands for a wall was read as a real need, often in the princess’s room, where both neighbours are walls.",
        ),
        (
            "Overflow. ",
            "Subtracting a demon from the largest integer wraps round to a negative number, which then wins every min. Take the min first.",
        ),
        (
            "A capped search. ",
            "A binary search with a fixed upper bound returns that bound when the answer lies above it. Work the bound out from the dungeon.",
        ),
    ];
    Some(html! {
        <>
            { paragraph("", &opening) }
            <ul class="points">
                { for causes.map(|(name, text)| html! { <li><b>{ name }</b>{ text }</li> }) }
            </ul>
        </>
    })
}

fn questions(store: &Store, diagnosis: &Diagnosis, claimed: i64) -> Html {
    let suspects = diagnosis.suspects.iter().map(|&mistake| {
        let class = classes!((!diagnosis.remaining.contains(&mistake)).then_some("cleared"));
        html! {
            <li data-suspect={mistake.id} {class}>
                { button("link", mistake.name, open(store, Page::Mistake(mistake))) }
            </li>
        }
    });
    let (text, more) = match &diagnosis.stage {
        Stage::Searching(..) => ("Looking for a dungeon that tells them apart…".into(), Html::default()),
        Stage::Asking(probe) => {
            let literal = Format::Json.rooms(probe).trim().to_owned();
            let copied = literal.clone();
            let text = if diagnosis.replies == 0 { "One number is weak evidence. Run your code on this dungeon too." } else { "That does not settle it yet. Try this one." };
            let more = html! {
                <div class="stack" key={diagnosis.replies}>
                    <div class="specimen">
                        { thumbnail(&Scene::new(probe), 160.0) }
                        <div class="stack">
                            <code id="probe">{ literal }</code>
                            <div>
                                { button("", "Copy", store.callback(move |store, _| transfer::copy(store, copied.clone(), "Copied."))) }
                            </div>
                        </div>
                    </div>
                    { number_form(store, "There my code says", "", "Check", |result| MistakesAction::Reply(result).into()) }
                </div>
            };
            (text.into(), more)
        }
        Stage::Cause(cause) => (
            format!("Your {} fit one mistake: “{}”. {}", count(diagnosis.replies + 1, "result"), cause.name, cause.did),
            html! {
                <div data-cause={cause.id}>
                    { button("primary", "Show me where it goes wrong", open(store, Page::Mistake(cause))) }
                </div>
            },
        ),
        Stage::NoneFits => (
            "None of the mistakes that we know fits. Print your table and compare it with the steps, or try the test set for a smaller failing case.".into(),
            Html::default(),
        ),
    };
    html! {
        <>
            <div hidden={diagnosis.suspects.is_empty()}>
                { paragraph("", &format!("What also gives {}:", number(claimed))) }
                <ul class="points">{ for suspects }</ul>
            </div>
            { status(&text) }
            <div>{ more }</div>
        </>
    }
}

pub(super) fn no_answer(store: &Store, document: &Document) -> Html {
    let watch = Action::Visit(Place::Steps(steps::Bookmark { algorithm: &recursion::ALGORITHM, step: 0 }));
    let facts = Facts::of(document.dungeon(), document.answer());
    let [slow, quick] =
        [&recursion::ALGORITHM, &table::ALGORITHM].map(|algorithm| (algorithm.cost)(facts).steps);
    let time = format!(
        "Recursion with no cache asks the same rooms again and again. On this dungeon it takes {slow} steps, where the table takes {quick}. A cache helps only if it is keyed by the room alone, not by the health too."
    );
    let crash = format!(
        "A crash is often the stack: recursion goes {} calls deep here, and Python allows about 1,000. Otherwise look for an index past the last row or column, or rows and columns swapped.",
        facts.route_length()
    );
    html! {
        <>
            <h2 class="title" tabindex="-1">{ "It timed out or crashed" }</h2>
            { paragraph("", &time) }
            { paragraph("", &crash) }
            <div class="row">
                { button("primary", "Watch the repeated calls", store.on(watch)) }
                { button("", "Compare costs", store.on(Dialog::Costs)) }
            </div>
        </>
    }
}
