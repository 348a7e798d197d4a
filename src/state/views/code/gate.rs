//! All that changes My code passes here, since the code for that is in the late part.

use super::{Code, CodeAction};
use crate::checking::Finding;
use crate::late::{Loaded, late};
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

    /// Does what the user asked for and a slice of the view's work, and says whether none is left.
    pub(in crate::state) fn work(&mut self, code: &mut Code, own: &Workspace, effects: &mut Effects) -> bool {
        if let Some(loaded) = Loaded::now() {
            return work(loaded, code, &mut self.early, own, effects);
        }
        self.ask_for_late_part(effects);
        true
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
