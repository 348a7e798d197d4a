//! What each assignment's given code returns, line for line, with any fillings of its blanks.

use crate::{Dungeon, Move, Position};

const BIG: i64 = 1_000_000_000;

/// Each blank's name, with the option that is in it.
pub(in crate::teaching::course) struct Fillings(pub Vec<(&'static str, &'static str)>);

impl Fillings {
    fn is(&self, name: &str, option: &str) -> bool {
        self.0.contains(&(name, option))
    }

    fn number(&self, name: &str) -> i64 {
        if self.is(name, "BIG") { BIG } else { self.is(name, "1").into() }
    }

    fn pick(&self, right: i64, down: i64) -> i64 {
        if self.is("pick", "max") { right.max(down) } else { right.min(down) }
    }
}

pub(super) fn recursion(dungeon: &Dungeon, fillings: &Fillings) -> i64 {
    fn need(dungeon: &Dungeon, fillings: &Fillings, at: Position) -> i64 {
        let Some(room) = dungeon.get(at).map(i64::from) else { return fillings.number("outside") };
        if at == dungeon.size().last() {
            return (fillings.number("end") - room).max(1);
        }
        let [right, down] = Move::BOTH.map(|way| need(dungeon, fillings, at.after(way)));
        let after = fillings.pick(right, down);
        (if fillings.is("sign", "+") { after + room } else { after - room }).max(1)
    }
    need(dungeon, fillings, Position::START)
}

pub(super) fn cache(dungeon: &Dungeon, fillings: &Fillings) -> i64 {
    fn need(dungeon: &Dungeon, fillings: &Fillings, cache: &mut [i64], at: Position) -> i64 {
        let Some(room) = dungeon.get(at).map(i64::from) else { return BIG };
        let index = dungeon.size().index(at);
        if (cache[index] > 0) == fillings.is("known", "> 0") {
            return if fillings.is("stored", "cache") { cache[index] } else { room };
        }
        if at == dungeon.size().last() {
            return (1 - room).max(1);
        }
        let [right, down] = Move::BOTH.map(|way| need(dungeon, fillings, cache, at.after(way)));
        cache[index] = (fillings.pick(right, down) - room).max(1);
        cache[index]
    }
    need(dungeon, fillings, &mut vec![0; dungeon.rooms().len()], Position::START)
}

/// The table with its extra row and column. `entry` takes the room, the right entry and the lower one.
fn padded(grid: &Dungeon, fillings: &Fillings, entry: impl Fn(i64, i64, i64) -> i64) -> Vec<Vec<i64>> {
    let (rows, cols) = (grid.rows(), grid.columns());
    let mut table = vec![vec![fillings.number("outside"); cols + 1]; rows + 1];
    table[rows][cols - 1] = fillings.number("end");
    for at in grid.size().area().positions().rev() {
        let Position { row, col } = at;
        table[row][col] = entry(grid.room(at).into(), table[row][col + 1], table[row + 1][col]);
    }
    table
}

pub(super) fn table(dungeon: &Dungeon, fillings: &Fillings) -> i64 {
    let table = padded(dungeon, fillings, |room, right, down| (right.min(down) - room).max(1));
    let at = if fillings.is("answer", "need[0][0]") { Position::START } else { dungeon.size().last() };
    table[at.row][at.col]
}

pub(super) fn unique_paths(grid: &Dungeon, fillings: &Fillings) -> i64 {
    let entry = |room, right: i64, down: i64| match room {
        1 => fillings.number("wall"),
        _ if fillings.is("join", "*") => right * down,
        _ => right + down,
    };
    padded(grid, fillings, entry)[0][0]
}

pub(super) fn min_path_sum(grid: &Dungeon, fillings: &Fillings) -> i64 {
    padded(grid, fillings, |room, right, down| fillings.pick(right, down) + room)[0][0]
}
