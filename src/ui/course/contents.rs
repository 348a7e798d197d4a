//! The shape of the course, the learner's progress in it, and its ending.

use strum::VariantArray;
use yew::prelude::*;

use crate::state::views::course::{CourseAction, Sheet};
use crate::state::{Action, Progress, View};
use crate::teaching::course::{CHAPTERS, Part, Spot};
use crate::text::words::count;
use crate::ui::Store;
use crate::ui::widgets::{button, paragraph};

/// Each has its name, its number on `LeetCode`, and what its state must hold.
const NEXT_PROBLEMS: [(&str, u32, &str); 3] = [
    ("Paths in Matrix Whose Sum Is Divisible by K", 2435, "a room, and the remainder of the total so far"),
    (
        "Maximum Amount of Money Robot Can Earn",
        3418,
        "a room, and how many robbers the robot can still avoid",
    ),
    ("Cherry Pickup", 741, "two rooms, one for each of two walkers"),
];

fn chapters_finished(progress: &Progress) -> usize {
    (0..CHAPTERS.len()).filter(|&chapter| progress.has_finished(chapter)).count()
}

fn references(store: &Store) -> Html {
    html! {
        <>
            { button("", "Glossary", store.on(CourseAction::Sheet(Sheet::Glossary))) }
            { button("", "One-page summary", store.on(CourseAction::Sheet(Sheet::Summary))) }
        </>
    }
}

pub(super) fn view(store: &Store) -> Html {
    let progress = &store.state().progress;
    let (label, action) = match progress.next_to_do() {
        Some(spot) if spot == Spot::default() => ("Start the course".into(), CourseAction::Open(spot)),
        Some(spot) => (format!("Continue: {}", spot.chapter().title), CourseAction::Open(spot)),
        None => ("See what comes next".into(), CourseAction::Sheet(Sheet::Ending)),
    };
    let finished = chapters_finished(progress);
    html! {
        <main class="course-sheet contents" key="contents">
            <h2 class="title" tabindex="-1">{ "Learn dynamic programming" }</h2>
            { paragraph("", "You will find the solution yourself, write it as code, and then solve two new problems. This browser remembers where you stop.") }
            <div class="row">{ button("primary", &label, store.on(action)) }{ references(store) }</div>
            <label class="course-progress">
                <progress max={CHAPTERS.len().to_string()} value={finished.to_string()} />
                { format!("{finished} of {} chapters done", CHAPTERS.len()) }
            </label>
            <div class="parts">
                { for Part::VARIANTS.iter().map(|&part| chapters(store, progress, part)) }
            </div>
        </main>
    }
}

fn chapters(store: &Store, progress: &Progress, part: Part) -> Html {
    let items =
        CHAPTERS.iter().enumerate().filter(|(_, chapter)| chapter.part == part).map(|(index, chapter)| {
            let is_done = progress.has_finished(index);
            html! {
                <li>
                    <button
                        type="button"
                        class={classes!("quiet", is_done.then_some("done"))}
                        onclick={store.on(CourseAction::Open(Spot::start_of(index)))}
                    >
                        <span class="number">{ index + 1 }</span>
                        { chapter.title }
                        <span class="passed" role="img" aria-label="done" hidden={!is_done}>{ "✓" }</span>
                    </button>
                </li>
            }
        });
    html! {
        <section><h3>{ part.title() }</h3>{ paragraph("hint", part.aim()) }<ol>{ for items }</ol></section>
    }
}

pub(super) fn ending(store: &Store) -> Html {
    let progress = &store.state().progress;
    let left = CHAPTERS.len() - chapters_finished(progress);
    let (title, text) = match left {
        0 => ("You have finished the course", "You found the recurrence, wrote the solution in three ways, and solved two new problems. Write it again tomorrow from an empty function, so that you remember it.".into()),
        _ => ("This is the end of the course", format!("You still have {} to finish. You can find them in the contents.", count(left, "chapter"))),
    };
    let problems = NEXT_PROBLEMS.map(|(name, number, state)| {
        html! { <li><b>{ name }</b>{ format!(" (LeetCode {number}). The state is {state}.") }</li> }
    });
    html! {
        <main class="course-sheet" key="ending">
            <h2 class="title" tabindex="-1">{ title }</h2>
            { paragraph("", &text) }
            <h3>{ "Problems to try next" }</h3>
            { paragraph("", "Begin with Triangle (LeetCode 120). It is like Minimum Path Sum, on a board of another shape.") }
            { paragraph("", "In the harder problems below, a room is not enough to identify a subproblem. So the state must grow. Start each problem with the five questions.") }
            <ul class="points">{ for problems }</ul>
            <div class="row">
                { button("primary", "Go on to practice", store.on(Action::Go(View::Practice))) }
                { button("", "Contents", store.on(CourseAction::Sheet(Sheet::Contents))) }
                { references(store) }
            </div>
        </main>
    }
}
