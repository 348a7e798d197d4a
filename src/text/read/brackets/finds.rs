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
        if self.grids.iter().any(|grid| grid.1.is_ok()) {
            let empty = Err(ReadError::from(DungeonError::Empty));
            self.grids.retain(|grid| grid.1 != empty);
        }
        let mut tables = blocks::beside_literals(&self.outside(text));
        // A program may print the literal again, or the end of it.
        tables.retain(|(_, table)| {
            !self
                .grids
                .iter()
                .any(|grid| grid.1.as_ref().is_ok_and(|grid| grid.rooms().ends_with(table.dungeon.rooms())))
        });
        // Literals, then tables, then arrays that are seldom dungeons.
        let mut ranks = [Vec::new(), Vec::new(), Vec::new()];
        let is_alone = tables.is_empty();
        for (line, mut table) in tables {
            table.label = format!("From line {line}: {}", table.label);
            ranks[1].push(table);
        }
        if self.grids.is_empty() {
            let Some(loose) = self.loose_readings(text, is_alone)? else { return Ok(None) };
            ranks[2] = loose;
        }
        let several = self.grids.len() > 1 || !is_alone;
        let (mut line, mut counted) = (1, 0);
        for (index, (open, grid)) in self.grids.into_iter().enumerate() {
            let before = &text[counted.min(open)..open];
            (line, counted) = (line + before.matches('\n').count(), open);
            let name = if several { format!("Grid {}, on line {line}", index + 1) } else { "Array".into() };
            let dungeon = grid.map_err(|error| if several { error.in_grid(&name) } else { error })?;
            let variable = variable(before).filter(|name| several && name.len() < 40);
            let is_other = variable.is_some_and(is_other_name) || is_coordinates(&dungeon);
            let label = variable.map_or_else(|| name.clone(), |variable| format!("{name}: {variable}"));
            ranks[if is_other { 2 } else { 0 }].push(Reading::new(&label, dungeon));
        }
        Ok(Some(ranks.into_iter().flatten().collect()))
    }

    /// The text with only the line ends of what is in brackets, and a letter on each such line.
    fn outside(&self, text: &str) -> String {
        let (mut out, mut from) = (String::new(), 0);
        for span in &self.outermost {
            out.extend([
                &text[from..span.start],
                &"x\n".repeat(text[span.clone()].matches('\n').count()),
                "x",
            ]);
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
        let (rows, grid) = (&self.loose.kept, self.loose.dungeon());
        let digits = |part: &str| part.bytes().filter(u8::is_ascii_digit).count();
        let (held, all): (usize, _) = (rows.iter().map(|row| digits(row.source)).sum(), digits(text));
        let is_grid = grid.as_ref().is_ok_and(|grid| grid.rows() > 1 && grid.columns() > 2);
        if self.loose.count <= MAX_SIDE && (held == 0 || 2 * held < all) && !(is_grid && is_alone) {
            return Ok(None);
        }
        if let Some(offset) = self.unopened {
            let (bracket, place) = (&text[offset..=offset], place(text, offset));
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
    let by_lines = Row::split(list.source, &['\n']);
    Ok(match by_lines.dungeon() {
        Ok(dungeon) if dungeon.rows() > 1 => {
            std::iter::once(Reading::new("A row on each line", dungeon)).chain(flat).collect()
        }
        Err(error) if by_lines.count > 1 && !list.source.contains(',') => return Err(error),
        _ => vec![flat?],
    })
}
