//! The learner's code. Each draft is one record in lasting storage, which is written at once, so it is
//! safe before any code runs. A write lands only on the text that this page last saw there.

use std::cmp::Reverse;

use super::store::{Change, Records, Reply, Request, Storage, texts_under};
use super::{News, Presence, Saving, Ticket};
use crate::checking::Draft;
use crate::text::stored::{Unreadable, new_record, open_record};

pub(crate) const DRAFT: &str = "draft.";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedDraft {
    pub id: String,
    /// Milliseconds since 1970.
    pub saved: i64,
    /// The page that wrote it never said that the code had stopped.
    pub was_running: bool,
    record: String,
}

impl SavedDraft {
    /// The latest first.
    pub fn all_in(records: &Records) -> Vec<Self> {
        let read = |(id, text): (&str, &str)| {
            let record = open_record(text).unwrap_or_default();
            let saved = record.number("saved").unwrap_or(0);
            Self { id: id.into(), saved, was_running: record.is_on("running"), record: text.into() }
        };
        let mut drafts: Vec<Self> = texts_under(records, DRAFT).map(read).collect();
        drafts.sort_by_key(|draft| Reverse(draft.saved));
        drafts
    }

    pub fn open(&self) -> Result<Draft, Unreadable> {
        Draft::parse(&open_record(&self.record)?).ok().flatten().ok_or(Unreadable::Damaged)
    }
}

/// The draft that is in the editor.
#[derive(Default)]
pub(super) struct OpenDraft {
    /// Which of the editor's drafts this is.
    number: u32,
    /// `None` until it is first written.
    pub id: Option<String>,
    /// What this page last saw under that id.
    stored: Option<String>,
    /// What was last sent, and whether it was running.
    sent: Option<(Draft, bool)>,
    is_writing: bool,
    is_refused: bool,
}

impl Saving {
    pub fn draft_id(&self) -> Option<&str> {
        self.draft.id.as_deref()
    }

    /// The editor has opened a draft that was saved.
    pub fn adopt_draft(&mut self, number: u32, saved: &SavedDraft, draft: Draft) {
        self.draft = OpenDraft {
            number,
            id: Some(saved.id.clone()),
            stored: Some(saved.record.clone()),
            sent: Some((draft, saved.was_running)),
            ..OpenDraft::default()
        };
    }

    /// Saves what is new. `number` is the same through edits, and new when other code is opened.
    pub fn keep_draft(&mut self, number: u32, draft: &Draft, is_running: bool) {
        if number != self.draft.number {
            self.draft = OpenDraft { number, ..OpenDraft::default() };
        }
        // A page that closes in the ordinary way has not been killed by the code.
        let now = (draft.clone(), is_running && self.presence == Presence::Shown);
        let is_blank = self.draft.id.is_none() && draft.text.trim().is_empty();
        if is_blank || draft.is_too_long() || self.draft.is_writing || self.draft.sent.as_ref() == Some(&now)
        {
            return;
        }
        let mut record = new_record();
        record.add("saved", (self.clock)());
        record.add_if(now.1, "running", 1);
        draft.write(&mut record);
        let text = record.to_string();
        let id = self.draft.id.take().unwrap_or_else(|| self.new_id());
        self.requests.push(Request::Replace {
            ticket: Ticket::Draft(number, text.clone()),
            key: format!("{DRAFT}{id}"),
            expected: self.draft.stored.clone(),
            text,
        });
        self.draft.id = Some(id);
        self.draft.sent = Some(now);
        self.draft.is_writing = true;
    }

    pub(super) fn hear_of_draft(&mut self, number: u32, text: String, reply: &Reply) {
        if number != self.draft.number {
            return;
        }
        self.draft.is_writing = false;
        match reply {
            Reply::Done => {
                self.draft.stored = Some(text);
                self.draft.is_refused = false;
            }
            // Another page changed or deleted it, so this one becomes a draft of its own.
            Reply::Unexpected(_) => self.draft = OpenDraft { number, ..OpenDraft::default() },
            _ => {
                if !std::mem::replace(&mut self.draft.is_refused, true) {
                    self.news.push(News::CannotSave);
                }
                self.retry_later();
            }
        }
    }

    pub(super) fn retry_draft(&mut self) {
        if self.draft.is_refused {
            self.draft.sent = None;
        }
    }

    /// Ends in [`News::Drafts`].
    pub fn list_drafts(&mut self) {
        self.requests.push(Request::Read(Ticket::Drafts, Storage::Lasting, vec![DRAFT.into()]));
    }

    pub fn delete_draft(&mut self, id: &str) {
        self.remove_draft(id);
        self.list_drafts();
    }

    fn remove_draft(&mut self, id: &str) {
        let change = Change::Remove(format!("{DRAFT}{id}"));
        self.requests.push(Request::Change(Ticket::Unheeded, Storage::Lasting, change));
    }

    /// Clears away those that are blank, or the same as a later one.
    pub(super) fn hear_of_drafts(&mut self, records: &Records) {
        let mut kept: Vec<(SavedDraft, Result<Draft, Unreadable>)> = Vec::new();
        for saved in SavedDraft::all_in(records) {
            let opened = saved.open();
            let is_spare = opened.as_ref().is_ok_and(|draft| {
                draft.text.trim().is_empty() || kept.iter().any(|(_, later)| later.as_ref() == Ok(draft))
            });
            if is_spare && self.draft_id() != Some(&saved.id) {
                self.remove_draft(&saved.id);
            } else {
                kept.push((saved, opened));
            }
        }
        self.news.push(News::Drafts(kept));
    }
}
