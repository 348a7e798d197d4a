//! The lesson view: a few sentences, a live board, and one thing to do.

use yew::prelude::*;

use super::board::board;
use super::icons::Icon;
use super::widgets::{button, choices, dropdown, icon_button, number_form, paragraph, status};
use super::{Store, mistakes, practice, steps, teach};
use crate::algorithms;
use crate::state::mistakes::{Inquire, Page};
use crate::state::steps::Step;
use crate::state::teach::Reveal;
use crate::state::{Action, Progress, View, explore};
use crate::teaching::lesson::{Activity, CHAPTERS, MENDED_PARTS, Paragraph};
use crate::teaching::mistakes::Mistake;

pub(super) fn view(store: &Store) -> Html {
    let state = store.state();
    let (index, chapter) = (state.lesson.index, state.lesson.chapter());
    let title = |(index, chapter): (usize, &crate::teaching::lesson::Chapter)| {
        (
            format!(
                "{}. {}{}",
                index + 1,
                chapter.title,
                if state.progress.has_done(chapter.id) { " ✓" } else { "" }
            ),
            Action::Chapter(index),
        )
    };
    let stage = match chapter.activity {
        Activity::Walk(_) | Activity::Fill => practice::exercise_board(store),
        Activity::Edit => board(store, explore::scene, explore::controls),
        Activity::Mistakes(_) | Activity::Build(_) => mistakes::boards(store),
        Activity::Steps(_) => steps::player(store),
    };
    let gives_away = chapter.gives_answer_away && !state.shows(Reveal::Table);
    let text = if gives_away {
        vec![Paragraph::Prose(teach::HIDDEN.into())]
    } else {
        (chapter.text)(state.document.dungeon())
    };
    let done = state.progress.has_done(chapter.id);
    let onward = match CHAPTERS.get(index + 1) {
        Some(_) => ("Next chapter", Action::Chapter(index + 1)),
        None => ("Go on to practice", Action::Go(View::Practice)),
    };
    html! {
        <main class="view lesson" key="lesson">
            <section class="lead">
                <div class="row chapters">
                    { icon_button(Icon::Back, "Previous chapter", store.on(Action::Chapter(index.saturating_sub(1))), index > 0) }
                    { dropdown(store, "Chapter", CHAPTERS.iter().enumerate().map(title).collect(), index) }
                </div>
                <div>
                    <div key={chapter.id} class="stack">
                        <h2 class="title" tabindex="-1">{ chapter.title }</h2>
                        { for text.iter().map(|text| match text { Paragraph::Prose(text) => paragraph("", text), Paragraph::Formula(text) => paragraph("formula", text) }) }
                        { paragraph("to-do", chapter.task) }
                        <div class="stack">{ controls(store) }</div>
                        <div class="stack">{ quiz(store) }</div>
                    </div>
                </div>
            </section>
            <section class="stage"><div key={chapter.id} class="view-frame">{ stage }</div></section>
            <section class="details">
                <div key={chapter.id} class="stack">
                    <div class="stack">{ closer_look(store) }</div>
                    <div class="stack">{ reward(store) }</div>
                    <div class="row onward">
                        <p role="status" class="passed">{ if done { "✓ Done" } else { "" } }</p>
                        { button(if done { "primary" } else { "" }, onward.0, store.on(onward.1)) }
                    </div>
                </div>
            </section>
        </main>
    }
}

fn controls(store: &Store) -> Html {
    let state = store.state();
    match (state.lesson.chapter().activity, state.inquiry.page) {
        (Activity::Walk(_) | Activity::Fill, _) => practice::task(store),
        (Activity::Build(_), Page::Builder(rule)) => {
            let verdict = if state.inquiry.counterexample.is_some() {
                "The rule is still wrong."
            } else {
                "Now both boards agree."
            };
            html! { <>{ mistakes::builder::parts(store, rule, &MENDED_PARTS) }{ status(verdict) }</> }
        }
        (Activity::Mistakes(mistakes @ [_, _, ..]), page) => {
            let option = |mistake: &'static Mistake| {
                (
                    mistake.name,
                    page == Page::Mistake(mistake),
                    Action::Inquire(Inquire::Open(Page::Mistake(mistake))),
                )
            };
            choices(store, "Shortcut", mistakes.iter().copied().map(option).collect())
        }
        (Activity::Steps(offered @ [_, _, ..]), _) => {
            let option = |algorithm: &algorithms::Algorithm| {
                (
                    algorithm.name,
                    algorithm.id == state.stepper.algorithm.id,
                    Action::Step(Step::Choose(algorithm.id)),
                )
            };
            choices(store, "Algorithm", offered.iter().copied().map(option).collect())
        }
        _ => Html::default(),
    }
}

/// These change in height, so on a phone they go below the board.
fn closer_look(store: &Store) -> Html {
    match store.state().lesson.chapter().activity {
        Activity::Steps(_) => steps::tree::view(store),
        Activity::Edit => super::explore::inspector(store),
        _ => Html::default(),
    }
}

fn quiz(store: &Store) -> Option<Html> {
    let state = store.state();
    let chapter = state.lesson.chapter();
    let quiz = chapter.quiz.as_ref()?;
    let is_right = state.lesson.reply.map(|reply| reply == (quiz.answer)(state.document.dungeon()));
    let remark = is_right.map_or(String::new(), |is_right| {
        if is_right {
            "Yes. There is more on that below.".into()
        } else {
            format!("Not quite. {}", quiz.hint)
        }
    });
    Some(html! { <>{ number_form(store, "Your answer", "", "Check", Action::Reply) }{ status(&remark) }</> })
}

/// For a right reply: the full explanation, or the code.
fn reward(store: &Store) -> Option<Html> {
    let state = store.state();
    let chapter = state.lesson.chapter();
    chapter
        .quiz
        .as_ref()
        .filter(|quiz| state.lesson.reply == Some((quiz.answer)(state.document.dungeon())))?;
    Some(match chapter.activity {
        Activity::Mistakes(_) => teach::behind_curtain(store, || mistakes::detail::story(store)),
        _ => steps::listing::view(store),
    })
}

/// For a first visit. It takes one line, and covers nothing.
pub(super) fn invitation(store: &Store) -> Html {
    let state = store.state();
    let wanted = !state.progress.welcomed && !state.embedded && !state.presenting;
    let decline = store.on(Action::Recall(Progress { welcomed: true, ..state.progress.clone() }));
    html! {
        <div class="invitation" hidden={!wanted} key="invitation">
            { button("link", "New to this? Take the lesson", store.on(Action::Go(View::Lesson))) }
            { icon_button(Icon::Close, "No lesson, thanks", decline, true) }
        </div>
    }
}
