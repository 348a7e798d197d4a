//! An assignment under way: typed in the editor, or put together from given lines.

use crate::checking::{Draft, Verdict};
use crate::source::Language;
use crate::state::progress::Progress;
use crate::state::views::code::Code;
use crate::teaching::course::{Arrangement, Assignment, Help, Spot};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineAction {
    /// Puts a piece at the end of the code.
    Add(usize),
    TakeBack,
    Fill {
        blank: usize,
        option: Option<usize>,
    },
    Check,
}

pub(crate) struct Writing {
    pub assignment: &'static Assignment,
    pub help: Help,
    pub language: Language,
    /// Given lines are put in order, and the editor is not shown.
    pub arranges: bool,
    pub code: Code,
    pub arrangement: Arrangement,
    /// Of the arrangement as it is now, once Check was pressed.
    pub judgement: Option<Result<(), String>>,
    /// What progress calls this code.
    key: String,
    starter: String,
}

impl Writing {
    pub(super) fn new(
        spot: Spot,
        assignment: &'static Assignment,
        help: Help,
        arrangement: Option<Arrangement>,
        progress: &Progress,
    ) -> Self {
        let language = progress.language.unwrap_or(Language::Python);
        let (key, starter) = (format!("{}.{}", spot.id(), language.id()), assignment.starter(language, help));
        let text = progress.code(&key).unwrap_or(&starter);
        let draft = Draft { language: Some(language), problem: assignment.problem, ..Draft::of(text) };
        Self {
            assignment,
            help,
            language,
            // Java does not run in the page.
            arranges: progress.arranges || language == Language::Java,
            code: Code::in_course(draft, assignment.goal),
            arrangement: arrangement.unwrap_or_else(|| Arrangement::new(assignment, help)),
            judgement: None,
            key,
            starter,
        }
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.code.judgement().filter(|_| self.code.is_current()).map(|judgement| &judgement.verdict)
    }

    pub fn is_done(&self) -> bool {
        if self.arranges {
            self.judgement == Some(Ok(()))
        } else {
            matches!(self.verdict(), Some(Verdict::Passed(_))) || self.code.is_slow_as_expected()
        }
    }

    pub(super) fn arrange(&mut self, action: LineAction) {
        self.judgement = None;
        match action {
            LineAction::Add(piece) if self.arrangement.spare(self.assignment).contains(&piece) => {
                self.arrangement.order.push(piece);
            }
            LineAction::TakeBack if self.help == Help::EmptyFunction => _ = self.arrangement.order.pop(),
            LineAction::Fill { blank, option } if blank < self.arrangement.fillings.len() => {
                self.arrangement.fillings[blank] = option;
            }
            LineAction::Check => self.judgement = Some(self.arrangement.judge(self.assignment)),
            _ => {}
        }
    }

    /// The typed code, if starting again would lose any.
    pub fn own_code(&self) -> Option<&str> {
        Some(&*self.code.draft.text).filter(|text| !self.arranges && *text != self.starter)
    }

    pub(super) fn start_again(&mut self) {
        if self.arranges {
            self.arrangement = Arrangement::new(self.assignment, self.help);
            self.judgement = None;
        } else {
            self.code.replace_text(&self.starter);
        }
    }

    pub(super) fn changed_arrangement(&self) -> Option<Arrangement> {
        Some(self.arrangement.clone()).filter(|now| *now != Arrangement::new(self.assignment, self.help))
    }

    pub(super) fn record(&self, progress: &mut Progress) {
        if !self.code.draft.is_too_long() {
            progress.note_code(&self.key, Some(&*self.code.draft.text).filter(|text| *text != self.starter));
        }
    }
}
