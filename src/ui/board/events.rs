//! Turns the browser's events into a board's [`Input`].

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::html::Scope;
use yew::prelude::*;

use super::{Board, Message, Props};
use crate::Position;
use crate::browser::{focus, keyboard};
use crate::picture::{Point, Within, Zoom};
use crate::state::{Input, Key};

/// Where a double click on the heat map zooms to.
const READABLE_CELL: f64 = 56.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    Down,
    Move,
    Up,
    Leave,
    Click,
    DoubleClick,
}

#[derive(Clone, Copy)]
pub(super) struct Pointer {
    phase: Phase,
    point: Point,
    shift: bool,
    /// A finger that the browser may take for scrolling, so only its tap counts.
    scrolls: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Gesture {
    #[default]
    None,
    Touching,
    Dragging(Position),
}

fn point_in(element: &Element, event: &MouseEvent) -> Point {
    let frame = element.get_bounding_client_rect();
    (f64::from(event.client_x()) - frame.left(), f64::from(event.client_y()) - frame.top())
}

/// Sends what the input means, and says whether it meant anything.
fn sender(props: &Props) -> impl Fn(Input) -> bool + use<> {
    let (store, controls) = (props.store.clone(), props.controls);
    move |input| store.send_if(|state| controls(state, input))
}

pub(super) fn on_input(props: &Props) -> Callback<Input> {
    let send = sender(props);
    Callback::from(move |input| _ = send(input))
}

pub(super) fn on_focus(props: &Props) -> Callback<FocusEvent> {
    let send = sender(props);
    Callback::from(move |event: FocusEvent| {
        if keyboard::is_within(&event, ":focus-visible") {
            send(Input::Focus);
        }
    })
}

/// Yew's wheel listeners are passive, and this one must stop the page from zooming.
pub(super) fn zoom_on_wheel(scroller: &Element, link: Scope<Board>) -> EventListener {
    let element = scroller.clone();
    EventListener::new_with_options(
        scroller,
        "wheel",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            let event: &WheelEvent = event.unchecked_ref();
            if event.ctrl_key() || event.meta_key() {
                event.prevent_default();
                link.send_message(Message::ZoomBy(
                    1.0 - event.delta_y().within(-25.0, 25.0) / 100.0,
                    Some(point_in(&element, event)),
                ));
            }
        },
    )
}

impl Board {
    pub(super) fn on_key(&self, props: &Props) -> Callback<KeyboardEvent> {
        let (send, store, scene, scroller) =
            (sender(props), props.store.clone(), props.scene, self.scroller.clone());
        let page = self.view.visible().size().rows.saturating_sub(1).max(1);
        Callback::from(move |event: KeyboardEvent| {
            // A clicker's third button, for a blank screen, sends `b` or `.`.
            let is_clicker =
                store.state().presenting && matches!(event.key().as_str(), "PageUp" | "PageDown" | "b" | ".");
            if is_clicker || event.is_composing() || !send(Input::Key(Key { page, ..keyboard::key(&event) }))
            {
                return;
            }
            event.prevent_default();
            // The next key may come before the render that takes a closed field away.
            let closed = scene(&store.state()).entry.is_none();
            if let Some(scroller) = scroller.cast().filter(|_| closed) {
                focus::give(&scroller);
            }
        })
    }

    pub(super) fn on_pointer(&self, link: &Scope<Self>, phase: Phase, draws: bool) -> Callback<PointerEvent> {
        let scroller = self.scroller.clone();
        link.batch_callback(move |event: PointerEvent| {
            let scroller =
                scroller.cast::<Element>().filter(|_| event.is_primary() && event.button() <= 0)?;
            if phase == Phase::Down {
                // So that a drag goes on outside the board.
                let _ = scroller.set_pointer_capture(event.pointer_id());
            }
            let scrolls = event.pointer_type() == "touch" && !draws;
            Some(Message::Pointer(Pointer {
                phase,
                point: point_in(&scroller, &event),
                shift: event.shift_key(),
                scrolls,
            }))
        })
    }

    pub(super) fn on_click(&self, link: &Scope<Self>, phase: Phase) -> Callback<MouseEvent> {
        let scroller = self.scroller.clone();
        link.batch_callback(move |event: MouseEvent| {
            let point = point_in(&scroller.cast::<Element>()?, &event);
            Some(Message::Pointer(Pointer { phase, point, shift: false, scrolls: false }))
        })
    }

    pub(super) fn point(&mut self, props: &Props, pointer: Pointer) {
        let under = self.view.room_under(pointer.point);
        let input = match (pointer.phase, self.gesture) {
            (Phase::Down, _) if pointer.scrolls => {
                self.gesture = Gesture::Touching;
                None
            }
            (Phase::Down, _) => {
                self.gesture = under.map_or(Gesture::None, Gesture::Dragging);
                under.map(|at| Input::Press { at, extend: pointer.shift })
            }
            (Phase::Move, Gesture::Dragging(last)) => {
                let at = self.view.nearest(pointer.point);
                self.gesture = Gesture::Dragging(at);
                (at != last).then_some(Input::Drag(at))
            }
            (Phase::Move, _) if !pointer.scrolls => Some(Input::Hover(under)),
            (Phase::Leave, _) if !pointer.scrolls => Some(Input::Hover(None)),
            (Phase::Up, Gesture::Dragging(_)) => {
                self.gesture = Gesture::None;
                Some(Input::Release)
            }
            (Phase::Click, gesture) => {
                let taken =
                    gesture == Gesture::Touching && under.is_some_and(|at| sender(props)(Input::Tap(at)));
                under.filter(|_| !taken).map(Input::Click)
            }
            (Phase::DoubleClick, _) if self.view.shows_numbers() => under.map(Input::DoubleClick),
            (Phase::DoubleClick, _) => {
                self.set_zoom(Zoom::Cell(READABLE_CELL), Some(pointer.point));
                None
            }
            _ => None,
        };
        if let Some(input) = input {
            sender(props)(input);
        }
    }
}
