//! Rows with no brackets around them all.

use super::row::Row;
use super::rows::Rows;
use super::shape;
use crate::text::read::clean::place;
use crate::text::read::error::span_of;
use crate::text::read::found::Found;
use crate::text::read::likelihood::names_other;
use crate::text::read::{ReadError, Reading};
use crate::{Dungeon, DungeonError, MAX_SIDE};

const BY_ROWS: &str = "One list for each row";

/// They count if they hold most of the text's digits, or make the only grid in it. `unopened` is
/// the first bracket that ends a row which never began.
pub(super) fn grids(
    loose: &Rows,
    text: &str,
    is_alone: bool,
    unopened: Option<usize>,
) -> Result<Option<Vec<Found>>, ReadError> {
    if matches!(text.trim(), "[]" | "{}") {
        return Err(DungeonError::Empty.into());
    } else if loose.count > MAX_SIDE {
        return Err(ReadError::too_many("rows"));
    }
    let rows = &loose.kept;
    let grid = loose.dungeon(text);
    let digits = |part: &str| part.bytes().filter(u8::is_ascii_digit).count();
    let held: usize = rows.iter().map(|row| digits(row.source)).sum();
    let all = digits(text);
    let is_grid = grid.as_ref().is_ok_and(|grid| grid.rows() > 1 && grid.columns() > 2);
    if (held == 0 || 2 * held < all) && !(is_grid && is_alone) {
        return Ok(None);
    }
    if let Some(offset) = unopened {
        let bracket = &text[offset..=offset];
        let place = place(text, offset);
        let message =
            format!("The '{bracket}' at {place} was never opened; the start of the grid is missing.");
        return Err(ReadError::new(message).at_piece(text, bracket));
    }
    let whole = match rows.as_slice() {
        [only] => {
            let code = text.replacen(only.source, "", 1);
            if let Some(shaped) = grid.as_ref().ok().and_then(|flat| shape::stated(flat, &code)) {
                return Ok(Some(vec![found(text, &rows[0], "The list", Ok(vec![shaped]))]));
            }
            flat_readings(text, only, grid)
        }
        _ if text.contains("cbind(") => {
            grid.map(|grid| vec![Reading::new("One list for each column", shape::transposed(&grid))])
        }
        _ => grid.map(|grid| vec![Reading::new(BY_ROWS, grid)]),
    };

    let is_titled = rows.windows(2).any(|pair| parting(text, &pair[0], &pair[1]) == Parting::Title);
    let mut grids = blocks(text, rows, is_titled);
    // Where each row has words above it, they may be no titles.
    let may_be_one = !is_titled || grids.len() == rows.len();
    if grids.is_empty() || (whole.is_ok() && may_be_one) {
        grids.push(found(text, &rows[0], "All the rows", whole));
    }
    for readings in grids.iter_mut().filter_map(|grid| grid.readings.as_mut().ok()).filter(|_| held < all) {
        Reading::note_all(readings, "left out the numbers outside the brackets");
    }
    Ok(Some(grids))
}

fn found(text: &str, first: &Row, name: &str, readings: Result<Vec<Reading>, ReadError>) -> Found {
    let line = text[..span_of(text, first.source).start].matches('\n').count() + 1;
    Found { name: name.into(), line, is_other: false, readings }
}

fn between<'a>(text: &'a str, first: &Row, second: &Row) -> &'a str {
    text.get(span_of(text, first.source).end..span_of(text, second.source).start).unwrap_or_default()
}

/// What stands between two rows.
#[derive(PartialEq)]
enum Parting {
    Nothing,
    /// An empty line, a rule or a comment, which may also stand within a grid.
    Gap,
    Title,
}

fn parting(text: &str, above: &Row, below: &Row) -> Parting {
    let lead = |row: &Row| text[..span_of(text, row.source).start].rsplit('\n').next().unwrap_or_default();
    let Some((_, after_row)) = between(text, above, below).split_once('\n') else { return Parting::Nothing };
    match after_row.rsplit_once('\n') {
        _ if names_other(lead(below)) && !names_other(lead(above)) => Parting::Title,
        None => Parting::Nothing,
        Some((lines, _)) if lines.trim().to_ascii_lowercase().starts_with("row ") => Parting::Nothing,
        Some((lines, _)) if lines.contains(char::is_alphabetic) && !lines.contains([';', '=', '(']) => {
            Parting::Title
        }
        Some(_) => Parting::Gap,
    }
}

/// The runs of rows, if there are several and they have titles or the first is more than a row.
fn blocks(text: &str, rows: &[Row], is_titled: bool) -> Vec<Found> {
    let runs = rows.chunk_by(|above, below| parting(text, above, below) == Parting::Nothing);
    let blocks: Vec<Vec<&Row>> = runs.flat_map(|run| side_by_side(text, run)).collect();
    if blocks.len() < 2 || (blocks[0].len() < 2 && !is_titled) {
        return Vec::new();
    }
    let read = |(index, block): (usize, &Vec<&Row>)| {
        let name = format!("Grid {}", index + 1);
        let reading =
            super::rows::dungeon(block, text).map(|grid| vec![Reading::new(BY_ROWS, grid).named(&name)]);
        found(text, block[0], &name, reading)
    };
    blocks.iter().enumerate().map(read).collect()
}

/// The run as one block, or as several if each of its lines holds a row of each.
fn side_by_side<'a>(text: &str, run: &'a [Row]) -> Vec<Vec<&'a Row<'a>>> {
    let lines: Vec<&[Row]> =
        run.chunk_by(|left, right| !between(text, left, right).contains(['\n', ',', ';'])).collect();
    if lines.len() < 2 || lines.iter().any(|line| line.len() != lines[0].len()) {
        return vec![run.iter().collect()];
    }
    (0..lines[0].len()).map(|block| lines.iter().map(|line| &line[block]).collect()).collect()
}

fn flat_readings(
    text: &str,
    list: &Row,
    one_row: Result<Dungeon, ReadError>,
) -> Result<Vec<Reading>, ReadError> {
    let flat = one_row.map(|dungeon| Reading::new("A flat list", dungeon).with_note("read as one row"));
    let by_lines = Rows::split(list.source, &['\n']);
    Ok(match by_lines.dungeon(text) {
        Ok(dungeon) if dungeon.rows() > 1 => {
            std::iter::once(Reading::new("A row on each line", dungeon)).chain(flat).collect()
        }
        Err(error) if by_lines.count > 1 && !list.source.contains(',') => return Err(error),
        _ => vec![flat?],
    })
}
