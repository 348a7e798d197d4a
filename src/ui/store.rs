//! The state as components see it: they read it, and send actions.

use std::cell::{Cell, Ref, RefCell};
use std::rc::Rc;

use yew::Callback;

use crate::state::{Action, State};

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

    pub fn send(&self, action: Action) {
        self.shared.state.borrow_mut().apply(action);
        self.announce();
    }

    /// Sends the action that `decide` picks, if any, and says whether it did.
    pub fn send_if(&self, decide: impl FnOnce(&State) -> Option<Action>) -> bool {
        let action = decide(&self.state());
        action.map(|action| self.send(action)).is_some()
    }

    /// A listener that sends this action.
    pub fn on<Event>(&self, action: Action) -> Callback<Event> {
        let store = self.clone();
        Callback::from(move |_| store.send(action.clone()))
    }

    /// A listener that needs the store.
    pub fn callback<Event>(&self, handle: impl Fn(&Self, Event) + 'static) -> Callback<Event> {
        let store = self.clone();
        Callback::from(move |event| handle(&store, event))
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
