//! All that changes or draws My code passes here, since the code for that is in the late part.

use super::{Code, CodeAction};
use crate::checking::Finding;
use crate::late::{Loaded, late};
use crate::picture::Scene;
use crate::state::document::Document;
use crate::state::effect::{Effects, Job, Ticket};
use crate::state::workspace::Workspace;

/// How far the late part has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Loading {
    #[default]
    NotAsked,
    Waiting,
    /// If the part is still not there, then the download failed.
    Ended,
}

/// What waits for the late part.
#[derive(Default)]
pub(crate) struct Gate {
    pub loading: Loading,
    /// Such as a Ctrl+Enter straight after a paste.
    early: Vec<CodeAction>,
}

impl Gate {
    pub(in crate::state) fn apply(&mut self, action: CodeAction) {
        if self.loading == Loading::Ended {
            self.loading = Loading::NotAsked;
        }
        self.early.push(action);
    }

    /// They were meant for code that is no longer in the editor.
    pub(in crate::state) fn forget_actions(&mut self) {
        self.early.clear();
    }

    pub(in crate::state) fn take_finding(code: &mut Code, ticket: Ticket, finding: Finding) {
        if let Some(loaded) = Loaded::now() {
            take_finding(loaded, code, ticket, finding);
        }
    }

    pub(in crate::state) fn tick(code: &mut Code) {
        if let Some(loaded) = Loaded::now() {
            tick(loaded, code);
        }
    }

    /// `usual` is what the workspace on screen would show.
    pub(in crate::state) fn scene<'a>(code: &'a Code, document: &'a Document, usual: Scene<'a>) -> Scene<'a> {
        match Loaded::now() {
            Some(loaded) => scene(loaded, code, document, usual),
            None => usual,
        }
    }

    /// Does what the user asked for and a slice of the view's work, and says whether none is left.
    pub(in crate::state) fn work(&mut self, code: &mut Code, own: &Workspace, effects: &mut Effects) -> bool {
        Loaded::now().is_none_or(|loaded| work(loaded, code, &mut self.early, own, effects))
    }

    pub(in crate::state) fn ask_for_late_part(&mut self, effects: &mut Effects) {
        if self.loading == Loading::NotAsked && Loaded::now().is_none() {
            self.loading = Loading::Waiting;
            effects.start(Job::LoadLate);
        }
    }
}

late!(
    "03",
    fn take_finding(code: &mut Code, ticket: Ticket, finding: Finding) {
        code.take_finding(ticket, finding);
    }
);

late!(
    "04",
    fn work(code: &mut Code, actions: &mut Vec<CodeAction>, own: &Workspace, effects: &mut Effects) -> bool {
        code.read_if_new();
        for action in actions.drain(..) {
            code.apply(action, effects);
        }
        code.work(own, effects)
    }
);

late!(
    "09",
    fn tick(code: &mut Code) {
        code.tick();
    }
);

late!(
    "0b",
    fn scene<'a>(code: &'a Code, document: &'a Document, usual: Scene<'a>) -> Scene<'a> {
        code.scene(document, usual)
    }
);
