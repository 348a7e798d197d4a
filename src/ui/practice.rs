//! The practice view.

use std::cmp::Ordering;

use yew::prelude::*;

use super::Store;
use super::board::board;
use super::why::walk_buttons;
use super::widgets::{button, choices, number_form, paragraph, status};
use crate::browser::fresh_seed;
use crate::dungeon::random::Level;
use crate::state::mistakes::{Inquire, Page};
use crate::state::practice::predict::Predict;
use crate::state::practice::{self, Exercise, Play, Setup, Task};
use crate::state::{Action, Progress};
use crate::teaching::mistakes::Mistake;
use crate::teaching::questions::Question;
use crate::teaching::slips::Slip;
use crate::text::words::count;

pub(super) fn view(store: &Store) -> Html {
    let setup = store.state().practice.setup;
    let exercises = Exercise::ALL.map(|exercise| {
        (exercise.name(), exercise == setup.exercise, Action::Practise(Setup { exercise, ..setup }))
    });
    let level = setup.fresh.map(|fresh| fresh.0);
    let source = |wanted: Option<Level>| {
        Action::Practise(Setup { fresh: wanted.map(|level| (level, fresh_seed())), ..setup })
    };
    let sources = [None]
        .into_iter()
        .chain(Level::ALL.map(Some))
        .map(|wanted| (wanted.map_or("Mine", Level::name), wanted == level, source(wanted)));
    html! {
        <main class="view practice" key="practice">
            <section class="lead">
                <div class="pickers row">{ choices(store, "Exercise", exercises.into()) }</div>
                { task(store) }
            </section>
            <section class="stage">
                <div class="toolbar">
                    { choices(store, "Dungeon to practise on", sources.collect()) }
                    <div class="toolbar-end">{ level.map(|level| button("quiet", "Another", store.on(source(Some(level))))) }</div>
                </div>
                { exercise_board(store) }
            </section>
            <section class="details">{ summary(store) }</section>
        </main>
    }
}

pub(super) fn exercise_board(store: &Store) -> Html {
    board(store, practice::scene, practice::controls)
}

/// What the exercise says, and its controls.
pub(super) fn task(store: &Store) -> Html {
    let state = store.state();
    let play = |class, label, play| button(class, label, store.on(Action::Play(play)));
    let (key, remark, controls) = match state.practice.task() {
        None => return Html::default(),
        Some(Task::Fill(fill)) if fill.is_complete() => {
            ("filled", fill.remark.clone(), play("", "Start again", Play::Again))
        }
        Some(Task::Fill(fill)) => (
            "fill",
            fill.remark.clone(),
            html! { <>{ play("", "Hint", Play::Hint) }{ play("quiet", "Start again", Play::Again) }</> },
        ),
        Some(Task::Knight(knight)) => {
            let remark = knight.remark(&state.document);
            match knight.health {
                None => (
                    "choose",
                    remark,
                    number_form(store, "Starting health", "", "Go", |health| {
                        Action::Play(Play::Number(health))
                    }),
                ),
                Some(_) if knight.is_over(&state.document) => {
                    ("over", remark, play("", "Try again", Play::Again))
                }
                Some(_) => ("walk", remark, walk_buttons(store, |stride| Action::Play(Play::Stride(stride)))),
            }
        }
        Some(Task::Predict(predict)) => {
            let place =
                predict.question().map(|_| format!("{} of {}. ", predict.asked + 1, predict.questions.len()));
            let remark = predict
                .verdict
                .clone()
                .unwrap_or_else(|| place.unwrap_or_default() + &predict.prompt(&state.document));
            (if predict.verdict.is_some() { "verdict" } else { "question" }, remark, replies(store, predict))
        }
    };
    html! { <div class="stack task">{ status(&remark) }<div data-focus-group="true"><div {key} class="row">{ controls }</div></div></div> }
}

fn replies(store: &Store, predict: &Predict) -> Html {
    let play = |class, label, play| button(class, label, store.on(Action::Play(play)));
    match predict.question() {
        None => play("", "Start again", Play::Again),
        Some(_) if predict.verdict.is_some() => play("primary", "Next", Play::Next),
        Some(Question::NextRoom(_)) => Html::default(),
        Some(Question::Need(_)) => {
            number_form(store, "Its need", "", "Check", |need| Action::Play(Play::Number(need)))
        }
        Some(Question::Change { .. }) => {
            let ways = [("Rise", Ordering::Greater), ("Stay", Ordering::Equal), ("Fall", Ordering::Less)];
            ways.into_iter().map(|(label, way)| play("", label, Play::Foresee(way))).collect()
        }
    }
}

fn summary(store: &Store) -> Html {
    let progress = &store.state().progress;
    let finished: Vec<String> = Exercise::ALL
        .iter()
        .zip(progress.finished)
        .map(|(exercise, times)| format!("{}: {times}", exercise.name()))
        .collect();
    let recurring = Slip::ALL.into_iter().zip(progress.slips).filter(|&(_, times)| times > 1).filter_map(|(slip, times)| {
        let explain = store.on(Action::Inquire(Inquire::Open(Page::Mistake(Mistake::by_id(slip.id())?))));
        Some(html! { <li>{ format!("{} ({}) ", slip.says(), count(times as usize, "time")) }{ button("link", "See why", explain) }</li> })
    });
    let recurring: Vec<Html> = recurring.collect();
    let reset = store.on(Action::Recall(Progress { welcomed: true, ..Progress::default() }));
    html! {
        <div class="block">
            <h2>{ "Your progress" }</h2>
            { paragraph("hint", &format!("Finished so far. {}.", finished.join(" · "))) }
            <div hidden={recurring.is_empty()}><h3>{ "Slips that recur" }</h3><ul class="points">{ for recurring }</ul></div>
            <div>{ button("link", "Reset practice and lesson", reset) }</div>
        </div>
    }
}
