//! The course: one idea at a time, with a live board and one thing to do.

mod contents;
mod frame;
mod lines;
mod question;
mod reference;
mod writing;

use yew::prelude::*;

use super::board::board;
use super::icons::Icon;
use super::waiting::once_loaded;
use super::widgets::{button, icon_button, paragraph, status};
use super::{Store, explore, mistakes, practice, steps, teach};
use crate::state::tools::mistakes::Page;
use crate::state::views::course::{Course, CourseAction, Lesson, Sheet};
use crate::state::{Action, Board, Reveal, Workspace};
use crate::teaching::course::{Activity, Ask, Spot};
use crate::teaching::rule::{Part, Rule};

const GIVENS_HIDDEN: &str = "This question is about needs or routes that are now hidden. \
    Reveal the table to ask it. That does not show the answer to the question.";

pub(super) fn view(store: &Store, course: &Course, workspace: &Workspace) -> Html {
    match (course.sheet, &course.lesson.writing) {
        (Some(Sheet::Contents), _) => contents::view(store),
        (Some(Sheet::Glossary), _) => once_loaded(store, |loaded| reference::glossary(loaded, store)),
        (Some(Sheet::Summary), _) => once_loaded(store, |loaded| reference::summary(loaded, store)),
        (Some(Sheet::Ending), _) => contents::ending(store),
        (None, Some(writing)) => {
            once_loaded(store, |loaded| writing::view(loaded, store, &course.lesson, writing, workspace))
        }
        (None, None) => lesson(store, &course.lesson),
    }
}

fn lesson(store: &Store, lesson: &Lesson) -> Html {
    let (idea, workspace, key) = (&lesson.idea, &lesson.workspace, lesson.spot.id());
    let stage = match idea.activity {
        Activity::Mistake(_) | Activity::Build(..) => mistakes::boards(store, workspace),
        Activity::Steps(_) => steps::player(store, workspace),
        _ => board(store, Board::Main),
    };
    // A task comes before the board that it is done on, and a question after the board that it is about.
    let (task, question) = match idea.ask {
        Ask::Task(task) => (Some(paragraph("to-do", task)), None),
        _ if idea.shows_givens() && !store.state().shows(Reveal::Table) => {
            (None, Some(paragraph("", GIVENS_HIDDEN)))
        }
        Ask::Number { .. } | Ask::Choice { .. } => (None, Some(question::view(store, lesson))),
    };
    let is_corridor = idea.dungeon.rows() == 1;
    html! {
        <main class={classes!("view", "lesson", is_corridor.then_some("corridor"))} key="lesson">
            { frame::bar(store, lesson) }
            <section class="lead">
                <div key={key.clone()} class="stack">
                    { frame::title(lesson) }
                    { frame::text(store, lesson) }
                    { task }
                </div>
            </section>
            <section class="stage"><div key={key.clone()} class="view-frame">{ stage }</div></section>
            <section class="details">
                <div {key} class="stack">
                    <div class="view-frame">{ question }</div>
                    <div class="view-frame">{ controls(store, lesson) }</div>
                    { frame::outcome(store, lesson) }
                </div>
            </section>
        </main>
    }
}

fn controls(store: &Store, lesson: &Lesson) -> Html {
    let workspace = &lesson.workspace;
    match (&lesson.idea.activity, workspace.mistakes.page) {
        (Activity::Walk(_) | Activity::Fill, _) => practice::task(store, workspace),
        (Activity::Edit, _) if !lesson.is_done() && workspace.editor.active => {
            explore::inspector(store, workspace)
        }
        (Activity::Build(first, parts), Page::Builder(rule)) => {
            // A link may hold a rule with other choices than those that this step is about.
            let is_open = |part: &Part| parts.contains(part) || rule.choice(*part) != first.choice(*part);
            let parts: Vec<Part> = Part::ALL.into_iter().filter(is_open).collect();
            // One of the correct rules is enough to point the way.
            let differs = |part: &&Part| rule.choice(**part) != Rule::RIGHT.choice(**part);
            let verdict = match (&workspace.mistakes.counterexample, parts.iter().find(differs)) {
                (None, _) => "Now the rule is correct.".into(),
                _ if lesson.is_told => {
                    let choices = parts
                        .iter()
                        .filter_map(|&part| Some(format!("{}: {}.", part.name(), Rule::RIGHT.choice(part)?)));
                    format!("These choices are correct. {}", choices.collect::<Vec<_>>().join(" "))
                }
                (_, Some(part)) if rule != *first => {
                    format!("The rule is still wrong. Look again at “{}”.", part.name())
                }
                _ => "The rule is not correct yet.".into(),
            };
            html! {
                <>
                    { mistakes::builder::parts(store, rule, &parts) }
                    <div>{ teach::behind_curtain(store, || status(&verdict)) }</div>
                </>
            }
        }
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
            { button("", "Take the course", store.on(CourseAction::Open(Spot::default()))) }
            { icon_button(Icon::Close, "No course, thanks", decline, true) }
        </div>
    }
}
