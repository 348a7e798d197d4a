//! Wrong ways to solve the problem. Each really runs.

mod attempt;
pub(crate) mod cause;
pub(crate) mod diagnosis;
mod explain;
mod probes;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use attempt::{Attempt, Keeping, Merit, Method, Preference, Tie};
pub(crate) use explain::Explanation;

use super::rule::{Answer, Direction, Edges, Floor, LastRoom, Pick, Rule, Sign};

#[derive(Debug, PartialEq)]
pub(crate) struct Mistake {
    pub id: &'static str,
    pub name: &'static str,
    pub did: &'static str,
    /// Why that cannot work, whatever the dungeon.
    pub lesson: &'static str,
    pub method: Method,
}

impl Mistake {
    pub fn by_id(id: &str) -> Option<&'static Self> {
        MISTAKES.iter().find(|mistake| mistake.id == id)
    }

    pub fn family(&self) -> &'static str {
        match self.method {
            Method::Table(rule) if rule.is_backwards() => "A slip in the table",
            Method::Table(_) | Method::Forward(_) => "Filling from the start",
            Method::Greedy | Method::Richest => "Choosing one route",
        }
    }
}

/// In the order in which they are listed.
pub(crate) static MISTAKES: [Mistake; 18] = [
    FORWARD,
    FORWARD_TIES,
    FORWARD_MIXED,
    WRONG_DIRECTION,
    GREEDY,
    RICHEST,
    NO_FLOOR,
    NO_MAX,
    MAX_ZERO,
    ZERO_ALIVE,
    ONE_TOO_MANY,
    WRONG_SIGN,
    ORBS_IGNORED,
    WORSE_NEIGHBOUR,
    LAST_ROOM,
    ABS_LAST_ROOM,
    OPEN_EDGES,
    WALLS_OF_ONE,
];

pub(crate) const FORWARD: Mistake = Mistake {
    id: "forward",
    name: "Keeping the lowest need so far",
    did: "Fills from the start, and keeps for each room the route with the lowest need so far; on a tie, the one with more health.",
    lesson: "A route so far has two merits, a low need and a high total, and which matters more depends on rooms not yet seen. So one pair per room is too little, and no change of one line mends it. Fill backwards, where one number says it all, or fix the starting health first, as binary search does.",
    method: Method::Forward(Keeping::One(Preference::USUAL)),
};

pub(crate) const FORWARD_TIES: Mistake = Mistake {
    id: "forward-ties",
    name: "Lowest need, careless of ties",
    did: "Fills from the start and keeps the lowest need so far; on a tie, the route from above, whatever its health.",
    lesson: "Breaking ties by health mends some cases, but one pair per room still fails on others. Fill backwards instead.",
    method: Method::Forward(Keeping::One(Preference { tie: Tie::Above, ..Preference::USUAL })),
};

pub(crate) const FORWARD_MIXED: Mistake = Mistake {
    id: "forward-mixed",
    name: "Mixing two routes",
    did: "Fills from the start, and keeps the lowest need and the most health even when they come from different routes.",
    lesson: "The knight can walk only one route, so the mixed pair may describe a knight who does not exist. Fill backwards instead.",
    method: Method::Forward(Keeping::BestOfBoth),
};

pub(crate) const WRONG_DIRECTION: Mistake = Mistake {
    id: "wrong-direction",
    name: "The right formula, the wrong way",
    did: "Uses the right formula, but begins at the top left and reads the answer at the bottom right.",
    lesson: "A need depends on what comes after a room, so filling must start where the journey ends.",
    method: Method::Table(Rule { direction: Direction::FromKnight, ..Rule::RIGHT }),
};

pub(crate) const GREEDY: Mistake = Mistake {
    id: "greedy",
    name: "The better next room",
    did: "Always steps into the better next room, and reports what that route needs.",
    lesson: "A good room can lead to bad ones. Compare the neighbours’ needs, not their values.",
    method: Method::Greedy,
};

pub(crate) const RICHEST: Mistake = Mistake {
    id: "richest",
    name: "The largest total",
    did: "Takes the route with the largest total, and reports what it needs.",
    lesson: "What decides is a route’s lowest point, not where it ends.",
    method: Method::Richest,
};

pub(crate) const NO_FLOOR: Mistake = Mistake {
    id: "no-floor",
    name: "No floor of 1",
    did: "Leaves out max(1, …) until the very end.",
    lesson: "Without the floor, a later orb pays for an earlier death.",
    method: Method::Table(Rule { floor: Floor::Unlimited, answer: Answer::EntryAtLeastOne, ..Rule::RIGHT }),
};

