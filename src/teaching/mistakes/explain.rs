//! Where a wrong attempt goes wrong, in the dungeon's own numbers.

use super::attempt::{Attempt, Keeping, Merit, Method, Pair, Preference};
use crate::algorithms::arithmetic::Arithmetic;
use crate::teaching::rule::Rule;
use crate::text::words::{number, operand, signed};
use crate::{Dungeon, Position, Route, Solution};

#[derive(Debug, PartialEq)]
pub(crate) struct Explanation {
    pub room: Position,
    pub paragraphs: Vec<String>,
    /// For a forward table: the kept and the dropped way in, each as a name, a need so far, a
    /// total so far, and the need by the end.
    pub rivals: Option<[[String; 4]; 2]>,
}

impl Explanation {
    /// `None` if the attempt has the right answer.
    pub fn of(attempt: &Attempt, dungeon: &Dungeon, solution: &Solution) -> Option<Self> {
        if attempt.answer(dungeon) == i64::from(solution.minimum_health()) {
            return None;
        }
        match attempt.method {
            Method::Table(rule) if rule.is_backwards() => first_wrong_entry(attempt, rule, dungeon, solution)
                .or_else(|| Some(misread(attempt, dungeon, solution))),
            Method::Table(rule) => Some(reversed_journey(attempt, rule, dungeon)),
            Method::Forward(Keeping::BestOfBoth) => mixed_pair(attempt, dungeon),
            Method::Forward(_) => winner_dropped(attempt, dungeon, solution),
            Method::Greedy | Method::Richest => wrong_turn(attempt, dungeon, solution),
        }
    }

    fn at(room: Position, paragraphs: impl Into<Vec<String>>) -> Self {
        Self { room, paragraphs: paragraphs.into(), rivals: None }
    }
}

fn first_wrong_entry(
    attempt: &Attempt,
    rule: Rule,
    dungeon: &Dungeon,
    solution: &Solution,
) -> Option<Explanation> {
    let index = attempt
        .entries
        .iter()
        .zip(solution.needs().iter().rev())
        .position(|(&entry, &need)| entry != i64::from(need))?;
    let at = rule.room_number(dungeon.size(), index);
    let wrong = rule.working(dungeon, &attempt.entries, index);
    let right = Arithmetic::of(dungeon, solution, at).formula();
    Some(Explanation::at(
        at,
        [
            format!("The first wrong entry is in room {at}. There the method writes {wrong}."),
            format!("The correct need is {right}."),
        ],
    ))
}

fn misread(attempt: &Attempt, dungeon: &Dungeon, solution: &Solution) -> Explanation {
    let (need, answer) = (number(solution.minimum_health()), number(attempt.answer(dungeon)));
    let text = format!(
        "The table is correct, and room {} needs {need}. But the method returns {answer}.",
        Position::START
    );
    Explanation::at(Position::START, [text])
}

fn reversed_journey(attempt: &Attempt, rule: Rule, dungeon: &Dungeon) -> Explanation {
    let first = rule.working(dungeon, &attempt.entries, 0);
    let answer = number(attempt.answer(dungeon));
    Explanation::at(
        Position::START,
        [
            format!(
                "The method starts in room {} with {first}, as if the route ended there.",
                Position::START
            ),
            format!(
                "So its answer, {answer}, is the health needed to walk from the princess back to the first room. That walk visits the rooms in the opposite order."
            ),
        ],
    )
}

/// The two routes, by the measure that the table uses to choose.
fn compared(merit: Merit, kept: Pair, dropped: Pair, when: &str) -> String {
    let [kept, dropped] = [kept, dropped].map(|pair| match merit {
        Merit::LowestNeed => number(pair.need),
        Merit::HighestTotal => signed(pair.total),
        Merit::MostHealth => number(pair.need + pair.total),
    });
    match (merit, kept == dropped) {
        (Merit::LowestNeed, true) => format!("both routes need {kept} {when}"),
        (Merit::LowestNeed, false) => {
            format!("that route needs only {kept} {when}, and the other needs {dropped}")
        }
        (Merit::HighestTotal, true) => format!("both routes have a total of {kept} {when}"),
        (Merit::HighestTotal, false) => {
            format!("that route has a total of {kept} {when}, and the other has {dropped}")
        }
        (Merit::MostHealth, true) => format!("both routes leave him with {kept} health {when}"),
        (Merit::MostHealth, false) => {
            format!("that route leaves him with {kept} health {when}, and the other with {dropped}")
        }
    }
}

