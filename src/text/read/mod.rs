//! The one reader: any text in, every fair reading of it out.
//!
//! Text has one of two shapes. Either brackets give it structure (`brackets`), or lines do
//! (`lines`), and then the lines are a table (`table`) or a judge's input (`judge`). HTML and
//! LaTeX tables (`markup`) and outlines (`lists`) are first rewritten as lines. All share one idea
//! of a cell (`cell`).

mod blocks;
mod brackets;
mod cell;
mod clean;
mod judge;
mod likelihood;
mod lines;
mod lists;
mod markup;
mod table;

pub use clean::decode;

use super::link;
use crate::{Dungeon, DungeonError};

/// The most bytes of text, of a file, or of an unpacked link.
pub(crate) const MAX_BYTES: usize = 64 << 20;
const MAX_GRIDS: usize = 1_000;

/// Why a text is not a dungeon. The message names the cause and the place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(String);

impl ReadError {
    pub(crate) fn too_large() -> Self {
        Self("The text is larger than the limit of 64 MiB.".into())
    }

    fn too_many_grids() -> Self {
        Self("The text holds more than 1,000 grids, which is the limit.".into())
    }

    /// Says which of several grids is meant.
    fn in_grid(self, name: &str) -> Self {
        Self(format!("{name}: {}", self.0))
    }
}

impl From<DungeonError> for ReadError {
    fn from(error: DungeonError) -> Self {
        Self(error.to_string())
    }
}

/// One grid in a text, or one way to read it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// Tells this reading from the others, and says what it left out.
    pub label: String,
    /// The rooms.
    pub dungeon: Dungeon,
    /// What it left out or assumed. The label ends with these too.
    pub(crate) notes: Vec<String>,
    /// A plain table, which may be meant as a range rather than a whole dungeon.
    pub(crate) is_table: bool,
}

impl Reading {
    fn new(name: &str, dungeon: Dungeon) -> Self {
        Self { label: name.into(), dungeon, notes: Vec::new(), is_table: false }
    }

    fn with_note(mut self, note: &str) -> Self {
        self.note(note);
        self
    }

    fn note_all(readings: &mut [Self], note: &str) {
        for reading in readings {
            reading.note(note);
        }
    }

    fn note(&mut self, note: &str) {
        self.label.extend(["; ", note]);
        self.notes.push(note.into());
    }
}

/// Finds the grids in code, a table or a judge's input, the likeliest first. There is at least one.
///
/// ```
/// let readings = dungeon_game::read("int[][] rooms = {{-3, 5}, {1, -4}};")?;
/// assert_eq!(readings[0].dungeon.rooms(), [-3, 5, 1, -4]);
/// # Ok::<(), dungeon_game::ReadError>(())
/// ```
///
/// # Errors
/// If the text holds no grid, a grid in it is faulty, or a limit is passed.
pub fn read(text: &str) -> Result<Vec<Reading>, ReadError> {
    if text.len() > MAX_BYTES {
        return Err(ReadError::too_large());
    }
    let text = clean::normalise(text);
    if text.trim().is_empty() {
        return Err(ReadError("The text is empty; a grid needs at least one room.".into()));
    }
    if let Some(fragment) = link::fragment_of(&text)
        && let Some((dungeon, _)) = link::dungeon_in(fragment).map_err(ReadError)?
    {
        return Ok(vec![Reading::new("Link", dungeon)]);
    }
    let readings = if let Some(tables) = markup::as_lines(&text).or_else(|| lists::outline_as_lines(&text)) {
        blocks::read(&tables)?
    } else {
        let text = markup::without_html(&text);
        match brackets::read(&text)? {
            Some(readings) => readings,
            None => read_lines(&text)?,
        }
    };
    if readings.len() > MAX_GRIDS { Err(ReadError::too_many_grids()) } else { Ok(readings) }
}

/// `- 2, 3` may begin with a bullet or with a minus.
fn read_lines(text: &str) -> Result<Vec<Reading>, ReadError> {
    let as_written = blocks::read(text);
    let Some(unmarked) = lists::without_markers(text) else { return as_written };
    let Ok(mut readings) = blocks::read(&unmarked) else { return as_written };
    Reading::note_all(&mut readings, "left out the marks of a list");
    let others = as_written.unwrap_or_default().into_iter();
    let others: Vec<Reading> = others.filter(|other| other.dungeon != readings[0].dungeon).collect();
    Ok([readings, others].concat())
}
