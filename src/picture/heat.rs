//! A room's colour, and the heat map that is made of nothing else.

use super::{Colour, Ink, Palette, Pixels, Scene, Subject, Tint, Viewport, Within};
use crate::Position;
use crate::dungeon::{Area, Problem};

/// Shades on each side of zero.
const SHADES: i32 = 32;
const RAMP_LENGTH: usize = 2 * SHADES as usize + 1;
/// Past this many samples a side, a heat map costs more than it shows.
const MOST_SAMPLES: f64 = 360.0;

/// The shades from the strongest demon to the strongest orb.
type Ramp = [Colour; RAMP_LENGTH];

pub(super) struct Shading<'a> {
    scene: &'a Scene<'a>,
    /// Shades per unit of health.
    gain: f32,
    plain: Ramp,
    faded: Ramp,
    flashing: Ramp,
}

impl<'a> Shading<'a> {
    pub fn new(scene: &'a Scene<'a>, palette: &Palette) -> Self {
        let rooms = scene.dungeon.size().rooms();
        // A sample sets the scale, so that a large dungeon is not scanned for every frame.
        let samples = (0..rooms).step_by((rooms / 1024) | 1);
        let strongest = samples.map(|index| amount(scene, index).abs()).fold(5.0, f32::max);
        let plain: Ramp = std::array::from_fn(|index| {
            let shade = index as i32 - SHADES;
            let strength = f64::from(shade.abs()) / f64::from(SHADES);
            let (positive, share) = match scene.tint {
                // Where the table is the subject, the rooms' values step back.
                Tint::Value if scene.subject == Subject::Table => (Ink::OrbRoom, strength.sqrt() * 0.55),
                Tint::Value => (Ink::OrbRoom, strength.sqrt()),
                Tint::Need(_) => (Ink::NeedRoom, strength),
            };
            let ink = if shade < 0 { Ink::DemonRoom } else { positive };
            palette[Ink::Room].mix(palette[ink], share)
        });
        Self {
            scene,
            gain: SHADES as f32 / strongest,
            plain,
            faded: plain.map(|colour| colour.mix(palette[Ink::Surface], 0.72)),
            flashing: plain.map(|colour| colour.mix(palette[Ink::Flash], 0.5)),
        }
    }

    fn shade(&self, index: usize, ramp: &Ramp) -> Colour {
        let shade = (amount(self.scene, index) * self.gain + SHADES as f32 + 0.5) as usize;
        ramp[if shade < RAMP_LENGTH { shade } else { RAMP_LENGTH - 1 }]
    }

    pub fn colour(&self, at: Position) -> Colour {
        let ramp = if self.scene.is_faded(at) { &self.faded } else { &self.plain };
        self.shade(self.scene.dungeon.size().index(at), ramp)
    }

    /// The rooms of `area`, sampled to no more pixels than they take on screen.
    pub fn heat_map(&self, area: Area, view: &Viewport, flashing: bool) -> Pixels {
        let rect = view.rect(area);
        let sample = |lines: std::ops::Range<usize>, pixels: f64| -> Vec<usize> {
            let count = lines.len().min(pixels.within(1.0, MOST_SAMPLES) as usize);
            (0..count).map(|index| lines.start + (2 * index + 1) * lines.len() / (2 * count)).collect()
        };
        let rows = sample(area.rows(), rect.height);
        let cols = sample(area.cols(), rect.width);
        let mut pixels = vec![[0; 4]; rows.len() * cols.len()];
        let changed = self.scene.changed.filter(|_| flashing);
        for (&row, line) in rows.iter().zip(pixels.chunks_exact_mut(cols.len())) {
            let mut index = 0;
            while index < line.len() {
                let col = cols[index];
                let at = Position { row, col };
                let ramp = match (&self.scene.faded, changed) {
                    (Some(is_faded), _) if is_faded(at) => &self.faded,
                    (_, Some((changed, _))) if changed.contains(at) => &self.flashing,
                    _ => &self.plain,
                };
                let Colour([red, green, blue]) = self.shade(row * view.size.cols + col, ramp);
                line[index] = [red, green, blue, 255];
                index += 1;
            }
        }
        Pixels { width: cols.len(), height: rows.len(), bytes: pixels.into_flattened() }
    }
}

/// What a room's colour stands for: its value, or how far its need is above the least.
fn amount(scene: &Scene, index: usize) -> f32 {
    match scene.tint {
        Tint::Value => match scene.puzzle {
            Problem::Dungeon => scene.dungeon.rooms()[index] as f32,
            Problem::UniquePaths => 0.0,
            Problem::MinPathSum => -scene.dungeon.rooms()[index] as f32,
        },
        Tint::Need(solution) => (solution.needs()[index] - 1) as f32,
    }
}
