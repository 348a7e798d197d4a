//! Bands of demons across a random dungeon. Without them the best route gathers more than it loses,
//! so the first few rooms settle the answer. This is version 2 of the recipe, and must never change.
//!
//! Every route has one room on each anti-diagonal, so taking the same from all of a diagonal leaves the
//! route with the largest total as it was. The bands take what that route has gathered, and the last one
//! leaves it at its lowest. So it is a best route, and the knight arrives with 1.

use super::{Dungeon, Move, Position, Route};

/// A shorter route has its danger anywhere by chance.
const SHORTEST: usize = 12;
const MOST_BANDS: usize = 12;
const LEAST_PERIOD: usize = 6;

pub(super) fn add(dungeon: &mut Dungeon) {
    let length = dungeon.size().last().depth() + 1;
    if length < SHORTEST {
        return;
    }
    let tolls = tolls(&richest(dungeon), (length / MOST_BANDS).max(LEAST_PERIOD));
    *dungeon = Dungeon::from_fn(dungeon.size(), |at| dungeon.room(at) - tolls[at.depth()]);
}

/// The route with the largest total, and right on a tie.
fn richest(dungeon: &Dungeon) -> Route {
    let size = dungeon.size();
    let mut totals = vec![i32::MIN; size.cols + 1];
    totals[size.cols - 1] = 0;
    let mut goes_right = vec![false; size.rooms()];
    for row in (0..size.rows).rev() {
        for (col, room) in dungeon.row(row).iter().enumerate().rev() {
            goes_right[size.index(Position::new(row, col))] = totals[col + 1] >= totals[col];
            totals[col] = totals[col].max(totals[col + 1]) + room;
        }
    }
    Route::walk(dungeon, 0, |at| Some(if goes_right[size.index(at)] { Move::Right } else { Move::Down }))
}

/// What each anti-diagonal loses. A band is the last third of each period, counted back from the princess.
fn tolls(route: &Route, period: usize) -> Vec<i32> {
    let stops = route.stops();
    let mut tolls = vec![0; stops.len()];
    let (mut total, mut lowest) = (0, 0);
    for (stretch, tolls) in stops.rchunks(period).rev().zip(tolls.rchunks_mut(period).rev()) {
        let band = stretch.len() - (period / 3).min(stretch.len());
        for (index, stop) in stretch.iter().enumerate() {
            if index >= band {
                let rooms_left = &stretch[index..];
                let excess = total + rooms_left.iter().map(|stop| stop.room).sum::<i32>() - lowest;
                let is_last = rooms_left.len() == 1;
                tolls[index] = (excess / rooms_left.len() as i32 + i32::from(is_last)).max(0);
            }
            total += stop.room - tolls[index];
            lowest = lowest.min(total);
        }
    }
    tolls
}
