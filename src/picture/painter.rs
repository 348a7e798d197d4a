//! Draws a scene, layer by layer.

use super::heat::Shading;
use super::{
    Align, Ink, Line, LineStyle, Mark, Palette, Point, Rect, Scene, Stroke, Surface, Type, Viewport, Within,
    icons,
};
use crate::Position;
use crate::dungeon::Area;

/// How long changed needs stay marked.
pub(crate) const FLASH_MS: f64 = 1100.0;

pub(super) struct Painter<'a> {
    pub surface: &'a mut dyn Surface,
    pub scene: &'a Scene<'a>,
    pub view: &'a Viewport,
    pub palette: &'a Palette,
    pub visible: Area,
    /// How far the flash on changed needs has run, from 0 to 1.
    pub flash: Option<f64>,
}

pub(crate) fn paint(
    surface: &mut dyn Surface,
    scene: &Scene,
    view: &Viewport,
    palette: &Palette,
    flash: Option<f64>,
) {
    surface.fill(Rect { x: 0.0, y: 0.0, width: view.width, height: view.height }, 0.0, palette[Ink::Surface]);
    let shading = Shading::new(scene, palette);
    let mut painter = Painter { surface, scene, view, palette, visible: view.visible(), flash };
    if view.shows_numbers() {
        painter.tiles(&shading);
    } else {
        let pixels = shading.heat_map(painter.visible, view, flash.is_some());
        painter.surface.pixels(&pixels, view.rect(painter.visible));
    }
    painter.marks();
    for line in scene.lines.iter().rev() {
        painter.route(line);
    }
    if view.shows_numbers() {
        painter.contents();
    }
    painter.person(icons::KNIGHT, scene.knight, 0.19);
    painter.person(icons::PRINCESS, view.size.last(), 0.81);
    if view.is_numbered() {
        painter.axes();
    }
}

impl Painter<'_> {
    pub(super) fn line_width(&self) -> f64 {
        (self.view.cell * 0.06).within(2.5, 9.0)
    }

    pub(super) fn gap(&self) -> f64 {
        (self.view.cell * 0.02).within(0.5, 3.0)
    }

    pub(super) fn radius(&self) -> f64 {
        // Round corners are slow to fill, and on small rooms too slight to see.
        if self.view.cell < 40.0 { 0.0 } else { (self.view.cell * 0.08).min(12.0) }
    }

    fn route(&mut self, line: &Line) {
        let width = self.line_width();
        let is_other = line.style == LineStyle::Other;
        let beside = if is_other && self.scene.lines.len() > 1 { width * 1.2 } else { 0.0 };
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
        let colour = self.palette[if is_other { Ink::Other } else { Ink::Route }];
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

    fn marks(&mut self) {
        let width = (self.view.cell * 0.035).within(2.0, 4.0);
        let radius = self.radius();
        if let Some(area) = self.scene.selection.filter(|area| area.first != area.last) {
            self.surface.outline(self.view.rect(area), radius, Stroke::solid(self.palette[Ink::Select], 2.0));
        }
        for &(at, mark) in self.scene.marks.iter().filter(|&&(at, _)| self.visible.contains(at)) {
            if mark == Mark::Read && !self.view.shows_numbers() {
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

    /// The knight or the princess, in a corner of the room, or on a badge where rooms are small.
    fn person(&mut self, path: &'static str, at: Position, corner: f64) {
        if !self.visible.contains(at) {
            return;
        }
        let room = self.view.room(at);
        let rect = if self.view.cell >= 56.0 {
            Rect::around(room.point(corner, corner), room.width * 0.27, room.height * 0.27)
        } else {
            let (side, corner) = if self.view.shows_numbers() {
                (18.0, 0.5 + (corner - 0.5) * (2.1 - self.view.cell / 62.0))
            } else {
                (24.0, 0.5)
            };
            let (x, y) = room.point(corner, corner);
            let inside =
                |along: f64, low: f64, high: f64| along.max(low + side / 2.0 - 9.0).min(high - side / 2.0);
            let centre =
                (inside(x, self.view.axes.0, self.view.width), inside(y, self.view.axes.1, self.view.height));
            let badge = Rect::around(centre, side, side);
            self.surface.fill(badge, side / 2.0, self.palette[Ink::Surface]);
            badge.inset(side / 8.0)
        };
        self.surface.shape(path, rect, self.palette[Ink::Text]);
    }

    fn axes(&mut self) {
        let view = self.view;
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
                self.surface.text(&col.to_string(), (x, all.y.max(view.axes.1) - 10.0), style(Align::Centre));
            }
        }
        let step = step_for(view.cell, if view.shows_numbers() { 20.0 } else { 32.0 });
        for row in self.visible.rows().filter(|row| row % step == 0) {
            let y = view.room(Position::new(row, 0)).centre().1;
            if y >= view.axes.1 {
                self.surface.text(&row.to_string(), (all.x.max(view.axes.0) - 6.0, y), style(Align::Right));
            }
        }
    }
}
