//! The lesson's chapters. Their numbers are computed from their dungeons.

use super::mistakes::{self, Method, Mistake};
use super::rule::{Direction, Edges, Part, Rule};
use crate::algorithms::arithmetic::Arithmetic;
use crate::algorithms::count::Count;
use crate::algorithms::{Algorithm, Facts, brute_force, memo, one_row, recursion, table};
use crate::dungeon::Size;
use crate::dungeon::gallery::CLASSIC;
use crate::text::words::{number, signed};
use crate::{Dungeon, Position, minimum_health, solve};

pub(crate) struct Chapter {
    /// Its name in links.
    pub id: &'static str,
    pub title: &'static str,
    pub dungeon: fn() -> Dungeon,
    pub activity: Activity,
    pub text: fn(&Dungeon) -> Vec<Paragraph>,
    /// Its text quotes what routes need, so it is hidden while a teacher hides the needs.
    pub gives_answer_away: bool,
    pub task: &'static str,
    /// A question whose right answer completes the chapter.
    pub quiz: Option<Quiz>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Paragraph {
    Prose(String),
    Formula(&'static str),
}

pub(crate) struct Quiz {
    pub answer: fn(&Dungeon) -> i64,
    pub hint: &'static str,
}

/// What is on the board. With no quiz, the chapter is complete when this is.
#[derive(Clone, Copy)]
pub(crate) enum Activity {
    /// Walk with this health, or choose one.
    Walk(Option<i64>),
    Fill,
    Edit,
    /// Mistakes to switch between.
    Mistakes(&'static [&'static Mistake]),
    /// Algorithms to switch between.
    Steps(&'static [&'static Algorithm]),
    /// A rule in which the [`MENDED_PARTS`] are wrong.
    Build(Rule),
}

pub(crate) const MENDED_PARTS: [Part; 2] = [Part::Direction, Part::Edges];

const FIRST_HEALTH: i64 = 10;

fn classic() -> Dungeon {
    CLASSIC.dungeon()
}

fn answer(dungeon: &Dungeon) -> i64 {
    minimum_health(dungeon).into()
}

fn prose(text: impl Into<String>) -> Paragraph {
    Paragraph::Prose(text.into())
}

