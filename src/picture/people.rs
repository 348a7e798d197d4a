//! The knight with his health bar, and the princess.

use super::drawings::{self, Drawing};
use super::painter::Painter;
use super::scene::{Fate, Journey};
use super::{Ink, Point, Rect, Stroke, icons};

/// In smaller rooms they stand on a badge, clear of the numbers.
const IN_ROOM_FROM: f64 = 76.0;
/// Where they stand, as shares of a room.
const KNIGHTS_PLACE: Point = (0.2, 0.22);
const PRINCESSS_PLACE: Point = (0.79, 0.77);
const BESIDE_HER: Point = (0.24, 0.78);

impl Painter<'_> {
    pub(super) fn people(&mut self) {
        // His fate shows when he has arrived.
        let fate = self
            .scene
            .journey
            .filter(|_| self.moment.glide.is_none())
            .map_or(Fate::Walking, |journey| journey.fate);
        let hers = self.view.room(self.view.size.last());
        let princess = if fate == Fate::Rescued { drawings::RESCUED_PRINCESS } else { drawings::PRINCESS };
        if fate == Fate::Rescued && self.view.shows_numbers() {
            let width = self.line_width() * 0.7;
            self.surface.outline(
                hers.inset(self.gap() + width / 2.0),
                2.0,
                Stroke::solid(self.palette[Ink::Good], width),
            );
        }
        let her_rect = self.person(princess, icons::PRINCESS, hers, PRINCESSS_PLACE);

        let mut room = self.view.room(self.scene.knight);
        if let Some(glide) = self.moment.glide {
            room.x -= glide.columns_behind * room.width;
            room.y -= glide.rows_behind * room.height;
        }
        let knight = if fate == Fate::Fallen { drawings::FALLEN_KNIGHT } else { drawings::KNIGHT };
        let is_beside_her = fate == Fate::Rescued && self.view.cell >= IN_ROOM_FROM;
        let his_rect =
            self.person(knight, icons::KNIGHT, room, if is_beside_her { BESIDE_HER } else { KNIGHTS_PLACE });
        match (his_rect, her_rect, self.scene.journey) {
            (_, Some(rect), _) if fate == Fate::Rescued => {
                self.draw(
                    drawings::HEART,
                    Rect::around(rect.point(0.62, -0.2), rect.width * 0.48, rect.width * 0.48),
                );
            }
            (Some(rect), _, Some(journey)) => self.health_bar(rect, journey),
            _ => {}
        }
    }

    pub(super) fn draw(&mut self, drawing: Drawing, rect: Rect) {
        let is_dark = self.palette.is_dark();
        for &(paint, path) in drawing {
            self.surface.shape(path, rect, if is_dark { paint.dark } else { paint.light });
        }
    }

    /// Gives where the figure stands, if it is in view.
    fn person(
        &mut self,
        drawing: Drawing,
        silhouette: &'static str,
        room: Rect,
        place: Point,
    ) -> Option<Rect> {
        let view = self.view;
        if !room.overlaps(view.rect(self.visible)) {
            return None;
        }
        let rect = if view.cell >= IN_ROOM_FROM {
            let side = room.width * if self.palette.is_plain { 0.27 } else { 0.33 };
            Rect::around(room.point(place.0, place.1), side, side)
        } else {
            self.badge(room, place.0)
        };
        if self.palette.is_plain {
            self.surface.shape(silhouette, rect, self.palette[Ink::Text]);
        } else {
            self.draw(drawing, rect);
        }
        Some(rect)
    }

    /// On a corner of the room, or on its middle in a heat map. Gives the space inside it.
    fn badge(&mut self, room: Rect, corner: f64) -> Rect {
        let view = self.view;
        let (side, corner) = if view.shows_numbers() {
            ((view.cell * 0.42).max(22.0), 0.5 + (corner - 0.5) * 1.45)
        } else {
            (30.0, 0.5)
        };
        let (x, y) = room.point(corner, corner);
        let inside =
            |along: f64, low: f64, high: f64| along.max(low + side / 2.0 - 9.0).min(high - side / 2.0);
        let badge = Rect::around(
            (inside(x, view.axes.0, view.width), inside(y, view.axes.1, view.height)),
            side,
            side,
        );
        self.surface.fill(badge, side / 2.0, self.palette[Ink::Surface]);
        badge.inset(side / 12.0)
    }

    fn health_bar(&mut self, knight: Rect, journey: Journey) {
        let share =
            self.moment.glide.map_or(journey.health as f64 / journey.most as f64, |glide| glide.health);
        let height = (knight.height * 0.13).max(6.0);
        let bar = Rect::around((knight.centre().0, knight.y - height * 0.3), knight.width.max(30.0), height);
        let ink = if share <= 0.25 { Ink::Danger } else { Ink::Good };
        self.surface.fill(bar.inset(-1.5), height, self.palette[Ink::Text]);
        self.surface.fill(bar, height / 2.0, self.palette[Ink::Surface]);
        if share > 0.0 {
            self.surface.fill(
                Rect { width: (bar.width * share).max(height), ..bar },
                height / 2.0,
                self.palette[ink],
            );
        }
    }
}
