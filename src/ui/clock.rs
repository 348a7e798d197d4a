//! What happens with no input: slices of long work, the stepper's playing, the knight's walk.

use std::cell::Cell;
use std::rc::Rc;

use gloo_timers::callback::Timeout;

use super::Store;
use crate::state::steps::Step;
use crate::state::why::Ask;
use crate::state::{Action, State};

const WALK_MS: u32 = 400;

pub(super) fn connect(store: &Store) {
    repeat(store, Action::Ask(Ask::Tick), |state| state.why.is_walking(&state.document).then_some(WALK_MS));
    repeat(store, Action::Work, |state| state.busy.then_some(0));
    repeat(store, Action::Step(Step::Tick), |state| state.stepper.playing.then(|| state.stepper.tick_ms()));
}

/// Sends the action after the delay, for as long as the state gives one.
fn repeat(store: &Store, action: Action, delay: fn(&State) -> Option<u32>) {
    let waiting = Rc::new(Cell::new(false));
    store.listen(move |store| {
        let Some(delay) = delay(&store.state()).filter(|_| !waiting.replace(true)) else { return };
        let (store, waiting, action) = (store.clone(), waiting.clone(), action.clone());
        Timeout::new(delay, move || {
            waiting.set(false);
            store.send(action);
        })
        .forget();
    });
}
