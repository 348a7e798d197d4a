//! What a scan found, as readings with the likeliest first.

use std::ops::Range;

use super::row::Row;
use super::rows::Rows;
use super::shape;
use crate::text::read::clean::place;
use crate::text::read::likelihood::{is_coordinates, is_other_name, variable};
use crate::text::read::{ReadError, Reading, blocks};
use crate::{Dungeon, DungeonError, MAX_SIDE};

#[derive(Default)]
pub(super) struct Finds<'a> {
    /// With the offset of each grid's bracket.
    pub grids: Vec<(usize, Result<Dungeon, ReadError>)>,
    /// Rows in no grid.
    pub loose: Rows<'a>,
    /// The brackets that are inside no others, and have lines enough to pass for a table.
    pub outermost: Vec<Range<usize>>,
    /// The first bracket that ends a row which never began.
    pub unopened: Option<usize>,
}

impl Finds<'_> {
    /// `None` if brackets are not what gives this text its shape.
    pub fn readings(mut self, text: &str) -> Result<Option<Vec<Reading>>, ReadError> {
        // Empty brackets beside a real grid are only a variable's first value.
        if self.grids.iter().any(|(_, grid)| grid.is_ok()) {
            let empty = Err(ReadError::from(DungeonError::Empty));
            self.grids.retain(|(_, grid)| *grid != empty);
        }
        let mut tables = blocks::beside_literals(&self.outside(text));
        // A program may print the literal again, or the end of it.
        tables.retain(|(_, table)| {
            let mut literals = self.grids.iter().filter_map(|(_, grid)| grid.as_ref().ok());
            !literals.any(|literal| literal.rooms().ends_with(table.dungeon.rooms()))
        });
        let is_alone = tables.is_empty();
        let tables = tables
            .into_iter()
            .map(|(line, table)| Reading { label: format!("From line {line}: {}", table.label), ..table });
        let mut literals = Vec::new();
        // Arrays that are seldom dungeons.
        let mut unlikely = Vec::new();
        if self.grids.is_empty() {
            let Some(loose) = self.loose_readings(text, is_alone)? else { return Ok(None) };
            unlikely = loose;
        }
        let several = self.grids.len() > 1 || !is_alone;
        let mut line = 1;
        let mut counted = 0;
        for (index, (open, grid)) in self.grids.into_iter().enumerate() {
            let before = &text[counted.min(open)..open];
            line += before.matches('\n').count();
            counted = open;
            let name = if several { format!("Grid {}, on line {line}", index + 1) } else { "Array".into() };
            let dungeon = grid.map_err(|error| if several { error.in_grid(&name) } else { error })?;
            let variable = variable(before).filter(|name| several && name.len() < 40);
            let is_other = variable.is_some_and(is_other_name) || is_coordinates(&dungeon);
            let label = variable.map_or_else(|| name.clone(), |variable| format!("{name}: {variable}"));
            let reading = Reading::new(&label, dungeon);
            if is_other {
                unlikely.push(reading);
            } else {
                literals.push(reading);
            }
        }
        Ok(Some(literals.into_iter().chain(tables).chain(unlikely).collect()))
    }

    /// The text with only the line ends of what is in brackets, and a letter on each such line.
    fn outside(&self, text: &str) -> String {
        let mut out = String::new();
        let mut from = 0;
        for span in &self.outermost {
            out.push_str(&text[from..span.start]);
            out.push_str(&"x\n".repeat(text[span.clone()].matches('\n').count()));
            out.push('x');
            from = span.end;
        }
        out + &text[from..]
    }

    /// Rows with no brackets around them all count if they hold most of the text's digits, or make
    /// the only grid in it.
    fn loose_readings(&self, text: &str, is_alone: bool) -> Result<Option<Vec<Reading>>, ReadError> {
        if matches!(text.trim(), "[]" | "{}") {
            return Err(DungeonError::Empty.into());
        }
        let rows = &self.loose.kept;
        let grid = self.loose.dungeon();
        let digits = |part: &str| part.bytes().filter(u8::is_ascii_digit).count();
        let held: usize = rows.iter().map(|row| digits(row.source)).sum();
        let all = digits(text);
        let is_grid = grid.as_ref().is_ok_and(|grid| grid.rows() > 1 && grid.columns() > 2);
        if self.loose.count <= MAX_SIDE && (held == 0 || 2 * held < all) && !(is_grid && is_alone) {
            return Ok(None);
        }
        if let Some(offset) = self.unopened {
            let bracket = &text[offset..=offset];
            let place = place(text, offset);
            return Err(ReadError(format!(
                "The '{bracket}' at {place} was never opened; the start of the grid is missing."
            )));
        }
        let mut readings = match rows.as_slice() {
            [only] => {
                let code = text.replacen(only.source, "", 1);
                if let Some(shaped) = grid.as_ref().ok().and_then(|flat| shape::stated(flat, &code)) {
                    return Ok(Some(vec![shaped]));
                }
                flat_readings(only, grid)?
            }
            _ if text.contains("cbind(") => {
                vec![Reading::new("One list for each column", shape::transposed(&grid?))]
            }
            _ => vec![Reading::new("One list for each row", grid?)],
        };
        if held < all {
            Reading::note_all(&mut readings, "left out the numbers outside the brackets");
        }
        Ok(Some(readings))
    }
}

fn flat_readings(list: &Row, one_row: Result<Dungeon, ReadError>) -> Result<Vec<Reading>, ReadError> {
    let flat = one_row.map(|dungeon| Reading::new("A flat list", dungeon).with_note("read as one row"));
    let by_lines = Rows::split(list.source, &['\n']);
    Ok(match by_lines.dungeon() {
        Ok(dungeon) if dungeon.rows() > 1 => {
            std::iter::once(Reading::new("A row on each line", dungeon)).chain(flat).collect()
        }
        Err(error) if by_lines.count > 1 && !list.source.contains(',') => return Err(error),
        _ => vec![flat?],
    })
}