pub(crate) static CHAPTERS: [Chapter; 11] = [
    Chapter {
        id: "rules",
        title: "The rules",
        dungeon: classic,
        activity: Activity::Walk(Some(FIRST_HEALTH)),
        text: |dungeon| {
            let first = i64::from(dungeon.room(Position::START));
            vec![
                prose(
                    "A knight must reach the princess, moving only right or down. Demons take health and orbs give it. If it ever falls to 0, he dies.",
                ),
                prose(format!(
                    "The first and last rooms count too. He starts with {FIRST_HEALTH} here, and the first room holds {}, which leaves him {}.",
                    signed(first),
                    number(FIRST_HEALTH + first)
                )),
            ]
        },
        gives_answer_away: false,
        task: "Walk him to the princess alive.",
        quiz: None,
    },
    Chapter {
        id: "try-it",
        title: "Try it yourself",
        dungeon: classic,
        activity: Activity::Walk(None),
        text: |_| {
            vec![
                prose(
                    "With plenty of health, any route will do. The problem asks for the least that he can start with.",
                ),
                prose("Notice how you work it out. We will turn that into a method."),
            ]
        },
        gives_answer_away: false,
        task: "Choose the least health that you think will do, and walk him through.",
        quiz: None,
    },
    Chapter {
        id: "shortcuts",
        title: "Two shortcuts that fail",
        dungeon: || Dungeon::literal(&[&[-1, -1, -2], &[-9, -3, -7], &[20, -1, -1]]),
        activity: Activity::Mistakes(&[&mistakes::GREEDY, &mistakes::RICHEST]),
        text: |dungeon| {
            let richest = Method::Richest.answer(dungeon);
            vec![
                prose(format!(
                    "Why not always step into the better next room? It can lead to worse ones: here that route needs {}.",
                    number(Method::Greedy.answer(dungeon))
                )),
                prose(format!(
                    "Why not take the route with the largest total? An orb is no use to a knight who died before it: that route needs {}. What counts is a route’s lowest point.",
                    number(richest)
                )),
            ]
        },
        gives_answer_away: true,
        task: "Choose “The largest total”, and add up its rooms one by one. How low does the sum get?",
        quiz: Some(Quiz {
            answer: |dungeon| 1 - Method::Richest.answer(dungeon),
            hint: "Add up the rooms along the dashed route as far as the outlined one. The sum is negative.",
        }),
    },
    Chapter {
        id: "all-routes",
        title: "Trying every route",
        dungeon: classic,
        activity: Activity::Steps(&[&brute_force::ALGORITHM]),
        text: |dungeon| {
            let [medium, large] = [Size::new(10, 10), Size::new(200, 200)];
            vec![
                prose(format!(
                    "With no shortcut, we could try every route and keep the best. That is certainly right, and here there are only {}.",
                    Count::routes(dungeon.size())
                )),
                prose(format!(
                    "But they multiply. A {medium} dungeon has {}, and a {large} one, as coding tests set, has {}.",
                    Count::routes(medium),
                    Count::routes(large)
                )),
            ]
        },
        gives_answer_away: false,
        task: "Press Play, or step with the arrow keys, until every route has been tried.",
        quiz: None,
    },
    Chapter {
        id: "repeats",
        title: "The same question, again",
        dungeon: classic,
        activity: Activity::Steps(&[&recursion::ALGORITHM, &memo::ALGORITHM]),
        text: |dungeon| {
            let facts = Facts { size: Size::new(10, 10), ..Facts::of(dungeon, 1) };
            let [slow, quick] =
                [&recursion::ALGORITHM, &memo::ALGORITHM].map(|algorithm| (algorithm.cost)(facts).steps);
            vec![
                prose(
                    "Routes share their endings. So ask a smaller question: what does he need from this room on? To answer, a room asks the same of its two neighbours. That is recursion, and each asking is a call.",
                ),
                prose(format!(
                    "Many routes reach the same room, so it is asked many times. Memo keeps each result in a cache, and looks it up the next time. At {} the steps fall from {slow} to {quick}. That is dynamic programming.",
                    facts.size
                )),
            ]
        },
        gives_answer_away: false,
        task: "Run Recursion, and watch the ×2 and ×3 appear. Then run Memo to the end, and compare the trees.",
        quiz: None,
    },
    Chapter {
        id: "forwards",
        title: "Why not forwards?",
        dungeon: || Dungeon::literal(&[&[1, -3, 3], &[0, -2, 0], &[-3, -3, -3]]),
        activity: Activity::Mistakes(&[&mistakes::FORWARD]),
        text: |_| {
            vec![
                prose(
                    "Why not work forwards, and keep for each room only the best route that reaches it? A route so far has two merits: how little health it has needed, and its total, the sum of its rooms.",
                ),
                prose(
                    "Where two routes meet, one may need less and the other be richer. Which is better depends on the rooms to come, so keeping one such pair per room can throw away the winner.",
                ),
            ]
        },
        gives_answer_away: false,
        task: "Two routes meet in the outlined room. What is the total there of the one that comes from above?",
        quiz: Some(Quiz {
            answer: |dungeon| {
                solve(dungeon).route(dungeon).stops()[..4].iter().map(|stop| i64::from(stop.room)).sum()
            },
            hint: "Add up the solid route’s rooms, as far as the outlined one.",
        }),
    },
    Chapter {
        id: "state",
        title: "What a room must remember",
        dungeon: classic,
        activity: Activity::Edit,
        text: |_| {
            vec![
                prose(
                    "Looking ahead, one number is enough: a room’s need, the least health with which he can enter it and still get through. It does not depend on how he got there. What we store for each smaller question is called the state.",
                ),
                prose(
                    "After his first move, he does best to follow the best route from where he then stands. So best answers are built from smaller best answers: optimal substructure.",
                ),
                prose(
                    "That proves the method, by induction. The last room’s need is plain to see, and a room whose neighbours’ needs are right gets a right one too. So all are right.",
                ),
            ]
        },
        gives_answer_away: false,
        task: "Select the knight’s room and enter another value. See that no other need moves.",
        quiz: None,
    },
    Chapter {
        id: "recurrence",
        title: "The recurrence and its floor",
        dungeon: || Dungeon::literal(&[&[-1, -4, -2], &[-3, 7, -2]]),
        activity: Activity::Fill,
        text: |_| {
            let example = Arithmetic { room: 5, right: None, down: Some(2) };
            vec![
                prose(
                    "Take the neighbour that needs less, and subtract this room’s value: a demon raises the need, and an orb lowers it. After the princess’s room he needs just 1. Such a rule, an answer made from smaller answers, is a recurrence.",
                ),
                Paragraph::Formula("need = max(1, min(right, down) − room)"),
                prose(format!(
                    "The max(1, …) is the floor: no need is below 1, since he must be alive to reach an orb. Suppose that a room holds {} and the better neighbour needs {}. Then {}.",
                    signed(example.room),
                    example.next(),
                    example.formula()
                )),
            ]
        },
        gives_answer_away: false,
        task: "Fill in every room’s need, starting with the princess’s.",
        quiz: None,
    },
    Chapter {
        id: "order",
        title: "Order and edges",
        dungeon: || Dungeon::literal(&[&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]]),
        activity: Activity::Build(Rule {
            direction: Direction::FromKnight,
            edges: Edges::CountAsZero,
            ..Rule::RIGHT
        }),
        text: |_| {
            vec![
                prose(
                    "A room can be filled once its right and lower neighbours are. Any order that keeps to this will do.",
                ),
                prose("On the last row and column, one neighbour is a wall. It must never win the min."),
            ]
        },
        gives_answer_away: false,
        task: "The second board is filled with both of these choices wrong. Mend one, then the other, and watch its numbers.",
        quiz: None,
    },
    Chapter {
        id: "memory",
        title: "The route, and less memory",
        dungeon: classic,
        activity: Activity::Steps(&[&table::ALGORITHM, &one_row::ALGORITHM]),
        text: |_| {
            let size = Size::new(200, 200);
            vec![
                prose(
                    "The table holds the route too: from the start, keep stepping to the neighbour with the lower need.",
                ),
                prose(format!(
                    "If only the answer is wanted, one row of the table is enough, as a room reads only its own row and the one below. At {size} that is {} numbers, one of them for the wall, in place of {}.",
                    size.cols + 1,
                    number(size.rooms() as i64)
                )),
            ]
        },
        gives_answer_away: false,
        task: "Run the table until it has traced the route. Then run One row to the end.",
        quiz: None,
    },
    Chapter {
        id: "interview",
        title: "The interview",
        dungeon: || Dungeon::literal(&[&[-1, -2], &[-4, -3]]),
        activity: Activity::Steps(&[&table::ALGORITHM]),
        text: |_| {
            let single = |room| number(answer(&Dungeon::literal(&[&[room]])));
            vec![
                prose(
                    "Plan before you code: the state, the recurrence, the last room and the edges, the order, and where the answer is. Say it aloud: “Each room stores the least health needed to enter it. That depends on what comes after, so I fill backwards.”",
                ),
                prose(
                    "Give the cost unasked. With m rows and n columns, each room is filled once: O(m·n) time, and O(m·n) space, or O(n) with one row.",
                ),
                prose(format!(
                    "Then try the edge cases. A single room of −4 needs {}, and a single orb needs {}. Try one row, one column, and all negative.",
                    single(-4),
                    single(4)
                )),
                prose(
                    "You will know the pattern elsewhere, as in Unique Paths and Minimum Path Sum: moves go one way, and a cell follows from its neighbours. If one number per cell is too little, try the other direction.",
                ),
            ]
        },
        gives_answer_away: false,
        task: "Every room here is negative. Work out the answer before you step.",
        quiz: Some(Quiz {
            answer, hint: "With no orbs, he needs the cheapest route’s cost, and one more."
        }),
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_chapter_shows_what_it_says() {
        for chapter in &CHAPTERS {
            let dungeon = (chapter.dungeon)();
            match chapter.activity {
                Activity::Mistakes(mistakes) => {
                    assert!(!mistakes.is_empty());
                    assert!(mistakes.iter().all(|mistake| mistake.method.fails_on(&dungeon)));
                }
                Activity::Steps(algorithms) => assert!(!algorithms.is_empty()),
                Activity::Walk(health) => assert!(health.is_none_or(|health| health >= answer(&dungeon))),
                Activity::Build(rule) => {
                    let Rule { direction, edges, .. } = Rule::RIGHT;
                    let rules = [
                        rule,
                        Rule { direction, ..rule },
                        Rule { edges, ..rule },
                        Rule { direction, edges, ..rule },
                    ];
                    assert_eq!(
                        rules.map(|rule| Method::Table(rule).fails_on(&dungeon)),
                        [true, true, true, false]
                    );
                }
                Activity::Fill => assert!(solve(&dungeon).needs().contains(&1)),
                Activity::Edit => assert!(dungeon.rooms().len() > 1),
            }
        }
    }
}
