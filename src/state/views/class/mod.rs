//! The teacher's classes, and the one that is being changed or presented.

mod plan;
mod sequence;

pub(crate) use sequence::{Class, Scene};

use crate::checking::Draft;
use crate::state::reveal::Reveal;
use crate::text::params::Params;
use crate::text::stored::new_record;

const FIRST_NAME: &str = "My class";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClassAction {
    /// Adds what is on screen, with this caption.
    Add(String),
    /// One scene for each dungeon that the text box has found.
    FromReadings,
    Change(Change),
    /// Shows a scene, so that it can be changed and saved again.
    Edit(usize),
    /// Ends that, and says whether what is on screen takes the scene's place.
    EndEdit {
        keep: bool,
    },
    /// Presents this scene.
    Show(usize),
}

/// What changes the list and nothing else.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    Choose(usize),
    New,
    OpenReady,
    /// From a link, a file, or an undone deletion.
    Open(Class),
    Rename(String),
    Delete,
    Caption(usize, String),
    Move {
        from: usize,
        to: usize,
    },
    Remove(usize),
    Insert(usize, Scene),
}

/// A class that is being presented.
pub(crate) struct Showing {
    pub index: usize,
    /// Each scene's link as it was left.
    pub(in crate::state) left: Vec<Option<String>>,
    pub(in crate::state) beginnings: Vec<Option<Beginning>>,
}

/// A scene just after it was first opened.
#[derive(Clone)]
pub(in crate::state) struct Beginning {
    /// As a link has it.
    pub place: Params,
    pub reveal: Option<Reveal>,
}

pub(crate) struct Classes {
    /// Never empty.
    pub list: Vec<Class>,
    pub chosen: usize,
    pub showing: Option<Showing>,
    /// The scene that is on screen to be changed.
    pub editing: Option<usize>,
    /// What My code held before a scene took its place.
    pub(in crate::state) own_code: Option<Draft>,
    /// Since it was last handed to saving.
    pub(in crate::state) has_changed: bool,
}

impl Default for Classes {
    fn default() -> Self {
        Self {
            list: vec![Class::called(FIRST_NAME)],
            chosen: 0,
            showing: None,
            editing: None,
            own_code: None,
            has_changed: false,
        }
    }
}

impl Classes {
    pub fn current(&self) -> &Class {
        &self.list[self.chosen]
    }

    pub fn shown_scene(&self) -> Option<&Scene> {
        self.current().scenes.get(self.showing.as_ref()?.index)
    }

    /// If the result is too large, nothing changes.
    pub(in crate::state) fn edit(&mut self, edit: impl FnOnce(&mut Class)) -> Result<(), String> {
        let mut class = self.current().clone();
        edit(&mut class);
        class.check_size()?;
        self.list[self.chosen] = class;
        self.has_changed = true;
        Ok(())
    }

    /// Gives the change that undoes it, if it took something away.
    pub(in crate::state) fn apply(&mut self, change: Change) -> Result<Option<Change>, String> {
        let count = self.current().scenes.len();
        self.editing = None;
        match change {
            Change::Choose(index) if index < self.list.len() => self.chosen = index,
            Change::New => self.open(Class::called(&format!("{FIRST_NAME} {}", self.list.len() + 1))),
            Change::OpenReady => self.open(plan::ready_class()),
            Change::Open(class) => self.open(class),
            Change::Rename(name) => self.edit(|class| class.name = name)?,
            Change::Delete => {
                let deleted = self.list.remove(self.chosen);
                let list = std::mem::take(&mut self.list);
                self.take_list(list, 0);
                self.has_changed = true;
                return Ok(Some(Change::Open(deleted)));
            }
            Change::Caption(index, caption) if index < count => {
                self.edit(|class| class.scenes[index].caption = caption)?;
            }
            Change::Move { from, to } if from.max(to) < count => {
                self.edit(|class| class.scenes.swap(from, to))?;
            }
            Change::Remove(index) if index < count => {
                let scene = self.current().scenes[index].clone();
                self.edit(|class| _ = class.scenes.remove(index))?;
                return Ok(Some(Change::Insert(index, scene)));
            }
            Change::Insert(index, scene) => {
                self.edit(|class| class.scenes.insert(index.min(count), scene))?;
            }
            _ => {}
        }
        self.has_changed = true;
        Ok(None)
    }

    /// It joins the list, unless it is there already. No other class is replaced.
    pub(in crate::state) fn open(&mut self, class: Class) {
        (self.showing, self.editing, self.has_changed) = (None, None, true);
        self.list.retain(|other| *other != Class::called(FIRST_NAME));
        self.chosen = self.list.iter().position(|other| *other == class).unwrap_or(self.list.len());
        if self.chosen == self.list.len() {
            self.list.push(class);
        }
    }

    fn take_list(&mut self, list: Vec<Class>, chosen: usize) {
        self.list = if list.is_empty() { Self::default().list } else { list };
        self.chosen = chosen.min(self.list.len() - 1);
    }

    /// What another tab has stored. A class that is in use here stays the chosen one.
    pub(in crate::state) fn take_record(&mut self, record: &Params) {
        let list = Class::all_in(record);
        let same = list.iter().position(|class| class == self.current());
        let is_in_use = self.showing.is_some() || self.editing.is_some();
        if is_in_use && same.is_none() {
            self.showing = None;
            self.editing = None;
        }
        let stored = record.number("chosen").unwrap_or(0) as usize;
        self.take_list(list, same.filter(|_| is_in_use).unwrap_or(stored));
    }

    pub(in crate::state) fn record(&self) -> Params {
        let mut record = new_record();
        record.add("chosen", self.chosen);
        for class in &self.list {
            class.add_to(&mut record);
        }
        record
    }
}
