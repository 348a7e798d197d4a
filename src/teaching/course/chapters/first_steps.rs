//! From playing the knight to the needs of a corridor.

use super::replies::{
    START, arithmetic, at, best_route, need, rooms_after, to_a_wrong_health, to_a_wrong_need,
};
use crate::dungeon::Problem;
use crate::dungeon::gallery::CLASSIC;
use crate::picture::Working;
use crate::teaching::course::idea::{Activity, Idea, Layer, correct, wrong};
use crate::text::words::number;
use crate::{Dungeon, Position};

const FIRST_HEALTH: i64 = 10;

pub(super) const CORRIDOR: &[fn() -> Idea] =
    &[where_to_begin, one_room_back, an_orb, a_large_orb, fill_a_corridor];

pub(super) fn rules() -> Idea {
    let dungeon = CLASSIC.dungeon();
    let first = i64::from(dungeon.room(START));
    Idea::on(dungeon)
        .with(Activity::Walk(Some(FIRST_HEALTH)))
        .say("A knight must reach the princess. He can move only right or down.")
        .say("A room with a demon takes health from him. A room with an orb gives him health. If his health falls to 0 or less, he dies.")
        .say(format!(
            "The first room and the last room count too. Here he starts with {FIRST_HEALTH}, and the first room takes {}. So he now has {}.",
            -first,
            number(FIRST_HEALTH + first)
        ))
        .say("We name a room by its row and its column, counted from 0. He starts in room (0, 0).")
        .task("Walk the knight to the princess, and keep him alive.")
}

pub(super) fn try_it() -> Idea {
    Idea::about(Problem::Dungeon)
        .with(Activity::Walk(None))
        .say("With a lot of health, the knight survives every route. Our problem is harder: what is the smallest health that he can start with?")
        .task("Choose the smallest health that you think is enough. Then walk him to the princess.")
        .then("You found the answer by trying routes. A large dungeon has too many routes for that. Next you will find a method, and you will start with just one room.")
}

pub(super) fn one_room() -> Idea {
    let dungeon = Dungeon::literal(&[&[-4]]);
    let (damage, answer, route) = (-dungeon.room(START), need(&dungeon, START), best_route(&dungeon));
    Idea::on(dungeon)
        .showing([], [Layer::Entries(vec![START])])
        .say(format!("This dungeon has only one room. The princess is in it, and so is a demon that takes {damage} health."))
        .ask_number("What is the smallest health that the knight can start with?", answer, to_a_wrong_health(route))
        .then(format!("He loses {damage}, and he must keep 1. So he starts with {answer}."))
        .then(format!("We say that this room needs {answer}. The *need* of a room is the smallest health with which the knight can enter that room and still reach the princess alive."))
}

fn corridor() -> Dungeon {
    Dungeon::literal(&[&[-2, 6, -3, -5]])
}

fn where_to_begin() -> Idea {
    let dungeon = corridor();
    let last = dungeon.size().last();
    let answer = need(&dungeon, last);
    Idea::on(dungeon)
        .showing([], [Layer::Entries(vec![last]), Layer::Outline(last)])
        .say("This dungeon is one row of rooms. We want to know the need of every room.")
        .ask(
            "For which room can you find the need without looking at any other room?",
            [
                wrong("The first room", "After the first room, he must survive three more rooms. So its need depends on them."),
                wrong("The room with the orb", "Two demons come after the orb. So the need of that room depends on them."),
                correct("The princess’s room"),
            ],
        )
        .then(format!("No room comes after the princess’s room. It is like a dungeon of one room, and it needs {answer}."))
        .then("A case that you can answer directly is called a *base case*.")
}

/// The rooms after this one show their needs, and the learner works out this one.
fn next_need(dungeon: Dungeon, room: Position, prompt: &str) -> Idea {
    let (sum, known) = (arithmetic(&dungeon, room), rooms_after(&dungeon, room));
    Idea::on(dungeon)
        .showing(
            [Layer::Entries(known), Layer::WorkOut(room, Working::Neighbours)],
            [Layer::Entries(vec![room]), Layer::WorkOut(room, Working::Sum)],
        )
        .ask_number(prompt, sum.need().into(), to_a_wrong_need(sum))
}

fn one_room_back() -> Idea {
    let sum = arithmetic(&corridor(), at(0, 2));
    next_need(corridor(), at(0, 2), "What is the need of the outlined room?")
        .say("Now the large number in a room is its need. The small number in the corner is what the room takes or gives.")
        .quote(format!("The princess’s room needs {0}. So the knight must leave the outlined room with at least {0}.", sum.next()))
        .then(format!("He loses {} here, and he must keep {}. So this room needs {}.", -sum.room, sum.next(), sum.need()))
        .then("You used the need of the next room. So we work *backwards*, from the princess to the knight.")
}

fn an_orb() -> Idea {
    let sum = arithmetic(&corridor(), at(0, 1));
    next_need(corridor(), at(0, 1), "What is the need of the room with the orb?")
        .quote(format!("The next room needs {}. This time the outlined room gives him {} health.", sum.next(), sum.room))
        .then("We subtract the room’s value from the next need. That also works for a demon, because subtracting a negative number adds it. So a demon makes the need larger, and an orb makes it smaller.")
        .then("You did not look at the last room at all. “What does this room need?” is a smaller problem of the same kind as the whole problem. It is called a *subproblem*.")
}

fn a_large_orb() -> Idea {
    let dungeon = Dungeon::literal(&[&[8, -3]]);
    let sum = arithmetic(&dungeon, START);
    next_need(dungeon, START, "What is the smallest health with which he can enter the outlined room?")
        .quote(format!(
            "Here is another corridor. The princess’s room needs {}, and the orb before it gives {}.",
            sum.next(),
            sum.room
        ))
        .then(format!(
            "The subtraction gives {}, but a dead knight cannot take an orb. So a need is always at least 1.",
            number(i64::from(sum.next()) - i64::from(sum.room))
        ))
        .then("`max(a, b)` means the larger of a and b. With it, we can write your rule like this:")
        .then_formula("need = max(1, next need − room)")
}

fn fill_a_corridor() -> Idea {
    Idea::on(Dungeon::literal(&[&[-2, 9, -4, 1, -3]]))
        .with(Activity::Fill)
        .say("Now use your rule on a whole corridor.")
        .task("Fill in the need of every room. Start with the princess’s room.")
        .then("The need of the first room is the answer for the whole corridor.")
}
