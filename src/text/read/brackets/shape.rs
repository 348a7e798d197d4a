//! The shape that code gives to a flat list, as in `int d[2][3]`, `reshape(2, -1)` or R's `nrow=2`.

use crate::dungeon::Size;
use crate::text::read::Reading;
use crate::{Dungeon, Position};

/// `code` is the text around the list.
pub(super) fn stated(flat: &Dungeon, code: &str) -> Option<Reading> {
    if !["][", "shape", "matrix", "view("].iter().any(|sign| code.contains(sign)) {
        return None;
    }
    let count = flat.rooms().len() as i64;
    let numbers = |text: &str| -> Vec<i64> {
        text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
            .filter_map(|word| word.parse().ok())
            .collect()
    };
    let after = |name| numbers(code.split_once(name)?.1).first().copied();
    // Named sizes are tried first, and −1 is a side that is left open. The 0 keeps them apart from the rest.
    let mut sides = vec![after("nrow").unwrap_or(-1), after("ncol").unwrap_or(-1), 0];
    sides.extend(numbers(code));
    let (rows, cols) = sides.windows(2).find_map(|pair| {
        let (rows, cols) = match *pair {
            [rows, -1] if rows > 0 => (rows, count / rows),
            [-1, cols] if cols > 0 => (count / cols, cols),
            _ => (pair[0], pair[1]),
        };
        (rows > 1 && rows.checked_mul(cols) == Some(count)).then_some((rows as usize, cols as usize))
    })?;
    let packed = code.replace(' ', "");
    let by_column = packed.contains("matrix(c(") && !packed.contains("byrow=T");
    let in_lines = |length| Dungeon::new(flat.rooms().to_vec(), length).ok();
    let (dungeon, order) =
        if by_column { (transposed(&in_lines(rows)?), "column") } else { (in_lines(cols)?, "row") };
    let note = format!("shaped {order} by {order} as the code around it says");
    Some(Reading::new("A flat list", dungeon).with_note(&note))
}

pub(super) fn transposed(dungeon: &Dungeon) -> Dungeon {
    Dungeon::from_fn(Size::new(dungeon.columns(), dungeon.rows()), |at| {
        dungeon.room(Position::new(at.col, at.row))
    })
}
