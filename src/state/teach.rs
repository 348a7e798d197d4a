//! What a teacher sets: how much is revealed, presenting, and worksheets.

use super::{State, View};
use crate::Dungeon;
use crate::dungeon::Size;
use crate::dungeon::random::{Level, Recipe};
use crate::picture::{Mark, Scene, Tint};
use crate::teaching::questions::worthwhile;

/// Each stage shows what those before it do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reveal {
    Nothing,
    Answer,
    Route,
    Table,
}

impl Reveal {
    pub const ALL: [Self; 4] = [Self::Nothing, Self::Answer, Self::Route, Self::Table];

    pub fn id(self) -> &'static str {
        ["nothing", "answer", "route", "table"][self as usize]
    }

    fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn previous(self) -> Self {
        Self::ALL[(self as usize).saturating_sub(1)]
    }
}

impl State {
    /// The one switch that everything which gives the answer away passes.
    pub fn shows(&self, stage: Reveal) -> bool {
        self.reveal.is_none_or(|reveal| reveal >= stage)
    }

    /// Steps show nothing of the answer or the route until their end, so there the table comes next.
    pub fn next_reveal(&self) -> Option<Reveal> {
        let next = self.reveal?.next()?;
        Some(if self.tools() == View::Steps && !self.stepper.is_at_end() { Reveal::Table } else { next })
    }

    /// A scene without what is still hidden. Exercises show only what was earned as it is.
    pub fn veiled<'a>(&self, mut scene: Scene<'a>) -> Scene<'a> {
        if self.shows(Reveal::Table) || self.tools() == View::Practice {
            return scene;
        }
        scene.lines.retain(|_| self.shows(Reveal::Route));
        scene.marks.retain(|&(_, mark)| {
            matches!(mark, Mark::Current) || (mark == Mark::Lit && self.shows(Reveal::Route))
        });
        let Scene { label, lines, marks, selection, entry, problem, draws, .. } = scene;
        let focus = scene.focus.filter(|_| self.tools() != View::Mistakes);
        Scene {
            label,
            lines,
            marks,
            selection,
            focus,
            entry,
            problem,
            draws,
            tint: Tint::Value,
            ..Scene::new(scene.dungeon)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Worksheets {
    count: u32,
    /// The first sheet's. Each later one takes the next seed.
    pub recipe: Recipe,
}

impl Default for Worksheets {
    fn default() -> Self {
        Self { count: 2, recipe: Recipe { size: Size::new(4, 4), level: Level::Medium, seed: 1 } }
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
}
