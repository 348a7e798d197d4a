//! The worksheets view: which sheets to print.

use crate::Dungeon;
use crate::dungeon::Size;
use crate::dungeon::random::{Level, Recipe, Version};
use crate::teaching::questions::worthwhile;
use crate::text::link::{grid_text, parse_grid, parse_recipe, recipe_text};
use crate::text::params::Params;

const MOST_SHEETS: usize = 40;
const LONGEST_SIDE: usize = 10;
const TOO_LARGE: &str = "A worksheet has at most 10 rows and 10 columns, so that there is space to write.";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Worksheets {
    count: u32,
    /// The first sheet's. Each later one takes the next seed.
    pub recipe: Recipe,
    /// The teacher's own dungeons. If there are any, none is generated.
    pub own: Vec<Dungeon>,
}

impl Default for Worksheets {
    fn default() -> Self {
        Self {
            count: 2,
            own: Vec::new(),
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
            .filter(|count| (1..=MOST_SHEETS as u32).contains(count))
            .ok_or("The number of sheets must be from 1 to 40.")?;
        if recipe.size.rows.max(recipe.size.cols) > LONGEST_SIDE {
            return Err(TOO_LARGE.into());
        }
        Ok(Self { count, recipe, own: Vec::new() })
    }

    /// One sheet for each different dungeon.
    pub fn of_own(dungeons: Vec<Dungeon>) -> Result<Self, String> {
        let mut own: Vec<Dungeon> = Vec::new();
        for dungeon in dungeons {
            if dungeon.rows().max(dungeon.columns()) > LONGEST_SIDE {
                return Err(format!("The {} dungeon is too large. {TOO_LARGE}", dungeon.size()));
            } else if !own.contains(&dungeon) {
                own.push(dungeon);
            }
        }
        match own.len() {
            0 => Err("There are no dungeons of your own to put on worksheets.".into()),
            1..=MOST_SHEETS => Ok(Self { own, ..Self::default() }),
            _ => Err(format!("You can print up to {MOST_SHEETS} worksheets at a time.")),
        }
    }

    pub fn count(&self) -> usize {
        if self.own.is_empty() { self.count as usize } else { self.own.len() }
    }

    pub fn most_columns(&self) -> usize {
        self.own.iter().map(Dungeon::columns).max().unwrap_or(self.recipe.size.cols)
    }

    /// Of a sheet, counted from 0.
    pub fn dungeon(&self, index: usize) -> Dungeon {
        match self.own.get(index) {
            Some(dungeon) => dungeon.clone(),
            None => worthwhile(Recipe { seed: self.recipe.seed.wrapping_add(index as u32), ..self.recipe }),
        }
    }

    pub fn parse(params: &Params) -> Result<Self, String> {
        if params.get("own").is_some() {
            let grids = params.pairs().iter().filter(|(name, _)| name == "own");
            return Self::of_own(grids.map(|(_, grid)| parse_grid(grid)).collect::<Result<_, _>>()?);
        }
        let recipe = params.get("first").map_or(Ok(Self::default().recipe), parse_recipe)?;
        Self::new(params.get("sheets").unwrap_or("2"), recipe)
    }

    pub fn write(&self, params: &mut Params) {
        for dungeon in &self.own {
            params.add("own", grid_text(dungeon));
        }
        if self.own.is_empty() {
            params.add("first", recipe_text(self.recipe));
            params.add("sheets", self.count);
        }
    }
}
