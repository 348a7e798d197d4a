//! "My code says …"

use std::cmp::Ordering;

use yew::prelude::*;

use super::open;
use crate::Dungeon;
use crate::algorithms::{Facts, recursion, table};
use crate::state::inbox::Import;
use crate::state::link::Place;
use crate::state::tools::mistakes::{MistakesAction, Page};
use crate::state::tools::steps;
use crate::state::{Action, Dialog, Document, View, Workspace};
use crate::teaching::mistakes::cause::Cause;
use crate::teaching::mistakes::diagnosis::{Diagnosis, Stage};
use crate::text::result::Said;
use crate::text::words::{count, quote};
use crate::text::write::Format;
use crate::ui::teach::curtain;
use crate::ui::widgets::{self, button, field, paragraph, status};
use crate::ui::{Store, transfer};

pub(super) fn form(store: &Store, workspace: &Workspace) -> Html {
    let claimed = workspace.mistakes.claim.as_ref().map(|claim| claim.said.to_string()).unwrap_or_default();
    // A field keeps what was typed in it, so a new one is made for each dungeon and each claim.
    let key = format!("{} {claimed}", workspace.document.revision());
    let field = field("On this dungeon my code says", "number", &claimed, "text");
    let form = widgets::form(store, field, "Why is that wrong?", |fields| {
        let text = fields.get("number");
        // A phone may paste with no paste event.
        if text.contains('[') {
            Ok(Import::Drop(text).into())
        } else {
            Ok(MistakesAction::Claim(Some(said(&text)?)).into())
        }
    });
    html! {
        <>
            <div data-focus-group="true"><div {key} class="claim">{ form }</div></div>
            { paragraph("hint", "Or paste the judge’s whole message.") }
            <div class="row links">
                { button("link", "It timed out or crashed", open(store, Page::NoAnswer)) }
                { button("link", "Compare my table", open(store, Page::OwnTable)) }
            </div>
        </>
    }
}

fn said(text: &str) -> Result<Said, String> {
    Said::parse(text).ok_or_else(|| match text.trim() {
        "" => "First type the result that your code gives.".into(),
        text => format!(
            "{} is not a whole number of up to 64 bits. Type a whole number, or a result such as inf or None.",
            quote(text)
        ),
    })
}

pub(super) fn dialogue(store: &Store, workspace: &Workspace) -> Html {
    let Some(solved) = store.state().solved(&workspace.document) else { return curtain() };
    let content = workspace.mistakes.claim.as_ref().map(|claim| {
        let facts = Facts::of(workspace.document.dungeon(), solved.answer);
        let verdict = match claim.said.whole().map(|number| number.cmp(&facts.answer)) {
            None => "is not a starting health",
            Some(Ordering::Less) => "is too little",
            Some(Ordering::Equal) => "is correct for this dungeon",
            Some(Ordering::Greater) => "is more than he needs",
        };
        let rest = match &claim.diagnosis {
            Some(diagnosis) => questions(store, diagnosis, claim.said, facts),
            None if claim.said == Said::Whole(facts.answer) => next_steps(
                store,
                "A wrong method can be correct on one dungeon. Test your code on many more dungeons.",
            ),
            None => Html::default(),
        };
        html! {
            <div class="block">
                <h2>{ format!("{} {verdict}", claim.said.shown()) }</h2>
                { paragraph("", &claim.proof.sentence()) }
                <div class="stack">{ rest }</div>
            </div>
        }
    });
    html! { <div>{ content }</div> }
}

fn next_steps(store: &Store, text: &str) -> Html {
    html! {
        <>
            { status(text) }
            <div class="row">
                { button("primary", "Check my code", store.on(Action::Go(View::Code))) }
                { button("", "Compare my table", open(store, Page::OwnTable)) }
                { button("", "Take a test set", store.on(Dialog::TestSet)) }
            </div>
        </>
    }
}

