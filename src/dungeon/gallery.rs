//! Named dungeons that each show one thing.

use super::Dungeon;

pub(crate) struct Exhibit {
    pub name: &'static str,
    pub shows: &'static str,
    rooms: &'static [&'static [i32]],
}

impl Exhibit {
    pub fn dungeon(&self) -> Dungeon {
        Dungeon::literal(self.rooms)
    }
}

pub(crate) const CLASSIC: Exhibit = Exhibit {
    name: "The classic",
    shows: "The best route passes up the biggest orb.",
    rooms: &[&[-2, -2, 3], &[-5, -10, 1], &[10, 30, -5]],
};

pub(crate) const LATE_ORB: Exhibit = Exhibit {
    name: "An orb too late",
    shows: "Health found later cannot pay for a demon now.",
    rooms: &[&[0, -9, 50], &[-2, -2, 0]],
};

pub(crate) const FORWARD_TRAP: Exhibit = Exhibit {
    name: "The forward trap",
    shows: "Filling the table from the start throws away the route that wins.",
    rooms: &[&[0, -1, 0], &[-2, 0, -1], &[2, 0, -2]],
};

pub(crate) const GALLERY: [Exhibit; 9] = [
    CLASSIC,
    Exhibit {
        name: "LeetCode’s example",
        shows: "The classic with one stronger demon, which raises the answer.",
        rooms: &[&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]],
    },
    Exhibit {
        name: "A single room",
        shows: "The first room is also the last, and it counts.",
        rooms: &[&[-4]],
    },
    Exhibit {
        name: "A single row",
        shows: "With no choice to make, the lowest point decides.",
        rooms: &[&[2, -5, 4, -6, 8]],
    },
    Exhibit {
        name: "All demons",
        shows: "With nothing to gain, the cheapest route is the best.",
        rooms: &[&[-1, -4, -2], &[-2, -1, -6], &[-5, -3, -1]],
    },
    Exhibit {
        name: "All orbs",
        shows: "Nothing hurts, yet he must start alive.",
        rooms: &[&[3, 1, 4], &[1, 5, 9], &[2, 6, 5]],
    },
    LATE_ORB,
    Exhibit {
        name: "A tie",
        shows: "Two routes need the same health; the one shown goes right.",
        rooms: &[&[-1, -3, 2], &[-3, -9, -1], &[2, -1, -2]],
    },
    FORWARD_TRAP,
];
