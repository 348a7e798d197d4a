//! The recursion with a cache, which prunes every repeated call.

use super::calls::Calls;
use super::count::Count;
use super::listing::listings;
use super::{Algorithm, Cost};

pub(crate) const ALGORITHM: Algorithm = Algorithm {
    id: "memo",
    name: "Memo",
    idea: "Use recursion, and store each room’s need in a cache. A repeated call returns the stored need.",
    leads: true,
    time: "O(m·n)",
    space: "O(m·n)",
    exponential: false,
    listings: listings!(),
    start: |dungeon| Box::new(Calls::with_cache(dungeon.size())),
    cost: |facts| {
        // Two steps for each room, and one cache hit for each that has two ways in.
        let rooms = facts.size.rooms();
        let last = facts.size.last();
        Cost {
            steps: Count::Exact((2 * rooms + last.row * last.col) as u64),
            memory: rooms + facts.route_length(),
        }
    },
};
