//! The state as a link, and back.

use super::steps::{END, Stepper};
use super::{Settings, State, View};
use crate::Position;
use crate::algorithms;
use crate::dungeon::Area;
use crate::text::link::{self, SAFE_LENGTH};
use crate::text::params::Params;

/// Up to this many rooms, the address bar shows them in the form that people can read.
const READABLE_ROOMS: usize = 150;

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
        // A parameter that belongs to one view is enough to open it.
        let implied = [("algorithm", View::Steps), ("step", View::Steps)]
            .into_iter()
            .find(|(name, _)| params.get(name).is_some());
        let view = parsed(params, "view", |id| View::ALL.into_iter().find(|view| view.id() == id))?;
        self.go(view.or(implied.map(|implied| implied.1)).unwrap_or_default());
        let algorithm =
            parsed(params, "algorithm", algorithms::by_id)?.unwrap_or(Stepper::default().algorithm);
        let step = parsed(params, "step", |text| if text == "end" { Some(END) } else { text.parse().ok() })?;
        self.stepper = Stepper::new(algorithm, step.unwrap_or(0));
        if let Some(text) = params.get("room") {
            let at = text
                .split_once(',')
                .and_then(|(row, col)| Some(Position::new(row.parse().ok()?, col.parse().ok()?)));
            let at = at.filter(|&at| self.document.size().contains(at));
            self.editor.select(Area::room(at.ok_or_else(|| unknown("room", text))?));
        }
        Ok(())
    }

    fn scene_params(&self) -> Params {
        let mut params = Params::default();
        params.add_if(self.view != View::Explore, "view", self.view.id());
        if self.view == View::Steps {
            params.add("algorithm", self.stepper.algorithm.id);
            let step = self.stepper.moment().map_or(self.stepper.wanted, |moment| moment.step);
            params.add("step", if self.stepper.wanted == END { "end".into() } else { step.to_string() });
        }
        params.add_if(
            self.is_editing(),
            "room",
            format_args!("{},{}", self.editor.cursor.row, self.editor.cursor.col),
        );
        Settings::add_display(self.settings, &mut params);
        params
    }

    /// The dungeon comes first, so that a cut link has either all of it or a sign of the cut.
    pub fn with_scene(&self, dungeon: &str) -> String {
        let scene = self.scene_params().to_string();
        [dungeon, &scene].into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("&")
    }

    /// The shortest fragment that restores this dungeon and view, if one fits `limit`.
    pub fn share(&self, limit: usize) -> Option<String> {
        link::shortest(self.document.dungeon(), self.document.origin().recipe, limit)
            .map(|dungeon| self.with_scene(&dungeon))
    }

    /// The dungeon's part of the address bar: empty if it would be too long.
    pub fn dungeon_address(&self) -> String {
        let (dungeon, recipe) = (self.document.dungeon(), self.document.origin().recipe);
        if recipe.is_none() && dungeon.rooms().len() <= READABLE_ROOMS {
            link::readable(dungeon)
        } else {
            link::shortest(dungeon, recipe, SAFE_LENGTH - 200).unwrap_or_default()
        }
    }
}

fn unknown(name: &str, value: &str) -> String {
    format!("The link asks for the {name} {}, which does not exist.", crate::text::words::quote(value))
}

/// A parameter's value, or an error if it is there and means nothing.
fn parsed<T>(params: &Params, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, String> {
    params.get(name).map(|text| parse(text).ok_or_else(|| unknown(name, text))).transpose()
}