pub(crate) const ZERO_ALIVE: Mistake = Mistake {
    id: "zero-alive",
    name: "Alive at 0",
    did: "Treats health 0 as alive: the floor is 0, and 0 may be left at the end.",
    lesson: "He dies at 0. Use 1 in both places, or keep the zeros and add 1 to the answer.",
    method: Method::Table(Rule {
        floor: Floor::AtLeastZero,
        last_room: LastRoom::LeaveWithZero,
        ..Rule::RIGHT
    }),
};

pub(crate) const WRONG_SIGN: Mistake = Mistake {
    id: "wrong-sign",
    name: "Plus for minus",
    did: "Adds the room’s value instead of subtracting it.",
    lesson: "In a table of needs an orb lowers the need and a demon raises it, so the room is subtracted.",
    method: Method::Table(Rule { sign: Sign::Plus, ..Rule::RIGHT }),
};

pub(crate) const WORSE_NEIGHBOUR: Mistake = Mistake {
    id: "worse-neighbour",
    name: "Max for min",
    did: "Takes the larger of the neighbours’ needs.",
    lesson: "The knight chooses his way, so in a table of needs the smaller counts.",
    method: Method::Table(Rule { pick: Pick::Max, ..Rule::RIGHT }),
};

pub(crate) const LAST_ROOM: Mistake = Mistake {
    id: "last-room",
    name: "Ignoring the last room",
    did: "Sets the princess’s room to 1 whatever it holds.",
    lesson: "Her room counts like any other: he must have 1 after it.",
    method: Method::Table(Rule { last_room: LastRoom::AlwaysOne, ..Rule::RIGHT }),
};

pub(crate) const OPEN_EDGES: Mistake = Mistake {
    id: "open-edges",
    name: "Open edges",
    did: "Counts rooms outside the dungeon as needing 0.",
    lesson: "A need of 0 makes walking through the wall the best move. Outside must never win the min.",
    method: Method::Table(Rule { edges: Edges::CountAsZero, ..Rule::RIGHT }),
};

const NO_MAX: Mistake = Mistake {
    id: "no-max",
    name: "No max(1, …) at all",
    did: "Never applies max(1, …), so a need can be 0 or negative.",
    lesson: "The knight must be alive in every room. So every need must be at least 1, however large the orbs after it are.",
    method: Method::Table(Rule { floor: Floor::Unlimited, ..Rule::RIGHT }),
};

const MAX_ZERO: Mistake = Mistake {
    id: "max-zero",
    name: "max(0, …) for max(1, …)",
    did: "Leaves the knight with 1 at the end, but lets a need fall to 0 on the way.",
    lesson: "He dies at 0, so he must enter every room with at least 1, even a room with a large orb.",
    method: Method::Table(Rule { floor: Floor::AtLeastZero, ..Rule::RIGHT }),
};

const ONE_TOO_MANY: Mistake = Mistake {
    id: "one-too-many",
    name: "One too many",
    did: "Gives exactly 1 more than the answer, as when 1 is added to a need that already includes it.",
    lesson: "The 1 that keeps him alive is counted once. Put it in the table, or add it at the end, but do not do both.",
    method: Method::Table(Rule { answer: Answer::EntryPlusOne, ..Rule::RIGHT }),
};

const ORBS_IGNORED: Mistake = Mistake {
    id: "orbs-ignored",
    name: "Ignoring the orbs",
    did: "Counts the demons, but treats every orb as 0.",
    lesson: "An orb pays for the demons that come after it. Subtract every room’s value, positive or negative.",
    method: Method::Table(Rule { sign: Sign::MinusDemons, ..Rule::RIGHT }),
};

const ABS_LAST_ROOM: Mistake = Mistake {
    id: "abs-last-room",
    name: "abs in the last room",
    did: "Sets the princess’s room to abs(room) + 1.",
    lesson: "That is correct for a demon, but it turns an orb into a demon. Her room needs max(1, 1 − room).",
    method: Method::Table(Rule { last_room: LastRoom::Absolute, ..Rule::RIGHT }),
};

const WALLS_OF_ONE: Mistake = Mistake {
    id: "walls-of-one",
    name: "Walls of 1",
    did: "Counts every room outside the dungeon as needing 1.",
    lesson: "Then he can leave through any wall, and never meet the princess. Only the place after her room needs 1. The other walls need infinity.",
    method: Method::Table(Rule { edges: Edges::CountAsOne, ..Rule::RIGHT }),
};
