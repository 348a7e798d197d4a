//! How code comes into the editor: by paste, from a file, or from the saved drafts.

use super::State;
use super::action::{Action, DraftAction};
use super::notice::Notice;
use super::panel::Dialog;
use super::views::View;
use crate::checking::{Draft, MAX_SOURCE_BYTES};
use crate::saving::SavedDraft;
use crate::source::{self, Language};
use crate::{Dungeon, Reading};

const KILLED: &str = "This page closed while your code was running. The code may have used too much memory. \
    Your code is saved in My code. It will not run again until you press Check.";

/// Such as `[[0, 1], [1, 0]]`, which many solutions hold.
fn is_list_of_moves(dungeon: &Dungeon) -> bool {
    dungeon.rows().min(dungeon.columns()) <= 2 && dungeon.rooms().iter().all(|room| room.abs() <= 1)
}

impl State {
    /// Brings a solution to My code, and offers any dungeon that it holds.
    pub(super) fn open_code(&mut self, text: &str, file_language: Option<Language>) -> Result<(), String> {
        if text.len() > MAX_SOURCE_BYTES {
            return Err(format!(
                "This code was not opened. It is longer than the limit of {} KB.",
                MAX_SOURCE_BYTES / 1024
            ));
        }
        let text = source::cleaned(text);
        let language = file_language.filter(|&language| language != source::detect(&text));
        self.put_in_editor(Draft { language, problem: self.code.draft.problem, ..Draft::of(&text) });
        self.go(View::Code);
        if self.dialog() == Some(Dialog::Import) {
            self.panel = None;
        }
        let mut readings: Vec<Reading> = crate::read(&text).unwrap_or_default();
        readings.retain(|reading| !is_list_of_moves(&reading.dungeon));
        match &readings[..] {
            [] => {}
            [only] => {
                let text = format!(
                    "Your code is in the editor. The code also contains a {} dungeon.",
                    only.dungeon.size()
                );
                self.notify(
                    Notice::new(text).offering("Open that dungeon", Action::Open(only.dungeon.clone(), None)),
                );
            }
            _ => {
                self.notify(
                    Notice::new("Your code is in the editor. The code also contains dungeons.")
                        .offering("Choose one", Dialog::Import),
                );
                self.inbox.text = text.into();
                self.inbox.readings = readings;
                self.inbox.problem = None;
            }
        }
        Ok(())
    }

    pub(super) fn put_in_editor(&mut self, draft: Draft) {
        self.code_gate.forget_actions();
        self.code.open(draft, &mut self.effects);
    }

    pub(super) fn use_drafts(&mut self, action: DraftAction) -> Result<(), String> {
        match action {
            DraftAction::Begin(text) => return self.open_code(&text, None),
            DraftAction::Open(saved) => self.open_saved_draft(&saved),
            DraftAction::Delete(id) => self.with_saving(|saving, _| saving.delete_draft(&id)),
        }
        Ok(())
    }

    pub(super) fn open_saved_draft(&mut self, saved: &SavedDraft) {
        match saved.open() {
            Ok(draft) => {
                self.put_in_editor(draft.clone());
                let number = self.code.number;
                self.with_saving(|saving, _| saving.adopt_draft(number, saved, draft));
            }
            Err(reason) => self.notify(Notice::lasting(reason.describe("Your saved code"))),
        }
    }

    /// After a reload, the address may still hold the link's code, which the user has since edited.
    pub(super) fn return_to_tabs_draft(&mut self) {
        if let Some(saved) = self.tabs_draft.take().filter(|saved| self.draft_id() != Some(&saved.id)) {
            self.open_saved_draft(&saved);
        }
    }

    /// As the page starts.
    pub(super) fn restore_draft(&mut self, saved: &SavedDraft) {
        self.open_saved_draft(saved);
        if saved.was_running {
            self.notify(Notice::lasting(KILLED));
        }
    }
}
