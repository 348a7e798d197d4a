//! The views. Each has one purpose.

pub(crate) mod code;
pub(crate) mod course;
pub(crate) mod practice;
pub(crate) mod worksheets;

use strum::VariantArray;

/// In the order of the navigation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub(crate) enum View {
    #[default]
    Explore,
    Lesson,
    Steps,
    Practice,
    Code,
    Mistakes,
    Worksheets,
}

impl View {
    /// Its name in links.
    pub fn id(self) -> &'static str {
        match self {
            Self::Explore => "explore",
            Self::Lesson => "lesson",
            Self::Steps => "steps",
            Self::Practice => "practice",
            Self::Code => "code",
            Self::Mistakes => "mistakes",
            Self::Worksheets => "worksheets",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|view| view.id() == id)
    }

    /// Its name in the navigation, if it is there.
    pub fn tab(self) -> Option<&'static str> {
        match self {
            Self::Explore => Some("Explore"),
            Self::Lesson => Some("Learn"),
            Self::Steps => Some("Steps"),
            Self::Practice => Some("Practice"),
            Self::Code => Some("My code"),
            Self::Mistakes | Self::Worksheets => None,
        }
    }

    /// The view whose tab is marked while this one is open.
    pub fn marked(self) -> Self {
        if self == Self::Mistakes { Self::Code } else { self }
    }
}
