//! The practice view.

use std::cmp::Ordering;

use yew::prelude::*;

use super::Store;
use super::board::board;
use super::teach::HIDDEN;
use super::why::walk_buttons;
use super::widgets::{button, choices, first_click, number_form, paragraph, status};
use crate::browser::fresh_seed;
use crate::dungeon::random::Level;
use crate::state::link::Place;
use crate::state::tools::exercise::predict::Predict;
use crate::state::tools::exercise::{Exercise, ExerciseAction, Task};
use crate::state::tools::mistakes::{self, Page};
use crate::state::views::practice::{Practice, Setup, Source};
use crate::state::{Action, Board, Reveal, Workspace};
use crate::teaching::questions::Question;
use crate::teaching::slips::Slip;
use crate::text::words::count;

pub(super) fn view(store: &Store, practice: &Practice) -> Html {
    let setup = practice.setup;
    let exercises = Exercise::ALL.map(|exercise| {
        (exercise.name(), exercise == setup.exercise, Action::Practise(Setup { exercise, ..setup }))
    });
    let on = |source| Action::Practise(Setup { source, ..setup });
    let fresh = |level| on(Source::Fresh { level, seed: fresh_seed() });
    let chosen = match setup.source {
        Source::Own => None,
        Source::Fresh { level, .. } => Some(level),
    };
    let mut sources = vec![("Mine", chosen.is_none(), on(Source::Own))];
    sources.extend(Level::ALL.map(|level| {
        let is_chosen = chosen == Some(level);
        (level.name(), is_chosen, if is_chosen { on(setup.source) } else { fresh(level) })
    }));
    let another = chosen.map(|level| button("quiet", "Another", store.on(fresh(level))));
    html! {
        <main class="view practice" key="practice">
            <section class="lead">
                <div class="pickers row">{ choices(store, "Exercise", exercises.into()) }</div>
                { task(store, practice.workspace()) }
            </section>
            <section class="stage">
                <div class="toolbar">
                    { choices(store, "Dungeon to practise on", sources) }
                    <div class="toolbar-end">{ another }</div>
                </div>
                { board(store, Board::Main) }
            </section>
            <section class="details">{ summary(store) }</section>
        </main>
    }
}

/// What the exercise says, and its controls.
pub(super) fn task(store: &Store, workspace: &Workspace) -> Html {
    let document = &workspace.document;
    let offer = |class, label, action: ExerciseAction| button(class, label, store.on(action));
    let is_hidden = !store.state().shows(Reveal::Table);
    let (key, remark, controls) = match workspace.task() {
        None => return Html::default(),
        Some(Task::Predict(_)) if is_hidden => ("hidden", HIDDEN.into(), Html::default()),
        Some(Task::Fill(fill)) if fill.is_complete() => {
            ("filled", fill.remark.clone(), offer("", "Start again", ExerciseAction::Again))
        }
        Some(Task::Fill(fill)) => (
            "fill",
            if is_hidden && fill.shows_a_hint() { HIDDEN.into() } else { fill.remark.clone() },
            html! {
                <>
                    <span hidden={is_hidden}>{ offer("", "Hint", ExerciseAction::Hint) }</span>
                    { offer("quiet", "Start again", ExerciseAction::Again) }
                </>
            },
        ),
        Some(Task::Knight(knight)) => {
            let remark = if is_hidden { knight.plain_remark(document) } else { knight.remark(document) };
            match knight.health {
                None => (
                    "choose",
                    remark,
                    number_form(store, "Starting health", "", "Go", |health| {
                        ExerciseAction::Number(health).into()
                    }),
                ),
                Some(_) if knight.is_over(document) => {
                    let may_give_up = knight.can_be_told(document) && !is_hidden;
                    let give_up =
                        may_give_up.then(|| offer("quiet", "Show the answer", ExerciseAction::Hint));
                    (
                        "over",
                        remark,
                        html! { <>{ offer("", "Try again", ExerciseAction::Again) }{ give_up }</> },
                    )
                }
                Some(_) => {
                    ("walk", remark, walk_buttons(store, |action| ExerciseAction::Walk(action).into()))
                }
            }
        }
        Some(Task::Predict(predict)) => {
            let place =
                predict.question().map(|_| format!("{} of {}. ", predict.asked + 1, predict.questions.len()));
            let remark = predict
                .verdict
                .clone()
                .unwrap_or_else(|| place.unwrap_or_default() + &predict.prompt(document));
            (if predict.verdict.is_some() { "verdict" } else { "question" }, remark, replies(store, predict))
        }
    };
    html! {
        <div class="stack task">
            { status(&remark) }
            <div data-focus-group="true"><div {key} class="row">{ controls }</div></div>
        </div>
    }
}

fn replies(store: &Store, predict: &Predict) -> Html {
    // Each of these takes the place of another, so the second half of a double click must not reach it.
    let offer = |class, label, action: ExerciseAction| button(class, label, first_click(store, action));
    match predict.question() {
        None => offer("", "Start again", ExerciseAction::Again),
        Some(_) if predict.verdict.is_some() => offer("primary", "Next", ExerciseAction::Next),
        Some(Question::NextRoom(_)) => Html::default(),
        Some(Question::Need(_)) => {
            number_form(store, "Its need", "", "Check", |need| ExerciseAction::Number(need).into())
        }
        Some(Question::Change { .. }) => {
            let ways = [("Rise", Ordering::Greater), ("Stay", Ordering::Equal), ("Fall", Ordering::Less)];
            ways.into_iter().map(|(label, way)| offer("", label, ExerciseAction::Foresee(way))).collect()
        }
    }
}

fn summary(store: &Store) -> Html {
    let progress = &store.state().progress;
    let finished =
        Exercise::ALL.map(|exercise| format!("{}: {}", exercise.name(), progress.times_finished(exercise)));
    let recurring = Slip::ALL.into_iter().filter(|&slip| progress.times_made(slip) > 1).map(|slip| {
        let explain = slip.mistake().map(|mistake| {
            let place = Place::Mistakes(mistakes::Bookmark { claimed: None, page: Page::Mistake(mistake) });
            button("link", "See why", store.on(Action::Visit(place)))
        });
        let explain = explain
            .unwrap_or_else(|| "Every room changes his health, so every room changes the need.".into());
        let text = format!("{} ({}) ", slip.says(), count(progress.times_made(slip) as usize, "time"));
        html! { <li>{ text }{ explain }</li> }
    });
    let recurring: Vec<Html> = recurring.collect();
    let reset = store.on(Action::ResetProgress);
    html! {
        <div class="block">
            <h2>{ "Your progress" }</h2>
            { paragraph("hint", &format!("You have finished these so far. {}.", finished.join(" · "))) }
            <div hidden={recurring.is_empty()}>
                <h3>{ "Mistakes that you may have made more than once" }</h3>
                <ul class="points">{ for recurring }</ul>
            </div>
            <div>{ button("link", "Reset practice and lesson", reset) }</div>
        </div>
    }
}
