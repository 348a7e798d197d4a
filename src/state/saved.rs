//! Joins the state to saving: what the page opens on, the list of recent dungeons, and saving's news.

use super::State;
use super::action::SavedAction;
use super::document::Document;
use super::link::Bookmark;
use super::notice::Notice;
use super::panel::Dialog;
use super::progress::Progress;
use super::settings::Settings;
use super::views::homework::Homework;
use crate::Dungeon;
use crate::saving::{Loaded, Navigation, News, Note, Opened, Records, SavedDraft, Saving, Wanted};
use crate::text::link::names_a_dungeon;
use crate::text::params::Params;
use crate::text::stored::Unreadable;

const CANNOT_SAVE: &str = "This browser’s storage is full or blocked, so your work cannot be saved. To keep your work, use Share or download it.";
const SAVED_AS_COPY: &str = "Another tab has this dungeon too, so your changes here are saved as a new dungeon. You can find it in Recent.";

/// What the page finds as it starts. The texts are those that are stored.
pub(crate) struct Arrival {
    /// Unlike that of any other page.
    pub page: String,
    /// Milliseconds since 1970.
    pub clock: fn() -> i64,
    pub fragment: String,
    pub navigation: Navigation,
    /// The saved dungeon that this entry of the browser's history showed.
    pub entry_id: Option<String>,
    pub settings: Option<String>,
    pub progress: Option<String>,
    pub classes: Option<String>,
    pub homework: Option<String>,
    pub tab: Option<String>,
    pub drafts: Records,
}

/// Why a saved dungeon is being loaded.
pub(super) enum Opening {
    /// The page is starting, and looks for the dungeon that this tab had.
    TabsOwn {
        fragment: String,
        scene: Option<String>,
    },
    /// The page is starting, and neither the tab nor the link gave a dungeon.
    Latest {
        fragment: String,
        scene: Option<String>,
    },
    FromRecent,
    HistoryEntry {
        fragment: String,
    },
}

impl State {
    /// A state that saves. It opens this tab's work, or else the link's dungeon, or else the latest work.
    pub fn saved(dungeon: Dungeon, arrival: Arrival) -> Self {
        let mut state = Self::new(dungeon);
        let mut saving = Saving::new(arrival.page, arrival.clock, state.home.document.snapshot());
        if let Some(record) = arrival.settings.and_then(|text| saving.read_note(Note::Settings, &text)) {
            state.settings = Settings::from_record(&record);
        }
        if let Some(record) = arrival.progress.and_then(|text| saving.read_note(Note::Progress, &text)) {
            state.progress = Progress::from_record(&record);
        }
        if let Some(record) = arrival.classes.and_then(|text| saving.read_note(Note::Classes, &text)) {
            state.classes.take_record(&record);
        }
        if let Some(record) = arrival.homework.and_then(|text| saving.read_note(Note::Homework, &text)) {
            state.homework = Homework::from_record(&record);
        }
        saving.assume_note(Note::Settings, state.settings.record());
        saving.assume_note(Note::Progress, state.progress.record());
        let tab = saving.recall_tab(arrival.tab.as_deref(), &arrival.fragment, arrival.navigation);
        state.saving = Some(saving);
        let drafts = SavedDraft::all_in(&arrival.drafts);
        state.tabs_draft = drafts.iter().find(|draft| Some(&draft.id) == tab.draft.as_ref()).cloned();
        if let Some(draft) = state.tabs_draft.clone().or(drafts.into_iter().next()) {
            state.restore_draft(&draft);
        }
        state.tabs_practice = tab.practice;
        let ids = if tab.ids.is_empty() { Vec::from_iter(arrival.entry_id) } else { tab.ids };
        let opening = Opening::TabsOwn { fragment: arrival.fragment, scene: tab.scene };
        state.load(Wanted { ids, or_latest: false }, opening);
        state.save();
        state
    }

    /// The saved dungeon that edits go to.
    pub fn saved_id(&self) -> Option<&str> {
        self.saving.as_ref()?.id()
    }

    /// The saved draft that edits go to.
    pub fn draft_id(&self) -> Option<&str> {
        self.saving.as_ref()?.draft_id()
    }

    /// Whether a saved dungeon is being loaded.
    pub fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// Does nothing in an embedded page, which keeps nothing.
    pub(super) fn with_saving(&mut self, act: impl FnOnce(&mut Saving, &Document)) {
        if let Some(saving) = &mut self.saving {
            act(saving, &self.home.document);
        }
    }

    pub(super) fn use_saved(&mut self, action: SavedAction) {
        match action {
            SavedAction::Open(id) => self.load(Wanted::only(id), Opening::FromRecent),
            SavedAction::Return { id, fragment } => {
                self.load(Wanted::only(id), Opening::HistoryEntry { fragment });
            }
            SavedAction::Rename { id, name } => {
                self.with_saving(|saving, _| saving.rename(&id, &name));
                if let Some(entry) = self.shelf.iter_mut().find(|entry| entry.id == id) {
                    entry.name = name.trim().into();
                }
            }
            SavedAction::Delete(id) => self.with_saving(|saving, _| saving.delete(&id)),
        }
    }

    fn load(&mut self, wanted: Wanted, opening: Opening) {
        if let Some(saving) = &mut self.saving {
            saving.open(wanted);
            self.opening = Some(opening);
        }
    }

    pub(super) fn stop_opening(&mut self) {
        if self.opening.take().is_some() {
            self.with_saving(|saving, _| saving.stop_opening());
        }
    }

