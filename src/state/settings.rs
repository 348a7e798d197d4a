//! How the user likes things shown.

use crate::algorithms::listing::Language;
use crate::text::params::Params;
use crate::text::stored::new_record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];

    pub fn id(self) -> &'static str {
        ["system", "light", "dark"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub arrows: bool,
    pub colour_by_need: bool,
    pub theme: Theme,
    pub language: Language,
}

impl Settings {
    /// With the board shown as a link or a stored record asks.
    pub fn with_display(self, params: &Params) -> Self {
        Self {
            arrows: params.get("arrows").map_or(self.arrows, |_| params.is_on("arrows")),
            colour_by_need: params.get("colour").map_or(self.colour_by_need, |colour| colour == "need"),
            ..self
        }
    }

    pub fn add_display(self, params: &mut Params) {
        params.add_if(self.arrows, "arrows", 1);
        params.add_if(self.colour_by_need, "colour", "need");
    }

    pub fn from_record(record: &Params) -> Self {
        let theme = Theme::ALL.into_iter().find(|theme| record.get("theme") == Some(theme.id()));
        let language = record.get("language").and_then(Language::from_id).unwrap_or_default();
        Self { theme: theme.unwrap_or_default(), language, ..Self::default().with_display(record) }
    }

    pub fn record(self) -> Params {
        let mut record = new_record();
        self.add_display(&mut record);
        record.add("theme", self.theme.id());
        record.add("language", self.language.id());
        record
    }
}
