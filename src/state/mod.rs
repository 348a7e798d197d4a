//! The app's state. Only [`State::apply`] changes it.

mod action;
mod document;
pub(crate) mod editor;
pub(crate) mod explore;
mod history;
mod input;
mod settings;

pub(crate) use action::{Action, Panel};
pub(crate) use document::Document;
pub(crate) use history::Travel;
pub(crate) use input::{Input, Key};
pub(crate) use settings::{Settings, Theme};

use crate::dungeon::random::Recipe;
use crate::text::link::{Link, SAFE_LENGTH, grid_text};
use crate::{Dungeon, Position};
use editor::Editor;

pub(crate) struct State {
    pub document: Document,
    pub editor: Editor,
    pub settings: Settings,
    pub panel: Option<Panel>,
    pub lit: Option<Position>,
    pub error: Option<String>,
}

impl State {
    pub fn new(dungeon: Dungeon) -> Self {
        Self {
            document: Document::new(dungeon),
            editor: Editor::default(),
            settings: Settings::default(),
            panel: None,
            lit: None,
            error: None,
        }
    }

    pub fn apply(&mut self, action: Action) {
        if action.moves_on() {
            (self.panel, self.error) = (None, None);
        }
        if let Err(message) = self.reduce(action) {
            self.error = Some(message);
        }
    }

    fn reduce(&mut self, action: Action) -> Result<(), String> {
        match action {
            Action::Edit(edit) => self.editor.apply(edit, &mut self.document)?,
            Action::Travel(travel) => {
                self.editor.settle(&mut self.document);
                if let Some(area) = self.document.travel(travel).filter(|_| self.editor.active) {
                    self.editor.select(area);
                }
                self.editor.keep_inside(&self.document);
            }
            Action::Open(dungeon) => self.open(dungeon, None),
            Action::Generate(recipe) => self.open(recipe.generate(), Some(recipe)),
            Action::Follow(fragment) => {
                if let Some(dungeon) = Link::parse(&fragment).dungeon()? {
                    self.open(dungeon, None);
                }
            }
            Action::Light(at) => self.lit = at,
            Action::Set(settings) => self.settings = settings,
            Action::Show(panel) => self.panel = panel,
            Action::Fail(message) => return Err(message),
            Action::Dismiss => self.error = None,
        }
        Ok(())
    }

    fn open(&mut self, dungeon: Dungeon, recipe: Option<Recipe>) {
        self.editor.settle(&mut self.document);
        self.document.open(dungeon, recipe);
        (self.editor, self.lit) = (Editor::default(), None);
    }

    /// The action that lights a room, unless it is lit already.
    pub fn light(&self, at: Option<Position>) -> Option<Action> {
        (at != self.lit).then_some(Action::Light(at))
    }

    /// Keys that work anywhere but in a text field.
    pub fn shortcut(&self, key: &Key) -> Option<Action> {
        Some(match (key.name.as_str(), key.command) {
            ("Escape", _) if self.panel.is_some() => Action::Show(None),
            _ if self.panel.is_some_and(|panel| !panel.is_menu()) => return None,
            ("z" | "Z", true) if !key.shift => Action::Travel(Travel::Undo),
            ("z" | "Z" | "y" | "Y", true) => Action::Travel(Travel::Redo),
            ("?", false) => Action::Show(Some(Panel::Keys)),
            _ => return None,
        })
    }

    /// The fragment for the address bar.
    pub fn address(&self) -> String {
        let small = self.document.size().rooms() < SAFE_LENGTH / 2;
        small
            .then(|| format!("grid={}", grid_text(self.document.dungeon())))
            .filter(|text| text.len() < SAFE_LENGTH)
            .unwrap_or_default()
    }
}
