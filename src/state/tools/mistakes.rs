//! The mistakes tool: what each wrong method answers here, and which one the user's code is.

use super::derived::{Derived, SLICE};
use super::trial::Trial;
use super::why::Proof;
use crate::Dungeon;
use crate::picture::{Mark, Scene, Subject};
use crate::state::document::Document;
use crate::teaching::mistakes::diagnosis::Diagnosis;
use crate::teaching::mistakes::{Attempt, MISTAKES, Method, Mistake};
use crate::teaching::printed_table::PrintedTable;
use crate::teaching::rule::Rule;
use crate::text::params::Params;
use crate::text::result::Said;

/// Of the rooms in which a printed table differs.
const MOST_MARKED: usize = 400;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    List,
    Mistake(&'static Mistake),
    Builder(Rule),
    /// The code timed out or crashed.
    NoAnswer,
    /// A table that the learner printed, beside the needs.
    OwnTable,
}

impl Page {
    /// The builder is one page, whatever its choices.
    pub fn id(self) -> &'static str {
        match self {
            Self::List => "",
            Self::Mistake(mistake) => mistake.id,
            Self::Builder(_) => "builder",
            Self::NoAnswer => "no-answer",
            Self::OwnTable => "table",
        }
    }

    /// The mistake after or before this one, with the list at either end.
    pub fn turned(self, forwards: bool) -> Self {
        let index = match MISTAKES.iter().position(|mistake| self == Self::Mistake(mistake)) {
            Some(index) => index.checked_add_signed(if forwards { 1 } else { -1 }),
            None => forwards.then_some(0),
        };
        index.and_then(|index| MISTAKES.get(index)).map_or(Self::List, Self::Mistake)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum MistakesAction {
    Open(Page),
    Claim(Option<Said>),
    /// What the user's code returns on the dungeon that was handed over.
    Reply(Said),
    Table(String),
}

pub(crate) struct Claim {
    pub said: Said,
    pub proof: Proof,
    pub diagnosis: Option<Diagnosis>,
    /// The revision that the number was given for.
    revision: u32,
}

#[derive(Default)]
pub(crate) struct Mistakes {
    pub page: Page,
    pub claim: Option<Claim>,
    /// For the chosen method. `None` if the search finds no dungeon on which it fails.
    pub counterexample: Option<Dungeon>,
    pub trial: Derived<Trial>,
    /// Each mistake's answer, and the attempt under way.
    answers: Derived<(Vec<i64>, Option<Attempt>)>,
    pub printed_text: String,
    /// What that text holds, unless it is empty.
    pub printed: Derived<Option<Result<PrintedTable, String>>>,
    /// In the lesson, mistakes that are not tables come before needs have been explained.
    pub is_in_lesson: bool,
}

impl Mistakes {
    pub fn method(&self) -> Option<Method> {
        match self.page {
            Page::Mistake(mistake) => Some(mistake.method),
            Page::Builder(rule) => Some(Method::Table(rule)),
            Page::List | Page::NoAnswer | Page::OwnTable => None,
        }
    }

    /// In the order of [`MISTAKES`].
    pub fn answers(&self) -> Option<&[i64]> {
        self.answers.get().map(|(answers, _)| answers.as_slice())
    }

    pub fn apply(&mut self, action: MistakesAction, document: &Document) {
        match action {
            MistakesAction::Open(page) => {
                self.page = page;
                self.trial = Derived::default();
                self.counterexample = self.method().and_then(Method::counterexample);
            }
            MistakesAction::Claim(said) => {
                self.claim = said.map(|said| Claim {
                    said,
                    proof: Proof::against(said.whole(), document),
                    diagnosis: None,
                    revision: document.revision(),
                });
                self.page = Page::List;
            }
            MistakesAction::Reply(result) => {
                if let Some(diagnosis) = self.claim.as_mut().and_then(|claim| claim.diagnosis.as_mut()) {
                    diagnosis.reply(result.whole());
                }
            }
            MistakesAction::Table(text) => {
                self.printed_text = text;
                self.printed = Derived::default();
            }
        }
    }

    /// Frees the large tables while another view is shown.
    pub fn rest(&mut self) {
        self.trial = Derived::default();
    }

    /// Does one slice, and says whether the work is done.
    pub fn work(&mut self, document: &Document) -> bool {
        let dungeon = document.dungeon();
        // The number was about another dungeon.
        if self.claim.as_ref().is_some_and(|claim| claim.revision != document.revision()) {
            self.claim = None;
        }
        if let Some(method) = self.method() {
            let start = || Trial::new(method, document);
            return self.trial.work(document, start, |trial| trial.work(document, SLICE));
        }
        if self.page == Page::OwnTable {
            let text = self.printed_text.trim();
            let read = || (!text.is_empty()).then(|| PrintedTable::read(text, dungeon, document.solution()));
            return self.printed.work(document, read, |_| true);
        }
        let answered = self.answers.work(document, Default::default, |(answers, running)| {
            for mistake in MISTAKES.iter().skip(answers.len()).take(SLICE.div_ceil(dungeon.rooms().len())) {
                let attempt = running.get_or_insert_with(|| Attempt::new(mistake.method, dungeon.size()));
                if !attempt.work(dungeon, SLICE) {
                    break;
                }
                answers.extend(running.take().map(|attempt| attempt.answer(dungeon)));
            }
            answers.len() == MISTAKES.len()
        });
        let Some(claim) = &mut self.claim else { return answered };
        let (true, Some((answers, _))) = (claim.proof.work(document), self.answers.get()) else {
            return false;
        };
        let suspects = || {
            MISTAKES
                .iter()
                .zip(answers)
                .filter(|(_, answer)| Said::Whole(**answer) == claim.said)
                .map(|(mistake, _)| mistake)
                .collect()
        };
        claim.said == Said::Whole(document.answer())
            || claim.diagnosis.get_or_insert_with(|| Diagnosis::new(suspects())).work()
    }

    fn mark_fault<'a>(&self, mut scene: Scene<'a>) -> Scene<'a> {
        if let (Page::Mistake(_), Some(Trial { explanation: Some(explanation), .. })) =
            (self.page, self.trial.get())
        {
            scene.focus = Some(explanation.room);
            scene.marks.push((explanation.room, Mark::Fault));
        }
        scene
    }

    /// The board with the right answer. `solved` shows the dungeon with its needs and route.
    pub fn right_scene<'a>(&'a self, document: &'a Document, solved: Scene<'a>) -> Scene<'a> {
        match (self.method(), &self.claim) {
            (None, _) if self.page == Page::OwnTable => {
                Scene { subject: Subject::Table, figure_meaning: "need", lines: Vec::new(), ..solved }
            }
            (None, Some(claim)) => claim.proof.scene(document),
            (None, None) => solved,
            (Some(method), _) => {
                let mut scene = Scene { label: "The correct answer", figure_meaning: "need", ..solved };
                let shows_needs = match method {
                    Method::Table(_) => true,
                    // A forward table measures something else, so the two are not to be compared room by room.
                    Method::Forward(_) => false,
                    Method::Greedy | Method::Richest => !self.is_in_lesson,
                };
                if matches!(method, Method::Table(_)) {
                    scene.subject = Subject::Table;
                }
                if !shows_needs {
                    scene.figures = None;
                }
                self.mark_fault(scene)
            }
        }
    }

    pub fn wrong_scene<'a>(&'a self, document: &'a Document) -> Scene<'a> {
        match (self.trial.get(), self.printed_table()) {
            (Some(trial), _) => self.mark_fault(trial.scene(document)),
            (None, Some(table)) => printed_scene(table, document),
            (None, None) => Scene { label: "The chosen method", ..Scene::new(document.dungeon()) },
        }
    }

    /// The learner's own table, if that is being compared.
    pub fn printed_table(&self) -> Option<&PrintedTable> {
        self.printed.get().filter(|_| self.page == Page::OwnTable)?.as_ref()?.as_ref().ok()
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { claimed: self.claim.as_ref().map(|claim| claim.said), page: self.page }
    }

    /// A dialogue about the same number goes on where it was.
    pub fn open(&mut self, bookmark: Bookmark, document: &Document) {
        let is_current = self.claim.as_ref().is_some_and(|claim| {
            Some(claim.said) == bookmark.claimed && claim.revision == document.revision()
        });
        if !is_current {
            self.apply(MistakesAction::Claim(bookmark.claimed), document);
        }
        self.apply(MistakesAction::Open(bookmark.page), document);
    }
}

