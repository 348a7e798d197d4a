//! The worksheets view: which sheets to print.

use crate::Dungeon;
use crate::dungeon::Size;
use crate::dungeon::random::{Level, Recipe, Version};
use crate::teaching::questions::worthwhile;
use crate::text::link::{parse_recipe, recipe_text};
use crate::text::params::Params;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Worksheets {
    count: u32,
    /// The first sheet's. Each later one takes the next seed.
    pub recipe: Recipe,
}

impl Default for Worksheets {
    fn default() -> Self {
        Self {
            count: 2,
            recipe: Recipe { version: Version::Even, size: Size::new(4, 4), level: Level::Medium, seed: 1 },
        }
    }
}

impl Worksheets {
    pub fn new(count: &str, recipe: Recipe) -> Result<Self, String> {
        let count = count
            .trim()
            .parse()
            .ok()
            .filter(|count| (1..=40).contains(count))
            .ok_or("The number of sheets must be from 1 to 40.")?;
        if recipe.size.rows.max(recipe.size.cols) > 10 {
            return Err(
                "A worksheet has at most 10 rows and 10 columns, so that there is space to write.".into()
            );
        }
        Ok(Self { count, recipe })
    }

    pub fn count(self) -> u32 {
        self.count
    }

    pub fn dungeons(self) -> impl Iterator<Item = Dungeon> {
        (0..self.count).map(move |index| {
            worthwhile(Recipe { seed: self.recipe.seed.wrapping_add(index), ..self.recipe })
        })
    }

    pub fn parse(params: &Params) -> Result<Self, String> {
        let recipe = params.get("first").map_or(Ok(Self::default().recipe), parse_recipe)?;
        Self::new(params.get("sheets").unwrap_or("2"), recipe)
    }

    pub fn write(self, params: &mut Params) {
        params.add("first", recipe_text(self.recipe));
        params.add("sheets", self.count);
    }
}