    /// The exercises may be on the user's dungeon, so this waits until that is in place.
    pub(super) fn return_to_tabs_practice(&mut self) {
        if let Some(text) = self.tabs_practice.take()
            && let Err(message) = self.practice.take_record(&Params::parse(&text), &self.home.document)
        {
            self.error = Some(message);
        }
    }

    /// Must come before the home document turns to another work.
    pub(super) fn leave_work(&mut self) {
        self.home.settle();
        self.stop_opening();
        self.with_saving(|saving, document| saving.depart(document.snapshot()));
    }

    pub(super) fn hide_page(&mut self) {
        self.home.settle();
        self.with_saving(|saving, document| saving.hide(document.snapshot()));
    }

    /// Another tab may have written it.
    pub(super) fn take_stored(&mut self, note: Note, text: &str) {
        let Some(saving) = &mut self.saving else { return };
        let Some(record) = saving.read_note(note, text) else { return };
        match note {
            Note::Progress => {
                self.progress = Progress::from_record(&record);
                saving.assume_note(note, self.progress.record());
            }
            Note::Classes => {
                self.classes.take_record(&record);
                saving.assume_note(note, record);
            }
            Note::Settings | Note::Homework | Note::Tab => {}
        }
    }

    pub(super) fn take_news(&mut self) {
        for news in self.saving.as_mut().map(Saving::take_news).unwrap_or_default() {
            match news {
                News::Opened(opened) => self.finish_opening(opened),
                News::List(shelf) => self.shelf = shelf,
                News::Drafts(drafts) => self.drafts = drafts,
                News::CannotSave => self.warn(CANNOT_SAVE),
                News::SavingAgain => self.notices.retain(|notice| notice.text != CANNOT_SAVE),
                News::Outdated => {
                    self.warn(&format!(
                        "{} New work cannot be saved.",
                        Unreadable::Newer.describe("Your saved work")
                    ));
                }
                News::SavedAsCopy => self.warn(SAVED_AS_COPY),
                News::Unreadable(message) => self.warn(&message),
            }
        }
    }

    /// Shows saving all that it keeps, and passes on what it asks for.
    pub(super) fn save(&mut self) {
        let Some(mut saving) = self.saving.take() else { return };
        saving.look(self.home.document.snapshot());
        saving.keep_note(Note::Settings, self.settings.record());
        saving.keep_note(Note::Progress, self.progress.record());
        // These may be long, so they are written out only after a change.
        if std::mem::take(&mut self.classes.has_changed) {
            saving.keep_note(Note::Classes, self.classes.record());
        }
        if std::mem::take(&mut self.homework.has_changed) {
            saving.keep_note(Note::Homework, self.homework.record());
        }
        saving.keep_draft(self.code.number, &self.code.draft, self.code.is_running());
        // Until the dungeon is in place, the tab's record is still needed as it is.
        if !self.is_opening() {
            saving.keep_tab(&self.scene_for_reload(), self.practice.record(self.home.document.dungeon()));
        }
        for request in saving.take_requests() {
            self.effects.store(request);
        }
        self.saving = Some(saving);
    }

    /// Leaves the other notices, since it does not come from a move of the user's.
    fn warn(&mut self, text: &str) {
        let notice = Notice::lasting(text);
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn finish_opening(&mut self, opened: Opened) {
        let Some(opening) = self.opening.take() else { return };
        let is_found = match opened {
            Opened::Loaded(loaded) => {
                self.open_loaded(loaded);
                true
            }
            Opened::Already => true,
            Opened::Nothing => false,
        };
        let outcome = match opening {
            // The address may lag behind the work, so its dungeon is not to be trusted.
            Opening::TabsOwn { fragment, scene } if is_found => {
                self.restore_scene(scene.as_deref().unwrap_or(&fragment))
            }
            Opening::TabsOwn { fragment, scene } => {
                if !names_a_dungeon(&fragment) || self.start_at(&fragment, scene.as_deref()).is_err() {
                    self.load(
                        Wanted { ids: Vec::new(), or_latest: true },
                        Opening::Latest { fragment, scene },
                    );
                }
                Ok(())
            }
            Opening::Latest { fragment, scene } => self.start_at(&fragment, scene.as_deref()),
            Opening::FromRecent if is_found => {
                if self.dialog() == Some(Dialog::Recent) {
                    self.panel = None;
                }
                self.error = None;
                self.show_home();
                Ok(())
            }
            Opening::FromRecent => Err("That dungeon could not be opened.".into()),
            Opening::HistoryEntry { fragment } if is_found => self.restore_scene(&fragment),
            Opening::HistoryEntry { fragment } => self.follow(&fragment),
        };
        if let Err(message) = outcome {
            self.error = Some(message);
        }
    }

    fn open_loaded(&mut self, loaded: Loaded) {
        self.stop_reading();
        self.turn_home(|document| document.open_as_new_work(loaded.dungeon, loaded.recipe));
        self.with_saving(|saving, document| saving.adopt(loaded.source, document.snapshot()));
    }

    fn start_at(&mut self, fragment: &str, scene: Option<&str>) -> Result<(), String> {
        self.follow(fragment)?;
        scene.map_or(Ok(()), |scene| self.restore_scene(scene))
    }

    fn restore_scene(&mut self, fragment: &str) -> Result<(), String> {
        self.restore(Bookmark::parse(fragment)?);
        Ok(())
    }
}
