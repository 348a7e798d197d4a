//! Other ways to the answer: simple rules, every route, recursion, and a cache.

use super::replies::{at, best_route, routes_to, to_a_wrong_health};
use crate::algorithms::count::Count;
use crate::algorithms::{Facts, brute_force, memo, recursion};
use crate::dungeon::{Problem, Size};
use crate::picture::LineStyle;
use crate::teaching::course::idea::{Activity, Idea, Layer, correct, wrong};
use crate::teaching::mistakes::{self, Method};
use crate::text::words::number;
use crate::{Dungeon, Route};

pub(super) const SIMPLE_RULES: &[fn() -> Idea] = &[greedy_route, why_greedy_fails, largest_total];
pub(super) const ALL_ROUTES: &[fn() -> Idea] = &[count_the_routes, try_them_all, many_routes];
pub(super) const RECURSION: &[fn() -> Idea] = &[predict_the_calls, run_the_recursion];
pub(super) const MEMO: &[fn() -> Idea] = &[what_to_remember, run_the_memo, count_the_work];

fn trap() -> Dungeon {
    Dungeon::literal(&[&[-1, -1, -2], &[-9, -3, -7], &[20, -1, -1]])
}

fn greedy_route() -> Idea {
    let route = Route::greedy(&trap());
    Idea::on(trap())
        .showing(
            [Layer::Route(route.clone(), LineStyle::Other, "the simple rule’s route")],
            [Layer::Route(best_route(&trap()), LineStyle::Best, "best route")],
        )
        .say("Do we really need a table? Here is a simpler rule: always step into the neighbour with the larger value. The dashed route follows this rule.")
        .ask_number("What is the smallest starting health for the dashed route?", route.need(), to_a_wrong_health(route))
        .then(format!("But the solid route needs only {}. So the simple rule gives a wrong answer.", best_route(&trap()).need()))
        .then("A method that always takes what looks best now is called *greedy*.")
}

fn why_greedy_fails() -> Idea {
    Idea::on(trap())
        .with(Activity::Mistake(&mistakes::GREEDY))
        .say("Compare the two routes. They start in the same way, and then they separate.")
        .ask(
            "Why does the greedy rule fail here?",
            [
                wrong("It misses the large orb", "The best route does not visit the large orb either."),
                correct("A weak demon leads to a strong one"),
                wrong(
                    "Its route has more rooms",
                    "Every route has the same number of rooms, because he moves only right or down.",
                ),
            ],
        )
        .then("The greedy rule sees only the next room. A need counts all the rooms that are still to come.")
}

fn largest_total() -> Idea {
    let need = Method::Richest.answer(&trap());
    let route = Route::through(&trap(), 0, &[at(0, 0), at(1, 0), at(2, 0), at(2, 1), at(2, 2)]);
    let (lowest, total) = (route.tightest(), route.end().health);
    let to_a_wrong_one = move |given| match given {
        _ if given == total => {
            "That is the total at the end. Before the orb, the total is much lower.".into()
        }
        _ if given == need => {
            "That is the health that this route needs. The question is about the total, which is negative."
                .into()
        }
        _ if given == -lowest.health => "The demons take health, so the total is negative.".into(),
        _ => format!("Add the values of the rooms on the dashed route, as far as room {}.", lowest.position),
    };
    Idea::on(trap())
        .with(Activity::Mistake(&mistakes::RICHEST))
        .say(format!("Here is another simple rule: take the route whose rooms add up to the largest total. That is the dashed route, with a total of {}.", number(total)))
        .ask_number("Write down the total after each room of this route. Which total is the smallest?", lowest.health, to_a_wrong_one)
        .then(format!("So this route needs {need}. The large orb comes too late to help him. What matters is the lowest point of a route, and not its total at the end."))
}

fn count_the_routes() -> Idea {
    let idea = Idea::about(Problem::Dungeon);
    let size = idea.dungeon.size();
    let routes = routes_to(size.last());
    let to_a_wrong_one = move |given| {
        let which = if given < routes {
            "There are more routes than that."
        } else {
            "There are fewer routes than that."
        };
        format!(
            "{which} Each route has two moves right and two moves down, in some order. Write them down: RRDD, RDRD, and so on."
        )
    };
    idea.say("The simple rules fail. But there is one method that cannot fail: try every route, and keep the best one.")
        .ask_number(format!("How many routes does this {size} dungeon have?"), routes, to_a_wrong_one)
        .then("Trying every possibility is called *brute force*.")
}

fn try_them_all() -> Idea {
    Idea::about(Problem::Dungeon)
        .with(Activity::Steps(&brute_force::ALGORITHM))
        .say("Watch the computer try each route. Notice that many routes end with the same rooms.")
        .task("Press Play, or step forward, until every route has been tried.")
        .then("The answer is correct. But the computer walked through the same rooms again and again.")
}

