//! Everything that can happen to the state.

use super::editor::Edit;
use super::export::Export;
use super::import::Import;
use super::mistakes::Inquire;
use super::practice::{Play, Setup};
use super::steps::Step;
use super::teach::{Reveal, Worksheets};
use super::why::Ask;
use super::{Notice, Progress, Settings, Shelved, Travel, View};
use crate::dungeon::random::Recipe;
use crate::{Dungeon, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Edit(Edit),
    Travel(Travel),
    Go(View),
    Step(Step),
    Ask(Ask),
    Inquire(Inquire),
    Practise(Setup),
    Play(Play),
    Chapter(usize),
    /// To the chapter's quiz.
    Reply(i64),
    /// Replaces the learner's progress.
    Recall(Progress),
    /// `None` stops hiding.
    Reveal(Option<Reveal>),
    Present(bool),
    MakeSheets(Worksheets),
    /// Time for another slice of long work.
    Work,
    Open(Dungeon, Option<Recipe>),
    Generate(Recipe),
    /// A link's fragment.
    Follow(String),
    /// The same, but the dungeon stays.
    SetScene(String),
    /// The first dungeon is in place: there is nothing before it to undo to.
    Begin,
    Import(Import),
    Shelve(Vec<Shelved>),
    ChooseExport(Export),
    Notify(Notice),
    /// Lights a room on the board and the chart.
    Light(Option<Position>),
    Set(Settings),
    Show(Option<Panel>),
    Fail(String),
    DismissError,
    DismissNotice(usize),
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
    Import,
    Export,
    Recent,
    Share,
    AlgorithmMenu,
    Costs,
    TestSet,
    TeachMenu,
    Embed,
}

impl Panel {
    pub fn is_menu(self) -> bool {
        matches!(
            self,
            Self::DungeonMenu | Self::ShapeMenu | Self::DisplayMenu | Self::AlgorithmMenu | Self::TeachMenu
        )
    }
}

impl Action {
    /// Whether the user has turned to something new, which closes panels and clears messages.
    pub(super) fn moves_on(&self) -> bool {
        match self {
            Self::Edit(edit) => *edit != Edit::Leave,
            Self::Import(import) => {
                !matches!(import, Import::Type(_) | Import::Read(..) | Import::StopReading)
            }
            Self::Step(step) => *step != Step::Tick,
            Self::Ask(ask) => *ask != Ask::Tick,
            Self::Work
            | Self::Begin
            | Self::Shelve(_)
            | Self::ChooseExport(_)
            | Self::Notify(_)
            | Self::Light(_)
            | Self::Set(_)
            | Self::Recall(_)
            | Self::Fail(_)
            | Self::DismissError
            | Self::DismissNotice(_) => false,
            _ => true,
        }
    }
}
