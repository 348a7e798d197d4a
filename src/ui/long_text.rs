//! Has each long text read away from the page, for as long as the state waits for it.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;

use super::Store;
use crate::browser::reader::Reader;
use crate::state::Action;
use crate::state::import::{Import, outcome_of};

#[derive(Default)]
struct Job {
    ticket: Cell<Option<u32>>,
    reader: RefCell<Option<Reader>>,
}

pub(super) fn connect(store: &Store) {
    let job = Rc::new(Job::default());
    store.listen(move |store| {
        let ticket = store.state().inbox.waiting;
        if job.ticket.replace(ticket) != ticket {
            job.reader.take();
            ticket.inspect(|&ticket| spawn_local(read(store.clone(), job.clone(), ticket)));
        }
    });
}

async fn read(store: Store, job: Rc<Job>, ticket: u32) {
    let reader = Reader::new().await;
    if job.ticket.get() != Some(ticket) {
        return;
    }
    let reading = reader.as_ref().map(|reader| reader.read(&store.state().inbox.text));
    job.reader.replace(reader);
    let outcome = match reading {
        Some(reading) => reading.await,
        None => None,
    };
    let outcome = outcome.unwrap_or_else(|| outcome_of(&store.state().inbox.text));
    // Taking the rooms from the worker was a task's worth, and solving them is another.
    Timeout::new(0, move || store.send(Action::Import(Import::Read(ticket, outcome)))).forget();
}
