//! What the browser keeps of a dungeon: a summary, and its rooms in bands of rows, so that an
//! edit rewrites little.

use super::band::{self, BAND_ROWS};
use super::link::{checksum, grid_text, parse_grid, parse_recipe, recipe_text};
use super::params::Params;
use crate::dungeon::random::Recipe;
use crate::dungeon::{Area, Size};
use crate::{Dungeon, Position};

const VERSION: i64 = 1;
/// Larger dungeons are not compared, since that would read all of them at each edit.
const MOST_COMPARED: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

impl Unreadable {
    /// `what` is like "A saved dungeon".
    pub fn describe(self, what: &str) -> String {
        match self {
            Self::Damaged => format!("{what} is damaged, and was left as it is."),
            Self::Newer => format!("{what} comes from a newer version of the app, and was left as it is."),
        }
    }
}

/// A stored text's fields, if its version is one that we know.
pub(crate) fn open_record(text: &str) -> Result<Params, Unreadable> {
    let params = Params::parse(text);
    match params.number("version") {
        Some(VERSION) => Ok(params),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

pub(crate) fn new_record() -> Params {
    let mut params = Params::default();
    params.add("version", VERSION);
    params
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub size: Size,
    /// Milliseconds since 1970.
    pub saved: i64,
    pub recipe: Option<Recipe>,
    /// The top left corner, for a preview.
    pub corner: Dungeon,
    /// Equal for equal dungeons, so that opening one twice saves it once.
    pub fingerprint: Option<String>,
}

impl Summary {
    pub fn of(dungeon: &Dungeon, recipe: Option<Recipe>, saved: i64) -> Self {
        let size = dungeon.size();
        let corner = dungeon.part(Area::between(Position::START, size.clamp(Position::new(3, 3))));
        let fingerprint = (size.rooms() <= MOST_COMPARED).then(|| {
            checksum(&dungeon.rooms().iter().flat_map(|room| room.to_le_bytes()).collect::<Vec<u8>>())
        });
        Self { size, saved, recipe, corner, fingerprint }
    }

    pub fn is_same_dungeon(&self, other: &Self) -> bool {
        let known_equal = (self.fingerprint.is_some() && self.fingerprint == other.fingerprint)
            || (self.recipe.is_some() && self.recipe == other.recipe);
        known_equal && self.size == other.size && self.corner == other.corner
    }

    pub fn bands(&self) -> usize {
        self.size.rows.div_ceil(BAND_ROWS)
    }

    pub fn record(&self) -> Params {
        let mut params = new_record();
        params.add("rows", self.size.rows);
        params.add("columns", self.size.cols);
        params.add("saved", self.saved);
        params.add("corner", grid_text(&self.corner));
        params.add_some("random", self.recipe.map(recipe_text));
        params.add_some("fingerprint", self.fingerprint.as_ref());
        params
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        let params = open_record(text)?;
        let side = |name| usize::try_from(params.number(name)?).ok();
        let summary = || {
            Some(Self {
                size: Dungeon::check_size(side("rows")?, side("columns")?).ok()?,
                saved: params.number("saved")?,
                recipe: params.get("random").map(parse_recipe).transpose().ok()?,
                corner: parse_grid(params.get("corner")?).ok()?,
                fingerprint: params.get("fingerprint").map(str::to_owned),
            })
        };
        summary().ok_or(Unreadable::Damaged)
    }

    /// The dungeon from its bands, in order.
    pub fn assemble(&self, bands: impl Iterator<Item = Vec<u8>>) -> Result<Dungeon, Unreadable> {
        let mut rooms = Vec::with_capacity(self.size.rooms());
        for bytes in bands.take(self.bands()) {
            let count = (self.size.rooms() - rooms.len()).min(BAND_ROWS * self.size.cols);
            band::read(&bytes, count, &mut rooms).ok_or(Unreadable::Damaged)?;
        }
        Dungeon::new(rooms, self.size.cols)
            .ok()
            .filter(|dungeon| dungeon.size() == self.size)
            .ok_or(Unreadable::Damaged)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{check, dungeons};

    #[test]
    fn a_stored_dungeon_comes_back_and_damage_is_noticed() {
        check(dungeons(40), |dungeon| {
            let summary = Summary::parse(&Summary::of(&dungeon, None, 5).record().to_string()).unwrap();
            let mut bands: Vec<Vec<u8>> =
                (0..summary.bands()).map(|index| band::write(&dungeon, index)).collect();
            assert_eq!(summary.assemble(bands.iter().cloned()), Ok(dungeon));
            assert_eq!(summary.assemble(bands.iter().skip(1).cloned()), Err(Unreadable::Damaged));
            bands[0][0] ^= 1;
            assert_eq!(summary.assemble(bands.into_iter()), Err(Unreadable::Damaged));
        });
    }
}