fn printed_scene<'a>(table: &'a PrintedTable, document: &'a Document) -> Scene<'a> {
    let dungeon = document.dungeon();
    let differences = table.differences(dungeon, document.solution());
    Scene {
        label: "Your table",
        subject: Subject::Table,
        figures: Some(Box::new(|at| table.entry(dungeon, at).whole())),
        figure_words: Some(Box::new(|at| Some(table.entry(dungeon, at).to_string()))),
        figure_name: "holds",
        figure_meaning: "your table",
        focus: differences.first().copied(),
        marks: differences.into_iter().take(MOST_MARKED).map(|at| (at, Mark::Fault)).collect(),
        ..Scene::new(dungeon)
    }
}

/// What a link says of this tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bookmark {
    pub claimed: Option<Said>,
    pub page: Page,
}

impl Bookmark {
    pub fn parse(params: &Params, usual: Page) -> Result<Self, String> {
        let mistake = params.parsed("mistake", Mistake::by_id)?.map(Page::Mistake);
        let builder = params.parsed("rule", Rule::from_id)?.map(Page::Builder);
        let other = params
            .parsed("page", |id| [Page::NoAnswer, Page::OwnTable].into_iter().find(|page| page.id() == id))?;
        Ok(Self {
            claimed: params.parsed("claimed", Said::parse)?,
            page: mistake.or(builder).or(other).unwrap_or(usual),
        })
    }

    pub fn write(self, params: &mut Params) {
        params.add_some("claimed", self.claimed);
        match self.page {
            Page::List => {}
            Page::Mistake(mistake) => params.add("mistake", mistake.id),
            Page::Builder(rule) => params.add("rule", rule.id()),
            Page::NoAnswer | Page::OwnTable => params.add("page", self.page.id()),
        }
    }
}
