//! The mistakes view: what each wrong method answers here, and which one the user's code is.

use std::borrow::Cow;

use super::derived::Derived;
use super::why::Proof;
use super::{Document, SLICE, State, View, explore};
use crate::picture::{LineStyle, Mark, Scene};
use crate::teaching::mistakes::diagnosis::Diagnosis;
use crate::teaching::mistakes::{Attempt, Explanation, MISTAKES, Method, Mistake};
use crate::teaching::rule::Rule;
use crate::{Dungeon, Route};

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
    /// The mistake after or before this one, with the list at either end.
    pub(super) fn turned(self, forwards: bool) -> Self {
        let index = match MISTAKES.iter().position(|mistake| self == Self::Mistake(mistake)) {
            Some(index) => index.checked_add_signed(if forwards { 1 } else { -1 }),
            None => forwards.then_some(0),
        };
        index.and_then(|index| MISTAKES.get(index)).map_or(Self::List, Self::Mistake)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Inquire {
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
    /// With the claimed health if that is too little, and otherwise with the answer.
    pub proof: Proof,
    pub diagnosis: Option<Diagnosis>,
    /// The revision that the number was given for.
    revision: u32,
}

#[derive(Default)]
pub(crate) struct Inquiry {
    pub page: Page,
    pub claim: Option<Claim>,
    /// For the chosen method. `None` if the search finds no dungeon on which it fails.
    pub counterexample: Option<Dungeon>,
    pub trial: Derived<Trial>,
    /// Each mistake's answer, and the attempt under way.
    answers: Derived<(Vec<i64>, Option<Attempt>)>,
}

impl Inquiry {
    pub fn method(&self) -> Option<Method> {
        match self.page {
            Page::Mistake(mistake) => Some(mistake.method),
            Page::Builder(rule) => Some(Method::Table(rule)),
            Page::List | Page::NoAnswer => None,
        }
    }

    /// In the order of [`MISTAKES`].
    pub fn answers(&self) -> Option<&[i64]> {
        self.answers.get().map(|answers| answers.0.as_slice())
    }

    pub(super) fn apply(&mut self, inquire: Inquire, document: &Document) {
        match inquire {
            Inquire::Open(page) => {
                (self.page, self.trial) = (page, Derived::default());
                self.counterexample = self.method().and_then(Method::counterexample);
            }
            Inquire::Claim(number) => {
                let proof = |number| Proof::new((number < document.answer()).then_some(number));
                self.claim = number.map(|number| Claim {
                    number,
                    proof: proof(number),
                    diagnosis: None,
                    revision: document.revision(),
                });
                self.page = Page::List;
            }
            Inquire::Reply(result) => {
                if let Some(diagnosis) = self.claim.as_mut().and_then(|claim| claim.diagnosis.as_mut()) {
                    diagnosis.reply(result);
                }
            }
        }
    }

    /// Frees the large tables while another view is shown.
    pub(super) fn rest(&mut self) {
        self.trial = Derived::default();
    }

    /// Does one slice, and says whether the work is done.
    pub(super) fn work(&mut self, document: &Document) -> bool {
        let dungeon = document.dungeon();
        // The number was about another dungeon.
        self.claim.take_if(|claim| claim.revision != document.revision());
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
                    (trial.answer, trial.route) =
                        (trial.attempt.answer(dungeon), trial.attempt.route(dungeon));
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
            MISTAKES.iter().zip(answers).filter(|pair| *pair.1 == claim.number).map(|pair| pair.0).collect()
        };
        claim.number == document.answer()
            || claim.diagnosis.get_or_insert_with(|| Diagnosis::new(suspects())).work()
    }
}

fn mark_fault<'a>(state: &State, mut scene: Scene<'a>) -> Scene<'a> {
    let is_mistake = matches!(state.inquiry.page, Page::Mistake(_));
    scene.focus = state
        .inquiry
        .trial
        .get()
        .and_then(|trial| trial.explanation.as_ref())
        .filter(|_| is_mistake)
        .map(|explanation| explanation.room);
    scene.marks.extend(scene.focus.map(|at| (at, Mark::Fault)));
    scene
}

pub(crate) fn right_scene(state: &State) -> Scene<'_> {
    let inquiry = &state.inquiry;
    match (inquiry.method(), &inquiry.claim) {
        (None, Some(claim)) => claim.proof.scene(&state.document),
        (None, None) => explore::solved(state),
        (Some(method), _) => {
            let mut scene =
                Scene { label: "The right answer", figure_meaning: "need", ..explore::solved(state) };
            // A forward table measures something else, so the two are not to be compared room by room.
            // Nor has the lesson introduced needs when it shows mistakes that are not tables.
            let is_early = state.view == View::Lesson && !matches!(method, Method::Table(_));
            scene.figures.take_if(|_| is_early || matches!(method, Method::Forward(_)));
            mark_fault(state, scene)
        }
    }
}

pub(crate) fn wrong_scene(state: &State) -> Scene<'_> {
    let mut scene = Scene {
        label: "The chosen method",
        figure_name: "writes",
        figure_meaning: "its table",
        ..Scene::new(state.document.dungeon())
    };
    let Some(trial) = state.inquiry.trial.get() else { return scene };
    if matches!(trial.attempt.method, Method::Forward(_)) {
        (scene.figure_name, scene.figure_meaning) = ("so far", "need so far");
    }
    if trial.attempt.figure(crate::Position::START).is_some() {
        scene.figures = Some(Box::new(|at| trial.attempt.figure(at)));
    }
    if let Some(route) = &trial.route {
        scene = scene.with_line(Cow::Borrowed(route), LineStyle::Other, "its route");
    }
    mark_fault(state, scene)
}
