//! What the boards show, and what input means. Input is always read against the state as it is at
//! that moment, never against what was last drawn, so keys and pointers keep their order.

use super::State;
use super::action::Action;
use super::history::Travel;
use super::input::{Input, Key};
use super::panel::Dialog;
use super::reveal::Reveal;
use super::tools::explore;
use super::tools::mistakes::MistakesAction;
use super::tools::steps::{self, StepAction};
use super::views::View;
use super::views::code::{Code, CodeAction};
use super::views::course::Lesson;
use super::workspace::Tool;
use crate::picture::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    Main,
    /// Beside it, what a mistaken method makes of the same dungeon.
    Mistaken,
}

impl State {
    pub fn scene(&self, board: Board) -> Scene<'_> {
        let workspace = self.workspace();
        let (document, code) = (&workspace.document, self.shown_code());
        let usual = || {
            let lesson = self.course.shown().filter(|_| self.view == View::Lesson);
            lesson.and_then(Lesson::illustration).unwrap_or_else(|| workspace.scene(self.shown_settings()))
        };
        let scene = match (board, code) {
            (Board::Main, Some(code)) => code.scene(document, usual()),
            (Board::Main, None) => usual(),
            (Board::Mistaken, _) => match code.and_then(Code::shown_room_hint) {
                Some(hint) => hint.own_scene(document),
                None => workspace.mistakes.wrong_scene(document),
            },
        };
        // An exercise shows only what was earned as it is.
        let scene = if workspace.task().is_some() { scene } else { self.veiled(scene) };
        Scene { large_figures: self.presenting, ..scene }
    }

    /// The dungeon on screen with its needs and route, as far as they are revealed.
    pub fn solved_scene(&self) -> Scene<'_> {
        self.veiled(explore::solved(&self.workspace().document, self.shown_settings()))
    }

    /// The one switch that everything which gives the answer away passes.
    pub fn shows(&self, stage: Reveal) -> bool {
        self.reveal.is_none_or(|reveal| reveal >= stage)
    }

    pub fn veiled<'a>(&self, scene: Scene<'a>) -> Scene<'a> {
        self.reveal.unwrap_or(Reveal::Table).veil(scene)
    }

    /// Steps show nothing of the answer or the route until their end, so there the table comes next.
    pub fn next_reveal(&self) -> Option<Reveal> {
        let next = self.reveal?.next()?;
        let workspace = self.workspace();
        let is_stepping = matches!(workspace.tool, Tool::Steps) && !workspace.stepper.is_at_end();
        Some(if is_stepping { Reveal::Table } else { next })
    }

    /// What input on a board means.
    pub fn controls(&self, board: Board, input: Input) -> Option<Action> {
        // A clicker's third button, for a blank screen, sends `b` or `.`.
        let is_clicker = self.presenting
            && matches!(&input, Input::Key(key) if matches!(key.name.as_str(), "PageUp" | "PageDown" | "b" | "."));
        if board != Board::Main || is_clicker {
            return None;
        }
        if let Input::Press { at, .. } | Input::Tap(at) = input
            && self.is_tracing()
            && !self.is_at_home()
        {
            return Some(CodeAction::Step(StepAction::ToRoom(at)).into());
        }
        self.workspace().controls(input).map(Action::Tool)
    }

    /// Keys that work wherever the focus is, unless the element there has its own use for them.
    pub fn shortcut(&self, key: &Key) -> Option<Action> {
        Some(match (key.name.as_str(), key.command) {
            ("Escape", _) if self.panel.is_some() => Action::Show(None),
            ("Escape", _) if self.presenting => Action::Present(false),
            _ if self.dialog().is_some() => return None,
            ("z" | "Z", true) if !key.shift => Action::Travel(Travel::Undo),
            ("z" | "Z" | "y" | "Y", true) => Action::Travel(Travel::Redo),
            ("Enter", true) if self.shown_code().is_some() => CodeAction::Check.into(),
            ("?", false) => Dialog::Keys.into(),
            _ if self.is_tracing() => CodeAction::Step(steps::shortcut(key)?).into(),
            ("PageDown" | "PageUp", false) if self.presenting => self.click(key.name == "PageDown")?,
            _ => self.workspace().shortcut(key)?.into(),
        })
    }

    fn is_tracing(&self) -> bool {
        self.shown_code().is_some_and(|code| code.tracer().is_some())
    }

    /// A presenter's clicker reveals what is hidden, then steps, then turns the pages of the lesson or the mistakes.
    fn click(&self, forwards: bool) -> Option<Action> {
        let workspace = self.workspace();
        let can_step = matches!(workspace.tool, Tool::Steps)
            && if forwards { !workspace.stepper.is_at_end() } else { workspace.stepper.wanted > 0 };
        Some(match self.reveal {
            Some(stage) if forwards && stage < Reveal::Table => Action::Reveal(self.next_reveal()),
            _ if can_step && forwards => StepAction::Forward.into(),
            _ if can_step => StepAction::Back.into(),
            _ if self.view == View::Lesson => self.course.turn(forwards)?.into(),
            _ if self.view == View::Mistakes && self.shows(Reveal::Table) => {
                MistakesAction::Open(workspace.mistakes.page.turned(forwards)).into()
            }
            Some(stage) if !forwards => Action::Reveal(Some(stage.previous())),
            _ => return None,
        })
    }
}
