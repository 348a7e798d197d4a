//! From a choice of two ways to the whole recurrence.

use super::replies::{START, arithmetic, at, every_room, need, to_a_wrong_need};
use crate::Dungeon;
use crate::dungeon::gallery::CLASSIC;
use crate::picture::Working;
use crate::teaching::course::idea::{Activity, Idea, Layer, correct, wrong};
use crate::teaching::rule::{Direction, Edges, Part, Rule};

pub(super) const FORK: &[fn() -> Idea] = &[which_way, need_at_the_fork];
pub(super) const WHOLE: &[fn() -> Idea] = &[fill_the_grid, where_the_answer_is];
pub(super) const STATE: &[fn() -> Idea] = &[predict_a_change, make_a_change];
pub(super) const BUILD: &[fn() -> Idea] = &[order_and_edges, every_choice];

/// The neighbour with the orb has the larger need.
pub(super) fn fork() -> Dungeon {
    Dungeon::literal(&[&[-2, 3, -9], &[-1, -9, -4], &[2, -1, -1]])
}

fn neighbours() -> Layer {
    Layer::Entries(vec![at(0, 1), at(1, 0)])
}

fn which_way() -> Idea {
    let [right, down] = [at(0, 1), at(1, 0)].map(|room| need(&fork(), room));
    Idea::on(fork())
        .showing([neighbours(), Layer::WorkOut(START, Working::Neighbours)], [Layer::WorkOut(START, Working::Winner)])
        .say("With more than one row, the knight has a choice. The room on his right and the room below him are his two *neighbours*.")
        .quote(format!("Suppose that we already know their needs. The room on the right needs {right}. The room below needs {down}."))
        .ask(
            "Which way should he go?",
            [
                wrong("Right, because that room has an orb", format!("The need of {right} already counts that orb. It also counts the demons that come after the orb.")),
                correct("Down, because that room needs less"),
                wrong("We must first try every route", "The need of a room already tells us about the best route from that room. So these two numbers are enough."),
            ],
        )
        .then("He is free to choose, so he takes the neighbour with the smaller need. `min(a, b)` means the smaller of a and b.")
}

fn need_at_the_fork() -> Idea {
    let sum = arithmetic(&fork(), START);
    Idea::on(fork())
        .showing(
            [neighbours(), Layer::WorkOut(START, Working::Neighbours)],
            [Layer::Entries(vec![START]), Layer::WorkOut(START, Working::Sum)],
        )
        .say("After he has chosen his way, the rest is the same as in a corridor.")
        .ask_number("What is the need of the knight’s room?", sum.need().into(), to_a_wrong_need(sum))
        .then("You have now found the whole rule. In it, `right` and `down` are the needs of the two neighbours.")
        .then_formula("need = max(1, min(right, down) − room)")
        .then("A rule that makes an answer from the answers to subproblems is called a *recurrence*.")
}

fn grid() -> Dungeon {
    Dungeon::literal(&[&[-1, -4, -2], &[-3, 7, -2]])
}

fn fill_the_grid() -> Idea {
    Idea::on(grid())
        .with(Activity::Fill)
        .say("You can fill a room when you know the needs of its neighbours. A room in the last row or the last column has only one neighbour.")
        .task("Fill in the need of every room. Start with the princess’s room.")
        .then("The needs of all the rooms together form a *table*.")
}

fn where_the_answer_is() -> Idea {
    let dungeon = fork();
    let [first, last] = [START, dungeon.size().last()].map(|room| need(&dungeon, room));
    Idea::on(fork())
        .showing([Layer::Entries(every_room(&dungeon))], [Layer::Outline(START)])
        .say("Here is the full table of a larger dungeon. We want the smallest health that the knight can start with.")
        .ask(
            "Where in the table is that answer?",
            [
                correct("In the knight’s room"),
                wrong("In the princess’s room", format!("That need is {last}. It is enough for the last room, but it does not count the rooms before it.")),
                wrong("It is the largest need in the table", "A room with a large need does not matter if he can walk around it."),
            ],
        )
        .then(format!("He starts by entering room (0, 0). So the answer is the need of that room, which is {first}."))
        .then("You solved each subproblem once, wrote down its answer, and used that answer again. This method is called *dynamic programming*.")
}

fn predict_a_change() -> Idea {
    let dungeon = CLASSIC.dungeon();
    Idea::on(CLASSIC.dungeon())
        .showing([Layer::Entries(every_room(&dungeon)), Layer::Outline(START)], [])
        .say("Suppose that the demon in the knight’s room becomes much stronger.")
        .ask(
            "Which needs will change?",
            [
                wrong("All of them", "Look at the princess’s room. To find its need, you used only its own value."),
                wrong("The needs along his route", "His health along the route depends on the first room. But a need is not his health. It is the health that he must have for the rest of the way."),
                correct("Only the need of the knight’s room"),
            ],
        )
        .then("A need depends only on its own room and on the rooms that can come after it.")
}

fn make_a_change() -> Idea {
    Idea::on(CLASSIC.dungeon())
        .with(Activity::Edit)
        .say("Now test that prediction. You can edit this board, so the large number is the room’s value. The need is in the top corner.")
        .task("Select the knight’s room, and give it another value. Watch the other needs.")
        .then("It does not matter how the knight reached a room. So a row and a column are enough to identify a subproblem.")
        .then("The information that identifies a subproblem is called the *state*. Here the state is the room: (row, column).")
}

fn order_and_edges() -> Idea {
    let rule = Rule { direction: Direction::FromKnight, edges: Edges::CountAsZero, ..Rule::RIGHT };
    Idea::on(Dungeon::literal(&[&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]]))
        .with(Activity::Build(rule, &[Part::Direction, Part::Edges]))
        .say("A computer needs exact instructions. Where does the filling start? And which need does it use for a neighbour that is outside the dungeon?")
        .say("The second board follows the choices below. It takes its answer from the room that it fills last.")
        .task("Change the choices until the two boards agree.")
        .then("A room is filled after its neighbours. A neighbour outside the dungeon must never be chosen, so code often gives it a very large need.")
}

fn every_choice() -> Idea {
    Idea::on(fork())
        .with(Activity::Build(Rule::FIRST_TRY, &[Part::Direction, Part::Pick, Part::Sign, Part::Floor, Part::LastRoom]))
        .say("Now build the whole recurrence. Each row of buttons is one decision that you made when you filled the table by hand.")
        .task("Several choices are wrong. Change them until the rule is correct for every dungeon.")
        .then("These are all the decisions that your code will have to make.")
}
