//! The list of chapters.

mod closing;
mod faster;
mod first_steps;
mod next_problems;
mod refining;
mod replies;
mod whole_grid;
mod writing;

use super::idea::Part::{Discover, Transfer, Write};
use super::idea::{Chapter, Idea, Part};

const fn chapter(
    part: Part,
    id: &'static str,
    title: &'static str,
    ideas: &'static [fn() -> Idea],
) -> Chapter {
    Chapter { id, split_from: None, part, title, ideas }
}

const fn split_from(released: &'static str, chapter: Chapter) -> Chapter {
    Chapter { split_from: Some(released), ..chapter }
}

pub(crate) static CHAPTERS: [Chapter; 23] = [
    chapter(Discover, "rules", "The rules", &[first_steps::rules]),
    chapter(Discover, "try-it", "Try it yourself", &[first_steps::try_it]),
    split_from("recurrence", chapter(Discover, "one-room", "One room", &[first_steps::one_room])),
    split_from("recurrence", chapter(Discover, "corridor", "A corridor", first_steps::CORRIDOR)),
    split_from("recurrence", chapter(Discover, "fork", "Two ways to go", whole_grid::FORK)),
    chapter(Discover, "recurrence", "The whole dungeon", whole_grid::WHOLE),
    chapter(Discover, "state", "What a need depends on", whole_grid::STATE),
    chapter(Discover, "order", "Build the recurrence", whole_grid::BUILD),
    chapter(Discover, "shortcuts", "Two simple rules that fail", faster::SIMPLE_RULES),
    chapter(Discover, "all-routes", "Trying every route", faster::ALL_ROUTES),
    chapter(Discover, "repeats", "The same question, again", faster::RECURSION),
    split_from("repeats", chapter(Discover, "memo", "Remember each answer", faster::MEMO)),
    split_from("memory", chapter(Discover, "table", "The table", refining::TABLE)),
    split_from("memory", chapter(Discover, "route", "The route", &[refining::route])),
    chapter(Discover, "forwards", "Why not forwards?", refining::FORWARDS),
    chapter(Discover, "memory", "Less memory", refining::MEMORY),
    chapter(Write, "write-recursion", "Write the recursion", writing::RECURSION),
    chapter(Write, "write-cache", "Add a cache", writing::CACHE),
    chapter(Write, "write-table", "Write the table", writing::TABLE),
    chapter(Transfer, "unique-paths", "Unique Paths", next_problems::UNIQUE_PATHS),
    chapter(Transfer, "min-path-sum", "Minimum Path Sum", next_problems::MIN_PATH_SUM),
    chapter(Transfer, "either-end", "From either end", closing::EITHER_END),
    chapter(Transfer, "interview", "The interview", closing::INTERVIEW),
];
