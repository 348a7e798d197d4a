//! Unique Paths and Minimum Path Sum, each planned with the same five questions.

use super::replies::{START, at};
use super::writing::write;
use crate::dungeon::Problem::{self, MinPathSum, UniquePaths};
use crate::picture::Working;
use crate::teaching::course::assignments::{self, Help};
use crate::teaching::course::five_questions::{QUESTIONS, answers};
use crate::teaching::course::idea::{Activity, Idea, Layer, correct, wrong};
use crate::{Dungeon, Route};

pub(super) const UNIQUE_PATHS: &[fn() -> Idea] =
    &[paths_state, paths_recurrence, paths_base_case, paths_order, paths_answer, paths_table, paths_code];
pub(super) const MIN_PATH_SUM: &[fn() -> Idea] =
    &[sum_state, sum_recurrence, sum_base_case, sum_order, sum_answer, sum_table, sum_code];

/// One of the five questions, counted from 0. The correct option goes in at `place`.
fn question(idea: Idea, index: usize, place: usize, others: [(&str, &str); 2]) -> Idea {
    let (name, prompt) = QUESTIONS[index];
    let mut options: Vec<_> = others.into_iter().map(|(label, objection)| wrong(label, objection)).collect();
    options.insert(place, correct(answers(idea.problem)[index]));
    idea.ask(format!("Question {} of 5: the {}. {prompt}", index + 1, name.to_lowercase()), options)
}

fn at_the_first_room(problem: Problem) -> Idea {
    Idea::about(problem).showing(
        [Layer::Entries(vec![at(0, 1), at(1, 0)]), Layer::WorkOut(START, Working::Neighbours)],
        [Layer::Entries(vec![START]), Layer::WorkOut(START, Working::Sum)],
    )
}

fn at_the_last_room(problem: Problem) -> Idea {
    let last = problem.example().size().last();
    Idea::about(problem).showing([Layer::Outline(last)], [Layer::Entries(vec![last])])
}

fn paths_state() -> Idea {
    let idea = Idea::about(UniquePaths)
        .say("Here is a new problem. There are no demons, but some rooms are walls. The knight still moves right or down. How many different routes reach the princess?")
        .say("Five questions lead to a dynamic programming solution. The first asks for the state: what identifies one subproblem? In the dungeon, the state was a room.");
    let others = [
        (
            "For each route: whether it meets a wall",
            "Then there is one subproblem for each route. That is brute force, and it is too slow.",
        ),
        (
            "For each room: whether he can reach the princess from it",
            "That tells us whether there is a route. It does not tell us how many routes there are.",
        ),
    ];
    question(idea, 0, 1, others).then("As before, the state is a room. The subproblem is the same question, for a knight who starts in that room.")
}

fn paths_recurrence() -> Idea {
    let idea = at_the_first_room(UniquePaths)
        .say("The large numbers count the routes from each neighbour. Every route from the knight’s room starts with a move right or a move down.");
    let others = [
        (
            "min(right, down), or 0 for a wall",
            "That counts the routes through one neighbour only. We want all the routes.",
        ),
        (
            "right + down + 1, or 0 for a wall",
            "A move makes each route longer. It does not make a new route.",
        ),
    ];
    question(idea, 1, 2, others)
        .then("Each route starts right or down, and never both. So we add the two counts. A place outside the grid has 0 routes.")
}

fn paths_base_case() -> Idea {
    let idea = at_the_last_room(UniquePaths).say("Suppose that the knight starts in the princess’s room.");
    let others = [
        (
            "0, because he makes no move",
            "All the other counts are sums that start from this one. If it were 0, they would all be 0.",
        ),
        (
            "2, because two rooms lead to it",
            "We count the routes that start in a room. The rooms before it do not matter.",
        ),
    ];
    question(idea, 2, 0, others).then("There is exactly one route: he stays where he is.")
}

fn paths_order() -> Idea {
    let idea = Idea::about(UniquePaths).say("Remember your recurrence: right + down.");
    let others = [
        (
            "From the knight’s room, forwards",
            "With our recurrence, the knight’s room reads two rooms that would still be empty.",
        ),
        ("In any order", "A room can be filled only after the two rooms that it reads."),
    ];
    question(idea, 3, 1, others)
        .then("The recurrence decides the order: each room comes after the rooms that it reads.")
}

