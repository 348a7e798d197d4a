//! Zooming by the wheel and by two fingers. Yew's listeners are passive, and these must stop the page from zooming.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, TouchEvent, WheelEvent};
use yew::html::Scope;

use super::events::point_in;
use super::{Board, Message};
use crate::picture::{Point, Within};

/// A room's side is a whole number of pixels, so a smaller change would be rounded away.
const LEAST_PINCH: f64 = 0.05;

pub(super) fn listen(scroller: &Element, link: &Scope<Board>) -> Vec<EventListener> {
    let options = EventListenerOptions::enable_prevent_default();
    let (element, board) = (scroller.clone(), link.clone());
    let wheel = EventListener::new_with_options(scroller, "wheel", options, move |event| {
        let event: &WheelEvent = event.unchecked_ref();
        if event.ctrl_key() || event.meta_key() {
            event.prevent_default();
            let factor = 1.0 - event.delta_y().within(-25.0, 25.0) / 100.0;
            board.send_message(Message::ZoomBy(factor, Some(point_in(&element, event))));
        }
    });
    let spread_before = Rc::new(Cell::new(None));
    let touches = ["touchstart", "touchmove", "touchend"].map(|name| {
        let (element, board, spread_before) = (scroller.clone(), link.clone(), spread_before.clone());
        EventListener::new_with_options(scroller, name, options, move |event| {
            let Some((middle, spread)) = pinch(&element, event.unchecked_ref()) else {
                return spread_before.set(None);
            };
            if event.cancelable() {
                event.prevent_default();
            }
            match spread_before.get().map(|before: f64| spread / before) {
                Some(factor) if (factor - 1.0).abs() < LEAST_PINCH => return,
                Some(factor) => board.send_message(Message::ZoomBy(factor, Some(middle))),
                None => {}
            }
            spread_before.set(Some(spread));
        })
    });
    std::iter::once(wheel).chain(touches).collect()
}

/// The point between two fingers, and how far apart they are.
fn pinch(element: &Element, event: &TouchEvent) -> Option<(Point, f64)> {
    let (touches, frame) = (event.touches(), element.get_bounding_client_rect());
    let point = |index| {
        let touch = touches.get(index)?;
        Some((f64::from(touch.client_x()) - frame.left(), f64::from(touch.client_y()) - frame.top()))
    };
    let (one, other) = (point(0)?, point(1)?);
    Some((
        (one.0.midpoint(other.0), one.1.midpoint(other.1)),
        (one.0 - other.0).hypot(one.1 - other.1).max(1.0),
    ))
}
