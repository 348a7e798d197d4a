//! What every idea has: its place in the course, its text, its conclusion, and the way on.

use yew::prelude::*;

use crate::state::Reveal;
use crate::state::views::course::{CourseAction, Lesson, Sheet};
use crate::teaching::course::{CHAPTERS, Paragraph, Spot};
use crate::ui::icons::Icon;
use crate::ui::widgets::{button, first_click, icon_button, paragraph};
use crate::ui::{Store, teach};

/// Terms stand between stars, and code between backticks.
pub(super) fn marked_up(text: &str) -> Html {
    let with_terms = |prose: &str| -> Html {
        let piece = |(index, piece): (usize, &str)| {
            if index % 2 == 1 {
                html! { <dfn>{ piece }</dfn> }
            } else {
                piece.into()
            }
        };
        prose.split('*').enumerate().map(piece).collect()
    };
    let piece = |(index, piece): (usize, &str)| {
        if index % 2 == 1 {
            html! { <code>{ piece }</code> }
        } else {
            with_terms(piece)
        }
    };
    text.split('`').enumerate().map(piece).collect()
}

fn paragraphs(texts: &[Paragraph]) -> Html {
    let view = |text: &Paragraph| match text {
        Paragraph::Prose(text) => html! { <p>{ marked_up(text) }</p> },
        Paragraph::Formula(text) => paragraph("formula", text),
    };
    texts.iter().map(view).collect()
}

pub(super) fn bar(store: &Store, lesson: &Lesson) -> Html {
    let (state, here) = (store.state(), lesson.spot);
    let count = here.chapter().ideas.len();
    let steps = Spot::all_of(here.chapter).map(|spot| {
        let is_done = state.progress.has_done(spot);
        let label = format!("Step {} of {count}{}", spot.idea + 1, if is_done { ", done" } else { "" });
        html! {
            <button
                type="button"
                class={classes!(is_done.then_some("done"))}
                aria-label={label.clone()}
                title={label}
                aria-current={(spot == here).then_some("step")}
                onclick={store.on(CourseAction::Open(spot))}
            />
        }
    });
    let previous = store.on(CourseAction::Open(here.previous().unwrap_or(here)));
    html! {
        <div class="course-bar">
            { icon_button(Icon::Back, "Previous step", previous, here.previous().is_some()) }
            { button("quiet", "Contents", store.on(CourseAction::Sheet(Sheet::Contents))) }
            <p class="hint">
                <span class="wide-only">{ here.chapter().part.title() }{ " · " }</span>
                { format!("Chapter {} of {}", here.chapter + 1, CHAPTERS.len()) }
            </p>
            <div class="course-steps" role="group" aria-label="Steps of this chapter" hidden={count == 1}>
                { for steps }
            </div>
        </div>
    }
}

pub(super) fn title(lesson: &Lesson) -> Html {
    html! { <h2 class="title" tabindex="-1">{ lesson.spot.chapter().title }</h2> }
}

pub(super) fn text(store: &Store, lesson: &Lesson) -> Html {
    if lesson.idea.quotes_the_table && !store.state().shows(Reveal::Table) {
        paragraph("hint", teach::HIDDEN)
    } else {
        paragraphs(&lesson.idea.text)
    }
}

/// The conclusion once it is earned, and the button to go on.
pub(super) fn outcome(store: &Store, lesson: &Lesson) -> Html {
    let has_conclusion = lesson.is_concluded() && !lesson.idea.conclusion.is_empty();
    let conclusion = (has_conclusion && store.state().shows(Reveal::Table))
        .then(|| html! { <div class="conclusion stack">{ paragraphs(&lesson.idea.conclusion) }</div> });
    let is_done = store.state().progress.has_done(lesson.spot);
    let state_of_work = match (lesson.is_done(), is_done) {
        (true, _) => "✓ Done",
        (false, true) => "You did this step earlier.",
        (false, false) => "",
    };
    let (label, onward) = match lesson.spot.next() {
        Some(next) if next.chapter == lesson.spot.chapter => ("Next", CourseAction::Open(next)),
        Some(next) => ("Next chapter", CourseAction::Open(next)),
        None => ("Finish the course", CourseAction::Sheet(Sheet::Ending)),
    };
    html! {
        <>
            <div class="outcome" aria-live="polite">{ conclusion }</div>
            <div class="row onward">
                <p role="status" class="passed">{ state_of_work }</p>
                { button(if is_done { "primary" } else { "quiet" }, label, first_click(store, onward)) }
            </div>
        </>
    }
}