fn many_routes() -> Idea {
    let [medium, large] = [10, 20].map(|side| Size::new(side, side));
    let too_few =
        format!("There are many more. Even a {medium} dungeon has {} routes.", Count::routes(medium));
    Idea::on(Dungeon::from_fn(large, |room| ((room.row * 7 + room.col * 13) % 11) as i32 - 7))
        .say(format!("This dungeon is {large}, so it has {} rooms.", large.rooms()))
        .ask(
            "About how many routes do you think it has?",
            [wrong("Hundreds", &too_few), wrong("Thousands", too_few), correct("Billions")],
        )
        .then(format!(
            "It has {} routes. Each new row and column multiplies the number by almost 4. Such growth is called *exponential*. A program for this problem is usually tested on dungeons of 200×200, so brute force is much too slow.",
            Count::routes(large)
        ))
}

fn predict_the_calls() -> Idea {
    let middle = at(1, 1);
    let calls = routes_to(middle);
    let to_a_wrong_one = move |given| {
        if given < calls {
            "The room above the middle room asks about it. Does any other room have the middle room as a neighbour?"
        } else {
            "Only the room above it and the room on its left ask about it. Each of these rooms is reached in just one way."
        }
        .into()
    };
    Idea::about(Problem::Dungeon)
        .showing([Layer::Outline(middle)], [])
        .say("We can write the recurrence as a function, `need(row, column)`. The function calls itself for the two neighbours. A function that calls itself uses *recursion*.")
        .say("`need(r, c)` calls `need(r, c + 1)` and `need(r + 1, c)`, and then it uses your rule. We start with one call, `need(0, 0)`. The function remembers nothing.")
        .ask_number("How many times is the function called for the outlined room?", calls, to_a_wrong_one)
        .then("It is called once from the room above, and once from the room on the left. Both calls do the same work and get the same answer.")
}

fn run_the_recursion() -> Idea {
    let idea = Idea::about(Problem::Dungeon);
    let calls = routes_to(idea.dungeon.size().last());
    idea.with(Activity::Steps(&recursion::ALGORITHM))
        .say("Each box in the tree is one call. On the board, ×2 means that a room has had two calls. The calls that are still waiting for an answer are called the *stack*.")
        .task("Run the recursion to its end. Watch the princess’s room.")
        .then(format!("The princess’s room had {calls} calls, one for each route. So this recursion is as slow as brute force."))
        .then("When the same subproblems come up again and again, we call them *overlapping subproblems*.")
}

fn what_to_remember() -> Idea {
    Idea::about(Problem::Dungeon)
        .showing([Layer::Outline(at(1, 1))], [])
        .say("The function is called for the outlined room a second time. We want this call to be quick.")
        .ask(
            "What should the second call do?",
            [
                correct("Return the need that the first call found"),
                wrong("Return nothing, because this room was visited", "The room that made this call must know the need. Without it, that room cannot compare its two neighbours."),
                wrong("Calculate it again, because he came another way", "A need depends only on the rooms ahead. So it is the same for every way of reaching the room."),
            ],
        )
        .then("We store each answer in a *cache*, which is a place for answers that we may want again. Recursion with a cache is called *memoization*.")
}

fn run_the_memo() -> Idea {
    Idea::about(Problem::Dungeon)
        .with(Activity::Steps(&memo::ALGORITHM))
        .say("This is the same recursion, with a cache. A call that finds its answer in the cache makes no more calls.")
        .task("Run it to its end. Notice that the tree is smaller.")
        .then("Memoization starts with the whole problem, and goes down to smaller ones. So it is also called *top-down* dynamic programming.")
}

fn count_the_work() -> Idea {
    let size = Size::new(10, 10);
    let dungeon = Dungeon::from_fn(size, |room| ((room.row * 5 + room.col * 3) % 9) as i32 - 6);
    let facts = Facts::of(&dungeon, 1);
    let [slow, quick] =
        [&recursion::ALGORITHM, &memo::ALGORITHM].map(|algorithm| (algorithm.cost)(facts).steps);
    let rooms = size.rooms() as i64;
    let to_a_wrong_one = move |given| {
        if given < rooms {
            "The function must know about every room, because any room could be on the best route."
        } else {
            "A room may be asked about twice. But the second answer comes from the cache, so it is not calculated again."
        }
        .into()
    };
    Idea::on(dungeon)
        .say(format!("This dungeon is {size}. We solve it with memoization."))
        .ask_number("How many needs does the function calculate?", rooms, to_a_wrong_one)
        .then(format!("It calculates one need for each room. If you played it as before, you would step forward {quick} times with the cache. Without the cache, you would step forward {slow} times."))
}
