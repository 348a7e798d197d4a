//! The table, the route in it, why it is filled backwards, and how little of it must be kept.

use super::replies::{START, at, best_route, every_room, need, rooms_after};
use super::whole_grid::fork;
use crate::algorithms::{one_row, table};
use crate::dungeon::{Problem, Size};
use crate::picture::{LineStyle, Working};
use crate::teaching::course::idea::{Activity, Idea, Layer, correct, wrong};
use crate::teaching::mistakes;
use crate::text::words::{number, signed};
use crate::{Dungeon, Position, Route};

pub(super) const TABLE: &[fn() -> Idea] = &[order_of_loops, run_the_table];
pub(super) const FORWARDS: &[fn() -> Idea] = &[two_routes_meet, which_to_keep, why_backwards_works];
pub(super) const MEMORY: &[fn() -> Idea] = &[rows_to_forget, run_one_row];

const MEETING: Position = Position::new(1, 2);

fn order_of_loops() -> Idea {
    Idea::about(Problem::Dungeon)
        .say("When you filled the table by hand, you used no recursion. Two loops can do the same. They must reach each room after both of its neighbours.")
        .ask(
            "Which order works?",
            [
                wrong("Top row first, each row from left to right", "That starts with room (0, 0). Both of its neighbours are still empty."),
                wrong("Bottom row first, each row from left to right", "That starts with room (2, 0). Its neighbour on the right is still empty."),
                correct("Bottom row first, each row from right to left"),
            ],
        )
        .then("Filling a table with loops is called *tabulation*. It starts with the smallest subproblem and builds up to the whole problem. So it is also called *bottom-up* dynamic programming.")
}

fn run_the_table() -> Idea {
    Idea::about(Problem::Dungeon)
        .with(Activity::Steps(&table::ALGORITHM))
        .say("Here the computer fills the last row and the last column first, because those rooms have only one neighbour. Any order works if each room comes after its neighbours.")
        .task("Step until the table is full. Before each step, calculate the next number in your head. The last steps draw a route, which the next chapter explains.")
        .then("Memoization and tabulation find the same needs. Each of them calculates every need once.")
}

pub(super) fn route() -> Idea {
    let dungeon = fork();
    let right = need(&dungeon, at(0, 1));
    Idea::on(fork())
        .showing(
            [Layer::Entries(every_room(&dungeon))],
            [Layer::Route(best_route(&dungeon), LineStyle::Best, "best route")],
        )
        .say("The table gives the smallest starting health. The knight also wants to know which way to walk.")
        .ask(
            "In each room, which neighbour should he choose?",
            [
                wrong("The neighbour with the larger value", format!("That is the greedy rule. Here it leads right, to a room that needs {right}.")),
                correct("The neighbour with the smaller need"),
                wrong("The neighbour with the larger need", "A larger need means that he must have more health to go that way."),
            ],
        )
        .then("We fill the table backwards, and then we read the route forwards.")
        .then("From every room on this route, the rest of the route is also a best route. When a best answer is made of best answers to subproblems, the problem has *optimal substructure*.")
}

fn trap() -> Dungeon {
    Dungeon::literal(&[&[1, -3, 3], &[0, -2, 0], &[-3, -3, -3]])
}

/// The route from above and the route from the left, each with these rooms after they meet.
fn rivals(after: &[Position]) -> [Route; 2] {
    [[at(0, 1), at(0, 2)], [at(1, 0), at(1, 1)]]
        .map(|middle| Route::through(&trap(), 0, &[&[START], &middle[..], &[MEETING], after].concat()))
}

fn meeting() -> Idea {
    let [above, left] = rivals(&[]);
    let layers = [
        Layer::Route(above, LineStyle::Best, "from above"),
        Layer::Route(left, LineStyle::Other, "from the left"),
        Layer::Outline(MEETING),
    ];
    Idea::on(trap()).showing(layers, [])
}

