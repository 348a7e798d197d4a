//! The lesson view: a few sentences, a live board, and one thing to do.

use yew::prelude::*;

use super::board::board;
use super::icons::Icon;
use super::widgets::{button, choices, dropdown, icon_button, number_form, paragraph, status};
use super::{Store, mistakes, practice, steps, teach};
use crate::state::tools::mistakes::{MistakesAction, Page};
use crate::state::tools::steps::StepAction;
use crate::state::views::lesson::Lesson;
use crate::state::{Action, Board, Reveal, View};
use crate::teaching::lesson::{Activity, CHAPTERS, MENDED_PARTS, Paragraph};

pub(super) fn view(store: &Store, lesson: &Lesson) -> Html {
    let state = store.state();
    let (index, chapter, workspace) = (lesson.index, lesson.chapter(), &lesson.workspace);
    let chapters = CHAPTERS.iter().enumerate().map(|(index, chapter)| {
        let tick = if state.progress.has_done(chapter.id) { " ✓" } else { "" };
        (format!("{}. {}{tick}", index + 1, chapter.title), Action::Chapter(index))
    });
    let stage = match chapter.activity {
        Activity::Walk(_) | Activity::Fill | Activity::Edit => board(store, Board::Main),
        Activity::Mistakes(_) | Activity::Build(_) => mistakes::boards(store, workspace),
        Activity::Steps(_) => steps::player(store, workspace),
    };
    let text = if chapter.gives_answer_away && !state.shows(Reveal::Table) {
        vec![Paragraph::Prose(teach::HIDDEN.into())]
    } else {
        (chapter.text)(workspace.document.dungeon())
    };
    let paragraphs = text.iter().map(|text| match text {
        Paragraph::Prose(text) => paragraph("", text),
        Paragraph::Formula(text) => paragraph("formula", text),
    });
    let done = state.progress.has_done(chapter.id);
    let (onward_label, onward) = match CHAPTERS.get(index + 1) {
        Some(_) => ("Next chapter", Action::Chapter(index + 1)),
        None => ("Go on to practice", Action::Go(View::Practice)),
    };
    html! {
        <main class="view lesson" key="lesson">
            <section class="lead">
                <div class="row chapters">
                    { icon_button(Icon::Back, "Previous chapter", store.on(Action::Chapter(index.saturating_sub(1))), index > 0) }
                    { dropdown(store, "Chapter", chapters.collect(), index) }
                </div>
                <div>
                    <div key={chapter.id} class="stack">
                        <h2 class="title" tabindex="-1">{ chapter.title }</h2>
                        { for paragraphs }
                        { paragraph("to-do", chapter.task) }
                        <div class="stack">{ controls(store, lesson) }</div>
                        <div class="stack">{ quiz(store, lesson) }</div>
                    </div>
                </div>
            </section>
            <section class="stage"><div key={chapter.id} class="view-frame">{ stage }</div></section>
            <section class="details">
                <div key={chapter.id} class="stack">
                    <div class="stack">{ closer_look(store, lesson) }</div>
                    <div class="stack">{ reward(store, lesson) }</div>
                    <div class="row onward">
                        <p role="status" class="passed">{ if done { "✓ Done" } else { "" } }</p>
                        { button(if done { "primary" } else { "" }, onward_label, store.on(onward)) }
                    </div>
                </div>
            </section>
        </main>
    }
}

fn controls(store: &Store, lesson: &Lesson) -> Html {
    let workspace = &lesson.workspace;
    match (lesson.chapter().activity, workspace.mistakes.page) {
        (Activity::Walk(_) | Activity::Fill, _) => practice::task(store, workspace),
        (Activity::Build(_), Page::Builder(rule)) => {
            let verdict = match workspace.mistakes.counterexample {
                Some(_) => "The rule is still wrong.",
                None => "Now both boards agree.",
            };
            html! { <>{ mistakes::builder::parts(store, rule, &MENDED_PARTS) }{ status(verdict) }</> }
        }
        (Activity::Mistakes(offered), page) if offered.len() > 1 => {
            let options = offered.iter().map(|&mistake| {
                let own_page = Page::Mistake(mistake);
                (mistake.name, page == own_page, MistakesAction::Open(own_page).into())
            });
            choices(store, "Shortcut", options.collect())
        }
        (Activity::Steps(offered), _) if offered.len() > 1 => {
            let options = offered.iter().map(|&algorithm| {
                (
                    algorithm.name,
                    algorithm == workspace.stepper.algorithm,
                    StepAction::Choose(algorithm).into(),
                )
            });
            choices(store, "Algorithm", options.collect())
        }
        _ => Html::default(),
    }
}

/// These change in height, so on a phone they go below the board.
fn closer_look(store: &Store, lesson: &Lesson) -> Html {
    match lesson.chapter().activity {
        Activity::Edit => super::explore::inspector(store, &lesson.workspace),
        _ => Html::default(),
    }
}

fn quiz(store: &Store, lesson: &Lesson) -> Option<Html> {
    let quiz = lesson.chapter().quiz.as_ref()?;
    let remark = match lesson.is_reply_right() {
        None => String::new(),
        Some(true) => "Yes. There is more on that below.".into(),
        Some(false) => format!("Not quite. {}", quiz.hint),
    };
    Some(html! { <>{ number_form(store, "Your answer", "", "Check", Action::Reply) }{ status(&remark) }</> })
}

/// For a right reply: the full explanation, or the code.
fn reward(store: &Store, lesson: &Lesson) -> Html {
    match (lesson.is_reply_right(), lesson.chapter().activity) {
        (Some(true), Activity::Mistakes(_)) => {
            teach::behind_curtain(store, || mistakes::detail::story(store, &lesson.workspace))
        }
        (Some(true), _) => steps::listing::view(store, &lesson.workspace.stepper),
        _ => Html::default(),
    }
}

/// For a first visit. It takes one line, and covers nothing.
pub(super) fn invitation(store: &Store) -> Html {
    let state = store.state();
    let wanted = !state.progress.welcomed && !state.embedded && !state.presenting;
    let decline = store.on(Action::DeclineLesson);
    html! {
        <div class="invitation" hidden={!wanted} key="invitation">
            { button("link", "Take the lesson", store.on(Action::Go(View::Lesson))) }
            { icon_button(Icon::Close, "No lesson, thanks", decline, true) }
        </div>
    }
}
