//! Saved dungeons. The layout is described in `docs/formats.md`.
//!
//! A page writes only to a dungeon that it holds, so two tabs never overwrite each other.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::database::{Database, Write};
use super::web_storage::WebStorage;
use crate::Dungeon;
use crate::state::Shelved;
use crate::text::band::{self, BAND_ROWS};
use crate::text::stored::{Summary, Unreadable, parse_journal, write_journal};

const JOURNAL: &str = "journal.";
/// About 2 MB of text.
const MOST_JOURNAL_ROOMS: usize = 400_000;

#[derive(Clone)]
pub(crate) struct Shelf {
    database: Database,
    /// This page's name in the holds.
    holder: String,
}

/// Of a fixed length, so that no id begins with another.
pub(crate) fn new_id() -> String {
    format!(
        "{:011x}{:08x}",
        js_sys::Date::now() as u64,
        (js_sys::Math::random() * f64::from(u32::MAX)) as u32
    )
}

fn hold_key(id: &str) -> String {
    format!("hold.{id}")
}

impl Shelf {
    /// Fails with `Some` if a newer version made the database, and `None` if storage is blocked.
    pub async fn open() -> Result<Self, Option<Unreadable>> {
        let is_newer = |error: JsValue| {
            error.dyn_ref::<web_sys::DomException>().is_some_and(|error| error.name() == "VersionError")
        };
        let database = Database::open("dungeon-game")
            .await
            .map_err(|error| is_newer(error).then_some(Unreadable::Newer))?;
        Ok(Self { database, holder: new_id() })
    }

    fn holder_of(id: &str) -> Option<String> {
        WebStorage::Lasting.get(&hold_key(id)).ok().flatten()
    }

    /// Takes hold of a dungeon unless another page has it, and says whether that worked.
    pub fn hold(&self, id: &str) -> bool {
        Self::holder_of(id).is_none_or(|holder| holder == self.holder)
            && WebStorage::Lasting.set(&hold_key(id), &self.holder).is_ok()
    }

    pub fn holds(&self, id: &str) -> bool {
        Self::holder_of(id).is_some_and(|holder| holder == self.holder)
    }

    pub fn release(&self, id: &str) {
        if self.holds(id) {
            WebStorage::Lasting.remove(&hold_key(id));
        }
    }

    /// The latest first. Unnamed copies of a later dungeon are cleared away.
    pub async fn list(&self) -> Vec<Shelved> {
        let Ok([summaries, names]) = self
            .database
            .read(&["summary/", "name/"])
            .await
            .map(|lists| <[_; 2]>::try_from(lists).unwrap_or_default())
        else {
            return Vec::new();
        };
        let mut shelf: Vec<Shelved> = Vec::new();
        for (id, text) in summaries {
            let name = names
                .iter()
                .find(|name| name.0 == id)
                .and_then(|name| name.1.as_string())
                .unwrap_or_default();
            let entry = Shelved { id, name, summary: Summary::parse(&text.as_string().unwrap_or_default()) };
            shelf.insert(shelf.partition_point(|other| other.saved() > entry.saved()), entry);
        }
        let mut kept: Vec<Shelved> = Vec::new();
        for entry in shelf {
            if entry.name.is_empty()
                && kept.iter().any(|later| later.is_same_dungeon(&entry))
                && Self::holder_of(&entry.id).is_none()
            {
                self.delete(&entry.id);
            } else {
                kept.push(entry);
            }
        }
        kept
    }

    /// `None` if there is no such dungeon.
    pub async fn load(&self, id: &str) -> Option<Result<(Dungeon, Summary), Unreadable>> {
        let mut lists =
            self.database.read(&[&format!("summary/{id}"), &format!("rooms/{id}/")]).await.ok()?;
        let (bands, (_, text)) = (lists.pop()?, lists.pop()?.pop()?);
        let bytes = bands
            .into_iter()
            .map(|(_, value)| value.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec).unwrap_or_default());
        Some(
            Summary::parse(&text.as_string().unwrap_or_default())
                .and_then(|summary| Ok((summary.assemble(bytes)?, summary))),
        )
    }

    /// Writes the summary and these bands.
    pub fn save(
        &self,
        id: &str,
        dungeon: &Dungeon,
        summary: &Summary,
        bands: &[usize],
    ) -> Result<JsFuture, JsValue> {
        self.write(
            id,
            summary,
            &mut bands.iter().map(|&index| (index, band::write(dungeon, index))),
            bands.len() == summary.bands(),
        )
    }

    fn write(
        &self,
        id: &str,
        summary: &Summary,
        bands: &mut dyn Iterator<Item = (usize, Vec<u8>)>,
        is_all: bool,
    ) -> Result<JsFuture, JsValue> {
        // Each put copies its value before the next is made, so one array serves all of its length.
        let mut array = Uint8Array::new_with_length(0);
        let bands = bands.map(|(index, bytes)| {
            if array.length() as usize != bytes.len() {
                array = Uint8Array::new_with_length(bytes.len() as u32);
            }
            array.copy_from(&bytes);
            Write::Put(format!("rooms/{id}/{index:03}"), array.clone().into())
        });
        let clear = is_all.then(|| Write::Clear(format!("rooms/{id}/")));
        self.database.write(
            clear
                .into_iter()
                .chain(bands)
                .chain([Write::Put(format!("summary/{id}"), summary.write().into())]),
        )
    }

    /// A page that closes takes its unfinished writes with it. `localStorage` writes at once, so
    /// they wait there for the next page, if they fit.
    pub fn leave_journal(id: &str, dungeon: &Dungeon, summary: &Summary, bands: &[usize]) {
        if bands.len() * BAND_ROWS.min(dungeon.rows()) * dungeon.columns() <= MOST_JOURNAL_ROOMS {
            let _ =
                WebStorage::Lasting.set(&format!("{JOURNAL}{id}"), &write_journal(dungeon, summary, bands));
        }
    }

    /// Finishes the writes that closed pages left.
    pub async fn replay_journals(&self) {
        for id in WebStorage::Lasting.names_under(JOURNAL) {
            let name = format!("{JOURNAL}{id}");
            let journal = WebStorage::Lasting.get(&name).ok().flatten().and_then(|text| parse_journal(&text));
            if let Some(Ok(writing)) =
                journal.map(|(summary, bands)| self.write(&id, &summary, &mut bands.into_iter(), false))
                && writing.await.is_ok()
            {
                WebStorage::Lasting.remove(&name);
            }
        }
    }

    pub fn rename(&self, id: &str, name: &str) -> Result<JsFuture, JsValue> {
        self.database.write([Write::Put(format!("name/{id}"), name.into())])
    }

    /// A page that holds it loses its hold, and saves its next edit as a new dungeon.
    pub fn delete(&self, id: &str) {
        WebStorage::Lasting.remove(&hold_key(id));
        let _ = self
            .database
            .write(["summary", "name", "rooms"].map(|kind| Write::Clear(format!("{kind}/{id}"))));
    }
}
