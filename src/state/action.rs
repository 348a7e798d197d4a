//! Everything that can happen to the state.

use super::editor::Edit;
use super::{Settings, Travel};
use crate::dungeon::random::Recipe;
use crate::{Dungeon, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Edit(Edit),
    Travel(Travel),
    Open(Dungeon),
    Generate(Recipe),
    /// A link's fragment.
    Follow(String),
    /// Lights a room on the board and the chart.
    Light(Option<Position>),
    Set(Settings),
    Show(Option<Panel>),
    Fail(String),
    Dismiss,
}

impl From<Edit> for Action {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

/// A menu or a dialog. One is open at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    DungeonMenu,
    ShapeMenu,
    DisplayMenu,
    Gallery,
    Random,
    Size,
    Keys,
}

impl Panel {
    pub fn is_menu(self) -> bool {
        matches!(self, Self::DungeonMenu | Self::ShapeMenu | Self::DisplayMenu)
    }
}

impl Action {
    /// Whether the user has turned to something new, which closes panels and clears messages.
    pub(super) fn moves_on(&self) -> bool {
        !matches!(
            self,
            Self::Light(_) | Self::Set(_) | Self::Fail(_) | Self::Dismiss | Self::Edit(Edit::Leave)
        )
    }
}
