//! A room's colour, and the heat map that is made of nothing else.

use super::{Colour, Ink, Palette, Pixels, Scene, Tint, Viewport, Within};
use crate::Position;
use crate::dungeon::Area;

/// Shades on each side of zero.
const SHADES: i32 = 32;
const RAMP: usize = 2 * SHADES as usize + 1;
/// Where the faded and the flashing copies of the ramp begin.
const FADED: usize = RAMP;
const FLASHING: usize = 2 * RAMP;
/// Past this many samples a side, a heat map costs more than it shows.
const MOST_SAMPLES: f64 = 360.0;

pub(super) struct Shading<'a> {
    scene: &'a Scene<'a>,
    /// Shades per unit of health.
    gain: f32,
    /// Ramps from the strongest demon to the strongest orb.
    colours: Vec<Colour>,
}

impl<'a> Shading<'a> {
    pub fn new(scene: &'a Scene<'a>, palette: &Palette) -> Self {
        let size = scene.dungeon.size();
        let mut shading = Self { scene, gain: 0.0, colours: Vec::new() };
        // A sample sets the scale, so that a large dungeon is not scanned for every frame.
        let samples = (0..size.rooms()).step_by((size.rooms() / 1024) | 1);
        shading.gain = SHADES as f32 / samples.map(|index| shading.amount(index).abs()).fold(5.0, f32::max);
        let (high, curve): (Ink, fn(f64) -> f64) = match scene.tint {
            Tint::Value => (Ink::OrbRoom, f64::sqrt),
            Tint::Need(_) => (Ink::NeedRoom, |share| share),
        };
        for (wash, share) in [(Ink::Surface, 0.0), (Ink::Surface, 0.72), (Ink::Flash, 0.5)] {
            shading.colours.extend((-SHADES..=SHADES).map(|shade| {
                let full = palette[if shade < 0 { Ink::DemonRoom } else { high }];
                palette[Ink::Room]
                    .mix(full, curve(f64::from(shade.abs()) / f64::from(SHADES)))
                    .mix(palette[wash], share)
            }));
        }
        shading
    }

    fn amount(&self, index: usize) -> f32 {
        match self.scene.tint {
            Tint::Value => self.scene.dungeon.rooms()[index] as f32,
            Tint::Need(solution) => (solution.needs()[index] - 1) as f32,
        }
    }

    /// `ramp` is 0, `FADED` or `FLASHING`.
    fn shade(&self, index: usize, ramp: usize) -> Colour {
        let shade = (self.amount(index) * self.gain + SHADES as f32 + 0.5) as usize;
        self.colours[ramp + if shade < RAMP { shade } else { RAMP - 1 }]
    }

    pub fn colour(&self, at: Position) -> Colour {
        self.shade(self.scene.dungeon.size().index(at), if self.scene.is_faded(at) { FADED } else { 0 })
    }

    /// The rooms of `area`, sampled to no more pixels than they take on screen.
    pub fn heat_map(&self, area: Area, view: &Viewport, flashing: bool) -> Pixels {
        let rect = view.rect(area);
        let sample = |lines: std::ops::Range<usize>, pixels: f64| -> Vec<usize> {
            let count = lines.len().min(pixels.within(1.0, MOST_SAMPLES) as usize);
            (0..count).map(|index| lines.start + (2 * index + 1) * lines.len() / (2 * count)).collect()
        };
        let (rows, cols) = (sample(area.rows(), rect.height), sample(area.cols(), rect.width));
        let mut pixels = vec![[0; 4]; rows.len() * cols.len()];
        for (&row, line) in rows.iter().zip(pixels.chunks_exact_mut(cols.len())) {
            let changed = self.scene.changed.filter(|_| flashing);
            let mut index = 0;
            while index < line.len() {
                let col = cols[index];
                let ramp = match &self.scene.faded {
                    Some(faded) if faded(Position { row, col }) => FADED,
                    _ if matches!(changed, Some((changed, _)) if changed.contains(Position { row, col })) => {
                        FLASHING
                    }
                    _ => 0,
                };
                let Colour([red, green, blue]) = self.shade(row * view.size.cols + col, ramp);
                line[index] = [red, green, blue, 255];
                index += 1;
            }
        }
        Pixels { width: cols.len(), height: rows.len(), bytes: pixels.into_flattened() }
    }
}
