//! The saved dungeons: listing, opening, naming and deleting them.
//!
//! Whatever reads them first finishes the journals, so it sees the last work of pages that have closed.

use std::cmp::Reverse;

use super::journal::{JOURNAL, Journal};
use super::layout::{self, DELETED, NAME, OPENED, SUMMARY, key};
use super::store::{Change, Records, Reply, Request, Storage, Transaction, Value, text_at, texts_under};
use super::{News, Saving, Ticket};
use crate::text::stored::{Summary, Unreadable};

/// An entry in the list of recent dungeons.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shelved {
    pub id: String,
    pub name: String,
    pub summary: Result<Summary, Unreadable>,
    /// When it was last saved or opened, in milliseconds since 1970.
    pub used: i64,
}

impl Shelved {
    fn is_same_dungeon(&self, other: &Self) -> bool {
        matches!((&self.summary, &other.summary), (Ok(own), Ok(other)) if own.is_same_dungeon(other))
    }
}

/// Which saved dungeon to open: the first of these that can be read.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Wanted {
    pub ids: Vec<String>,
    /// After them all others, the latest first.
    pub or_latest: bool,
}

impl Wanted {
    pub fn only(id: String) -> Self {
        Self { ids: vec![id], or_latest: false }
    }
}

/// What the saved dungeons are being read for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Errand {
    List,
    /// The number tells it from an earlier one that was called off.
    Open(u32, Wanted),
}

/// What an errand is waiting for. Of the journals and the ids, it is about the first.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    Journals,
    StoredSummary(Vec<Journal>),
    Replay(Vec<Journal>),
    Summaries,
    Rooms,
}

impl Saving {
    /// Ends in [`News::List`].
    pub fn list(&mut self) {
        self.begin(Errand::List);
    }

    /// Ends in [`News::Opened`], unless it is called off.
    pub fn open(&mut self, wanted: Wanted) {
        self.stop_opening();
        self.begin(Errand::Open(self.opening, wanted));
    }

    pub fn stop_opening(&mut self) {
        self.opening += 1;
    }

    pub fn rename(&mut self, id: &str, name: &str) {
        let changes = vec![Change::Put(key(NAME, id), Value::Text(name.trim().into()))];
        self.requests
            .push(Request::Commit(Ticket::Rename, Transaction { changes, ..Transaction::default() }));
        // Some browsers ask the user, so this waits for a sign that the work is worth keeping.
        if !name.trim().is_empty() && !self.has_asked_to_persist {
            self.has_asked_to_persist = true;
            self.requests.push(Request::Persist);
        }
    }

    /// A page that has it open saves its next edit as a new dungeon.
    pub fn delete(&mut self, id: &str) {
        // The mark stops journals that are yet to be left. It goes alone, since a full store refuses it.
        let mark = vec![Change::Put(key(DELETED, id), Value::Text(String::new()))];
        self.requests.extend([
            Request::Change(Ticket::Unheeded, Storage::Lasting, Change::Clear(key(JOURNAL, id))),
            Request::Commit(Ticket::Unheeded, Transaction { changes: mark, ..Transaction::default() }),
            Request::Commit(
                Ticket::Delete(id.into()),
                Transaction { changes: layout::remove(id), ..Transaction::default() },
            ),
        ]);
    }

    fn begin(&mut self, errand: Errand) {
        self.requests.push(Request::Read(
            Ticket::Errand(errand, Step::Journals),
            Storage::Lasting,
            vec![JOURNAL.into()],
        ));
    }

    fn read(&mut self, errand: Errand, step: Step, prefixes: Vec<String>) {
        self.requests.push(Request::Read(Ticket::Errand(errand, step), Storage::Database, prefixes));
    }

    pub(super) fn go_on(&mut self, errand: Errand, step: Step, reply: Reply) {
        if matches!(errand, Errand::Open(number, _) if number != self.opening) {
            return;
        }
        match (step, reply) {
            (Step::Journals, Reply::Records(records)) => {
                let journals =
                    texts_under(&records, JOURNAL).filter_map(|(name, text)| Journal::parse(name, text));
                self.finish_journals(errand, journals.collect());
            }
            (Step::Journals, _) => self.finish_journals(errand, Vec::new()),
            (Step::StoredSummary(journals), Reply::Records(records)) => match journals[0].replay(&records) {
                Some(write) => {
                    self.requests
                        .push(Request::Commit(Ticket::Errand(errand, Step::Replay(journals)), write));
                }
                None => self.drop_journal(errand, journals),
            },
            (Step::Replay(journals), Reply::Done) => self.drop_journal(errand, journals),
            // Another page wrote in between, so the journal is judged again.
            (Step::Replay(journals), Reply::Unexpected(_)) => self.finish_journals(errand, journals),
            // It stays for a time when there is room.
            (Step::Replay(mut journals), _) => self.finish_journals(errand, journals.split_off(1)),
            (Step::Summaries, Reply::Records(records)) => {
                let shelf = self.tidy(&records);
                match errand {
                    Errand::List => self.news.push(News::List(shelf)),
                    Errand::Open(number, _) => {
                        let ids = shelf.into_iter().map(|entry| entry.id).collect();
                        self.run(Errand::Open(number, Wanted { ids, or_latest: false }));
                    }
                }
            }
            (Step::Rooms, Reply::Records(records)) => self.load(errand, records),
            (Step::StoredSummary(_) | Step::Summaries | Step::Rooms, failure) => {
                if failure == Reply::Outdated {
                    self.note_failure(&failure);
                }
                if matches!(errand, Errand::Open(..)) {
                    self.news.push(News::Opened(Opened::Nothing));
                }
            }
        }
    }

