//! Saving, as a machine that never touches the browser. It is shown the user's dungeon and given
//! replies, and it gives [`Request`]s for the store and [`News`] for the state.
//!
//! Every write names the summary that it replaces, and lands only if that one is still stored. So no
//! page overwrites what it has not seen, with or without locks: it saves a copy. A lock only decides
//! that the page that opened a dungeon first is the one that keeps it.

mod drafts;
mod journal;
mod layout;
mod notes;
mod shelf;
mod store;
mod tab;
#[cfg(test)]
pub(crate) mod tests;
mod work;
mod writing;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use drafts::{DRAFT, SavedDraft};
pub(crate) use layout::Loaded;
pub(crate) use notes::Note;
pub(crate) use shelf::{Opened, Shelved, Wanted};
pub(crate) use store::{Change, Records, Reply, Request, Storage, Transaction, Value};
pub(crate) use tab::Navigation;
pub(crate) use work::Snapshot;

use crate::checking::Draft;
use crate::text::stored::Unreadable;
use drafts::OpenDraft;
use notes::NoteState;
use shelf::{Errand, Step};
use tab::Addresses;
use work::{Departed, Pace, Work};

const RETRY_MS: u32 = 5_000;
/// The first release marked each open dungeon under this prefix, and a crash left the mark behind.
const OLD_HOLDS: &str = "hold.";

/// What a request was for. It comes back with the reply.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ticket {
    /// A work's index, and the summary that was sent.
    Save(usize, String),
    /// A large work's own task.
    Due(usize),
    Retry,
    Errand(Errand, Step),
    Rename,
    Delete(String),
    Note(Note),
    /// The draft's number, and the text that was sent.
    Draft(u32, String),
    Drafts,
    /// Nothing depends on how it ends.
    Unheeded,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum News {
    Opened(Opened),
    /// The latest first.
    List(Vec<Shelved>),
    /// The latest first, each with its code.
    Drafts(Vec<(SavedDraft, Result<Draft, Unreadable>)>),
    /// Comes once each time that saving stops working.
    CannotSave,
    /// All that was refused has now been saved.
    SavingAgain,
    /// A newer version of the app has the database, so nothing more can be saved.
    Outdated,
    /// Another page has the dungeon, so this page's edits go to a new one.
    SavedAsCopy,
    /// A message about something stored that was left as it is.
    Unreadable(String),
}

/// How the database has been answering.
#[derive(Clone, Copy, PartialEq)]
enum Health {
    Fine,
    Failing,
    Outdated,
}

#[derive(PartialEq)]
enum Presence {
    Shown,
    /// The page is closing or cached. If it left a journal, that may become a copy with this id.
    Hidden {
        spare_id: Option<String>,
    },
}

pub(crate) struct Saving {
    /// Unlike that of any other page.
    page: String,
    ids_made: u32,
    /// Milliseconds since 1970.
    clock: fn() -> i64,
    works: Vec<Work>,
    /// The index in `works` for each work of the document.
    work_indices: BTreeMap<u32, usize>,
    /// The document's work when it was last seen, and its index.
    shown_work: u32,
    current: usize,
    /// Works that left the document before they had landed, by index.
    departed: BTreeMap<usize, Departed>,
    /// The lock that the page has, or is queuing for.
    held: Option<String>,
    /// The number of the only request to open a dungeon that still counts.
    opening: u32,
    presence: Presence,
    health: Health,
    is_retry_coming: bool,
    has_asked_to_persist: bool,
    notes: BTreeMap<Note, NoteState>,
    failing_notes: BTreeSet<Note>,
    draft: OpenDraft,
    addresses: Addresses,
    requests: Vec<Request>,
    news: Vec<News>,
}

impl Saving {
    /// The dungeon that the page starts with is not saved until it is edited.
    pub fn new(page: String, clock: fn() -> i64, first: Snapshot) -> Self {
        Self {
            page,
            ids_made: 0,
            clock,
            works: vec![Work::untouched(first.revision)],
            work_indices: BTreeMap::from([(first.work, 0)]),
            shown_work: first.work,
            current: 0,
            departed: BTreeMap::new(),
            held: None,
            opening: 0,
            presence: Presence::Shown,
            health: Health::Fine,
            is_retry_coming: false,
            has_asked_to_persist: false,
            notes: BTreeMap::new(),
            failing_notes: BTreeSet::new(),
            draft: OpenDraft::default(),
            addresses: Addresses::default(),
            requests: vec![Request::Change(
                Ticket::Unheeded,
                Storage::Lasting,
                Change::Clear(OLD_HOLDS.into()),
            )],
            news: Vec::new(),
        }
    }

    /// The saved dungeon that edits go to.
    pub fn id(&self) -> Option<&str> {
        self.works[self.current].id()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn hear(&mut self, ticket: Ticket, reply: Reply) {
        match ticket {
            Ticket::Save(index, summary) => self.hear_of_save(index, &summary, reply),
            Ticket::Due(index) => {
                if self.works[index].pace == Pace::Deferred {
                    self.works[index].pace = Pace::Due;
                }
            }
            Ticket::Retry => self.retry(),
            Ticket::Errand(errand, step) => self.go_on(errand, step, reply),
            Ticket::Rename | Ticket::Delete(_) if reply != Reply::Done => self.news.push(News::CannotSave),
            Ticket::Delete(id) => {
                for work in self.works.iter_mut().filter(|work| work.id() == Some(&id)) {
                    work.detach();
                }
                self.list();
            }
            Ticket::Note(note) => self.hear_of_note(note, &reply),
            Ticket::Draft(number, text) => self.hear_of_draft(number, text, &reply),
            Ticket::Drafts => {
                if let Reply::Records(records) = reply {
                    self.hear_of_drafts(&records);
                }
            }
            Ticket::Rename | Ticket::Unheeded => {}
        }
    }

    /// Of a fixed length, so that no id begins with another.
    fn new_id(&mut self) -> String {
        self.ids_made += 1;
        format!("{}{:08x}", self.page, self.ids_made)
    }

    fn note_success(&mut self) {
        let is_any_refused = self.works.iter().any(|work| matches!(work.pace, Pace::Refused(_)));
        if self.health != Health::Fine && !is_any_refused {
            self.health = Health::Fine;
            self.news.push(News::SavingAgain);
        }
    }

    fn note_failure(&mut self, reply: &Reply) {
        let (health, news) = if *reply == Reply::Outdated {
            (Health::Outdated, News::Outdated)
        } else {
            self.retry_later();
            (Health::Failing, News::CannotSave)
        };
        if std::mem::replace(&mut self.health, health) != health {
            self.news.push(news);
        }
    }

    fn retry_later(&mut self) {
        if !std::mem::replace(&mut self.is_retry_coming, true) {
            self.requests.push(Request::Wait(Ticket::Retry, RETRY_MS));
        }
    }

    fn retry(&mut self) {
        self.is_retry_coming = false;
        for work in &mut self.works {
            if matches!(work.pace, Pace::Refused(_)) {
                work.pace = Pace::Ready;
            }
        }
        self.retry_notes();
        self.retry_draft();
    }
}
