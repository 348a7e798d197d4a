//! The fragment of a link.

use super::number::parse_room;
use crate::Dungeon;

/// Links are safe everywhere up to about this many characters.
pub(crate) const SAFE_LENGTH: usize = 8_000;

/// The `name=value` pairs after `#`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Link(Vec<(String, String)>);

impl Link {
    pub fn parse(fragment: &str) -> Self {
        let decode = |text: &str| percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned();
        let pairs = fragment.trim_start_matches('#').split('&').filter_map(|pair| pair.split_once('='));
        Self(pairs.map(|(name, value)| (decode(name), decode(value))).collect())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    pub fn dungeon(&self) -> Result<Option<Dungeon>, String> {
        let Some(grid) = self.get("grid") else { return Ok(None) };
        let mut rows = Vec::new();
        for (row, line) in grid.split(';').enumerate() {
            let room = |(col, piece): (usize, &str)| {
                parse_room(piece).map_err(|error| error.describe_at(piece, crate::Position::new(row, col)))
            };
            rows.push(line.split(',').enumerate().map(room).collect::<Result<Vec<_>, _>>()?);
        }
        Dungeon::from_rows(&rows).map(Some).map_err(|error| error.to_string())
    }
}

pub(crate) fn grid_text(dungeon: &Dungeon) -> String {
    let row = |row| dungeon.row(row).iter().map(i32::to_string).collect::<Vec<_>>().join(",");
    (0..dungeon.rows()).map(row).collect::<Vec<_>>().join(";")
}
