//! The board's colours. Their values come from the style sheet.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    pub fn mix(self, other: Self, share: f64) -> Self {
        let blend = |own: u8, other: u8| (f64::from(own) + (f64::from(other) - f64::from(own)) * share) as u8;
        Self([0, 1, 2].map(|channel| blend(self.0[channel], other.0[channel])))
    }

    pub fn css(self) -> String {
        let [red, green, blue] = self.0;
        format!("#{red:02x}{green:02x}{blue:02x}")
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
pub(crate) struct Palette {
    surface: Colour,
    room: Colour,
    text: Colour,
    muted: Colour,
    demon_room: Colour,
    orb_room: Colour,
    need_room: Colour,
    demon: Colour,
    orb: Colour,
    need: Colour,
    route: Colour,
    other: Colour,
    select: Colour,
    flash: Colour,
    danger: Colour,
}

impl Palette {
    /// Black on white.
    pub fn print() -> Self {
        let white = Colour([255; 3]);
        Self { surface: white, room: white, demon_room: white, orb_room: white, ..Self::default() }
    }

    /// `variable` gives the colour of the CSS variable with that name.
    pub fn from_variables(mut variable: impl FnMut(&str) -> Colour) -> Self {
        Self {
            surface: variable("surface"),
            room: variable("room"),
            text: variable("text"),
            muted: variable("muted"),
            demon_room: variable("demon-room"),
            orb_room: variable("orb-room"),
            need_room: variable("need-room"),
            demon: variable("demon"),
            orb: variable("orb"),
            need: variable("need"),
            route: variable("route"),
            other: variable("other"),
            select: variable("select"),
            flash: variable("flash"),
            danger: variable("danger"),
        }
    }
}

impl std::ops::Index<Ink> for Palette {
    type Output = Colour;

    fn index(&self, ink: Ink) -> &Colour {
        match ink {
            Ink::Surface => &self.surface,
            Ink::Room => &self.room,
            Ink::Text => &self.text,
            Ink::Muted => &self.muted,
            Ink::DemonRoom => &self.demon_room,
            Ink::OrbRoom => &self.orb_room,
            Ink::NeedRoom => &self.need_room,
            Ink::Demon => &self.demon,
            Ink::Orb => &self.orb,
            Ink::Need => &self.need,
            Ink::Route => &self.route,
            Ink::Other => &self.other,
            Ink::Select => &self.select,
            Ink::Flash => &self.flash,
            Ink::Danger => &self.danger,
        }
    }
}
