//! The mistakes tool: what each wrong method answers here, and which one the user's code is.

use std::borrow::Cow;

use super::derived::{Derived, SLICE};
use super::why::Proof;
use crate::picture::{LineStyle, Mark, Scene};
use crate::state::document::Document;
use crate::teaching::mistakes::diagnosis::Diagnosis;
use crate::teaching::mistakes::{Attempt, Explanation, MISTAKES, Method, Mistake};
use crate::teaching::rule::Rule;
use crate::text::number::parse_whole;
use crate::text::params::Params;
use crate::{Dungeon, Position, Route};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    List,
    Mistake(&'static Mistake),
    Builder(Rule),
    /// The code timed out or crashed.
    NoAnswer,
}

impl Page {
    /// The builder is one page, whatever its choices.
    pub fn id(self) -> &'static str {
        match self {
            Self::List => "",
            Self::Mistake(mistake) => mistake.id,
            Self::Builder(_) => "builder",
            Self::NoAnswer => "no-answer",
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MistakesAction {
    Open(Page),
    Claim(Option<i64>),
    /// What the user's code returns on the dungeon that was handed over.
    Reply(i64),
}

/// The chosen method, run on the current dungeon.
pub(crate) struct Trial {
    pub attempt: Attempt,
    pub answer: i64,
    route: Option<Route>,
    pub explanation: Option<Explanation>,
}

pub(crate) struct Claim {
    pub number: i64,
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
    /// In the lesson, mistakes that are not tables come before needs have been explained.
    pub is_in_lesson: bool,
}

impl Mistakes {
    pub fn method(&self) -> Option<Method> {
        match self.page {
            Page::Mistake(mistake) => Some(mistake.method),
            Page::Builder(rule) => Some(Method::Table(rule)),
            Page::List | Page::NoAnswer => None,
        }
    }

    /// In the order of [`MISTAKES`].
    pub fn answers(&self) -> Option<&[i64]> {
        self.answers.get().map(|(answers, _)| answers.as_slice())
    }

    pub fn apply(&mut self, inquire: MistakesAction, document: &Document) {
        match inquire {
            MistakesAction::Open(page) => {
                self.page = page;
                self.trial = Derived::default();
                self.counterexample = self.method().and_then(Method::counterexample);
            }
            MistakesAction::Claim(number) => {
                self.claim = number.map(|number| Claim {
                    number,
                    proof: Proof::against(Some(number), document),
                    diagnosis: None,
                    revision: document.revision(),
                });
                self.page = Page::List;
            }
            MistakesAction::Reply(result) => {
                if let Some(diagnosis) = self.claim.as_mut().and_then(|claim| claim.diagnosis.as_mut()) {
                    diagnosis.reply(result);
                }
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
            let start = || Trial {
                attempt: Attempt::new(method, dungeon.size()),
                answer: 0,
                route: None,
                explanation: None,
            };
            return self.trial.work(document, start, |trial| {
                let done = trial.attempt.work(dungeon, SLICE);
                if done {
                    trial.answer = trial.attempt.answer(dungeon);
                    trial.route = trial.attempt.route(dungeon);
                    trial.explanation = Explanation::of(&trial.attempt, dungeon, document.solution());
                }
                done
            });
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
                .filter(|(_, answer)| **answer == claim.number)
                .map(|(mistake, _)| mistake)
                .collect()
        };
        claim.number == document.answer()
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
            (None, Some(claim)) => claim.proof.scene(document),
            (None, None) => solved,
            (Some(method), _) => {
                let mut scene = Scene { label: "The right answer", figure_meaning: "need", ..solved };
                let shows_needs = match method {
                    Method::Table(_) => true,
                    // A forward table measures something else, so the two are not to be compared room by room.
                    Method::Forward(_) => false,
                    Method::Greedy | Method::Richest => !self.is_in_lesson,
                };
                if !shows_needs {
                    scene.figures = None;
                }
                self.mark_fault(scene)
            }
        }
    }

    pub fn wrong_scene<'a>(&'a self, document: &'a Document) -> Scene<'a> {
        let mut scene = Scene {
            label: "The chosen method",
            figure_name: "writes",
            figure_meaning: "its table",
            ..Scene::new(document.dungeon())
        };
        let Some(trial) = self.trial.get() else { return scene };
        if matches!(trial.attempt.method, Method::Forward(_)) {
            scene.figure_name = "so far";
            scene.figure_meaning = "need so far";
        }
        if trial.attempt.figure(Position::START).is_some() {
            scene.figures = Some(Box::new(|at| trial.attempt.figure(at)));
        }
        if let Some(route) = &trial.route {
            scene = scene.with_line(Cow::Borrowed(route), LineStyle::Other, "its route");
        }
        self.mark_fault(scene)
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { claimed: self.claim.as_ref().map(|claim| claim.number), page: self.page }
    }

    /// A dialogue about the same number goes on where it was.
    pub fn open(&mut self, bookmark: Bookmark, document: &Document) {
        let is_current = self.claim.as_ref().is_some_and(|claim| {
            Some(claim.number) == bookmark.claimed && claim.revision == document.revision()
        });
        if !is_current {
            self.apply(MistakesAction::Claim(bookmark.claimed), document);
        }
        self.apply(MistakesAction::Open(bookmark.page), document);
    }
}

/// What a link says of this tool.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bookmark {
    pub claimed: Option<i64>,
    pub page: Page,
}

impl Bookmark {
    pub fn parse(params: &Params, usual: Page) -> Result<Self, String> {
        let mistake = params.parsed("mistake", Mistake::by_id)?.map(Page::Mistake);
        let builder = params.parsed("rule", Rule::from_id)?.map(Page::Builder);
        let other = params.parsed("page", |id| (id == "no-answer").then_some(Page::NoAnswer))?;
        Ok(Self {
            claimed: params.parsed("claimed", |text| parse_whole(text).ok())?,
            page: mistake.or(builder).or(other).unwrap_or(usual),
        })
    }

    pub fn write(self, params: &mut Params) {
        params.add_some("claimed", self.claimed);
        match self.page {
            Page::List => {}
            Page::Mistake(mistake) => params.add("mistake", mistake.id),
            Page::Builder(rule) => params.add("rule", rule.id()),
            Page::NoAnswer => params.add("page", "no-answer"),
        }
    }
}
