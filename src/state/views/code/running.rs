//! Starting a check, and taking in what the runs have found.

use super::{Code, Failing, Hints, Judgement, Live, Shown, Status, example};
use crate::checking::round_trip::RoundTrip;
use crate::checking::runner::Progress;
use crate::checking::verdict::Obstacle;
use crate::checking::{Finding, Job, Program, Verdict, runs_in_page};
use crate::dungeon::Problem;
use crate::state::effect::{Effects, Ticket};
use crate::state::tools::why::Proof;
use crate::state::workspace::Workspace;
use crate::teaching::course::BLANK;

impl Code {
    pub(super) fn check(&mut self, may_download: bool, effects: &mut Effects) {
        self.stop(effects);
        self.live = Live::default();
        self.hints = Hints::default();
        self.checked = Some(self.draft.clone());
        self.failing = None;
        self.shown = Shown::Own;
        let entry = self.draft.entry.as_deref();
        let blank = self.draft.text.lines().position(|line| self.is_in_course && line.contains(BLANK));
        let program =
            blank.map_or_else(|| self.submission.program(entry), |index| Err(Obstacle::Blank(index + 1)));
        match program {
            Ok(program) => {
                let ticket = effects.start(Job::Check { program, may_download });
                self.status = Status::Running(ticket, Progress::Starting);
            }
            Err(Obstacle::OtherLanguage) if self.draft.problem == Problem::Dungeon => {
                self.status = Status::Away(RoundTrip::new(self.submission.clone(), entry), None);
            }
            Err(obstacle) => self.judge(Verdict::Unusable(obstacle), None),
        }
    }

    pub(super) fn take_output(&mut self, printed: &str) {
        let Status::Away(trip, problem) = &mut self.status else { return };
        if printed.trim().is_empty() {
            *problem = None;
            return;
        }
        match trip.judge(printed) {
            Ok(verdict) => self.judge(verdict, None),
            Err(reason) => *problem = Some(reason),
        }
    }

    fn judge(&mut self, verdict: Verdict, program: Option<Program>) {
        self.failing = verdict.specimen().map(|specimen| {
            let workspace = example(specimen.dungeon.clone());
            let claimed = match &verdict {
                Verdict::Wrong(_, value) => value.number,
                _ => None,
            };
            Failing { proof: Proof::against(claimed, &workspace.document), workspace }
        });
        self.shown = if self.failing.is_some() { Shown::Failing } else { Shown::Own };
        let language = program.as_ref().map_or(self.submission.language, |program| program.language);
        self.status = Status::Judged(Judgement { verdict, language, program });
        // The check may have downloaded it.
        self.runtime = None;
    }

    pub(in crate::state) fn take_progress(&mut self, ticket: Ticket, progress: Progress) {
        if let Status::Running(own, shown) = &mut self.status
            && *own == ticket
        {
            *shown = progress;
        }
        self.hints.take_progress(ticket, progress);
    }

    pub(super) fn take_finding(&mut self, ticket: Ticket, finding: Finding) {
        let is_the_check = matches!(self.status, Status::Running(own, _) if own == ticket);
        match finding {
            Finding::Described(runtime) => {
                if let Some((_, _, known)) = self.runtime.as_mut().filter(|(_, own, _)| *own == ticket) {
                    *known = Some(runtime);
                }
            }
            Finding::Ran(outcome) => self.live.take(ticket, outcome),
            Finding::FromEachRoom(_) | Finding::Cause(_) | Finding::Traced(_) | Finding::Repaired(_) => {
                self.hints.take(
                    ticket,
                    finding,
                    self.failing.as_ref().map(|failing| &failing.workspace.document),
                );
            }
            Finding::NeedsDownload { .. } | Finding::Checked(_) if !is_the_check => {}
            Finding::Marked(_) => {}
            Finding::NeedsDownload { bytes } => self.status = Status::Asking { bytes },
            Finding::Checked(Ok(report)) => self.judge(report.verdict, Some(report.program)),
            Finding::Checked(Err(halt)) => {
                self.status = Status::Halted(halt.describe(self.submission.language));
            }
        }
    }

    /// Asks for what the view lacks, and does a slice of its own work. Says whether none of that is left.
    pub(super) fn work(&mut self, own: &Workspace, effects: &mut Effects) -> bool {
        let language = self.submission.language;
        if runs_in_page(language) && self.runtime.is_none_or(|(known, ..)| known != language) {
            self.runtime = Some((language, effects.start(Job::Describe(language)), None));
        }
        if let (Some(program), Status::Judged(judgement)) = (self.runnable().cloned(), &self.status) {
            let own = self.example.as_ref().unwrap_or(own);
            let failing = self.failing.as_ref().filter(|_| self.shown == Shown::Failing);
            self.hints.ask(
                &program,
                &judgement.verdict,
                self.goal,
                failing.map_or(own, |failing| &failing.workspace),
                effects,
            );
            if failing.is_none() {
                self.live.follow(program, &own.document, effects);
            }
        }
        self.shown_failing_mut().is_none_or(|failing| failing.proof.work(&failing.workspace.document))
    }
}
