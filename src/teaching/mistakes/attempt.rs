//! Running a method, right or wrong, on a dungeon.

use std::cmp::Ordering;

use crate::dungeon::Size;
use crate::teaching::rule::Rule;
use crate::teaching::search;
use crate::{Dungeon, Move, Position, Route, minimum_health};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    Table(Rule),
    Forward(Keeping),
    Greedy,
    Richest,
}

/// What a forward table keeps of the two ways into a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keeping {
    LowestNeed,
    AboveOnTie,
    BestOfBoth,
}

impl Method {
    pub fn answer(self, dungeon: &Dungeon) -> i64 {
        let mut attempt = Attempt::new(self, dungeon.size());
        attempt.work(dungeon, usize::MAX);
        attempt.answer(dungeon)
    }

    pub fn fails_on(self, dungeon: &Dungeon) -> bool {
        self.answer(dungeon) != i64::from(minimum_health(dungeon))
    }

    pub fn counterexample(self) -> Option<Dungeon> {
        search::counterexample(&|dungeon| self.fails_on(dungeon))
    }
}

/// What a route so far needs, and the sum of its rooms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pair {
    pub need: i64,
    pub total: i64,
}

impl Pair {
    const OUTSIDE: Self = Self { need: 1, total: 0 };

    pub fn entering(self, room: i32) -> Self {
        let total = self.total + i64::from(room);
        Self { need: self.need.max(1 - total), total }
    }
}

/// A way into a room: its pair there, and the room that its need comes from.
#[derive(Clone, Copy)]
struct Way {
    pair: Pair,
    from: Option<Position>,
}

pub(crate) struct Attempt {
    pub method: Method,
    size: Size,
    /// In the order of filling: a rule's table, or totals.
    pub(super) entries: Vec<i64>,
    /// A forward table's needs so far.
    needs: Vec<u32>,
}

impl Attempt {
    pub fn new(method: Method, size: Size) -> Self {
        let (entries, needs) = match method {
            Method::Greedy => (0, 0),
            Method::Table(_) | Method::Richest => (size.rooms(), 0),
            Method::Forward(_) => (size.rooms(), size.rooms()),
        };
        Self { method, size, entries: Vec::with_capacity(entries), needs: Vec::with_capacity(needs) }
    }

    /// Fills up to `budget` more rooms, and says whether it has finished.
    pub fn work(&mut self, dungeon: &Dungeon, budget: usize) -> bool {
        for index in (self.entries.len()..self.size.rooms()).take(budget) {
            let entry = match self.method {
                Method::Greedy => return true,
                Method::Table(rule) => rule.next_entry(dungeon, &self.entries),
                Method::Forward(keeping) => {
                    let kept = self.choose(dungeon, keeping, self.size.position(index)).pair;
                    self.needs.push(kept.need as u32);
                    kept.total
                }
                Method::Richest => {
                    let at = self.size.position(self.size.rooms() - 1 - index);
                    i64::from(dungeon.room(at))
                        + self.size.neighbours(at).map(|next| self.backwards(next)).max().unwrap_or(0)
                }
            };
            self.entries.push(entry);
        }
        self.entries.len() == self.size.rooms()
    }

    pub fn answer(&self, dungeon: &Dungeon) -> i64 {
        match self.method {
            Method::Table(rule) => rule.read(self.entries[self.size.rooms() - 1]),
            Method::Forward(_) => self.pair(self.size.last()).need,
            Method::Greedy | Method::Richest => self.route(dungeon).map_or(1, |route| route.need()),
        }
    }

    /// The number that it wrote for a room.
    pub fn figure(&self, at: Position) -> Option<i64> {
        match self.method {
            Method::Table(rule) if rule.is_backwards() => Some(self.backwards(at)),
            Method::Table(_) => Some(self.entries[self.size.index(at)]),
            Method::Forward(_) => Some(self.pair(at).need),
            Method::Greedy | Method::Richest => None,
        }
    }

    /// The route that it settles on, walked from health 0.
    pub fn route(&self, dungeon: &Dungeon) -> Option<Route> {
        Some(match self.method {
            Method::Table(_) => return None,
            Method::Greedy => Route::greedy(dungeon),
            Method::Richest => Route::walk(dungeon, 0, |at| {
                let [right, down] = Move::BOTH
                    .map(|direction| self.size.neighbour(at, direction).map(|next| self.backwards(next)));
                Some(if right >= down { Move::Right } else { Move::Down })
            }),
            Method::Forward(keeping) => {
                let mut rooms: Vec<Position> = std::iter::successors(Some(self.size.last()), |&at| {
                    self.choose(dungeon, keeping, at).from
                })
                .collect();
                rooms.reverse();
                Route::through(dungeon, 0, &rooms)
            }
        })
    }

    fn backwards(&self, at: Position) -> i64 {
        self.entries[self.size.rooms() - 1 - self.size.index(at)]
    }

    pub(super) fn pair(&self, at: Position) -> Pair {
        let index = self.size.index(at);
        Pair { need: self.needs[index].into(), total: self.entries[index] }
    }

    /// The way into a room that a forward table keeps.
    fn choose(&self, dungeon: &Dungeon, keeping: Keeping, at: Position) -> Way {
        let room = dungeon.room(at);
        let mut ways =
            at.sources().map(|from| Way { pair: self.pair(from).entering(room), from: Some(from) });
        let (above, left) = match (ways.next(), ways.next()) {
            (Some(above), Some(left)) => (above, left),
            (Some(only), None) => return only,
            (None, _) => return Way { pair: Pair::OUTSIDE.entering(room), from: None },
        };
        let above_wins = match above.pair.need.cmp(&left.pair.need) {
            Ordering::Less => true,
            Ordering::Equal => keeping == Keeping::AboveOnTie || above.pair.total >= left.pair.total,
            Ordering::Greater => false,
        };
        let mut kept = if above_wins { above } else { left };
        if keeping == Keeping::BestOfBoth {
            kept.pair.total = above.pair.total.max(left.pair.total);
        }
        kept
    }
}
