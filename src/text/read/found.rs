//! The grids of one text, each with its title, and the likeliest first.

use super::likelihood::{is_infinity, names_other};
use super::{ReadError, Reading, results, titles};

/// One grid, with all its readings.
pub(super) struct Found {
    /// Tells it from the other grids, in a message.
    pub name: String,
    /// Counted from 1.
    pub line: usize,
    /// Its variable or its values are those of an array that is seldom a dungeon.
    pub is_other: bool,
    pub readings: Result<Vec<Reading>, ReadError>,
}

/// `code` is the text in which the grids were found, and `source` the same with its comments.
pub(super) fn gather(grids: Vec<Found>, code: &str, source: &str) -> Result<Vec<Reading>, ReadError> {
    if let [_] = grids[..] {
        return grids.into_iter().next().map_or(Ok(Vec::new()), |only| only.readings);
    }
    let last_line = grids.iter().map(|grid| grid.line).max().unwrap_or(0);
    let lines: Vec<&str> = source.lines().take(last_line).collect();
    let mut likely = Vec::new();
    let mut unlikely = Vec::new();
    // A working table may hold `inf` or `?`, which is no fault of the dungeon beside it.
    let mut faulty_table = None;
    let mut previous_line = 0;
    for grid in grids {
        let title = lines.get(..grid.line).filter(|_| grid.line != previous_line).and_then(titles::above);
        previous_line = grid.line;
        let is_result = grid
            .line
            .checked_sub(2)
            .and_then(|above| lines.get(above))
            .is_some_and(|line| results::awaits_result(line));
        let is_other = grid.is_other || is_result || title.is_some_and(names_other);
        match grid.readings {
            Ok(readings) => {
                let titled = readings.into_iter().map(|reading| reading.under(title, grid.line));
                if is_other { unlikely.extend(titled) } else { likely.extend(titled) }
            }
            Err(error) => {
                let piece = error.piece(code).unwrap_or_default();
                let is_unset = matches!(piece, "None" | "null" | "undefined" | "1000000000");
                let is_unfilled =
                    is_infinity(piece) || piece == "?" || (is_unset && results::is_one_report(source));
                let is_table = is_other || (is_unfilled && !likely.is_empty());
                let error = error.in_grid(&grid.name);
                let error = if let Some(title) = title { error.in_grid(title) } else { error };
                if !is_table {
                    return Err(error);
                }
                faulty_table.get_or_insert((grid.line, error));
            }
        }
    }
    if let Some((line, error)) = faulty_table {
        if likely.is_empty() {
            return Err(error);
        }
        Reading::note_all(&mut likely, &format!("left out the table on line {line}, which is not a dungeon"));
    }
    likely.extend(unlikely);
    Ok(likely)
}
