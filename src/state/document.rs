//! A dungeon that is always solved, with its history. Edits happen in place.

use std::sync::atomic::{AtomicU32, Ordering};

use super::history::{Change, Entry, History, Origin, Travel};
use crate::dungeon::random::Recipe;
use crate::dungeon::{Area, ChangedNeeds, Size};
use crate::saving::Snapshot;
use crate::{Dungeon, Position, Route, Solution, solve};

/// Shared by all documents, so that no two edits have the same revision.
static REVISIONS: AtomicU32 = AtomicU32::new(1);

pub(crate) struct Document {
    dungeon: Dungeon,
    solution: Solution,
    route: Route,
    origin: Origin,
    history: History,
    /// The old values of rooms that are being typed or painted, oldest first.
    staged: Vec<(Position, i32)>,
    changed: ChangedNeeds,
    revision: u32,
    /// The revision at which each row last changed.
    row_revisions: Vec<u32>,
    works_opened: u32,
}

impl Document {
    pub fn new(dungeon: Dungeon) -> Self {
        let solution = solve(&dungeon);
        Self {
            route: solution.route(&dungeon),
            row_revisions: vec![0; dungeon.rows()],
            dungeon,
            solution,
            origin: Origin::default(),
            history: History::default(),
            staged: Vec::new(),
            changed: ChangedNeeds::default(),
            revision: 0,
            works_opened: 0,
        }
    }

    pub fn dungeon(&self) -> &Dungeon {
        &self.dungeon
    }

    pub fn size(&self) -> Size {
        self.dungeon.size()
    }

    /// Views have this and the next two only through the curtain.
    pub(super) fn solution(&self) -> &Solution {
        &self.solution
    }

    pub(super) fn answer(&self) -> i64 {
        self.solution.minimum_health().into()
    }

    pub(super) fn route(&self) -> &Route {
        &self.route
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn changed(&self) -> &ChangedNeeds {
        &self.changed
    }

    /// Moves on whenever a room changes, previews included.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    pub fn snapshot(&self) -> Snapshot<'_> {
        Snapshot {
            work: self.origin.work,
            revision: self.revision,
            dungeon: &self.dungeon,
            recipe: self.origin.recipe,
            row_revisions: &self.row_revisions,
            is_preview: self.is_staging(),
        }
    }

    pub fn forget_history(&mut self) {
        self.history = History::default();
    }

    /// Whether the rooms hold a preview, which must not be saved or linked to.
    pub fn is_staging(&self) -> bool {
        !self.staged.is_empty()
    }

    pub fn can(&self, travel: Travel) -> bool {
        self.history.can(travel)
    }

    /// Whether that step would cross the opening of a dungeon.
    pub fn leads_to_another_work(&self, travel: Travel) -> bool {
        self.history.origin_after(travel).is_some_and(|origin| origin.work != self.origin.work)
    }

    /// Shows a value in some rooms without entering it in the history.
    pub fn stage(&mut self, rooms: impl IntoIterator<Item = Position>, value: i32) {
        let mut touched: Option<Area> = None;
        for at in rooms {
            let old = self.dungeon.set(at, value);
            if old != value {
                self.staged.push((at, old));
                touched = Some(touched.map_or(Area::room(at), |area| area.including(at)));
            }
        }
        if touched.is_some() {
            self.resolve(touched);
        }
    }

    /// Makes all that was staged one step of the history.
    pub fn commit(&mut self) {
        let mut rooms = std::mem::take(&mut self.staged);
        // Only typing stages a room twice, and then the first entry holds the value to go back to.
        rooms.dedup_by_key(|room| room.0);
        rooms.retain(|&(at, old)| self.dungeon.room(at) != old);
        rooms.reverse();
        if !rooms.is_empty() {
            self.record(Change::Rooms(rooms), self.edited_origin());
        }
    }

    pub fn discard(&mut self) {
        let mut rooms = std::mem::take(&mut self.staged);
        rooms.reverse();
        if !rooms.is_empty() {
            self.make(Change::Rooms(rooms));
        }
    }

    pub fn edit(&mut self, change: Change) {
        self.commit();
        let back = self.make(change).0;
        self.record(back, self.edited_origin());
    }

    /// Gives each room of `area` a new value. An edit that changes nothing leaves no history.
    pub fn fill(&mut self, area: Area, value: impl Fn(&Dungeon, Position) -> i32) {
        let first = area.first;
        let part = Dungeon::from_fn(area.size(), |at| {
            value(&self.dungeon, Position::new(first.row + at.row, first.col + at.col))
        });
        self.lay(area, part);
    }

    /// Gives each room of `area` `times` its value plus `plus`.
    pub fn rescale(&mut self, area: Area, times: i32, plus: i32) {
        let mut part = self.dungeon.part(area);
        part.rescale(times, plus);
        self.lay(area, part);
    }

    fn lay(&mut self, area: Area, part: Dungeon) {
        let first = area.first;
        if area.rows().any(|row| self.dungeon.row(row)[area.cols()] != *part.row(row - first.row)) {
            self.edit(Change::Part(first, part));
        }
    }

    /// Puts another dungeon in this one's place, as a step that can be undone.
    pub fn open(&mut self, dungeon: Dungeon, recipe: Option<Recipe>) {
        self.commit();
        if dungeon == self.dungeon {
            self.origin.recipe = recipe.or(self.origin.recipe);
        } else {
            self.open_as_new_work(dungeon, recipe);
        }
    }

    /// Even if the rooms are the same: two saved dungeons may be equal.
    pub fn open_as_new_work(&mut self, dungeon: Dungeon, recipe: Option<Recipe>) {
        self.commit();
        self.works_opened += 1;
        let back = self.make(Change::Whole(dungeon)).0;
        self.record(back, Origin { work: self.works_opened, recipe });
    }

    /// Undoes or redoes one step, and returns the rooms that it touched if the size held.
    pub fn travel(&mut self, travel: Travel) -> Option<Area> {
        self.commit();
        let entry = self.history.take(travel)?;
        let (change, touched) = self.make(entry.change);
        let origin = std::mem::replace(&mut self.origin, entry.origin);
        self.history.put_opposite(travel, Entry { change, origin });
        touched
    }

    fn edited_origin(&self) -> Origin {
        Origin { recipe: None, ..self.origin.clone() }
    }

    fn record(&mut self, back: Change, origin: Origin) {
        self.history.record(Entry { change: back, origin: std::mem::replace(&mut self.origin, origin) });
    }

    fn make(&mut self, change: Change) -> (Change, Option<Area>) {
        let (back, touched) = change.make(&mut self.dungeon);
        self.resolve(touched);
        (back, touched)
    }

    fn resolve(&mut self, touched: Option<Area>) {
        if let Some(area) = touched {
            self.solution.update(&self.dungeon, area, &mut self.changed);
        } else {
            self.solution = solve(&self.dungeon);
            self.changed.clear();
        }
        self.route = self.solution.route(&self.dungeon);
        self.revision = REVISIONS.fetch_add(1, Ordering::Relaxed);
        self.row_revisions.resize(self.dungeon.rows(), 0);
        self.row_revisions[touched.unwrap_or(self.dungeon.size().area()).rows()].fill(self.revision);
    }
}
