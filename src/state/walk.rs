//! A route that the user draws, by keys or pointer.

use super::Input;
use crate::dungeon::Size;
use crate::{Dungeon, Move, Position, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stride {
    Go(Move),
    Back,
    /// Goes back as far as it must, then right and down to this room.
    To(Position),
    Restart,
}

impl Stride {
    pub fn from_input(input: &Input) -> Option<Self> {
        Some(match input {
            Input::Press { at, .. } | Input::Drag(at) | Input::Tap(at) => Self::To(*at),
            Input::Key(key) if !key.command && !key.alt => match key.name.as_str() {
                "ArrowRight" => Self::Go(Move::Right),
                "ArrowDown" => Self::Go(Move::Down),
                "ArrowLeft" | "ArrowUp" | "Backspace" => Self::Back,
                "Home" => Self::Restart,
                _ => return None,
            },
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Walk(Vec<Move>);

impl Walk {
    pub fn from_letters(letters: &str) -> Option<Self> {
        letters
            .chars()
            .map(|letter| {
                [('R', Move::Right), ('D', Move::Down)]
                    .into_iter()
                    .find(|pair| pair.0 == letter)
                    .map(|pair| pair.1)
            })
            .collect::<Option<_>>()
            .map(Self)
    }

    /// It ends early if the dungeon has shrunk.
    pub fn route(&self, dungeon: &Dungeon, health: i64) -> Route {
        Route::walk(dungeon, health, |at| self.0.get(at.depth()).copied())
    }

    pub fn apply(&mut self, stride: Stride, dungeon: &Dungeon) {
        let (size, route): (Size, Route) = (dungeon.size(), self.route(dungeon, 0));
        self.0.truncate(route.stops().len() - 1);
        match stride {
            Stride::Go(direction) => {
                self.0.extend(size.neighbour(route.end().position, direction).map(|_| direction));
            }
            Stride::Back => _ = self.0.pop(),
            Stride::Restart => self.0.clear(),
            Stride::To(to) => {
                let from = route
                    .stops()
                    .iter()
                    .map(|stop| stop.position)
                    .rfind(|from| from.row <= to.row && from.col <= to.col)
                    .unwrap_or_default();
                self.0.truncate(from.depth());
                self.0.extend(
                    std::iter::repeat_n(Move::Right, to.col - from.col)
                        .chain(std::iter::repeat_n(Move::Down, to.row - from.row)),
                );
            }
        }
    }
}