/// For a result that no route could need. These are things to look for, since no run has shown any of them.
fn things_to_check(said: Said, facts: Facts) -> Option<Html> {
    const SENTINEL: &str = "Code often marks a wall with a very large value, called a sentinel. Your code may have used that value as a need. Look at the princess’s room, where both neighbours are walls.";
    const OVERFLOW: &str = "Overflow turns a very large integer into a negative integer. This can happen if you subtract a demon’s value from a wall’s value before you take the min.";
    const CAP: &str = "If your code uses binary search, check its upper limit. When the answer is above that limit, the search returns the limit.";
    const UNSET: &str = "A calculation with a missing entry gives NaN. Look for an entry that is read before it is written, or an index outside the table.";
    const NO_RETURN: &str = "A function gives this result when it ends without a return statement.";
    const FAR: i64 = 1_000_000_000;
    let most = 1 + facts.route_length() as i64 * facts.damage;
    let text = match said {
        Said::Infinity | Said::MinusInfinity => SENTINEL,
        Said::NotANumber => UNSET,
        Said::Nothing => NO_RETURN,
        Said::Whole(number) if number < -FAR => OVERFLOW,
        Said::Whole(number) if number > most && number >= 1000 => SENTINEL,
        Said::Whole(number) if number >= 1000 && number % 1000 <= 1 && number < facts.answer => CAP,
        Said::Whole(_) => return None,
    };
    Some(html! { <p><b>{ "Here is one thing to check. " }</b>{ text }</p> })
}

fn questions(store: &Store, diagnosis: &Diagnosis, claimed: Said, facts: Facts) -> Html {
    let suspects = diagnosis.suspects.iter().map(|&mistake| {
        let class = classes!((!diagnosis.still_fits(mistake)).then_some("cleared"));
        html! {
            <li data-suspect={mistake.id} {class}>
                { button("link", mistake.name, open(store, Page::Mistake(mistake))) }
            </li>
        }
    });
    let stage = match &diagnosis.stage {
        Stage::Searching(..) => {
            status("Looking for a dungeon on which these mistakes give different answers…")
        }
        Stage::Asking(probe) => asking(store, probe, diagnosis.probes.len()),
        Stage::Cause(cause) => named(store, *cause, diagnosis.probes.len() + 1),
        Stage::NoneFits => html! {
            <>
                <div class="view-frame">{ things_to_check(claimed, facts) }</div>
                { next_steps(store, "None of the mistakes that we know fits your results, so we cannot name the cause.") }
            </>
        },
    };
    html! {
        <>
            <div hidden={diagnosis.suspects.is_empty()}>
                { paragraph("", &format!("These mistakes also give {}:", claimed.shown())) }
                <ul class="points">{ for suspects }</ul>
            </div>
            <div class="stack">{ stage }</div>
        </>
    }
}

fn asking(store: &Store, probe: &Dungeon, replies: usize) -> Html {
    let literal = Format::Json.rooms(probe).trim().to_owned();
    let copied = literal.clone();
    let copy = store.callback(move |store, _| transfer::copy(store, copied.clone(), "Copied."));
    let text = match replies {
        0 => {
            "One result is not enough to find the cause, so we will ask for a few more. Run your code on this dungeon."
        }
        _ => "Your results still fit a mistake that we know. To be sure, run your code on this dungeon too.",
    };
    let reply = html! {
        <label class="field">
            <span>{ "There my code says" }</span>
            <input id="probe-reply" name="number" autocomplete="off" />
        </label>
    };
    html! {
        <div class="stack" key={replies}>
            { status(text) }
            <code id="probe">{ literal }</code>
            <div>{ button("", "Copy", copy) }</div>
            { widgets::form(store, reply, "Check", |fields| Ok(MistakesAction::Reply(said(&fields.get("number"))?).into())) }
        </div>
    }
}

fn named(store: &Store, cause: Cause, results: usize) -> Html {
    let text =
        format!("All your {} fit one mistake: “{}”. {}", count(results, "result"), cause.name(), cause.did());
    let next = match cause.mistake() {
        Some(mistake) => {
            button("primary", "Show me where it goes wrong", open(store, Page::Mistake(mistake)))
        }
        None => {
            button("primary", "Show me why that fails", store.on(Action::Follow("chapter=forwards".into())))
        }
    };
    html! { <>{ status(&text) }<div data-cause={cause.mistake().map(|mistake| mistake.id)}>{ next }</div></> }
}

pub(super) fn no_answer(store: &Store, document: &Document) -> Html {
    let Some(solved) = store.state().solved(document) else { return curtain() };
    let watch = Action::Visit(Place::Steps(steps::Bookmark { algorithm: &recursion::ALGORITHM, step: 0 }));
    let facts = Facts::of(document.dungeon(), solved.answer);
    let [slow, quick] =
        [&recursion::ALGORITHM, &table::ALGORITHM].map(|algorithm| (algorithm.cost)(facts).steps);
    let time = format!(
        "Recursion with no cache calculates the same needs many times. On this dungeon, recursion takes {slow} steps and the table takes {quick}. A cache helps only if its key is just the room. Do not put the health in the key."
    );
    let crash = format!(
        "A crash often means that the recursion went too deep. Here it goes {} calls deep, and Python allows about 1,000. Also look for an index after the last row or column. Check that you did not swap rows and columns.",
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