fn paths_answer() -> Idea {
    let idea = Idea::about(UniquePaths)
        .showing([], [Layer::Outline(START)])
        .say("Each room will hold the number of routes from that room to the princess.");
    let others = [
        (
            "In the princess’s room",
            "That room holds the base case. It counts the routes for a knight who is already there.",
        ),
        (
            "It is the sum of all the rooms",
            "That would also count routes that start in the middle of the grid.",
        ),
    ];
    question(idea, 4, 2, others).then("The plan is complete. Test a plan by hand before you write any code.")
}

fn paths_table() -> Idea {
    Idea::about(UniquePaths)
        .with(Activity::Fill)
        .say("Add the count on the right and the count below. A wall has 0 routes.")
        .task("Fill in the number of routes from every room. Start with the princess’s room.")
        .then("You counted all the routes, and you did not have to list them.")
}

fn paths_code() -> Idea {
    write(&assignments::UNIQUE_PATHS, Help::Blanks)
        .say("In the grid, 1 is a wall and 0 is an open room. The code has the same shape as your table for the dungeon.")
        .then("A *judge* is a website that runs your code on its own tests. On the judge LeetCode, this is problem 63, Unique Paths II.")
}

fn sum_state() -> Idea {
    let idea = Idea::about(MinPathSum)
        .say("In this problem, each room has a cost. The knight pays for every room on his route, including the first and the last. What is the smallest total that he can pay?");
    let others = [
        (
            "For each room: its cheaper neighbour",
            "That is the greedy rule. A cheap neighbour can lead to expensive rooms.",
        ),
        ("For each row: its cheapest room", "The cheapest rooms of two rows may not be on one route."),
    ];
    question(idea, 0, 2, others)
}

fn sum_recurrence() -> Idea {
    let others = [
        ("right + down + room", "He takes only one of the two ways, so he pays for only one."),
        (
            "min(right, down) − room",
            "In the dungeon we subtracted, because an orb lowered the need. Here a room’s cost makes the total larger.",
        ),
    ];
    question(at_the_first_room(MinPathSum), 1, 0, others)
}

fn sum_base_case() -> Idea {
    let others = [
        ("0", "He also pays for the last room."),
        (
            "The room’s own cost, plus 1",
            "In the dungeon, he had to keep 1 health. Here there is nothing to keep.",
        ),
    ];
    question(at_the_last_room(MinPathSum), 2, 1, others)
}

fn sum_order() -> Idea {
    let others = [
        (
            "From the cheapest room to the most expensive room",
            "A cheap room may read a neighbour that is not filled yet.",
        ),
        (
            "From the knight’s room, forwards",
            "Our recurrence reads the room on the right and the room below. They would still be empty.",
        ),
    ];
    question(Idea::about(MinPathSum), 3, 2, others)
}

fn sum_answer() -> Idea {
    let others = [
        (
            "It is the smallest number in the table",
            "The smallest number belongs to a knight who starts at the end of the route.",
        ),
        ("In the princess’s room", "That number is the cost of the last room alone."),
    ];
    question(Idea::about(MinPathSum).showing([], [Layer::Outline(START)]), 4, 0, others)
}

fn sum_table() -> Idea {
    let grid = MinPathSum.example();
    let greedy = Route::greedy(&Dungeon::from_fn(grid.size(), |room| -grid.room(room)));
    Idea::about(MinPathSum)
        .with(Activity::Fill)
        .task("In each room, type the smallest total from there to the princess.")
        .then(format!(
            "A greedy knight, who always takes the cheaper next room, would pay {}.",
            -greedy.end().health
        ))
}

fn sum_code() -> Idea {
    write(&assignments::MIN_PATH_SUM, Help::EmptyFunction)
        .say("This time you start from an empty function. Use your answers to the five questions. Also decide what to do with a neighbour that is outside the grid: he must never choose it.")
        .then("You solved a new problem by yourself. It is problem 64 on LeetCode.")
}
