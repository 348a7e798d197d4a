//! The one way into the state. All that is sent is applied at once, in the order of sending.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::EventTarget;
use yew::Callback;

use crate::state::effect::Effect;
use crate::state::{Action, Event, State};

type Listener = Box<dyn Fn(&Store)>;

struct Shared {
    state: RefCell<State>,
    revision: Cell<u32>,
    listeners: RefCell<Vec<Listener>>,
}

/// A handle on the one state. It changes in place, so handles compare by revision.
#[derive(Clone)]
pub(crate) struct Store {
    shared: Rc<Shared>,
    seen: u32,
}

impl PartialEq for Store {
    fn eq(&self, other: &Self) -> bool {
        self.seen == other.seen
    }
}

impl Store {
    pub fn new(state: State) -> Self {
        let shared =
            Shared { state: RefCell::new(state), revision: Cell::new(0), listeners: RefCell::default() };
        Self { shared: Rc::new(shared), seen: 0 }
    }

    /// A handle that differs from earlier ones if anything has happened since.
    pub fn latest(&self) -> Self {
        Self { shared: self.shared.clone(), seen: self.shared.revision.get() }
    }

    /// Let go of it before moving the focus: that fires events, which send actions.
    pub fn state(&self) -> Ref<'_, State> {
        self.shared.state.borrow()
    }

    pub fn send(&self, action: impl Into<Action>) {
        self.shared.state.borrow_mut().apply(action);
        self.announce();
    }

    pub fn report(&self, event: Event) {
        self.shared.state.borrow_mut().receive(event);
        self.announce();
    }

    pub(super) fn take_effects(&self) -> Vec<Effect> {
        self.shared.state.borrow_mut().take_effects()
    }

    /// Sends the action that `decide` picks, if any, and says whether it did.
    pub fn send_if(&self, decide: impl FnOnce(&State) -> Option<Action>) -> bool {
        let Some(action) = decide(&self.state()) else { return false };
        self.send(action);
        true
    }

    /// A listener that sends this action.
    pub fn on<T>(&self, action: impl Into<Action>) -> Callback<T> {
        let (store, action) = (self.clone(), action.into());
        Callback::from(move |_| store.send(action.clone()))
    }

    /// A listener that needs the store.
    pub fn callback<T>(&self, handle: impl Fn(&Self, T) + 'static) -> Callback<T> {
        let store = self.clone();
        Callback::from(move |event| handle(&store, event))
    }

    /// Handles one of the browser's events for as long as the page lives.
    pub(super) fn handle(
        &self,
        target: &EventTarget,
        name: &'static str,
        handle: fn(&Self, &web_sys::Event),
    ) {
        let store = self.clone();
        let options = EventListenerOptions::enable_prevent_default();
        EventListener::new_with_options(target, name, options, move |event| handle(&store, event)).forget();
    }

    pub fn announce(&self) {
        self.shared.revision.set(self.shared.revision.get() + 1);
        for listener in self.shared.listeners.borrow().iter() {
            listener(self);
        }
    }

    pub fn listen(&self, listener: impl Fn(&Store) + 'static) {
        self.shared.listeners.borrow_mut().push(Box::new(listener));
    }
}
