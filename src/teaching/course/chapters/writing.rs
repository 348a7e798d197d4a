//! The learner writes the recursion, the cache and the table: first with blanks, then from an empty function.

use crate::teaching::course::assignments::{self, Assignment, Help};
use crate::teaching::course::idea::{Activity, Idea};

pub(super) const RECURSION: &[fn() -> Idea] = &[recursion_with_blanks, recursion_alone];
pub(super) const CACHE: &[fn() -> Idea] = &[cache_with_blanks, cache_alone];
pub(super) const TABLE: &[fn() -> Idea] = &[table_with_blanks, table_alone];

pub(super) fn write(assignment: &'static Assignment, help: Help) -> Idea {
    let task = match help {
        Help::Blanks => "Fill in the blanks, and then press Check.",
        Help::EmptyFunction => "Complete the function, and then press Check.",
    };
    Idea::about(assignment.problem).with(Activity::Write(assignment, help)).task(task)
}

fn recursion_with_blanks() -> Idea {
    write(&assignments::RECURSION, Help::Blanks)
        .say("This is your recurrence as a function. `r` is the row, and `c` is the column. `dungeon[r][c]` is the value of that room. The dungeon has `m` rows and `n` columns. `BIG` is larger than any real need.")
        .then("Recursion with no cache gives correct answers, but on a large dungeon it is too slow.")
}

fn recursion_alone() -> Idea {
    write(&assignments::RECURSION, Help::EmptyFunction)
        .say("Now write the recursion yourself. Write a function `need(r, c)`, and return `need(0, 0)` as the answer. It must be able to read `dungeon`, so write it inside the given function, or pass `dungeon` to it. There are three cases: a place outside the dungeon, the princess’s room, and any other room.")
        .then("You wrote the recurrence as code. Next you will make it fast with a cache.")
}

fn cache_with_blanks() -> Idea {
    write(&assignments::CACHE, Help::Blanks)
        .say("The cache has one place for each room, and every place starts as 0. A need is at least 1, so 0 can mean “not known yet”.")
        .then("With a cache, the function calculates each need once. So even a 200×200 dungeon is quick.")
}

fn cache_alone() -> Idea {
    write(&assignments::CACHE, Help::EmptyFunction)
        .say("Write the recursion again from the start, now with a cache. Look in the cache before you calculate a need. Store the need before you return it.")
        .then("Your code is correct and fast. If it uses recursion with a cache, it is a top-down solution.")
}

fn table_with_blanks() -> Idea {
    write(&assignments::TABLE, Help::Blanks)
        .say("This table has one extra row and one extra column, for the outside of the dungeon. The place below the princess is special: it holds the health that the knight must still have at the end.")
        .then("Because of the extra row and column, one line of code works for every room.")
}

fn table_alone() -> Idea {
    write(&assignments::TABLE, Help::EmptyFunction)
        .say("Write the whole solution with a table and two loops. Job interviews for programmers often ask for exactly this.")
        .then("Your code is correct and fast. If it fills a table with loops, it is a bottom-up solution. Next you will use the same method on new problems.")
}
