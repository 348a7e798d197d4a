//! Small versioned records that are written whole whenever they change, like the settings.

use super::store::{Change, Reply, Request, Storage, Value};
use super::{Health, News, Saving, Ticket};
use crate::text::params::Params;
use crate::text::stored::open_record;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    Settings,
    Progress,
    Classes,
    Homework,
    Tab,
}

impl Note {
    pub fn key(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Progress => "progress",
            Self::Classes => "classes",
            Self::Homework => "homework",
            Self::Tab => "tab",
        }
    }

    pub fn storage(self) -> Storage {
        match self {
            Self::Settings | Self::Progress | Self::Classes | Self::Homework => Storage::Lasting,
            Self::Tab => Storage::Tab,
        }
    }

    fn write(self, record: &Params) -> Request {
        let change = Change::Put(self.key().into(), Value::Text(record.to_string()));
        let ticket = if self.title().is_some() { Ticket::Note(self) } else { Ticket::Unheeded };
        Request::Change(ticket, self.storage(), change)
    }

    /// What messages call it. `None` if losing it loses no work.
    fn title(self) -> Option<&'static str> {
        match self {
            Self::Settings => Some("Your settings record"),
            Self::Progress => Some("Your progress"),
            Self::Classes => Some("Your list of classes"),
            Self::Homework => Some("Your homework table"),
            Self::Tab => None,
        }
    }
}

pub(super) enum NoteState {
    /// The latest record that was read or sent.
    Known(Params),
    /// What is stored cannot be read, so it is never replaced.
    Unreadable,
}

impl Saving {
    /// Opens the text that is stored for a note.
    pub fn read_note(&mut self, note: Note, text: &str) -> Option<Params> {
        let record = open_record(text);
        if let (Err(reason), Some(title)) = (&record, note.title()) {
            self.notes.insert(note, NoteState::Unreadable);
            self.news.push(News::Unreadable(reason.describe(title)));
        }
        record.ok()
    }

    /// Takes the record for what is stored, so that only a change to it is written.
    pub fn assume_note(&mut self, note: Note, record: Params) {
        if !matches!(self.notes.get(&note), Some(NoteState::Unreadable)) {
            self.notes.insert(note, NoteState::Known(record));
        }
    }

    /// Writes the record if it has changed.
    pub fn keep_note(&mut self, note: Note, record: Params) {
        match self.notes.get(&note) {
            Some(NoteState::Unreadable) => {}
            Some(NoteState::Known(known)) if *known == record => {}
            _ => {
                self.requests.push(note.write(&record));
                self.notes.insert(note, NoteState::Known(record));
            }
        }
    }

    pub(super) fn retry_notes(&mut self) {
        for note in &self.failing_notes {
            if let Some(NoteState::Known(record)) = self.notes.get(note) {
                self.requests.push(note.write(record));
            }
        }
    }

    pub(super) fn hear_of_note(&mut self, note: Note, reply: &Reply) {
        if *reply == Reply::Done {
            self.failing_notes.remove(&note);
            return;
        }
        if self.failing_notes.is_empty() && self.health == Health::Fine {
            self.news.push(News::CannotSave);
        }
        self.failing_notes.insert(note);
        self.retry_later();
    }
}
