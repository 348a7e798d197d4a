//! A link as a typed value. It is parsed whole before anything changes, and written from the same value.

use super::reveal::Reveal;
use super::settings::Look;
use super::tools::mistakes::Page;
use super::tools::{exercise, explore, mistakes, steps};
use super::views::class::Class;
use super::views::practice::Setup;
use super::views::slides::Slides;
use super::views::worksheets::Worksheets;
use super::views::{View, course};
use crate::algorithms::table;
use crate::checking::Draft;
use crate::dungeon::random::Recipe;
use crate::dungeon::{Problem, Size};
use crate::text::link::dungeon_in;
use crate::text::params::Params;
use crate::{Dungeon, Position};

/// A parameter that belongs to one view is enough to open it.
const IMPLIED_VIEWS: &[(&str, View)] = &[
    ("chapter", View::Lesson),
    ("algorithm", View::Steps),
    ("step", View::Steps),
    ("mistake", View::Mistakes),
    ("claimed", View::Mistakes),
    ("rule", View::Mistakes),
    ("code", View::Code),
    ("exercise", View::Practice),
    ("sheets", View::Worksheets),
    ("own", View::Worksheets),
    ("class", View::Class),
    ("problem", View::Code),
];

pub(crate) struct Link {
    /// To take the place of the user's own.
    pub dungeon: Option<(Dungeon, Option<Recipe>)>,
    pub bookmark: Bookmark,
}

impl Link {
    /// `own` is the size of the dungeon that stays if the link has none.
    pub fn parse(fragment: &str, own: Size) -> Result<Self, String> {
        let dungeon = dungeon_in(fragment)?;
        let bookmark = Bookmark::parse(fragment)?;
        let size = dungeon.as_ref().map_or(own, |(dungeon, _)| dungeon.size());
        if let Place::Explore(explore::Bookmark { room: Some(at), .. }) = bookmark.place
            && !size.contains(at)
        {
            let Position { row, col } = at;
            return Err(format!(
                "The link was not opened. It has room='{row},{col}', which is outside a {size} dungeon."
            ));
        }
        Ok(Self { dungeon, bookmark })
    }
}

/// All of a link but its dungeon.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bookmark {
    pub place: Place,
    pub look: Look,
    /// `None` unless the answer is hidden.
    pub reveal: Option<Reveal>,
}

impl Bookmark {
    pub fn parse(fragment: &str) -> Result<Self, String> {
        let params = Params::parse(fragment);
        Ok(Self { place: Place::parse(&params)?, look: Look::parse(&params), reveal: Reveal::parse(&params) })
    }

    pub fn write(&self) -> String {
        let mut params = Params::default();
        self.place.write(&mut params);
        self.look.write(&mut params);
        if let Some(stage) = self.reveal {
            stage.write(&mut params);
        }
        params.to_string()
    }
}

/// A view, and where it stands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Place {
    Explore(explore::Bookmark),
    Lesson(course::Bookmark),
    Steps(steps::Bookmark),
    Practice(Setup, exercise::Bookmark),
    /// Only Share carries the code.
    Code {
        draft: Option<Draft>,
        problem: Option<Problem>,
    },
    Mistakes(mistakes::Bookmark),
    Worksheets(Worksheets),
    Slides(Slides),
    /// Only Share carries the class.
    Class(Option<Class>),
    Homework,
}

impl Place {
    pub fn view(&self) -> View {
        match self {
            Self::Explore(_) => View::Explore,
            Self::Lesson(_) => View::Lesson,
            Self::Steps(_) => View::Steps,
            Self::Practice(..) => View::Practice,
            Self::Code { .. } => View::Code,
            Self::Mistakes(_) => View::Mistakes,
            Self::Worksheets(_) => View::Worksheets,
            Self::Slides(_) => View::Slides,
            Self::Class(_) => View::Class,
            Self::Homework => View::Homework,
        }
    }

    fn parse(params: &Params) -> Result<Self, String> {
        // The default problem says nothing.
        let is_given =
            |name| params.get(name).is_some_and(|value| (name, value) != ("problem", Problem::Dungeon.id()));
        let implied = IMPLIED_VIEWS.iter().find(|(name, _)| is_given(name)).map(|&(_, view)| view);
        Ok(match params.parsed("view", View::from_id)?.or(implied).unwrap_or_default() {
            View::Explore => Self::Explore(explore::Bookmark::parse(params)?),
            View::Lesson => Self::Lesson(course::Bookmark::parse(params)?),
            View::Steps => Self::Steps(steps::Bookmark::parse(params, &table::ALGORITHM)?),
            View::Practice => {
                let setup = Setup::parse(params)?;
                Self::Practice(setup, exercise::Bookmark::parse(params, setup.exercise)?)
            }
            View::Code => Self::Code { draft: Draft::parse(params)?, problem: Draft::problem_in(params)? },
            View::Mistakes => Self::Mistakes(mistakes::Bookmark::parse(params, Page::List)?),
            View::Worksheets => Self::Worksheets(Worksheets::parse(params)?),
            View::Slides => Self::Slides(Slides::parse(params)?),
            View::Class => Self::Class(params.get("class").map(Class::unpack).transpose()?),
            View::Homework => Self::Homework,
        })
    }

    pub(super) fn write(&self, params: &mut Params) {
        params.add_if(self.view() != View::default(), "view", self.view().id());
        match self {
            Self::Explore(bookmark) => bookmark.write(params),
            Self::Lesson(bookmark) => bookmark.write(params),
            Self::Steps(bookmark) => bookmark.write(params),
            Self::Practice(setup, work) => {
                setup.write(params);
                work.write(params);
            }
            Self::Code { draft: Some(draft), .. } => draft.write(params),
            Self::Code { draft: None, problem } => params.add_some("problem", problem.map(Problem::id)),
            Self::Mistakes(bookmark) => bookmark.write(params),
            Self::Worksheets(sheets) => sheets.write(params),
            Self::Slides(slides) => slides.write(params),
            Self::Class(class) => params.add_some("class", class.as_ref().map(Class::packed)),
            Self::Homework => {}
        }
    }
}

/// The dungeon comes first, so that a cut link has either all of it or a sign of the cut.
pub(crate) fn joined(dungeon: &str, scene: &str) -> String {
    let between = if dungeon.is_empty() || scene.is_empty() { "" } else { "&" };
    format!("{dungeon}{between}{scene}")
}
