//! Whether a starting health is enough, and the sentences for what-if figures.

use crate::dungeon::forward::ForwardPass;
use crate::dungeon::what_if::Figures;
use crate::text::words::{count, number};
use crate::{Position, Route};

/// `route` is the best one, walked from the pass's starting health.
pub(crate) fn verdict(pass: &ForwardPass, route: &Route) -> String {
    let start = number(route.starting_health());
    let tightest = route.tightest();
    if pass.after(route.end().position).is_some() {
        return format!(
            "With {start} he lives. His health is lowest after room {}, where it is {}. He ends with {}.",
            tightest.position,
            number(tightest.health),
            number(route.end().health)
        );
    }
    match pass.deaths() {
        (0, _) => format!("With {start} he is already dead at the start."),
        (deaths, farthest) => {
            let place = if deaths == 1 {
                "in the room marked ✕".into()
            } else {
                format!("in one of the {} marked ✕", count(deaths, "room"))
            };
            format!(
                "With {start} he dies on every route, {place}. The farthest room that he reaches is {farthest}."
            )
        }
    }
}

pub(crate) fn what_if(at: Position, figures: Figures) -> String {
    let place = match (figures.on_best_route, figures.slack) {
        (false, _) => "is not on any best route. Lowering its value never changes the answer".into(),
        (true, None) => "is on a best route, but another best route avoids it. Lowering its value never changes the answer".into(),
        (true, Some(0)) => "is on every best route. Lowering its value always raises the answer".into(),
        (true, Some(slack)) => {
            format!("is on every best route. If you lower its value by more than {}, the answer rises", number(slack))
        }
    };
    let raise = match figures.raise_to_improve {
        Some(gain) => format!("To lower the answer, raise this room’s value by at least {}", number(gain)),
        None => "Raising this room’s value never lowers the answer".into(),
    };
    format!("Room {at} {place}. {raise}.")
}
