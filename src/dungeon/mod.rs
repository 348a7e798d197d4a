//! The problem itself: rooms, needs and routes.

pub(crate) mod forward;
pub(crate) mod gallery;
mod geometry;
mod grid;
mod lanes;
pub(crate) mod random;
mod rolling;
mod route;
mod solver;
pub(crate) mod what_if;

pub(crate) use geometry::{Area, Axis, Size};
pub use geometry::{Move, Position};
pub use grid::{Dungeon, DungeonError, MAX_ROOM, MAX_SIDE};
pub(crate) use rolling::Rolling;
pub use rolling::minimum_health;
pub use route::{Route, Stop};
pub(crate) use solver::{ChangedNeeds, need_before};
pub use solver::{Solution, solve};
