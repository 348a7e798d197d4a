//! The views. Each has one purpose.

pub(crate) mod lesson;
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
            Self::Mistakes => Some("My answer is wrong"),
            Self::Worksheets => None,
        }
    }
}
