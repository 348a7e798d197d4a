//! The state as a link, and back.

use super::mistakes::{Inquire, Page};
use super::practice::{Exercise, Setup};
use super::steps::{END, Stepper};
use super::teach::{Reveal, Worksheets};
use super::walk::Walk;
use super::why::{Ask, Why};
use super::{State, View};
use crate::dungeon::Area;
use crate::dungeon::random::Level;
use crate::teaching::lesson::CHAPTERS;
use crate::teaching::mistakes::Mistake;
use crate::teaching::rule::Rule;
use crate::text::link::{self, SAFE_LENGTH};
use crate::text::number::parse_whole;
use crate::text::params::Params;
use crate::text::words::quote;
use crate::{Position, algorithms};

/// Up to this many rooms, the address bar shows them in the form that people can read.
const READABLE_ROOMS: usize = 150;

/// A parameter that belongs to one view is enough to open it.
const IMPLIED_VIEWS: &[(&str, View)] = &[
    ("algorithm", View::Steps),
    ("step", View::Steps),
    ("mistake", View::Mistakes),
    ("claimed", View::Mistakes),
    ("rule", View::Mistakes),
    ("exercise", View::Practice),
    ("chapter", View::Lesson),
    ("sheets", View::Worksheets),
];

/// A parameter's value, or an error if it is there and means nothing.
pub(super) fn parsed<T>(
    params: &Params,
    name: &str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, String> {
    let unknown = |text| format!("The link has {name}={}, which means nothing here.", quote(text));
    params.get(name).map(|text| parse(text).ok_or_else(|| unknown(text))).transpose()
}

impl State {
    /// Opens a link. If its dungeon is faulty, nothing changes.
    pub(super) fn follow(&mut self, fragment: &str) -> Result<(), String> {
        if let Some((dungeon, recipe)) = link::dungeon_in(fragment)? {
            self.open(dungeon, recipe);
        }
        self.set_scene(&Params::parse(fragment))
    }

    /// Applies all of a link but its dungeon.
    pub(super) fn set_scene(&mut self, params: &Params) -> Result<(), String> {
        self.settings = self.settings.with_display(params);
        self.embedded |= params.is_on("embed");
        self.reveal = params.get("hide").map(|_| {
            Reveal::ALL
                .into_iter()
                .find(|stage| params.get("reveal") == Some(stage.id()))
                .unwrap_or(Reveal::Nothing)
        });
        let implied =
            IMPLIED_VIEWS.iter().find(|(name, _)| params.get(name).is_some()).map(|implied| implied.1);
        let view = parsed(params, "view", |id| View::ALL.into_iter().find(|view| view.id() == id))?;
        self.switch_to(view.or(implied).filter(|view| !matches!(view, View::Lesson)).unwrap_or_default());
        match view.or(implied).unwrap_or_default() {
            View::Explore => self.set_explore(params)?,
            View::Practice => {
                let exercise = parsed(params, "exercise", |id| {
                    Exercise::ALL.into_iter().find(|exercise| exercise.id() == id)
                })?;
                let seed = parsed(params, "seed", |text| text.parse().ok())?.unwrap_or(1);
                let fresh = parsed(params, "level", Level::from_id)?.map(|level| (level, seed));
                self.practise(Setup { exercise: exercise.unwrap_or_default(), fresh });
            }
            View::Lesson => self.open_chapter(
                parsed(params, "chapter", |id| CHAPTERS.iter().position(|chapter| chapter.id == id))?
                    .unwrap_or(0),
            ),
            View::Worksheets => {
                let recipe =
                    params.get("first").map_or(Ok(Worksheets::default().recipe), link::parse_recipe)?;
                self.worksheets = Worksheets::new(params.get("sheets").unwrap_or("2"), recipe)?;
            }
            View::Steps => {
                let algorithm =
                    parsed(params, "algorithm", algorithms::by_id)?.unwrap_or(Stepper::default().algorithm);
                let step =
                    parsed(params, "step", |text| if text == "end" { Some(END) } else { text.parse().ok() })?;
                self.stepper = Stepper::new(algorithm, step.unwrap_or(0));
            }
            View::Mistakes => {
                self.inquiry.apply(
                    Inquire::Claim(parsed(params, "claimed", |text| parse_whole(text).ok())?),
                    &self.document,
                );
                let mistake = parsed(params, "mistake", Mistake::by_id)?.map(Page::Mistake);
                let page = mistake.or(parsed(params, "rule", Rule::from_id)?.map(Page::Builder));
                self.inquiry.apply(Inquire::Open(page.unwrap_or_default()), &self.document);
            }
        }
        Ok(())
    }

    fn set_explore(&mut self, params: &Params) -> Result<(), String> {
        let health = parsed(params, "health", |text| parse_whole(text).ok())?;
        let walk = parsed(params, "moves", Walk::from_letters)?.unwrap_or_default();
        let asks = [("proof", Ask::Proof(health)), ("what-if", Ask::WhatIf), ("route", Ask::OwnRoute(walk))];
        let ask = parsed(params, "why", |id| asks.iter().find(|ask| ask.0 == id).map(|ask| ask.1.clone()))?;
        self.why.apply(ask.filter(|_| self.shows(Reveal::Table)).unwrap_or(Ask::Nothing), &self.document);
        let room = |text: &str| {
            let (row, col) = text.split_once(',')?;
            Some(Position::new(row.parse().ok()?, col.parse().ok()?))
                .filter(|&at| self.document.size().contains(at))
        };
        if let Some(at) = parsed(params, "room", room)? {
            self.editor.select(Area::room(at));
        }
        Ok(())
    }

    fn scene_params(&self) -> Params {
        let mut params = Params::default();
        params.add_if(self.view != View::Explore, "view", self.view.id());
        match self.view {
            View::Explore => self.add_explore(&mut params),
            View::Practice => {
                params.add("exercise", self.practice.setup.exercise.id());
                if let Some((level, seed)) = self.practice.setup.fresh {
                    params.add("level", level.id());
                    params.add("seed", seed);
                }
            }
            View::Lesson => params.add("chapter", self.lesson.chapter().id),
            View::Worksheets => {
                params.add("first", link::recipe_text(self.worksheets.recipe));
                params.add("sheets", self.worksheets.count());
            }
            View::Steps => {
                params.add("algorithm", self.stepper.algorithm.id);
                let step = self.stepper.moment().map_or(self.stepper.wanted, |moment| moment.step);
                params.add("step", if self.stepper.wanted == END { "end".into() } else { step.to_string() });
            }
            View::Mistakes => {
                self.inquiry.claim.as_ref().inspect(|claim| params.add("claimed", claim.number));
                match self.inquiry.page {
                    Page::Mistake(mistake) => params.add("mistake", mistake.id),
                    Page::Builder(rule) => params.add("rule", rule.id()),
                    Page::List | Page::NoAnswer => {}
                }
            }
        }
        self.settings.add_display(&mut params);
        if let Some(stage) = self.reveal {
            params.add("hide", "answer");
            params.add_if(stage > Reveal::Nothing, "reveal", stage.id());
        }
        params
    }

    fn add_explore(&self, params: &mut Params) {
        match &self.why {
            Why::Nothing => {}
            Why::Proof(proof) => {
                params.add("why", "proof");
                proof.health.inspect(|health| params.add("health", health));
            }
            Why::WhatIf(_) => params.add("why", "what-if"),
            Why::OwnRoute(walk) => {
                params.add("why", "route");
                params.add("moves", walk.route(self.document.dungeon(), 0).moves_text());
            }
        }
        params.add_if(
            self.editor.active,
            "room",
            format_args!("{},{}", self.editor.cursor.row, self.editor.cursor.col),
        );
    }

    /// The dungeon comes first, so that a cut link has either all of it or a sign of the cut.
    pub fn with_scene(&self, dungeon: &str) -> String {
        let scene = self.scene_params().to_string();
        [dungeon, &scene].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("&")
    }

    /// The shortest fragment that restores this dungeon and view, if one fits `limit`.
    pub fn share(&self, limit: usize) -> Option<String> {
        if self.parked.is_some() || self.view == View::Worksheets {
            return Some(self.with_scene(""));
        }
        link::shortest(self.document.dungeon(), self.document.origin().recipe, limit)
            .map(|dungeon| self.with_scene(&dungeon))
    }

    /// The dungeon's part of the address bar: empty if it would be too long.
    pub fn dungeon_address(&self) -> String {
        let (dungeon, recipe) = (self.own().dungeon(), self.own().origin().recipe);
        if recipe.is_none() && dungeon.rooms().len() <= READABLE_ROOMS {
            link::readable(dungeon)
        } else {
            link::shortest(dungeon, recipe, SAFE_LENGTH - 200).unwrap_or_default()
        }
    }
}
