//! The second hint: the learner's own code, step by step.

use yew::prelude::*;

use super::verdict::printed;
use crate::Position;
use crate::algorithms::arithmetic::Arithmetic;
use crate::checking::trace::{LARGEST, MOST_STEPS, TableView};
use crate::checking::wording::{did, result};
use crate::state::tools::steps::StepAction;
use crate::state::views::code::{CodeAction, Tracer};
use crate::state::{Action, Document, Reveal};
use crate::teaching::meaning::Meaning;
use crate::text::words::{count, number};
use crate::ui::Store;
use crate::ui::steps::transport::{Controls, buttons, scrubber};
use crate::ui::teach::{HIDDEN, curtain};
use crate::ui::widgets::{button, dropdown, paragraph};

fn action(action: StepAction) -> Action {
    CodeAction::Step(action).into()
}

pub(super) fn too_large() -> Html {
    paragraph(
        "",
        &format!("You can step through your code on a dungeon of up to {LARGEST}. Choose a smaller one."),
    )
}

pub(super) fn other_dungeon() -> Html {
    let text = format!(
        "The failing dungeon is larger than {LARGEST}, so this run is on another dungeon. Your code may be correct on it."
    );
    paragraph("cause", &text)
}

/// Under the board.
pub(super) fn transport(store: &Store, tracer: &Tracer, document: &Document) -> Html {
    let controls = Controls {
        step: tracer.step as u64,
        last: tracer.last() as u64,
        is_playing: tracer.is_playing,
        skip_label: "Next write to the table",
        action,
    };
    let tables = &tracer.trace.tables;
    let options = tables
        .iter()
        .enumerate()
        .map(|(index, table)| (format!("Show {}", table.name), CodeAction::ChooseTable(index).into()));
    let picker = (tables.len() > 1)
        .then(|| dropdown(store, "The variable on the board", options.collect(), tracer.chosen));
    html! {
        <div id="tracer" class="player" data-step={tracer.step.to_string()}>
            <div class="row">
                { buttons(store, controls) }
                { scrubber(store, controls) }
                <span>{ picker }</span>
            </div>
            <p class="sentence" aria-live={if tracer.is_playing { "off" } else { "polite" }}>
                { if store.state().shows(Reveal::Table) { sentence(tracer, document) } else { HIDDEN.into() } }
            </p>
            <code class="lit-line" aria-hidden="true">{ current_line(store, tracer) }</code>
        </div>
    }
}

/// For a phone, where the editor is out of view.
fn current_line(store: &Store, tracer: &Tracer) -> Option<String> {
    let index = tracer.current()?.line.checked_sub(1)?;
    store.state().shown_code()?.draft.text.lines().nth(index).map(|line| line.trim().into())
}

fn sentence(tracer: &Tracer, document: &Document) -> String {
    let Some(step) = tracer.current() else {
        return "Your code has not started yet. Press Play, or step forward.".into();
    };
    let moment = tracer.table().map(|table| table.after(tracer.step, document.dungeon()));
    let written = moment.as_ref().and_then(|moment| {
        let (at, content) = moment.written?;
        let rooms = moment.read.iter().map(|at| format!("room {at}"));
        let outside: Vec<String> = moment.outside.iter().map(|content| content.short_text()).collect();
        let walls =
            (!outside.is_empty()).then(|| format!("{} from outside the dungeon", outside.join(" and ")));
        let read: Vec<String> = rooms.chain(walls).collect();
        let sources =
            if read.is_empty() { String::new() } else { format!(", after reading {}", read.join(" and ")) };
        Some(format!("Line {} wrote {} for room {at}{sources}.", step.line, result(content)))
    });
    let ending = match &tracer.trace.record.ending {
        _ if tracer.step < tracer.last() => String::new(),
        Some(ending) => format!(" Your code {}.", did(ending)),
        None => format!(" The recording stops here, after {}.", count(MOST_STEPS, "step")),
    };
    written.unwrap_or_else(|| format!("Line {} has run.", step.line)) + &ending
}

/// Under the editor.
pub(super) fn variables(tracer: &Tracer) -> Html {
    let variables = tracer.current().into_iter().flat_map(|step| &step.variables);
    html! {
        <div class="row variables" role="group" aria-label="Variables" tabindex="0">
            if tracer.current().is_none() { <span class="hint">{ "Your variables will appear here." }</span> }
            { for variables.map(|(name, value)| html! { <code>{ format!("{name} = {value}") }</code> }) }
        </div>
    }
}

pub(super) fn view(store: &Store, tracer: &Tracer, document: &Document) -> Html {
    let Some(table) = tracer.table() else {
        return paragraph(
            "",
            "In this run, your code wrote to no table that can be shown on the board. You can still follow its lines and variables.",
        );
    };
    let sharing = table.shares_rows.then(|| {
        let text = format!(
            "The rows of “{}” are one shared list. So a write to one row changes the other rows too.",
            table.name
        );
        paragraph("cause", &text)
    });
    html! {
        <>
            <div class="view-frame">{ sharing }</div>
            <div class="stack">{ judgement(store, tracer, table, document) }</div>
            <div class="view-frame">{ printed(&tracer.trace.record.printed) }</div>
        </>
    }
}

fn judgement(store: &Store, tracer: &Tracer, table: &TableView, document: &Document) -> Html {
    let Some(solved) = store.state().solved(document) else { return curtain() };
    let name = format!("your “{}”", table.name);
    let Some(meaning) = table.meaning else {
        return paragraph(
            "hint",
            &format!("The board shows {name} as your code fills it. We have not checked its values."),
        );
    };
    let Some(wrong) = &table.first_wrong else {
        let ending = tracer.trace.record.ending.as_ref();
        let is_correct = ending.is_some_and(|ending| ending.number() == Some(solved.answer));
        let rest = if is_correct { String::new() } else { where_else(tracer, table, meaning, document) };
        let text =
            format!("If {name} holds {}, all its values are correct on this dungeon. {rest}", meaning.name());
        return paragraph("", &text);
    };
    let arithmetic = Arithmetic::of(document.dungeon(), solved.solution, wrong.room);
    let text = if tracer.is_at_first_wrong() {
        let expected = number(meaning.entry(arithmetic.need().into()));
        format!(
            "This is the first wrong value, and no later step changes it. In a table of {} it should be {expected}. {}",
            meaning.name(),
            arithmetic.sentence()
        )
    } else {
        format!("If {name} holds {}, its value for room {} is wrong.", meaning.name(), wrong.room)
    };
    let jump = store.on(action(StepAction::To(wrong.step as u64 + 1)));
    html! {
        <>
            { paragraph("", &text) }
            <div>
                { (!tracer.is_at_first_wrong()).then(|| button("primary", "Go to the first wrong value", jump)) }
            </div>
        </>
    }
}

/// For a wrong result from a table that has no wrong value.
fn where_else(tracer: &Tracer, table: &TableView, meaning: Meaning, document: &Document) -> String {
    let is_unwritten = |&at: &Position| table.writes.iter().all(|write| write.room != at);
    if let Some(at) = document.size().area().positions().rfind(is_unwritten) {
        return format!("But your code writes nothing for room {at}.");
    }
    let above_zero = table.writes.iter().find(|write| write.content.number.is_some_and(|number| number > 0));
    match above_zero.filter(|_| meaning == Meaning::Deficit) {
        Some(write) => format!(
            "But line {} leaves room {} above 0. Limit the value to 0 there, or wherever it is used.",
            tracer.trace.record.steps[write.step].line, write.room
        ),
        None => format!("So look at what your code returns. It should be {}.", meaning.answer()),
    }
}
