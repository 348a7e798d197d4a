//! Tells a dungeon from the other arrays of a solution or an explanation.

use crate::Dungeon;

/// How the names of those arrays begin.
const OTHER_NAMES: [&str; 9] = ["dir", "delta", "move", "path", "route", "dp", "memo", "need", "expect"];

/// The variable that is set by the literal at the end of `before`, if it is set on that line.
pub(super) fn variable(before: &str) -> Option<&str> {
    let start = before.rfind(['\n', ';', '}']).map_or(0, |end| end + 1);
    let mut words = before[start..].rsplit_once('=')?.0.split(|c: char| !c.is_alphanumeric() && c != '_');
    // A type may follow the name, as in `let dungeon: Vec<Vec<i32>>`.
    match before[start..].split_once(": ") {
        Some((name, rest)) if rest.contains(['<', '[']) => name.rsplit(' ').next(),
        _ => words.rfind(|word| word.starts_with(char::is_alphabetic)),
    }
}

pub(super) fn is_other_name(name: &str) -> bool {
    OTHER_NAMES.iter().any(|other| name.to_ascii_lowercase().starts_with(other))
}

/// Whether a title is that of a working table, such as `dp after step 2` or `Its needs:`.
pub(super) fn names_other(title: &str) -> bool {
    let title = title.to_ascii_lowercase();
    let is_other = |word| matches!(word, "dp" | "memo" | "need" | "needs" | "needed" | "working");
    title.split(|c: char| !c.is_alphabetic()).any(is_other)
}

/// What a table of needs holds beyond its edge, or where it is not filled yet.
pub(super) fn is_infinity(piece: &str) -> bool {
    let piece = piece.to_ascii_lowercase();
    let is_word = |word| matches!(word, "inf" | "infinity" | "max" | "maxsize");
    piece.split(|c: char| !c.is_alphabetic()).any(is_word)
        || matches!(piece.trim(), "∞" | "2147483647" | "9223372036854775807")
}

/// Whether the rows are a route's rooms, or the moves to a room's neighbours.
pub(super) fn is_coordinates(dungeon: &Dungeon) -> bool {
    let pairs = dungeon.rooms().as_chunks::<2>().0;
    let is_move = |row: i32, col: i32| row.abs() + col.abs() == 1;
    if dungeon.columns() != 2 || pairs.len() < 2 {
        return false;
    }
    let are_moves = pairs.iter().all(|&[row, col]| is_move(row, col));
    let are_neighbours = |(from, to): (&[i32; 2], &[i32; 2])| is_move(to[0] - from[0], to[1] - from[1]);
    let is_route = pairs.len() > 2 && pairs.iter().zip(&pairs[1..]).all(are_neighbours);
    are_moves || is_route
}