    fn drop_journal(&mut self, errand: Errand, mut journals: Vec<Journal>) {
        let change = Change::Remove(journals.remove(0).key());
        self.requests.push(Request::Change(Ticket::Unheeded, Storage::Lasting, change));
        self.finish_journals(errand, journals);
    }

    fn finish_journals(&mut self, errand: Errand, journals: Vec<Journal>) {
        match journals.first().map(Journal::prefixes) {
            Some(prefixes) => self.read(errand, Step::StoredSummary(journals), prefixes),
            None => self.run(errand),
        }
    }

    fn run(&mut self, errand: Errand) {
        match &errand {
            Errand::Open(_, wanted) if !wanted.ids.is_empty() => {
                let prefixes = layout::prefixes(&wanted.ids[0]);
                self.read(errand, Step::Rooms, prefixes);
            }
            Errand::Open(_, wanted) if !wanted.or_latest => self.news.push(News::Opened(Opened::Nothing)),
            Errand::Open(..) | Errand::List => {
                self.read(errand, Step::Summaries, vec![SUMMARY.into(), NAME.into(), OPENED.into()]);
            }
        }
    }

    fn load(&mut self, errand: Errand, records: Records) {
        let Errand::Open(number, mut wanted) = errand else { return };
        match layout::assemble(&wanted.ids.remove(0), records) {
            Ok(Some(loaded)) => {
                let is_open = self.works[self.current].source().as_ref() == Some(&loaded.source);
                self.news.push(News::Opened(if is_open { Opened::Already } else { Opened::Loaded(loaded) }));
                return;
            }
            Ok(None) => {}
            Err(reason) => self.news.push(News::Unreadable(reason.describe("A saved dungeon"))),
        }
        self.run(Errand::Open(number, wanted));
    }

    /// The list, without unnamed copies of a later dungeon. Those are cleared away unless a page holds them.
    fn tidy(&mut self, records: &Records) -> Vec<Shelved> {
        let as_read = |kind, id| (key(kind, id), text_at(records, &key(kind, id)).map(String::from));
        let shelf = entries(records);
        let mut kept: Vec<&Shelved> = Vec::new();
        for entry in &shelf {
            let may_go = entry.name.is_empty() && self.id() != Some(&entry.id);
            match kept.iter().find(|later| may_go && later.is_same_dungeon(entry)) {
                Some(later) => {
                    let removal = Transaction {
                        lock: Some(entry.id.clone()),
                        expected: vec![
                            as_read(SUMMARY, &entry.id),
                            as_read(NAME, &entry.id),
                            as_read(SUMMARY, &later.id),
                        ],
                        changes: layout::remove(&entry.id),
                    };
                    self.requests.push(Request::Commit(Ticket::Unheeded, removal));
                }
                None => kept.push(entry),
            }
        }
        kept.into_iter().cloned().collect()
    }
}

/// How a request to open a dungeon ended.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Opened {
    /// Open it as a new work, and call [`Saving::adopt`].
    Loaded(layout::Loaded),
    Already,
    Nothing,
}

/// The latest first, and those that cannot be read last.
fn entries(records: &Records) -> Vec<Shelved> {
    let mut shelf = Vec::new();
    for (id, text) in texts_under(records, SUMMARY) {
        let summary = Summary::parse(text);
        let opened = text_at(records, &key(OPENED, id)).and_then(|time| time.parse().ok()).unwrap_or(0);
        let used = summary.as_ref().map_or(i64::MIN, |summary| summary.saved.max(opened));
        let name = text_at(records, &key(NAME, id)).unwrap_or_default().into();
        shelf.push(Shelved { id: id.into(), name, summary, used });
    }
    // A page's ids rise, which settles the order of those that were saved in the same millisecond.
    shelf.reverse();
    shelf.sort_by_key(|entry| Reverse(entry.used));
    shelf
}
