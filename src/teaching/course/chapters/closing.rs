//! Why the dungeon has only one good direction, the interview, and what to try next.

use super::replies::{START, best_route, every_room, need, to_a_wrong_health};
use crate::Dungeon;
use crate::algorithms::table;
use crate::dungeon::Problem;
use crate::picture::LineStyle;
use crate::teaching::course::idea::{Activity, Idea, Layer, correct, wrong};
use crate::text::words::signed;

pub(super) const EITHER_END: &[fn() -> Idea] = &[from_the_start, why_not_the_dungeon];
pub(super) const INTERVIEW: &[fn() -> Idea] = &[a_small_example, say_it_aloud, complexity, a_larger_state];

fn from_the_start() -> Idea {
    let problem = Problem::MinPathSum;
    let grid = problem.example();
    let (size, table, answer) = (grid.size(), problem.table_from_start(&grid), problem.answer(&grid));
    let (last, mut known) = (size.last(), every_room(&grid));
    known.pop();
    let totals: Vec<i64> = last.sources().map(|room| table[size.index(room)]).collect();
    let cost = i64::from(grid.room(last));
    let to_a_wrong_one = move |given| {
        if totals.contains(&given) {
            "He must also pay for the princess’s room."
        } else if totals.contains(&(given - cost)) {
            "He can enter from above or from the left. Choose the way with the smaller total."
        } else {
            "Take the smaller total from the room above and the room on the left. Then add this room’s cost."
        }
        .into()
    };
    Idea::about(problem)
        .showing([Layer::EntriesFromStart(known), Layer::Outline(last)], [Layer::EntriesFromStart(vec![last])])
        .say("This is Minimum Path Sum again, but now we fill the table forwards. Each large number is the smallest total from the knight’s room to that room.")
        .ask_number("What number belongs in the princess’s room?", answer, to_a_wrong_one)
        .then("That is the same answer as before. Unique Paths also works from either end, because a route can be counted in either direction.")
}

fn why_not_the_dungeon() -> Idea {
    let (dungeon, turned) = (Dungeon::literal(&[&[5, -5]]), Dungeon::literal(&[&[-5, 5]]));
    let [orb, demon] = [0, 1].map(|col| signed(dungeon.rooms()[col]));
    let [orb_first, demon_first] = [&dungeon, &turned].map(|dungeon| need(dungeon, START));
    Idea::on(dungeon)
        .say(format!("This corridor has {orb} and then {demon}. Imagine a second corridor with {demon} first and then {orb}. The two corridors have the same total."))
        .ask(
            "Why can we fill the dungeon’s table only backwards?",
            [
                wrong("Because the dungeon has negative numbers", "Minimum Path Sum works from either end with negative costs too. A total is the same in any order."),
                correct("Because the order of the rooms changes the answer"),
                wrong("Because he can move only right or down", "He has the same moves in the other two problems, and those work from either end."),
            ],
        )
        .then(format!("With the orb first he needs {orb_first}. With the demon first he needs {demon_first}. He must be alive at every moment, so a total is not enough."))
        .then("Forwards, a route has two numbers that matter: its total and its lowest point. Backwards, it has only one. So if one number for each room is not enough, try the other direction.")
}

fn example() -> Dungeon {
    Dungeon::literal(&[&[-1, -2], &[-4, -3]])
}

fn a_small_example() -> Idea {
    let route = best_route(&example());
    let on_the_best_route = to_a_wrong_health(route.clone());
    Idea::on(example())
        .showing([], [Layer::Entries(every_room(&example())), Layer::Route(route.clone(), LineStyle::Best, "best route")])
        .say("In an interview, do not start with code. First solve a small example by hand. You will use it later to test your code.")
        .ask_number("What is the smallest starting health for this dungeon?", route.need(), move |given| {
            format!("Think about his best route. {}", on_the_best_route(given))
        })
        .then("Other good tests are a single room, a single row, a single column, and a dungeon with only orbs. Such special inputs are called *edge cases*.")
}

fn say_it_aloud() -> Idea {
    Idea::on(example())
        .with(Activity::Steps(&table::ALGORITHM))
        .say("Next, answer the five questions aloud: state, recurrence, base case, order and answer.")
        .say("You can begin like this: “The state is a room. For each room, I find the smallest health with which the knight can enter it. That depends on the rooms after it, so I fill the table backwards.”")
        .task("Step to the end. Explain each step aloud, as you would to an interviewer.")
}

fn complexity() -> Idea {
    Idea::about(Problem::Dungeon)
        .say("The *time complexity* says how the work grows when the input grows. We write it in *big O* notation. For example, O(n) means that the work grows at most as fast as n. The dungeon has m rows and n columns.")
        .ask(
            "What is the time complexity of filling the table?",
            [
                wrong("O(m + n)", "One route has about m + n rooms. But the table has a number for every room of the dungeon."),
                correct("O(m × n)"),
                wrong("O(2^(m + n))", "That describes brute force, which tries every route. The table calculates each need only once."),
            ],
        )
        .then("The *space complexity* says the same about memory. It is O(m × n) for the whole table, and O(n) for one row. Say both complexities before the interviewer asks.")
}

fn a_larger_state() -> Idea {
    Idea::about(Problem::Dungeon)
        .say("The interviewer changes the problem. Now the knight has a shield. He can use it once, to enter one room without any damage.")
        .ask(
            "What is the state now?",
            [
                wrong("The room", "Two knights in the same room can now have different needs: one still has the shield, and the other has used it."),
                wrong("The room, and the whole route so far", "That works, but it makes one subproblem for each route, which is too slow. Which single fact about the past still matters?"),
                correct("The room, and whether he still has the shield"),
            ],
        )
        .then("When something from the past changes what he can do next, it becomes part of the state. Here the table gets two numbers for each room.")
}
