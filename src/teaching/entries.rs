//! One entry of any problem's table, in words.

use super::slips::{self, Slip};
use crate::algorithms::arithmetic::Arithmetic;
use crate::dungeon::{Problem, WALL};
use crate::text::words::{count, number};

#[derive(Clone, Copy)]
pub(crate) struct TableEntry {
    pub problem: Problem,
    /// The room, and the entries of its neighbours.
    pub parts: Arithmetic,
}

/// What the entries of this problem's table are called.
pub(crate) fn noun(problem: Problem) -> &'static str {
    match problem {
        Problem::Dungeon => "need",
        Problem::UniquePaths => "number of routes",
        Problem::MinPathSum => "smallest total",
    }
}

impl TableEntry {
    pub fn value(self) -> i64 {
        self.problem.entry(self.parts.room, self.parts.right.map(i64::from), self.parts.down.map(i64::from))
    }

    /// After "room (0, 0)".
    pub fn claim(self, value: i64) -> String {
        match self.problem {
            Problem::Dungeon => format!("needs {}", number(value)),
            Problem::UniquePaths => format!("has {}", count(value.unsigned_abs() as usize, "route")),
            Problem::MinPathSum => format!("has a smallest total of {}", number(value)),
        }
    }

    fn neighbours(self) -> Vec<i64> {
        self.parts.right.into_iter().chain(self.parts.down).map(i64::from).collect()
    }

    /// How it is worked out.
    pub fn working(self) -> String {
        let (room, value, neighbours) = (self.parts.room, self.value(), self.neighbours());
        match (self.problem, &neighbours[..]) {
            (Problem::Dungeon, _) => self.parts.sum(),
            (Problem::UniquePaths, _) if room == WALL => "No route starts in a wall.".into(),
            (Problem::UniquePaths, []) => "He is already there, and that is 1 route.".into(),
            (Problem::UniquePaths, [right, down]) => {
                format!("Add its two neighbours: {right} + {down} = {value}.")
            }
            (Problem::UniquePaths, _) => {
                format!("Its only neighbour has {value}, so this room has the same.")
            }
            (Problem::MinPathSum, []) => format!("He pays only for this room, which costs {room}."),
            (Problem::MinPathSum, _) => {
                format!("The best way on costs {}, and this room adds {room}.", self.parts.next())
            }
        }
    }

    /// From a nudge to the full sum.
    pub fn hints(self) -> [String; 3] {
        let [question, rule] = match self.problem {
            Problem::Dungeon => return slips::hints(self.parts),
            Problem::UniquePaths => {
                ["Where can he go from this room?", "Count the routes through each neighbour."]
            }
            Problem::MinPathSum => {
                ["Which way on is cheaper?", "Add this room’s cost to the smaller neighbour."]
            }
        };
        [question.into(), rule.into(), self.working()]
    }

    /// `None` if the number is correct. Otherwise the one slip that gives it, if there is just one, and what to say.
    pub fn diagnose(self, given: i64) -> Option<(Option<Slip>, String)> {
        if self.problem == Problem::Dungeon {
            return slips::diagnose(self.parts, given);
        }
        let (room, neighbours) = (i64::from(self.parts.room), self.neighbours());
        let sum: i64 = neighbours.iter().sum();
        let text = match (self.problem, &neighbours[..]) {
            _ if given == self.value() => return None,
            (Problem::UniquePaths, _) if room == i64::from(WALL) => {
                "This room is a wall. How many routes can start in it?"
            }
            (Problem::UniquePaths, []) => "He is already with the princess. Staying there counts as a route.",
            (Problem::UniquePaths, _) if given == sum + 1 => {
                "A move makes a route longer. It does not make a new route."
            }
            (Problem::UniquePaths, [_, _]) if neighbours.contains(&given) => {
                "That counts the routes through only one neighbour."
            }
            (Problem::UniquePaths, _) => {
                "Every route goes on through a neighbour. So add the counts of the neighbours."
            }
            (_, []) => "He pays for the last room, and for nothing after it.",
            _ if neighbours.iter().min() == Some(&given) => "He must also pay for this room.",
            _ if neighbours.contains(&given) => "The other way is cheaper. He must also pay for this room.",
            (_, [_, _]) if given == sum + room => "He takes only one way, so he pays for only one neighbour.",
            _ if neighbours.iter().any(|total| total + room == given) => "The other way is cheaper.",
            _ => "Take the smallest total of a neighbour, and add this room’s cost.",
        };
        Some((None, text.into()))
    }
}
