//! The painter, and what it lays over the rooms: marks, routes and the numbers of rows and columns.

use super::{
    Align, Ink, Line, LineStyle, Mark, Moment, Palette, Point, Rect, Scene, Stroke, Surface, Type, Viewport,
    Within,
};
use crate::Position;
use crate::dungeon::Area;

pub(super) struct Painter<'a> {
    pub surface: &'a mut dyn Surface,
    pub scene: &'a Scene<'a>,
    pub view: &'a Viewport,
    pub palette: &'a Palette,
    pub visible: Area,
    pub moment: Moment,
}

impl Painter<'_> {
    pub(super) fn line_width(&self) -> f64 {
        (self.view.cell * 0.06).within(2.5, 9.0)
    }

    /// From a room's edge to its floor.
    pub(super) fn gap(&self) -> f64 {
        if self.palette.is_plain {
            (self.view.cell * 0.02).within(0.5, 3.0)
        } else {
            (self.view.cell * 0.032).within(1.0, 6.0).round()
        }
    }

    pub(super) fn in_each_room(&mut self, draw: impl Fn(&mut Self, Position)) {
        for at in self.visible.positions() {
            draw(self, at);
        }
    }

    /// Whether a need is being worked out in a room that is large enough to show it.
    pub(super) fn shows_dependency(&self) -> bool {
        self.view.shows_numbers() && self.scene.dependency.is_some()
    }

    pub(super) fn radius(&self) -> f64 {
        // Round corners are slow to fill, and on small rooms too slight to see.
        if self.view.cell < 40.0 { 0.0 } else { (self.view.cell * 0.08).min(12.0) }
    }

    pub(super) fn routes(&mut self) {
        for line in self.scene.lines.iter().rev() {
            self.route(line);
        }
    }

    fn route(&mut self, line: &Line) {
        let width = self.line_width();
        let is_other = line.style == LineStyle::Other;
        let beside =
            if line.style != LineStyle::Best && self.scene.lines.len() > 1 { width * 1.2 } else { 0.0 };
        let stops = line.route.stops();
        let depths =
            self.visible.first.depth().saturating_sub(1)..stops.len().min(self.visible.last.depth() + 2);
        let shown = stops.get(depths).unwrap_or(&[]);
        // Zoomed far out, many rooms share a pixel.
        let rooms_per_point = (2.0 / self.view.cell).ceil() as usize;
        let end = shown.last().filter(|_| rooms_per_point > 1);
        let points: Vec<Point> = shown
            .iter()
            .step_by(rooms_per_point)
            .chain(end)
            .map(|stop| self.view.room(stop.position).centre())
            .map(|(x, y)| (x - beside, y + beside))
            .collect();
        let colour = self.palette[line.style.ink()];
        if !self.view.shows_numbers() {
            self.surface.line(&points, Stroke::solid(self.palette[Ink::Surface], width + 3.0));
        }
        self.surface.line(
            &points,
            Stroke { colour, width: if is_other { width * 0.75 } else { width }, dashed: is_other },
        );
        if self.view.shows_figures() {
            for pair in points.windows(2) {
                let middle = (pair[0].0.midpoint(pair[1].0), pair[0].1.midpoint(pair[1].1));
                let heads_right = pair[1].0 > pair[0].0;
                self.chevron(middle, heads_right, width * 1.25, Stroke::solid(colour, width * 0.75));
            }
        }
    }

    pub(super) fn chevron(&mut self, (x, y): Point, heads_right: bool, reach: f64, stroke: Stroke) {
        let points = [(-0.4, -1.0), (0.6, 0.0), (-0.4, 1.0)].map(|(along, aside)| {
            if heads_right {
                (x + along * reach, y + aside * reach)
            } else {
                (x + aside * reach, y + along * reach)
            }
        });
        self.surface.line(&points, stroke);
    }

    pub(super) fn marks(&mut self) {
        let width = (self.view.cell * 0.035).within(2.0, 4.0);
        let radius = if self.palette.is_plain { self.radius() } else { 2.0 };
        if let Some(area) = self.scene.selection.filter(|area| area.first != area.last) {
            self.surface.outline(self.view.rect(area), radius, Stroke::solid(self.palette[Ink::Select], 2.0));
        }
        for &(at, mark) in self.scene.marks.iter().filter(|&&(at, _)| self.visible.contains(at)) {
            if mark == Mark::Read && (self.shows_dependency() || !self.view.shows_numbers()) {
                continue;
            }
            let rect = self.view.room(at).inset(self.gap() + width / 2.0).at_least(10.0);
            let dashed = mark == Mark::Read;
            let stroke = Stroke {
                colour: self.palette[mark.ink()],
                width: if dashed { width * 0.7 } else { width },
                dashed,
            };
            self.surface.outline(rect, radius * 0.8, stroke);
        }
    }

    pub(super) fn axes(&mut self) {
        let view = self.view;
        if !view.is_numbered() {
            return;
        }
        let wall = if self.palette.is_plain { 0.0 } else { self.gap() };
        let paper = self.palette[Ink::Surface];
        // Rooms scroll under the numbers.
        if view.scroll.0 > 0.0 {
            self.surface.fill(Rect { x: 0.0, y: 0.0, width: view.axes.0, height: view.height }, 0.0, paper);
        }
        if view.scroll.1 > 0.0 {
            self.surface.fill(Rect { x: 0.0, y: 0.0, width: view.width, height: view.axes.1 }, 0.0, paper);
        }
        let all = view.rect(view.size.area());
        let style = |align| Type { size: 12.0, weight: 400, align, colour: self.palette[Ink::Muted] };
        // The least round step that leaves `space` pixels between numbers.
        let step_for = |pitch: f64, space: f64| {
            [1, 2, 5, 10, 20, 50, 100, 200, 500]
                .into_iter()
                .find(|&step| step as f64 * pitch >= space)
                .unwrap_or(1000)
        };
        let step = step_for(view.cell, 12.0 + 8.0 * f64::from(self.visible.last.col.max(1).ilog10() + 1));
        for col in self.visible.cols().filter(|col| col % step == 0) {
            let x = view.room(Position::new(0, col)).centre().0;
            if x >= view.axes.0 {
                self.surface.text(
                    &col.to_string(),
                    (x, (all.y - wall).max(view.axes.1 - 2.0) - 10.0),
                    style(Align::Centre),
                );
            }
        }
        let step = step_for(view.cell, if view.shows_numbers() { 20.0 } else { 32.0 });
        for row in self.visible.rows().filter(|row| row % step == 0) {
            let y = view.room(Position::new(row, 0)).centre().1;
            if y >= view.axes.1 {
                self.surface.text(
                    &row.to_string(),
                    ((all.x - wall).max(view.axes.0 - 3.0) - 6.0, y),
                    style(Align::Right),
                );
            }
        }
    }
}
