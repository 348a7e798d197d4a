//! Rooms that are large enough for numbers.
//!
//! The value sits in the middle, on a plate where a route passes. The need keeps to the top
//! right corner, which no route crosses.

use super::heat::Shading;
use super::painter::Painter;
use super::{Align, Ink, LineStyle, Rect, Stroke, Type, Within, icons};
use crate::text::words::{number, signed};
use crate::{Move, Position};

const ICONS_FROM: f64 = 72.0;
/// A digit's width as a share of the type size.
const DIGIT: f64 = 0.68;
const SMALLEST_TYPE: f64 = 8.0;

impl Painter<'_> {
    pub(super) fn tiles(&mut self, shading: &Shading) {
        let range = self.scene.selection.filter(|area| area.first != area.last);
        for at in self.visible.positions() {
            let mut colour = shading.colour(at).mix(self.palette[Ink::Flash], self.flash_at(at) * 0.8);
            if range.is_some_and(|area| area.contains(at)) {
                colour = colour.mix(self.palette[Ink::Select], 0.2);
            }
            self.surface.fill(self.view.room(at).inset(self.gap()), self.radius(), colour);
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

    /// A wave that starts at the edit and travels up and left.
    fn flash_at(&self, at: Position) -> f64 {
        let (Some(time), Some((changed, _))) = (self.flash, self.scene.changed) else { return 0.0 };
        let Some(source) = changed.source().filter(|_| changed.contains(at)) else { return 0.0 };
        let nearest = source.depth().min(self.visible.last.depth());
        let farthest = (nearest - self.visible.first.depth()).max(4);
        let since = time - 0.3 * (nearest - at.depth()) as f64 / farthest as f64;
        if since < 0.0 { 0.0 } else { ((0.7 - since) / 0.35).within(0.0, 1.0) }
    }

    /// One kind of text at a time, since changing type is what costs on a canvas.
    pub(super) fn contents(&mut self) {
        self.in_each_room(Self::value);
        if self.view.shows_figures() {
            self.in_each_room(Self::corner_figure);
        }
        if self.scene.tallies.is_some() && self.view.shows_figures() {
            self.in_each_room(Self::tally);
        } else if self.view.cell >= ICONS_FROM {
            self.in_each_room(Self::demon_or_orb);
        }
        if self.scene.crossed.is_some() {
            self.in_each_room(Self::cross);
        }
        if self.scene.arrows.is_some() {
            self.in_each_room(Self::arrow);
        }
    }

    fn in_each_room(&mut self, draw: fn(&mut Self, Position)) {
        for at in self.visible.positions() {
            draw(self, at);
        }
    }

    fn value(&mut self, at: Position) {
        let room = self.view.room(at);
        let cell = self.view.cell;
        let value = self.scene.value(at);
        let largest = (cell * 0.22).within(14.0, 46.0).min(cell * 0.42);
        let (text, size) = fit(value, signed, largest, cell * 0.86);
        if let Some(style) = self.scene.line_at(at) {
            let height = size * 1.5;
            let plate = Rect::around(
                room.centre(),
                (width_of(&text, size) + size * 0.7).within(height, cell - 1.0),
                height,
            );
            let colour = self.palette[if style == LineStyle::Best { Ink::Route } else { Ink::Other }];
            self.surface.fill(plate, height / 2.0, self.palette[Ink::Surface]);
            self.surface.outline(
                plate,
                height / 2.0,
                Stroke::solid(colour, (self.line_width() * 0.5).max(1.5)),
            );
        }
        let colour = self.palette[if self.scene.is_faded(at) { Ink::Muted } else { Ink::Text }];
        self.surface.text(&text, room.centre(), Type { size, weight: 600, align: Align::Centre, colour });
    }

    fn corner_figure(&mut self, at: Position) {
        let room = self.view.room(at);
        let cell = self.view.cell;
        let route_enters_above = self.scene.line_at(at).is_some() && at.row > 0;
        let edge = (cell * 0.08).max(3.0);
        let space = if route_enters_above {
            cell * 0.5 - edge - self.line_width() * 0.6
        } else if at == self.scene.knight {
            cell * 0.55
        } else {
            cell * 0.8
        };
        let (share, most) = if self.scene.large_figures { (0.22, 42.0) } else { (0.145, 30.0) };
        let largest = (cell * share).within(10.5, most);
        let fit_word = |word: String| {
            let size = largest.min(space / width_of(&word, 1.0)).max(6.0);
            (word, size)
        };
        let figure = self.scene.figure(at).map(|figure| fit(figure, number, largest, space));
        let Some((text, size)) = figure.or_else(|| self.scene.figure_word(at).map(fit_word)) else { return };
        let style = Type { size, weight: 700, align: Align::Right, colour: self.palette[Ink::Need] };
        let right = room.x + cell - edge;
        let y = room.y + edge + (cell * share * 0.48).within(3.5, most * 0.6);
        self.surface.text(&text, (right, y), style);
        let name_size = (cell * 0.075).floor();
        let name_right = right - width_of(&text, size) - size * 0.2;
        if name_size >= 11.0
            && name_right - width_of(self.scene.figure_name, name_size) * 0.8 > right - space.min(cell * 0.6)
        {
            let name = Type { size: name_size, weight: 500, ..style };
            self.surface.text(self.scene.figure_name, (name_right, y + (size - name_size) * 0.36), name);
        }
    }

    /// In the corner, where his health would have been.
    fn cross(&mut self, at: Position) {
        if self.scene.is_crossed(at) {
            let side = (self.view.cell * 0.15).max(5.0);
            let rect = Rect::around(self.view.room(at).point(0.82, 0.18), side, side);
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

    fn demon_or_orb(&mut self, at: Position) {
        let (path, ink) = match self.scene.dungeon.room(at) {
            0 => return,
            ..0 => (icons::DEMON, Ink::Demon),
            _ => (icons::ORB, Ink::Orb),
        };
        let side = self.view.cell * 0.16;
        let colour = self.palette[ink]
            .mix(self.palette[Ink::Surface], if self.scene.is_faded(at) { 0.6 } else { 0.0 });
        self.surface.shape(path, Rect::around(self.view.room(at).point(0.17, 0.83), side, side), colour);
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

fn width_of(text: &str, size: f64) -> f64 {
    text.chars().count() as f64 * size * DIGIT
}

/// The number in the largest type up to `size` that fits `space`; rounded, if even small type won't do.
fn fit(value: i64, write: fn(i64) -> String, size: f64, space: f64) -> (String, f64) {
    let fitted = |text: &str| size.min(space / width_of(text, 1.0)).floor();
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
