//! Health along a route.

use web_sys::Element;
use yew::prelude::*;

use super::Store;
use crate::state::Action;
use crate::text::words::number;
use crate::{Position, Route};

const WIDTH: i64 = 1000;
const HEIGHT: i64 = 1000;
/// More points than this cannot be told apart.
const MOST_POINTS: usize = 300;

/// Point 0 is the starting health, and point `n` the health after the route's `n`th room.
struct Scale {
    rooms: usize,
    low: i64,
    high: i64,
}

impl Scale {
    fn place(&self, index: usize, health: i64) -> (i64, i64) {
        (index as i64 * WIDTH / self.rooms as i64, (self.high - health) * HEIGHT / (self.high - self.low))
    }

    fn line(&self, route: &Route, class: &'static str) -> Html {
        let points: Vec<(usize, i64)> = healths(route).enumerate().collect();
        let kept = points.chunks(points.len().div_ceil(MOST_POINTS)).flat_map(|run| {
            let (low, high) =
                (run.iter().min_by_key(|point| point.1), run.iter().max_by_key(|point| point.1));
            [low.min(high), low.max(high)].into_iter().flatten()
        });
        let points: Vec<String> =
            kept.map(|&(index, health)| self.place(index, health)).map(|(x, y)| format!("{x},{y}")).collect();
        html! { <polyline {class} points={points.join(" ")} /> }
    }

    /// Text and dots are laid over the drawing, which stretches.
    fn pin(&self, index: usize, health: i64, class: &'static str, label: &str) -> Html {
        let (x, y) = self.place(index, health);
        html! { <span {class} style={format!("left:calc({x}%/10);top:calc({y}%/10)")}>{ label }</span> }
    }
}

fn healths(route: &Route) -> impl Iterator<Item = i64> {
    std::iter::once(route.starting_health()).chain(route.stops().iter().map(|stop| stop.health))
}

/// `other` is drawn for comparison. Pointing at the chart lights a room of that, as far as it goes.
pub(super) fn view(store: &Store, route: &Route, other: Option<&Route>, marked: Option<Position>) -> Html {
    let all = || healths(route).chain(other.into_iter().flat_map(healths));
    let rooms = route.stops().len().max(other.map_or(0, |other| other.stops().len()));
    let scale = Scale { rooms, low: all().fold(0, i64::min), high: all().fold(1, i64::max) };
    let stop_at = |at| other.and_then(|other| other.stop_at(at)).or(route.stop_at(at));
    let (tightest, lit) = (other.unwrap_or(route).tightest(), marked.and_then(stop_at));
    let caption = match lit {
        Some(stop) if stop.health < 1 => {
            format!("In room {} his health falls to {}.", stop.position, number(stop.health))
        }
        Some(stop) => format!("After room {} he has {}.", stop.position, number(stop.health)),
        None => {
            format!("His lowest health is {1}, after room {0}.", tightest.position, number(tightest.health))
        }
    };
    let own_stops = other.map_or(&[][..], Route::stops);
    let stops = own_stops.iter().chain(route.stops().iter().skip(own_stops.len()));
    let positions: Vec<Position> = stops.map(|stop| stop.position).collect();
    let point = {
        let store = store.clone();
        Callback::from(move |event: PointerEvent| {
            let plot = event.target_unchecked_into::<Element>().get_bounding_client_rect();
            let index =
                ((f64::from(event.client_x()) - plot.left()) / plot.width() * rooms as f64).round() as usize;
            store.send_if(|state| {
                state.workspace().light(positions.get(index.clamp(1, rooms) - 1).copied()).map(Action::Tool)
            });
        })
    };
    let leave = {
        let store = store.clone();
        move |event: PointerEvent| {
            if event.pointer_type() != "touch" {
                store.send_if(|state| state.workspace().light(None).map(Action::Tool));
            }
        }
    };
    let zero = scale.place(0, 0).1;
    let dots = healths(route)
        .enumerate()
        .filter(|_| rooms <= 24)
        .map(|(index, health)| scale.pin(index, health, "dot", ""));
    html! {
        <figure class="chart">
            <div
                class="plot"
                aria-hidden="true"
                style={format!("--digits:{}", number(scale.high).len())}
                onpointermove={point.clone()}
                onpointerdown={point}
                onpointerleave={leave}
            >
                <svg viewBox={format!("0 0 {WIDTH} {HEIGHT}")} preserveAspectRatio="none">
                    <path class="zero" d={format!("M0 {zero}H{WIDTH}")} />
                    <g>
                        { other.map(|other| scale.line(other, if other.tightest().health > 0 { "alive" } else { "other" })) }
                    </g>
                    { scale.line(route, "best") }
                </svg>
                <div>{ for dots }</div>
                { scale.pin(0, scale.high, "tick", &number(scale.high)) }
                { scale.pin(0, 0, "tick", "0") }
                { scale.pin(tightest.position.depth() + 1, tightest.health, "dot tightest", "") }
                <div>
                    { lit.map(|stop| scale.pin(stop.position.depth() + 1, stop.health, "dot lit", "")) }
                </div>
            </div>
            <figcaption class={if lit.is_some() { "lit" } else { "tightest" }}>{ caption }</figcaption>
        </figure>
    }
}
