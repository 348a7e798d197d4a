//! How a need comes from its neighbours, and how a change travels back the same way.

use super::painter::Painter;
use super::scene::Dependency;
use super::{Align, Ink, Point, Rect, Stroke, Type, Within, Working, icons};
use crate::dungeon::Problem;
use crate::text::words::number;
use crate::{Move, Position};

const TAGS_FROM: f64 = 90.0;
const SUM_FROM: f64 = 44.0;
pub(super) const SUM_IN_ROOM_FROM: f64 = 110.0;

impl Painter<'_> {
    pub(super) fn dependency(&mut self) {
        let shown = self
            .scene
            .dependency
            .filter(|dependency| self.shows_dependency() && self.visible.contains(dependency.at))
            .filter(|dependency| !self.scene.is_wall(dependency.at));
        let Some(Dependency { at, right, down, working }) = shown else { return };
        let least = right.into_iter().chain(down).min();
        for (direction, need) in [(Move::Right, right), (Move::Down, down)] {
            if let Some(need) = need {
                // Where routes are counted, both neighbours add to the room.
                let counts = Some(need) == least || self.scene.puzzle == Problem::UniquePaths;
                self.arrow_from(at, direction, need, working >= Working::Winner && counts);
            }
        }
        // An open field covers the room, and may hold half a number.
        if working == Working::Sum && self.scene.entry.is_none() && self.view.cell >= SUM_FROM {
            let room = self.scene.dungeon.room(at);
            let entry = self.scene.puzzle.entry(room, right.map(i64::from), down.map(i64::from));
            let text = match (self.scene.puzzle, right.zip(down), least) {
                (Problem::Dungeon, ..) => sum(least.unwrap_or(1).into(), room.into()),
                (Problem::UniquePaths, Some((right, down)), _) => format!("{right} + {down} = {entry}"),
                (Problem::MinPathSum, _, Some(least)) => format!("{least} + {room} = {entry}"),
                _ => return,
            };
            self.sum(at, &text);
        }
    }

    fn tag_type(&self) -> f64 {
        (self.view.cell * 0.125).within(12.0, 30.0).floor()
    }

    fn has_space_for_tags(&self) -> bool {
        let Some(Dependency { at, right, down, .. }) = self.scene.dependency else { return false };
        let rooms = self.view.size.neighbours(at).chain([at]).map(|room| self.scene.value(room).abs());
        let largest = right.into_iter().chain(down).map(i64::from).chain(rooms).max().unwrap_or(0);
        self.view.cell >= TAGS_FROM && largest < 100
    }

    /// A neighbour's need, on an arrow that brings it back through the doorway.
    fn arrow_from(&mut self, at: Position, direction: Move, need: u32, is_winner: bool) {
        let (text, size) = (number(need), self.tag_type());
        let (edge, paper, ink) = if is_winner {
            (Ink::Route, Ink::Route, Ink::OnAccent)
        } else {
            (Ink::Muted, Ink::Surface, Ink::Text)
        };
        if is_winner {
            let width = self.line_width() * 0.5;
            let neighbour = self.view.room(at.after(direction)).inset(self.gap() + width / 2.0);
            self.surface.outline(neighbour, 2.0, Stroke::solid(self.palette[Ink::Route], width));
        }
        let (height, head) = (size * 1.4, size * 0.95);
        let width = (Type::width_of(&text, size) + size * 0.6).max(height);
        let (x, y) = self.doorway(at, direction);
        // Where the number would cover another, the arrow stands alone.
        if !self.has_space_for_tags() {
            let side = (self.view.cell * 0.2).within(9.0, 30.0);
            let path = if direction == Move::Right { icons::LEFT } else { icons::UP };
            self.surface.shape(
                path,
                Rect::around((x, y), side, side).inset(-2.5),
                self.palette[Ink::Surface],
            );
            self.surface.shape(path, Rect::around((x, y), side, side), self.palette[edge]);
            return;
        }
        let (tag, path, tip) = match direction {
            Move::Right => {
                let tag = Rect::around((x + head * 0.25, y), width, height);
                (tag, icons::LEFT, Rect::around((tag.x - head * 0.3, y), head, head))
            }
            Move::Down => {
                let tag = Rect::around((x, y + head * 0.4), width, height);
                (tag, icons::UP, Rect::around((x, tag.y - head * 0.3), head, head))
            }
        };
        let halo = self.palette[Ink::Surface];
        self.surface.fill(tag.inset(-3.0), size * 0.45, halo);
        self.surface.shape(path, tip.inset(-3.0), halo);
        self.surface.shape(path, tip, self.palette[edge]);
        self.surface.fill(tag, size * 0.3, self.palette[edge]);
        self.surface.fill(tag.inset(1.5), size * 0.22, self.palette[paper]);
        self.surface.text(
            &text,
            tag.centre(),
            Type { size, weight: 700, align: Align::Centre, colour: self.palette[ink] },
        );
    }

    /// Under the large number, or just above a room that is too small for that.
    fn sum(&mut self, at: Position, text: &str) {
        let (room, cell) = (self.view.room(at), self.view.cell);
        let width_at = |size: f64| Type::width_of(text, size) * 0.92 + size * 0.6;
        let size = (cell * 0.1).min(cell * 0.9 / width_at(1.0)).within(12.0, 24.0).floor();
        let (width, height) = (width_at(size), size * 1.45);
        let (x, y) = if cell >= SUM_IN_ROOM_FROM && at != self.view.size.last() {
            room.point(0.5, 0.755)
        } else {
            (room.centre().0, room.y - height * 0.4)
        };
        let centre = (x.within(width / 2.0 + 1.0, self.view.width - width / 2.0 - 1.0), y.max(height / 2.0));
        self.surface.fill(Rect::around(centre, width, height), size * 0.35, self.palette[Ink::Select]);
        self.surface.text(
            text,
            centre,
            Type { size, weight: 600, align: Align::Centre, colour: self.palette[Ink::Surface] },
        );
    }

    fn doorway(&self, at: Position, direction: Move) -> Point {
        match direction {
            Move::Right => self.view.room(at).point(1.0, 0.5),
            Move::Down => self.view.room(at).point(0.5, 1.0),
        }
    }

    /// After an edit: an arrow where the change goes on to the next room, and a bar where it stops.
    pub(super) fn ripple(&mut self) {
        if self.moment.flash.is_some() && self.view.cell >= 56.0 {
            self.in_each_room(Self::ripple_from);
        }
    }

    fn ripple_from(&mut self, at: Position) {
        let (Some((changed, _)), Some(since)) = (self.scene.changed, self.wave_at(at)) else { return };
        let (side, colour) = (self.view.cell * 0.15, self.palette[Ink::Select]);
        for source in at.sources() {
            let (direction, path) =
                if source.row == at.row { (Move::Right, icons::LEFT) } else { (Move::Down, icons::UP) };
            let doorway = self.doorway(source, direction);
            if !changed.contains(source) {
                let (long, short) = (self.view.cell * 0.36, 2.0 * self.gap());
                let bar = if direction == Move::Right {
                    Rect::around(doorway, short, long)
                } else {
                    Rect::around(doorway, long, short)
                };
                self.surface.fill(bar, 2.0, colour);
            } else if since < 0.3 {
                self.surface.shape(
                    path,
                    Rect::around(doorway, side, side).inset(-2.0),
                    self.palette[Ink::Surface],
                );
                self.surface.shape(path, Rect::around(doorway, side, side), colour);
            }
        }
    }
}

/// From the health that he must leave a room with to the room's need.
fn sum(next: i64, room: i64) -> String {
    let sum = format!("{} {} {}", number(next), if room > 0 { '−' } else { '+' }, number(room.abs()));
    if next - room >= 1 { format!("{sum} = {}", number(next - room)) } else { format!("max(1, {sum}) = 1") }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_sum_shows_the_lower_limit_only_where_it_acts() {
        assert_eq!(
            [(4, -2), (5, 3), (6, 30)].map(|(next, room)| super::sum(next, room)),
            ["4 + 2 = 6", "5 − 3 = 2", "max(1, 6 − 30) = 1"]
        );
    }
}
