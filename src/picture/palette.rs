//! The board's colours. Their values come from the style sheet.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    pub fn mix(self, other: Self, share: f64) -> Self {
        let blend = |own: u8, other: u8| (f64::from(own) + (f64::from(other) - f64::from(own)) * share) as u8;
        Self([0, 1, 2].map(|channel| blend(self.0[channel], other.0[channel])))
    }

    pub fn css(self) -> String {
        let digits = self.0.into_iter().flat_map(|channel| [channel >> 4, channel & 15]);
        std::iter::once('#').chain(digits.filter_map(|digit| char::from_digit(digit.into(), 16))).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
    Surface,
    Room,
    Text,
    Muted,
    DemonRoom,
    OrbRoom,
    NeedRoom,
    Demon,
    Orb,
    Need,
    Route,
    Other,
    Select,
    Flash,
    Danger,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Palette(pub [Colour; 15]);

impl Palette {
    /// Black on white.
    pub fn print() -> Self {
        let mut palette = Self::default();
        for paper in [Ink::Surface, Ink::Room, Ink::DemonRoom, Ink::OrbRoom] {
            palette.0[paper as usize] = Colour([255; 3]);
        }
        palette
    }

    /// The CSS variable of each [`Ink`], in order.
    pub const VARIABLES: [&str; 15] = [
        "surface",
        "room",
        "text",
        "muted",
        "demon-room",
        "orb-room",
        "need-room",
        "demon",
        "orb",
        "need",
        "route",
        "other",
        "select",
        "flash",
        "danger",
    ];
}

impl std::ops::Index<Ink> for Palette {
    type Output = Colour;

    fn index(&self, ink: Ink) -> &Colour {
        &self.0[ink as usize]
    }
}