/// The first room on the best route whose kept pair can no longer reach the answer.
fn winner_dropped(attempt: &Attempt, dungeon: &Dungeon, solution: &Solution) -> Option<Explanation> {
    let answer = i64::from(solution.minimum_health());
    let by_the_end =
        |pair: Pair, at: Position| pair.need.max(i64::from(solution.need_after(at)) - pair.total);
    let route = solution.route(dungeon);
    let step = route
        .stops()
        .windows(2)
        .find(|step| by_the_end(attempt.pair(step[1].position), step[1].position) > answer)?;
    let from = step[0].position;
    let at = step[1].position;
    let kept = attempt.pair(at);
    let dropped = attempt.pair(from).entering(dungeon.room(at));
    let (kept_side, dropped_side) =
        if from.row < at.row { ("the left", "above") } else { ("above", "the left") };
    let preference = match attempt.method {
        Method::Forward(Keeping::One(preference)) => preference,
        _ => Preference::USUAL,
    };
    let reason = if preference.is_before_room {
        let other = if from.row < at.row {
            Position::new(at.row, at.col - 1)
        } else {
            Position::new(at.row - 1, at.col)
        };
        compared(preference.merit, attempt.pair(other), attempt.pair(from), "before this room")
    } else {
        compared(preference.merit, kept, dropped, "so far")
    };
    let ahead = number(solution.need_after(at));
    let sum = |pair: Pair| {
        format!(
            "{ahead} − {} = {}",
            operand(pair.total),
            number(i64::from(solution.need_after(at)) - pair.total)
        )
    };
    let row = |name: String, pair: Pair| {
        [name, number(pair.need), signed(pair.total), number(by_the_end(pair, at))]
    };
    Some(Explanation {
        room: at,
        paragraphs: vec![
            format!(
                "Two routes meet in room {at}, but the table can keep only one. It keeps the route from {kept_side}, because {reason}."
            ),
            if kept.need > answer {
                format!(
                    "But the kept route already needs {}, which is more than the answer.",
                    number(kept.need)
                )
            } else {
                format!(
                    "But he must leave this room with {ahead} to survive the later rooms. The kept route has a total of {}. So on that route he must start with {}.",
                    signed(kept.total),
                    sum(kept)
                )
            },
            format!(
                "The dropped route has a total of {}. Starting with {}, he leaves this room with {}, and that is enough.",
                signed(dropped.total),
                number(answer),
                number(answer + dropped.total)
            ),
        ],
        rivals: Some([
            row(format!("From {kept_side}: kept"), kept),
            row(format!("From {dropped_side}: dropped"), dropped),
        ]),
    })
}

fn mixed_pair(attempt: &Attempt, dungeon: &Dungeon) -> Option<Explanation> {
    let route = attempt.route(dungeon)?;
    let stop = route.stops().iter().find(|stop| attempt.pair(stop.position).total != stop.health)?;
    let kept = attempt.pair(stop.position);
    Some(Explanation::at(
        stop.position,
        [
            format!(
                "In room {} the method keeps the need of {} from one route and the total of {} from another.",
                stop.position,
                number(kept.need),
                signed(kept.total)
            ),
            format!(
                "The route with that need has a total of only {} there. The whole route really needs {}.",
                signed(stop.health),
                number(route.need())
            ),
        ],
    ))
}

/// The first room from which the route can no longer get through on the answer.
fn wrong_turn(attempt: &Attempt, dungeon: &Dungeon, solution: &Solution) -> Option<Explanation> {
    let route = attempt.route(dungeon)?;
    let answer = i64::from(solution.minimum_health());
    let step = route
        .stops()
        .windows(2)
        .find(|step| answer + step[0].health < solution.need(step[1].position).into())?;
    let from = step[0];
    let to = step[1];
    let other = dungeon.size().neighbours(from.position).find(|&next| next != to.position)?;
    let total = |route: &Route| route.end().health - route.starting_health();
    let motive = if attempt.method == Method::Greedy {
        format!("which has the value {}. The other room has {}", signed(to.room), signed(dungeon.room(other)))
    } else {
        format!(
            "to reach a total of {}. The best route has a total of {}",
            signed(total(&route)),
            signed(total(&solution.route(dungeon)))
        )
    };
    Some(Explanation::at(
        to.position,
        [
            format!("From room {} the method moves to room {}, {motive}.", from.position, to.position),
            format!(
                "But the chosen room needs {}, and the other room needs {}. A knight who starts with {} has only {} before this move.",
                number(solution.need(to.position)),
                number(solution.need(other)),
                number(answer),
                number(answer + from.health)
            ),
        ],
    ))
}
