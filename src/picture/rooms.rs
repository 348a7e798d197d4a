//! What is in the rooms: their floors, demons and orbs, and numbers.
//!
//! The large number sits in the middle, on a plate where a route passes. The small one keeps to the
//! top right corner, which no route crosses.

use super::dependency::SUM_IN_ROOM_FROM;
use super::heat::Shading;
use super::painter::Painter;
use super::scene::Fate;
use super::{Align, Ink, LineStyle, Rect, Stroke, Subject, Type, Within, Working, drawings, icons};
use crate::dungeon::Problem;
use crate::text::words::{number, signed};
use crate::{Move, Position};

const CREATURES_FROM: f64 = 64.0;
const SMALLEST_TYPE: f64 = 8.0;
/// Below this, a heat map has no space for a cross in a room.
const CROSSES_FROM: f64 = 7.0;

impl Painter<'_> {
    pub(super) fn floors(&mut self, shading: &Shading) {
        if !self.view.shows_numbers() {
            let pixels = shading.heat_map(self.visible, self.view, self.moment.flash.is_some());
            self.surface.pixels(&pixels, self.view.rect(self.visible));
            return;
        }
        let range = self.scene.selection.filter(|area| area.first != area.last);
        for at in self.visible.positions() {
            let mut colour = shading.colour(at).mix(self.palette[Ink::Flash], self.flash_at(at) * 0.8);
            if range.is_some_and(|area| area.contains(at)) {
                colour = colour.mix(self.palette[Ink::Select], 0.2);
            }
            if self.palette.is_plain {
                self.surface.fill(self.view.room(at).inset(self.gap()), self.radius(), colour);
            } else {
                self.surface.fill(self.view.room(at), 0.0, colour);
            }
            if self.scene.ruled {
                self.outline_for_paper(at);
            }
        }
    }

    fn outline_for_paper(&mut self, at: Position) {
        let room = self.view.room(at);
        let ink = self.palette[Ink::Text];
        self.surface.outline(room, 0.0, Stroke::solid(ink, 1.5));
        if self.scene.figures.is_none() {
            self.surface.outline(
                Rect::around(room.point(0.73, 0.19), room.width * 0.44, room.height * 0.28),
                3.0,
                Stroke::solid(ink, 0.75),
            );
        }
    }

    /// How far a wave that starts at the edit, and travels up and left, has gone past this room.
    pub(super) fn wave_at(&self, at: Position) -> Option<f64> {
        let (time, (changed, _)) = (self.moment.flash?, self.scene.changed?);
        let source = changed.source().filter(|_| changed.contains(at))?;
        if self.moment.is_still {
            return Some(time);
        }
        let nearest = source.depth().min(self.visible.last.depth());
        let farthest = (nearest - self.visible.first.depth()).max(4);
        Some(time - 0.5 * (nearest - at.depth()) as f64 / farthest as f64).filter(|&since| since >= 0.0)
    }

    /// In a few steps, so that a room is painted again only now and then as it fades.
    fn flash_at(&self, at: Position) -> f64 {
        self.wave_at(at).map_or(0.0, |since| (((0.5 - since) / 0.25).within(0.0, 1.0) * 4.0).round() / 4.0)
    }

    /// Rows of bricks, where a room of Unique Paths is closed.
    fn bricks(&mut self, at: Position) {
        const COURSES: u32 = 5;
        if !self.scene.is_wall(at) {
            return;
        }
        let room = self.view.room(at).inset(self.gap());
        let stone = self.palette[Ink::Muted].mix(self.palette[Ink::Surface], 0.6);
        let mortar = Stroke::solid(self.palette[Ink::Surface].mix(stone, 0.4), (room.width * 0.015).max(1.0));
        self.surface.fill(room, 0.0, stone);
        for course in 0..COURSES {
            let [top, bottom] = [course, course + 1].map(|edge| f64::from(edge) / f64::from(COURSES));
            self.surface.line(&[room.point(0.0, top), room.point(1.0, top)], mortar);
            let joints: &[f64] = if course % 2 == 0 { &[0.33, 0.67] } else { &[0.17, 0.5, 0.83] };
            for &joint in joints {
                self.surface.line(&[room.point(joint, top), room.point(joint, bottom)], mortar);
            }
        }
    }

    pub(super) fn creatures(&mut self) {
        if self.scene.puzzle != Problem::Dungeon {
            self.in_each_room(Self::bricks);
        } else if self.view.cell >= CREATURES_FROM && self.scene.tallies.is_none() {
            let rooms = self.visible.positions().map(|at| self.scene.dungeon.room(at).abs());
            let strongest = rooms.fold(10, i32::max);
            self.in_each_room(|painter, at| painter.demon_or_orb(at, strongest));
        }
    }

    /// One kind of text at a time, since changing type is what costs on a canvas.
    pub(super) fn numbers(&mut self) {
        if self.scene.crossed.is_some() && self.view.cell >= CROSSES_FROM {
            self.in_each_room(Self::cross);
        }
        if !self.view.shows_numbers() {
            return;
        }
        self.in_each_room(Self::large_number);
        self.surface.next_layer();
        if self.view.shows_figures() {
            self.in_each_room(Self::small_number);
        }
        if self.scene.tallies.is_some() && self.view.shows_figures() {
            self.in_each_room(Self::tally);
        }
        if self.scene.arrows.is_some() {
            self.in_each_room(Self::arrow);
        }
    }

    /// The figure in the largest type up to `size` that fits `space`.
    fn fitted_figure(&self, at: Position, size: f64, space: f64) -> Option<(String, f64)> {
        let fit_word = |word: String| {
            let size = size.min(space / Type::width_of(&word, 1.0)).max(6.0).floor();
            (word, size)
        };
        let figure = self.scene.figure(at).map(|figure| fit(figure, number, size, space));
        figure.or_else(|| self.scene.figure_word(at).map(fit_word))
    }

    /// The same for the room's own value. A wall is seen without one.
    fn fitted_value(&self, at: Position, size: f64, space: f64) -> Option<(String, f64)> {
        match self.scene.puzzle {
            Problem::Dungeon => Some(fit(self.scene.value(at), signed, size, space)),
            Problem::UniquePaths => None,
            Problem::MinPathSum => Some(fit(self.scene.value(at), number, size, space)),
        }
    }

    /// Where the table has no entry yet.
    fn empty_place(&mut self, at: Position) {
        let cell = self.view.cell;
        let place = Rect::around(self.view.room(at).centre(), cell * 0.34, cell * 0.26);
        let colour = self.palette[Ink::Muted].mix(self.palette[Ink::Surface], 0.45);
        self.surface.outline(
            place,
            cell * 0.04,
            Stroke { colour, width: (cell * 0.01).max(1.0), dashed: cell >= CREATURES_FROM },
        );
    }

    fn large_number(&mut self, at: Position) {
        let room = self.view.room(at);
        let cell = self.view.cell;
        let largest = (cell * 0.23).within(14.0, 50.0).min(cell * 0.42);
        let (fitted, ink, weight) = match self.scene.subject {
            Subject::Rooms => (self.fitted_value(at, largest, cell * 0.84), Ink::Text, 600),
            Subject::Table => (self.fitted_figure(at, largest * 1.1, cell * 0.84), Ink::Need, 700),
        };
        let Some((text, size)) = fitted else {
            if self.scene.subject == Subject::Table {
                self.empty_place(at);
            }
            return;
        };
        if let Some(style) = self.scene.line_at(at) {
            let height = size * 1.5;
            let plate = Rect::around(
                room.centre(),
                (Type::width_of(&text, size) + size * 0.7).within(height, cell - 1.0),
                height,
            );
            let colour = self.palette[style.ink()];
            self.surface.fill(plate, height / 2.0, self.palette[Ink::Surface]);
            self.surface.outline(
                plate,
                height / 2.0,
                Stroke::solid(colour, (self.line_width() * 0.5).max(1.5)),
            );
        }
        let colour = self.palette[if self.scene.is_faded(at) { Ink::Muted } else { ink }];
        self.surface.text(&text, room.centre(), Type { size, weight, align: Align::Centre, colour });
    }

    fn small_number(&mut self, at: Position) {
        let room = self.view.room(at);
        let cell = self.view.cell;
        let route_enters_above = self.scene.line_at(at).is_some() && at.row > 0;
        let edge = (cell * 0.085).max(4.0);
        let space = if route_enters_above {
            cell * 0.5 - edge - self.line_width() * 0.6
        } else if at == self.scene.knight {
            cell * 0.55
        } else {
            cell * 0.8
        };
        let (share, most) = if self.scene.large_figures { (0.22, 42.0) } else { (0.145, 30.0) };
        let largest = (cell * share).within(10.5, most);
        let (fitted, ink, weight, name) = match self.scene.subject {
            Subject::Rooms => {
                (self.fitted_figure(at, largest, space), Ink::Need, 700, self.scene.figure_name)
            }
            Subject::Table => {
                let name = if self.scene.puzzle == Problem::MinPathSum { "cost" } else { "value" };
                (self.fitted_value(at, largest, space), Ink::Text, 500, name)
            }
        };
        let Some((text, size)) = fitted else { return };
        let style = Type { size, weight, align: Align::Right, colour: self.palette[ink] };
        let right = room.x + cell - edge;
        let y = room.y + edge + (cell * share * 0.48).within(3.5, most * 0.6);
        self.surface.text(&text, (right, y), style);
        let name_size = (cell * 0.075).floor();
        let name_right = right - Type::width_of(&text, size) - size * 0.2;
        if name_size >= 11.0
            && !(route_enters_above && self.palette.is_plain)
            && name_right - Type::width_of(name, name_size) * 0.8 > right - space.min(cell * 0.6)
        {
            let style = Type { size: name_size, weight: 500, ..style };
            self.surface.text(name, (name_right, y + (size - name_size) * 0.36), style);
        }
    }

    /// In the corner, where his health would have been.
    fn cross(&mut self, at: Position) {
        if self.scene.is_crossed(at) {
            let (room, cell) = (self.view.room(at), self.view.cell);
            let rect = if self.view.shows_numbers() {
                Rect::around(room.point(0.8, 0.2), (cell * 0.15).max(5.0), (cell * 0.15).max(5.0))
            } else {
                room.inset(cell * 0.2)
            };
            let side = rect.width;
            let stroke = Stroke::solid(self.palette[Ink::Danger], (side * 0.22).max(2.0));
            self.surface.line(&[rect.point(0.0, 0.0), rect.point(1.0, 1.0)], stroke);
            self.surface.line(&[rect.point(1.0, 0.0), rect.point(0.0, 1.0)], stroke);
        }
    }

    fn tally(&mut self, at: Position) {
        let Some(visits) = self.scene.tally(at) else { return };
        let cell = self.view.cell;
        let (text, size) =
            fit(visits.into(), |visits| format!("×{visits}"), (cell * 0.13).max(10.0), cell * 0.42);
        let colour = self.palette[if visits > 1 { Ink::Danger } else { Ink::Muted }];
        self.surface.text(
            &text,
            self.view.room(at).point(0.25, 0.83),
            Type { size, weight: 700, align: Align::Centre, colour },
        );
    }

    /// The sum, or the knight beside the princess, takes the place of the demon or orb.
    fn is_crowded(&self, at: Position) -> bool {
        let has_sum = self.view.cell >= SUM_IN_ROOM_FROM
            && self.scene.dependency.is_some_and(|shown| shown.at == at && shown.working == Working::Sum);
        let is_rescued = self.scene.journey.is_some_and(|journey| journey.fate == Fate::Rescued);
        has_sum || (is_rescued && at == self.scene.knight)
    }

    /// Its size shows its strength beside the strongest in view.
    fn demon_or_orb(&mut self, at: Position, strongest: i32) {
        let (value, room) = (self.scene.dungeon.room(at), self.view.room(at));
        if value == 0 || (self.scene.is_faded(at) && !self.palette.is_plain) {
            return;
        }
        if self.palette.is_plain {
            let (path, ink) = if value < 0 { (icons::DEMON, Ink::Demon) } else { (icons::ORB, Ink::Orb) };
            let side = room.width * 0.16;
            self.surface.shape(path, Rect::around(room.point(0.17, 0.83), side, side), self.palette[ink]);
            return;
        }
        if self.is_crowded(at) {
            return;
        }
        let strength = f64::from(value.abs()) / f64::from(strongest);
        let drawing = match (value < 0, value.abs()) {
            (true, ..4) => drawings::DEMONS[0],
            (true, ..9) => drawings::DEMONS[1],
            (true, _) => drawings::DEMONS[2],
            (false, ..9) => drawings::ORB,
            (false, _) => drawings::GREAT_ORB,
        };
        let share = if self.scene.subject == Subject::Table { 0.13 } else { 0.16 };
        let side = room.width * share * (1.0 + 1.15 * strength.sqrt());
        let corner = self.gap() + room.width * 0.025;
        self.draw(
            drawing,
            Rect { x: room.x + corner, y: room.y + room.height - corner - side, width: side, height: side },
        );
    }

    fn arrow(&mut self, at: Position) {
        let Some(direction) = self.scene.arrows.and_then(|solution| solution.best_move(at)) else { return };
        if self.scene.line_at(at) == Some(LineStyle::Best) && self.view.shows_figures() {
            return;
        }
        let room = self.view.room(at);
        let cell = self.view.cell;
        let heads_right = direction == Move::Right;
        let point = |along: f64| if heads_right { room.point(along, 0.5) } else { room.point(0.5, along) };
        let stroke = Stroke::solid(self.palette[Ink::Need], (cell * 0.018).max(1.4));
        self.surface.line(&[point(0.87), point(1.05)], stroke);
        self.chevron(point(1.03), heads_right, (cell * 0.05).max(2.8), stroke);
    }
}

/// The number in the largest type up to `size` that fits `space`; rounded, if even small type won't do.
fn fit(value: i64, write: fn(i64) -> String, size: f64, space: f64) -> (String, f64) {
    let fitted = |text: &str| size.min(space / Type::width_of(text, 1.0)).floor();
    let mut text = write(value);
    let units = [(1_000_000_000, 'G'), (1_000_000, 'M'), (1_000, 'k')];
    // 999,500 is 1M, since in the smaller unit it would round to 1000k.
    let unit = units.into_iter().find(|(unit, _)| value.abs() >= unit - unit / 2000);
    if fitted(&text) < SMALLEST_TYPE
        && let Some((unit, letter)) = unit
    {
        let rounded = (value + value.signum() * unit / 2) / unit;
        text = format!("{}{letter}", write(rounded));
    }
    let size = fitted(&text).max(6.0);
    (text, size)
}
