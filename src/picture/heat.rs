//! A room's colour, and the heat map that is made of nothing else.

use super::{Colour, Ink, Palette, Pixels, Scene, Tint, Viewport};
use crate::Position;
use crate::dungeon::Area;

/// Shades on each side of zero.
const SHADES: i64 = 32;
/// Past this many samples a side, a heat map costs more than it shows.
const MOST_SAMPLES: f64 = 512.0;

pub(super) struct Shading<'a> {
    scene: &'a Scene<'a>,
    /// Shades per unit of health.
    gain: f64,
    /// From the strongest demon to the strongest orb; then the same again, faded.
    colours: Vec<Colour>,
}

impl<'a> Shading<'a> {
    pub fn new(scene: &'a Scene<'a>, palette: &Palette) -> Self {
        let size = scene.dungeon.size();
        let mut shading = Self { scene, gain: 0.0, colours: Vec::new() };
        // A sample sets the scale, so that a large dungeon is not scanned for every frame.
        let samples = (0..size.rooms()).step_by((size.rooms() / 4096) | 1);
        let strongest = samples.map(|index| shading.amount(index).abs()).fold(5, i64::max);
        shading.gain = SHADES as f64 / strongest as f64;
        let (high, curve): (Ink, fn(f64) -> f64) = match scene.tint {
            Tint::Value => (Ink::OrbRoom, f64::sqrt),
            Tint::Need(_) => (Ink::NeedRoom, |share| share),
        };
        for fade in [0.0, 0.72] {
            shading.colours.extend((-SHADES..=SHADES).map(|shade| {
                let full = palette[if shade < 0 { Ink::DemonRoom } else { high }];
                palette[Ink::Room]
                    .mix(full, curve(shade.abs() as f64 / SHADES as f64))
                    .mix(palette[Ink::Surface], fade)
            }));
        }
        shading
    }

    #[inline]
    fn amount(&self, index: usize) -> i64 {
        match self.scene.tint {
            Tint::Value => self.scene.dungeon.rooms()[index].into(),
            Tint::Need(solution) => i64::from(solution.needs()[index]) - 1,
        }
    }

    #[inline]
    fn shade(&self, index: usize, faded: bool) -> Colour {
        let shade = (self.amount(index) as f64 * self.gain) as i64;
        self.colours[(shade.clamp(-SHADES, SHADES) + SHADES) as usize
            + if faded { 2 * SHADES as usize + 1 } else { 0 }]
    }

    pub fn colour(&self, at: Position) -> Colour {
        self.shade(self.scene.dungeon.size().index(at), self.scene.is_faded(at))
    }

    /// The rooms of `area`, sampled to no more pixels than they take on screen.
    pub fn heat_map(&self, area: Area, view: &Viewport, flash: Option<(Colour, f64)>) -> Pixels {
        let rect = view.rect(area);
        let sample = |lines: std::ops::Range<usize>, pixels: f64| -> Vec<usize> {
            let count = lines.len().min(pixels.clamp(1.0, MOST_SAMPLES) as usize);
            (0..count).map(|index| lines.start + (2 * index + 1) * lines.len() / (2 * count)).collect()
        };
        let (rows, cols) = (sample(area.rows(), rect.height), sample(area.cols(), rect.width));
        let flash = flash.zip(self.scene.changed);
        let mut bytes = vec![255; rows.len() * cols.len() * 4];
        for (&row, line) in rows.iter().zip(bytes.chunks_exact_mut(cols.len() * 4)) {
            let start = row * view.size.cols;
            for (&col, pixel) in cols.iter().zip(line.chunks_exact_mut(4)) {
                let at = Position::new(row, col);
                let mut colour = self.shade(start + col, self.scene.is_faded(at));
                if let Some(((ink, strength), (changed, _))) = flash
                    && changed.contains(at)
                {
                    colour = colour.mix(ink, strength);
                }
                pixel[..3].copy_from_slice(&colour.0);
            }
        }
        Pixels { width: cols.len(), height: rows.len(), bytes }
    }
}
