//! A page that closes takes its unfinished writes with it. Lasting storage is written at once, so
//! they wait there as journals, for another page to finish.

use std::cmp::Ordering;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::layout::{self, Bands, DELETED, SUMMARY, Stamp, key};
use super::store::{Records, Transaction, text_at};
use crate::text::stored::{Summary, new_record, open_record};

pub(super) const JOURNAL: &str = "journal.";
/// About 2 MB of text.
pub(super) const MOST_ROOMS: usize = 400_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Journal {
    pub(super) id: String,
    /// The id for a copy, should the dungeon have been changed by another page. The first release gave none.
    pub(super) spare_id: Option<String>,
    /// The latest summary that the writer knew to be stored.
    pub(super) base: Option<String>,
    pub(super) summary: String,
    /// At least those that changed after `base`.
    pub(super) bands: Bands,
}

impl Journal {
    pub(super) fn key(&self) -> String {
        match &self.spare_id {
            Some(spare_id) => format!("{JOURNAL}{}.{spare_id}", self.id),
            None => key(JOURNAL, &self.id),
        }
    }

    pub(super) fn write(&self) -> String {
        let mut record = new_record();
        record.add("summary", &self.summary);
        record.add_some("base", self.base.as_ref());
        for (index, bytes) in &self.bands {
            record.add(&index.to_string(), URL_SAFE_NO_PAD.encode(bytes));
        }
        record.to_string()
    }

    /// `name` is the rest of its key.
    pub(super) fn parse(name: &str, text: &str) -> Option<Self> {
        let record = open_record(text).ok()?;
        let summary = record.get("summary")?;
        let mut bands = Bands::new();
        for index in 0..Summary::parse(summary).ok()?.bands() {
            if let Some(text) = record.get(&index.to_string()) {
                bands.push((index, URL_SAFE_NO_PAD.decode(text).ok()?));
            }
        }
        let (id, spare_id) = match name.split_once('.') {
            Some((id, spare_id)) => (id, Some(spare_id.into())),
            None => (name, None),
        };
        Some(Self {
            id: id.into(),
            spare_id,
            base: record.get("base").map(String::from),
            summary: summary.into(),
            bands,
        })
    }

    /// The prefixes that [`Self::replay`] needs read.
    pub(super) fn prefixes(&self) -> Vec<String> {
        let ids = std::iter::once(&self.id).chain(&self.spare_id);
        ids.flat_map(|id| [key(SUMMARY, id), key(DELETED, id)]).collect()
    }

    /// The write that finishes it, unless it has nothing left to give.
    pub(super) fn replay(&self, records: &Records) -> Option<Transaction> {
        let is_deleted = |id: &str| records.contains_key(&key(DELETED, id));
        let stored = text_at(records, &key(SUMMARY, &self.id));
        if stored.is_none() && is_deleted(&self.id) {
            return None;
        }
        match self.standing(stored) {
            Standing::Next => Some(self.write_to(&self.id, stored)),
            Standing::Stale => None,
            Standing::Rival => {
                let spare_id = self.spare_id.as_ref().filter(|_| self.is_whole())?;
                let is_copied = records.contains_key(&key(SUMMARY, spare_id)) || is_deleted(spare_id);
                (!is_copied).then(|| self.write_to(spare_id, None))
            }
        }
    }

    fn standing(&self, stored: Option<&str>) -> Standing {
        let Some(stored) = stored else {
            return if self.base.is_none() && self.is_whole() { Standing::Next } else { Standing::Rival };
        };
        match (Stamp::of(&self.summary), Stamp::of(stored)) {
            _ if self.base.as_deref() == Some(stored) => Standing::Next,
            (Some(own), Some(other)) if own.writer == other.writer => match own.count.cmp(&other.count) {
                Ordering::Greater => Standing::Next,
                Ordering::Equal | Ordering::Less => Standing::Stale,
            },
            (None, None) if self.is_later_than(stored) => Standing::Next,
            (None, _) => Standing::Stale,
            (Some(_), _) => Standing::Rival,
        }
    }

    /// With no stamps, only the times can tell.
    fn is_later_than(&self, stored: &str) -> bool {
        let (Ok(own), Ok(stored)) = (Summary::parse(&self.summary), Summary::parse(stored)) else {
            return false;
        };
        own.saved >= stored.saved && (self.is_whole() || own.size == stored.size)
    }

    fn is_whole(&self) -> bool {
        Summary::parse(&self.summary).is_ok_and(|summary| summary.bands() == self.bands.len())
    }

    fn write_to(&self, id: &str, stored: Option<&str>) -> Transaction {
        Transaction {
            lock: None,
            expected: layout::expecting(id, stored),
            changes: layout::write(id, &self.summary, self.bands.clone(), self.is_whole()),
        }
    }
}

/// How a journal relates to what is stored.
enum Standing {
    Next,
    /// It landed, or something later did.
    Stale,
    /// Another page changed the dungeon without having seen it.
    Rival,
}