fn two_routes_meet() -> Idea {
    let [above, left] = rivals(&[]);
    let (total, other, needs) = (above.end().health, left.end().health, above.need());
    let to_a_wrong_one = move |given| {
        match given {
        _ if given == other => "That is the total of the dashed route. Follow the solid route instead.".into(),
        _ if given == needs => "That is the health that this route needs. The question is about the sum of its rooms.".into(),
        _ => "Add the values of the four rooms on the solid route. Include the first room and the outlined room.".into(),
    }
    };
    meeting()
        .say("Could we fill a table forwards, from the knight’s room? Each room would keep the best route that reaches it. Two routes reach the outlined room.")
        .ask_number("Follow the route that enters this room from above. What do its rooms add up to?", total, to_a_wrong_one)
        .then(format!(
            "The route from above has a total of {}, and it needs {} so far. The route from the left has a total of {}, and it needs only {} so far.",
            signed(total),
            above.need(),
            signed(other),
            left.need()
        ))
}

fn which_to_keep() -> Idea {
    let ([above, left], [above_in_all, left_in_all]) = (rivals(&[]), rivals(&[at(2, 2)]));
    meeting()
        .say(format!(
            "The route from above needs {} so far, with a total of {}. The route from the left needs {}, with a total of {}.",
            above.need(),
            signed(above.end().health),
            left.need(),
            signed(left.end().health)
        ))
        .say("A forward table has not looked at the last room yet. Its choice must be correct for any last room.")
        .ask(
            "Which route should it keep?",
            [
                wrong(
                    "The route that needs less so far",
                    format!("That is the route from the left. After this last room, it needs {}. The other route needs only {}.", left_in_all.need(), above_in_all.need()),
                ),
                wrong(
                    "The route with the larger total",
                    format!("That works for this last room. But if the last room were empty, that route would need {}, and the other route would need only {}.", above.need(), left.need()),
                ),
                correct("It cannot know yet"),
            ],
        )
        .then("A low need helps if the next rooms are easy. A large total helps if they are hard. So a table that keeps one route for each room can lose the best route.")
}

fn why_backwards_works() -> Idea {
    Idea::on(trap())
        .with(Activity::Mistake(&mistakes::FORWARD))
        .say("Here the forward table keeps the wrong route, and so its answer is too large.")
        .ask(
            "Why does the backward table not have this problem?",
            [
                correct("For the rooms ahead, one number is enough"),
                wrong("It tries more routes", "Both tables look at each room once, and both compare two neighbours."),
                wrong("The strongest demons are near the princess", "The backward table is correct for every dungeon, wherever the demons are."),
            ],
        )
        .then("For the rooms ahead, a smaller need is always better. For the rooms behind, one route can have the smaller need while another route has the larger total.")
}

fn rows_to_forget() -> Idea {
    let (idea, room) = (Idea::about(Problem::Dungeon), at(0, 2));
    let known = rooms_after(&idea.dungeon, room);
    idea.showing([Layer::Entries(known), Layer::WorkOut(room, Working::Neighbours)], [])
        .say("Suppose that we want only the answer, and not the route. Rows 1 and 2 are filled, and we now start on row 0.")
        .ask(
            "Which needs can we forget?",
            [
                wrong("None of them", "A room reads only its own row and the row below it. Which row will never be read again?"),
                wrong("The needs in row 1", "Each room in row 0 reads the room below it, and that room is in row 1."),
                correct("The needs in row 2"),
            ],
        )
        .then("A room reads only the need on its right and the need below it. So we can keep just one row. Each new need replaces the need of the room below.")
}

fn run_one_row() -> Idea {
    let size = Size::new(200, 200);
    Idea::about(Problem::Dungeon)
        .with(Activity::Steps(&one_row::ALGORITHM))
        .say("Here the computer keeps only one row of needs. Watch the old needs disappear.")
        .say("The row starts below the dungeon. Each place there holds ∞ (infinity), so that it is never chosen. Only the place below the princess holds 1, because he must keep 1 at the end.")
        .task("Run it to its end.")
        .then(format!(
            "For a {size} dungeon, it stores {} numbers instead of {}. The extra number is for the outside of the dungeon.",
            size.cols + 1,
            number(size.rooms() as i64)
        ))
}
