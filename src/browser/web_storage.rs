//! `localStorage` and `sessionStorage`, either of which may throw on any access.

use super::window;

#[derive(Clone, Copy)]
pub(crate) enum WebStorage {
    Lasting,
    /// Kept through a reload, and by this tab alone.
    Tab,
}

/// Storage is full or blocked.
pub(crate) struct Refused;

impl WebStorage {
    fn area(self) -> Result<web_sys::Storage, Refused> {
        let area = match self {
            Self::Lasting => window().local_storage(),
            Self::Tab => window().session_storage(),
        };
        area.ok().flatten().ok_or(Refused)
    }

    pub fn get(self, name: &str) -> Result<Option<String>, Refused> {
        self.area()?.get_item(&key(name)).map_err(|_| Refused)
    }

    pub fn set(self, name: &str, value: &str) -> Result<(), Refused> {
        self.area()?.set_item(&key(name), value).map_err(|_| Refused)
    }

    /// The rest of each name that begins with `prefix`.
    pub fn names_under(self, prefix: &str) -> Vec<String> {
        let (Ok(area), prefix) = (self.area(), key(prefix)) else { return Vec::new() };
        (0..area.length().unwrap_or(0))
            .filter_map(|index| Some(area.key(index).ok()??.strip_prefix(&prefix)?.to_owned()))
            .collect()
    }

    pub fn remove(self, name: &str) {
        let _ = self.area().map(|area| area.remove_item(&key(name)));
    }
}

/// Other pages on the same host share the storage.
fn key(name: &str) -> String {
    format!("dungeon-game.{name}")
}
