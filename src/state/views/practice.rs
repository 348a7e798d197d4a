//! The practice view: three exercises on one dungeon, each in a workspace of its own.

use crate::Dungeon;
use crate::dungeon::Problem;
use crate::dungeon::random::{Level, Recipe, Version};
use crate::state::document::Document;
use crate::state::tools::exercise::fill::Fill;
use crate::state::tools::exercise::knight::Knight;
use crate::state::tools::exercise::predict::Predict;
use crate::state::tools::exercise::{Bookmark, Exercise, Task};
use crate::state::workspace::{Tool, ToolBookmark, Workspace};
use crate::teaching::questions::{practice_size, worthwhile};
use crate::text::params::Params;

/// Nobody fills in a larger table by hand.
const MOST_ROOMS: usize = 2_500;
/// How many dungeons that were left keep their work.
const MOST_EARLIER: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Source {
    /// A copy of the user's own dungeon.
    #[default]
    Own,
    Fresh {
        level: Level,
        seed: u32,
    },
}

impl Source {
    pub fn fresh_dungeon(self) -> Option<Dungeon> {
        let Self::Fresh { level, seed } = self else { return None };
        Some(worthwhile(Recipe { version: Version::Even, size: practice_size(level), level, seed }))
    }

    /// A fresh dungeon stands in for an own one that is too large.
    pub fn within_reach(self, own: &Document) -> Self {
        match self {
            Self::Own if own.size().rooms() > MOST_ROOMS => Self::Fresh { level: Level::Medium, seed: 1 },
            source => source,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Setup {
    pub exercise: Exercise,
    pub source: Source,
}

impl Setup {
    pub fn parse(params: &Params) -> Result<Self, String> {
        let seed = params.parsed("seed", |text| text.parse().ok())?.unwrap_or(1);
        let level = params.parsed("level", Level::from_id)?;
        Ok(Self {
            exercise: params.parsed("exercise", Exercise::from_id)?.unwrap_or_default(),
            source: level.map_or(Source::Own, |level| Source::Fresh { level, seed }),
        })
    }

    pub fn write(self, params: &mut Params) {
        params.add("exercise", self.exercise.id());
        if let Source::Fresh { level, seed } = self.source {
            params.add("level", level.id());
            params.add("seed", seed);
        }
    }
}

pub(crate) struct Practice {
    pub setup: Setup,
    fill: Workspace,
    knight: Workspace,
    predict: Workspace,
    /// The work on dungeons that were left, the latest last.
    earlier: Vec<Self>,
}

impl Default for Practice {
    /// On a stand-in, which [`Practice::set_up`] replaces before it is seen.
    fn default() -> Self {
        Self::new(Setup::default(), &Dungeon::literal(&[&[0]]))
    }
}

impl Practice {
    fn new(setup: Setup, own: &Dungeon) -> Self {
        let dungeon = setup.source.fresh_dungeon().unwrap_or_else(|| own.clone());
        let seed = if let Source::Fresh { seed, .. } = setup.source { seed } else { 0 };
        let workspace = |task| Workspace::new(dungeon.clone(), Tool::Exercise(task));
        Self {
            setup,
            fill: workspace(Task::Fill(Fill::new(Problem::Dungeon, dungeon.size()))),
            knight: workspace(Task::Knight(Knight::new(None))),
            predict: workspace(Task::Predict(Predict::new(&dungeon, seed))),
            earlier: Vec::new(),
        }
    }

    /// The work that was done on that dungeon comes back with it.
    pub fn set_up(&mut self, setup: Setup, own: &Dungeon) {
        let is_wanted = |practice: &Self| practice.setup.source == setup.source && practice.is_current(own);
        if !is_wanted(self) {
            let mut earlier = std::mem::take(&mut self.earlier);
            let found = earlier.iter().position(is_wanted).map(|index| earlier.remove(index));
            earlier.push(std::mem::replace(self, found.unwrap_or_else(|| Self::new(setup, own))));
            self.earlier = earlier.split_off(earlier.len().saturating_sub(MOST_EARLIER));
        }
        self.setup = setup;
    }

    /// False if this is a copy of the user's dungeon, and that has since changed.
    pub fn is_current(&self, own: &Dungeon) -> bool {
        self.setup.source != Source::Own || self.fill.document.dungeon() == own
    }

    /// The work in all three exercises, for a reload. Each exercise has parameters of its own.
    pub fn record(&self, own: &Dungeon) -> Option<Params> {
        let tasks = [&self.fill, &self.knight, &self.predict].map(Workspace::task);
        let bookmarks = tasks.into_iter().flatten().map(Task::bookmark);
        let begun: Vec<Bookmark> = bookmarks.filter(|work| *work != Bookmark::Untouched).collect();
        if begun.is_empty() || !self.is_current(own) {
            return None;
        }
        let mut record = Params::default();
        self.setup.write(&mut record);
        for work in begun {
            work.write(&mut record);
        }
        Some(record)
    }

    pub fn take_record(&mut self, record: &Params, own: &Document) -> Result<(), String> {
        let setup = Setup::parse(record)?;
        if setup.source.within_reach(own) != setup.source {
            return Ok(());
        }
        for exercise in Exercise::ALL {
            self.set_up(Setup { exercise, ..setup }, own.dungeon());
            self.workspace_mut().open(ToolBookmark::Exercise(Bookmark::parse(record, exercise)?));
        }
        self.setup = setup;
        Ok(())
    }

    pub fn workspace(&self) -> &Workspace {
        match self.setup.exercise {
            Exercise::Fill => &self.fill,
            Exercise::Knight => &self.knight,
            Exercise::Predict => &self.predict,
        }
    }

    pub fn workspace_mut(&mut self) -> &mut Workspace {
        match self.setup.exercise {
            Exercise::Fill => &mut self.fill,
            Exercise::Knight => &mut self.knight,
            Exercise::Predict => &mut self.predict,
        }
    }
}
