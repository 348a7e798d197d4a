//! Settings and progress, kept in `localStorage`.

use std::cell::RefCell;

use super::{tell, warn};
use crate::browser::web_storage::WebStorage;
use crate::browser::window;
use crate::state::{Event, Progress, Settings, State};
use crate::text::params::Params;
use crate::text::stored::open_record;
use crate::shell::Store;

pub(super) fn connect(store: &Store) {
    keep(
        store,
        "settings",
        "Your settings record",
        |record| Event::SettingsLoaded(Settings::from_record(record)),
        |state| state.settings.record(),
    );
    keep(
        store,
        "progress",
        "Your progress",
        |record| Event::ProgressLoaded(Progress::from_record(record)),
        |state| state.progress.record(),
    );
    // Otherwise this tab's next save would undo what was earned in another.
    store.handle(&window(), "storage", |store, _| {
        let stored =
            WebStorage::Lasting.get("progress").ok().flatten().and_then(|text| open_record(&text).ok());
        if let Some(record) = stored {
            store.report(Event::ProgressLoaded(Progress::from_record(&record)));
        }
    });
}

/// Keeps a part of the state in `localStorage`. A record that cannot be read is never replaced.
fn keep(
    store: &Store,
    name: &'static str,
    what: &str,
    restore: fn(&Params) -> Event,
    record: fn(&State) -> Params,
) {
    match WebStorage::Lasting.get(name).ok().flatten().map(|text| open_record(&text)) {
        Some(Err(reason)) => return tell(store, reason.describe(what)),
        Some(Ok(stored)) => store.report(restore(&stored)),
        None => {}
    }
    let written = RefCell::new(record(&store.state()));
    store.listen(move |store| {
        let current = record(&store.state());
        if written.replace(current.clone()) != current
            && WebStorage::Lasting.set(name, &current.to_string()).is_err()
        {
            warn(store);
        }
    });
}
