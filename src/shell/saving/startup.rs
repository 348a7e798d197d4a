//! Which dungeon the page opens on.

use super::{SHELF, WARNED, leave, note_tab, records, reopen, save_soon, shelf, tell};
use crate::browser::shelf::Shelf;
use crate::browser::web_storage::WebStorage;
use crate::browser::{address, window};
use crate::state::link::Bookmark;
use crate::state::{Action, Event};
use crate::text::link;
use crate::text::params::Params;
use crate::text::stored::open_record;
use crate::shell::Store;

/// Opens the link, or else this tab's work, or else the latest work; and saves from then on.
pub(in crate::shell) async fn begin(store: &Store) {
    records::connect(store);
    match Shelf::open().await {
        Ok(opened) => {
            opened.replay_journals().await;
            SHELF.set(Some(opened));
        }
        Err(Some(reason)) => {
            WARNED.set(true);
            tell(store, format!("{} New work cannot be saved.", reason.describe("Your saved work")));
        }
        Err(None) => {}
    }
    let fragment = address::fragment();
    let tab = WebStorage::Tab.get("tab").ok().flatten().and_then(|text| open_record(&text).ok());
    // The address may lag behind the work, so after a reload it is not to be trusted.
    let reloaded = tab.filter(|tab| is_own_address(tab, &fragment)).unwrap_or_default();
    let restored = match reloaded.get("id") {
        Some(id) => reopen(store, id).await,
        None => false,
    };
    if restored {
        restore(store, &fragment);
    } else {
        if !link::names_a_dungeon(&fragment) {
            reopen_latest(store).await;
        }
        store.send(Action::Follow(fragment.clone()));
        let refused = store
            .state()
            .error
            .clone()
            .filter(|_| link::names_a_dungeon(&fragment));
        if let Some(message) = refused {
            reopen_latest(store).await;
            store.report(Event::Fail(message));
        }
    }
    if let Some(scene) =
        reloaded.get("scene").filter(|_| address::was_reloaded() && store.state().error.is_none())
    {
        restore(store, scene);
    }
    note_tab();
    store.listen(save_soon);
    store.handle(&window(), "pagehide", |store, _| leave(store));
}

fn restore(store: &Store, fragment: &str) {
    match Bookmark::parse(fragment) {
        Ok(bookmark) => store.send(Action::Restore(bookmark)),
        Err(message) => store.report(Event::Fail(message)),
    }
}

/// The address may have moved on while a reload was already under way.
fn is_own_address(tab: &Params, fragment: &str) -> bool {
    tab.get("address") == Some(fragment) || (tab.get("before") == Some(fragment) && address::was_reloaded())
}

async fn reopen_latest(store: &Store) {
    let Some(shelf) = shelf() else { return };
    for entry in shelf.list().await {
        if reopen(store, &entry.id).await {
            break;
        }
    }
}
