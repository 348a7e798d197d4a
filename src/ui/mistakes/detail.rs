//! One mistake, explained on the current dungeon.

use yew::prelude::*;

use crate::Dungeon;
use crate::picture::Scene;
use crate::state::{Action, Workspace};
use crate::teaching::mistakes::{Explanation, Method, Mistake};
use crate::teaching::rule::{MendedLine, Rule};
use crate::text::words::number;
use crate::ui::Store;
use crate::ui::teach::curtain;
use crate::ui::widgets::{button, paragraph, table, thumbnail};

pub(super) fn heading(mistake: &Mistake) -> Html {
    html! { <><h2 class="title" tabindex="-1">{ mistake.name }</h2>{ paragraph("hint", mistake.did) }</> }
}

/// Where the chosen mistake goes wrong, or that it was lucky.
pub(in crate::ui) fn story(store: &Store, workspace: &Workspace) -> Html {
    let Some(trial) = workspace.mistakes.trial.get() else { return paragraph("hint", "Working…") };
    match &trial.explanation {
        Some(explanation) => explained(explanation),
        None => html! {
            <>
                { paragraph("", "This method is wrong, but on this dungeon it gives the correct answer by chance.") }
                { workspace.mistakes.counterexample.as_ref().map(|dungeon| counterexample(store, trial.attempt.method, dungeon)) }
            </>
        },
    }
}

pub(in crate::ui) fn explained(explanation: &Explanation) -> Html {
    let headings = ["Route", "Need so far", "Total", "Need in the end"];
    let rivals = explanation
        .rivals
        .clone()
        .map(|rivals| table("The two routes", &headings, rivals.map(Vec::from).into()));
    html! { <>{ for explanation.paragraphs.iter().map(|text| paragraph("", text)) }{ rivals }</> }
}

pub(super) fn view(store: &Store, workspace: &Workspace, mistake: &Mistake) -> Html {
    let story = story(store, workspace);
    let lines = if let Method::Table(rule) = mistake.method { Some(mended_lines(rule)) } else { None };
    html! {
        <>
            <div class="stack">{ story }</div>
            <div class="block">{ paragraph("", mistake.lesson) }{ lines }</div>
        </>
    }
}

pub(super) fn counterexample(store: &Store, method: Method, dungeon: &Dungeon) -> Html {
    let Some(solution) = store.state().solution_of(dungeon) else { return curtain() };
    let text = format!(
        "On this small dungeon the method gives {}, but the correct answer is {}.",
        number(method.answer(dungeon)),
        number(solution.minimum_health())
    );
    html! {
        <div class="specimen">
            { thumbnail(&Scene::new(dungeon), 160.0) }
            <div class="stack">
                { paragraph("", &text) }
                <div>
                    { button("primary", "Open this dungeon", store.on(Action::Open(dungeon.clone(), None))) }
                </div>
            </div>
        </div>
    }
}

fn mended_lines(rule: Rule) -> Html {
    let lines = rule.mended_lines().into_iter().map(|MendedLine { wrong, right }| {
        html! { <><del>{ "✗ " }{ wrong }</del><ins>{ "✓ " }{ right }</ins></> }
    });
    html! { <code class="mended">{ for lines }</code> }
}
