//! Keys that work wherever the focus is, unless the element there has its own use for them.

use super::mistakes::Inquire;
use super::practice::{Play, Task};
use super::teach::Reveal;
use super::walk::Stride;
use super::why::{Ask, Why};
use super::{Action, Input, Key, Panel, State, Travel, View, steps};

impl State {
    pub fn shortcut(&self, key: &Key) -> Option<Action> {
        Some(match (key.name.as_str(), key.command) {
            ("Escape", _) if self.panel.is_some() => Action::Show(None),
            ("Escape", _) if self.presenting => Action::Present(false),
            _ if self.panel.is_some_and(|panel| !panel.is_menu()) => return None,
            ("z" | "Z", true) if !key.shift => Action::Travel(Travel::Undo),
            ("z" | "Z" | "y" | "Y", true) => Action::Travel(Travel::Redo),
            ("?", false) => Action::Show(Some(Panel::Keys)),
            ("PageDown" | "PageUp", false) if self.presenting => self.click(key.name == "PageDown")?,
            _ => return self.view_shortcut(key),
        })
    }

    fn view_shortcut(&self, key: &Key) -> Option<Action> {
        let stride = || Stride::from_input(&Input::Key(key.clone()));
        match (self.tools(), &self.why, self.practice.task()) {
            (View::Steps, ..) => steps::shortcut(key).map(Action::Step),
            (View::Explore, Why::OwnRoute(_), _) => stride().map(|stride| Action::Ask(Ask::Stride(stride))),
            (View::Practice, _, Some(Task::Knight(_))) => {
                stride().map(|stride| Action::Play(Play::Stride(stride)))
            }
            _ => None,
        }
    }

    /// A presenter's clicker reveals what is hidden, then steps, then turns the pages of the lesson or the mistakes.
    fn click(&self, forwards: bool) -> Option<Action> {
        let can_step = self.tools() == View::Steps
            && if forwards { !self.stepper.is_at_end() } else { self.stepper.wanted > 0 };
        Some(match self.reveal {
            Some(stage) if forwards && stage < Reveal::Table => Action::Reveal(self.next_reveal()),
            _ if can_step => Action::Step(if forwards { steps::Step::Forward } else { steps::Step::Back }),
            _ if self.view == View::Lesson => {
                Action::Chapter(self.lesson.index.checked_add_signed(if forwards { 1 } else { -1 })?)
            }
            _ if self.view == View::Mistakes && self.shows(Reveal::Table) => {
                Action::Inquire(Inquire::Open(self.inquiry.page.turned(forwards)))
            }
            Some(stage) if !forwards => Action::Reveal(Some(stage.previous())),
            _ => return None,
        })
    }
}
