//! The views. Each has one purpose.

pub(crate) mod class;
pub(crate) mod code;
pub(crate) mod course;
pub(crate) mod homework;
pub(crate) mod practice;
pub(crate) mod slides;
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
    Slides,
    Class,
    Homework,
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
            Self::Slides => "slides",
            Self::Class => "class",
            Self::Homework => "homework",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|view| view.id() == id)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Explore => "Explore",
            Self::Lesson => "Learn",
            Self::Steps => "Steps",
            Self::Practice => "Practice",
            Self::Code => "My code",
            Self::Mistakes => "Mistakes",
            Self::Worksheets => "Worksheets",
            Self::Slides => "Slides",
            Self::Class => "My class",
            Self::Homework => "Homework",
        }
    }

    /// Its name in the navigation, if it is there.
    pub fn tab(self) -> Option<&'static str> {
        match self {
            Self::Explore | Self::Lesson | Self::Steps | Self::Practice | Self::Code => Some(self.name()),
            Self::Mistakes | Self::Worksheets | Self::Slides | Self::Class | Self::Homework => None,
        }
    }

    /// The view whose tab is marked while this one is open.
    pub fn marked(self) -> Self {
        match self {
            Self::Mistakes | Self::Homework => Self::Code,
            Self::Slides => Self::Steps,
            other => other,
        }
    }
}
