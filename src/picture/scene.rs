//! Everything that a view asks the board to show.

use std::borrow::Cow;

use super::Ink;
use crate::dungeon::{Area, ChangedNeeds, Problem, WALL};
use crate::text::words::{count, number, signed};
use crate::{Dungeon, Move, Position, Route, Solution};

/// Asked only about the rooms in view, so a scene costs the same at every size.
pub(crate) type PerRoom<'a, T> = Box<dyn Fn(Position) -> T + 'a>;

pub(crate) struct Scene<'a> {
    pub dungeon: &'a Dungeon,
    /// The board's accessible name.
    pub label: &'static str,
    /// What the rooms' values mean.
    pub puzzle: Problem,
    pub subject: Subject,
    /// A second number in each room, such as its need.
    pub figures: Option<PerRoom<'a, Option<i64>>>,
    /// What stands there when it is no whole number, such as ∞.
    pub figure_words: Option<PerRoom<'a, Option<String>>>,
    /// What that number is, as in "need 6".
    pub figure_name: &'static str,
    /// The same at more length, for the legend.
    pub figure_meaning: &'static str,
    /// Shown in place of a room's value.
    pub overwritten: Option<PerRoom<'a, Option<i64>>>,
    /// How often a room was visited.
    pub tallies: Option<PerRoom<'a, u32>>,
    pub tint: Tint<'a>,
    /// Rooms that are drawn pale, such as those not reached.
    pub faded: Option<PerRoom<'a, bool>>,
    /// Rooms where the knight dies.
    pub crossed: Option<PerRoom<'a, bool>>,
    /// Draws each room's best move.
    pub arrows: Option<&'a Solution>,
    pub lines: Vec<Line<'a>>,
    pub marks: Vec<(Position, Mark)>,
    /// Needs to flash, and a number that changes with each new flash.
    pub changed: Option<(&'a ChangedNeeds, u32)>,
    pub selection: Option<Area>,
    /// The room that the board keeps in view and names to screen readers.
    pub focus: Option<Position>,
    pub knight: Position,
    /// How he is doing, while he walks.
    pub journey: Option<Journey>,
    pub dependency: Option<Dependency>,
    /// An open text field on the room in focus.
    pub entry: Option<Entry<'a>>,
    /// A message at a room.
    pub problem: Option<(Position, &'a str)>,
    /// A finger draws instead of scrolling.
    pub draws: bool,
    /// For a projector or an answer key, where needs are read from afar or at a glance.
    pub large_figures: bool,
    /// For paper: rooms are outlined, with a box where no need is written.
    pub ruled: bool,
}

/// Which of a room's two numbers is the large one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Rooms,
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Journey {
    pub health: i64,
    /// The health at which his bar is full.
    pub most: i64,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Walking,
    Fallen,
    Rescued,
}

/// A room's need, coming from its neighbours. One that is outside the dungeon is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dependency {
    pub at: Position,
    pub right: Option<u32>,
    pub down: Option<u32>,
    pub working: Working,
}

/// How much of the working is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Working {
    Neighbours,
    Winner,
    Sum,
}

#[derive(Clone, Copy)]
pub(crate) enum Tint<'a> {
    Value,
    Need(&'a Solution),
}

#[derive(Debug, PartialEq)]
pub(crate) struct Line<'a> {
    pub route: Cow<'a, Route>,
    pub style: LineStyle,
    /// For the legend.
    pub name: &'static str,
}

impl Line<'_> {
    pub fn owned(route: Route, style: LineStyle, name: &'static str) -> Self {
        Self { route: Cow::Owned(route), style, name }
    }

    pub fn borrowed(&self) -> Line<'_> {
        Line { route: Cow::Borrowed(&self.route), ..*self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineStyle {
    Best,
    /// A route to compare with the best: dashed, and beside it where they share rooms.
    Other,
    /// The user's own, on which the knight is alive.
    Alive,
}

impl LineStyle {
    /// For a route that the user has walked.
    pub fn of_own(route: &Route) -> Self {
        if route.tightest().health > 0 { Self::Alive } else { Self::Other }
    }

    pub(super) fn ink(self) -> Ink {
        match self {
            Self::Best => Ink::Route,
            Self::Other => Ink::Other,
            Self::Alive => Ink::Good,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// The room that is selected, or being written.
    Current,
    /// A room whose need the current one reads.
    Read,
    /// Under the pointer, here or on the chart.
    Lit,
    /// Where something goes wrong.
    Fault,
}

impl Mark {
    pub fn id(self) -> &'static str {
        match self {
            Self::Current => "current",
            Self::Read => "read",
            Self::Lit => "lit",
            Self::Fault => "fault",
        }
    }

    pub(super) fn ink(self) -> Ink {
        match self {
            Self::Current | Self::Read => Ink::Select,
            Self::Lit => Ink::Route,
            Self::Fault => Ink::Danger,
        }
    }
}

pub(crate) struct Entry<'a> {
    pub text: &'a str,
    pub label: String,
    /// The text starts out selected, so that typing replaces it.
    pub select_all: bool,
    /// It has a button for the minus, which a phone's number pad may lack.
    pub is_signed: bool,
    /// The label of a button beside the field, for keypads that have no Enter.
    pub button: Option<&'static str>,
}

impl<'a> Scene<'a> {
    /// The rooms alone.
    pub fn new(dungeon: &'a Dungeon) -> Self {
        Self {
            dungeon,
            label: "Dungeon",
            puzzle: Problem::Dungeon,
            subject: Subject::Rooms,
            figures: None,
            figure_words: None,
            figure_name: "need",
            figure_meaning: "need: least health to reach the princess from here",
            overwritten: None,
            tallies: None,
            tint: Tint::Value,
            faded: None,
            crossed: None,
            arrows: None,
            lines: Vec::new(),
            marks: Vec::new(),
            changed: None,
            selection: None,
            focus: None,
            knight: Position::START,
            journey: None,
            dependency: None,
            entry: None,
            problem: None,
            draws: false,
            large_figures: false,
            ruled: false,
        }
    }

    pub fn with_needs(mut self, solution: &'a Solution) -> Self {
        self.figures = Some(Box::new(|at| Some(solution.need(at).into())));
        self
    }

    pub fn with_best_route(self, route: &'a Route) -> Self {
        self.with_line(Cow::Borrowed(route), LineStyle::Best, "best route")
    }

    pub fn with_line(mut self, route: Cow<'a, Route>, style: LineStyle, name: &'static str) -> Self {
        self.lines.push(Line { route, style, name });
        self
    }

    /// Marks a room and the neighbours that its need comes from.
    pub fn work_out(&mut self, at: Position, solution: &Solution, working: Working) {
        self.work_out_from(at, Move::BOTH.map(|direction| solution.get(at.after(direction))), working);
    }

    pub fn work_out_from(&mut self, at: Position, [right, down]: [Option<u32>; 2], working: Working) {
        self.dependency = Some(Dependency { at, right, down, working });
        self.marks.extend(self.dungeon.size().neighbours(at).map(|next| (next, Mark::Read)));
        self.marks.push((at, Mark::Current));
    }

    /// Names the figures as the entries of this problem's table.
    pub fn for_problem(self, problem: Problem) -> Self {
        let (figure_name, figure_meaning) = match problem {
            Problem::Dungeon => (self.figure_name, self.figure_meaning),
            Problem::UniquePaths => ("routes", "routes from this room to the princess"),
            Problem::MinPathSum => ("total", "smallest total from this room to the princess"),
        };
        Self { puzzle: problem, figure_name, figure_meaning, ..self }
    }

    pub fn is_wall(&self, at: Position) -> bool {
        self.puzzle == Problem::UniquePaths && self.dungeon.room(at) == WALL
    }

    /// Puts the knight so many moves along a route, or where he falls before that.
    pub fn walk(&mut self, route: &Route, moves: usize) {
        let stop = route.stop_after(moves);
        let fate = match stop.health {
            _ if route.starting_health() < 1 => Fate::Fallen,
            ..1 => Fate::Fallen,
            _ if stop.position == self.dungeon.size().last() => Fate::Rescued,
            _ => Fate::Walking,
        };
        let most = route.stops().iter().map(|stop| stop.health).fold(route.starting_health(), i64::max);
        self.knight = stop.position;
        self.journey = Some(Journey {
            health: if fate == Fate::Fallen { 0 } else { stop.health },
            most: most.max(1),
            fate,
        });
    }

    /// Puts the knight's health in the corners, where needs usually are.
    pub fn show_health(&mut self, health: PerRoom<'a, Option<i64>>) {
        self.figures = Some(health);
        self.figure_name = "has";
        self.figure_meaning = "the most health he can have after the room";
    }

    /// The number written large in a room.
    pub fn value(&self, at: Position) -> i64 {
        self.overwritten.as_ref().and_then(|value| value(at)).unwrap_or(self.dungeon.room(at).into())
    }

    pub fn tally(&self, at: Position) -> Option<u32> {
        self.tallies.as_ref().map(|tally| tally(at)).filter(|&visits| visits > 0)
    }

    pub fn figure(&self, at: Position) -> Option<i64> {
        self.figures.as_ref().and_then(|figure| figure(at))
    }

    pub fn figure_word(&self, at: Position) -> Option<String> {
        self.figure_words.as_ref().and_then(|word| word(at))
    }

    pub fn is_faded(&self, at: Position) -> bool {
        self.faded.as_ref().is_some_and(|faded| faded(at))
    }

    pub fn is_crossed(&self, at: Position) -> bool {
        self.crossed.as_ref().is_some_and(|crossed| crossed(at))
    }

    /// The style of the topmost line through a room.
    pub fn line_at(&self, at: Position) -> Option<LineStyle> {
        self.lines.iter().find(|line| line.route.stop_at(at).is_some()).map(|line| line.style)
    }

    pub fn mark_at(&self, at: Position) -> Option<Mark> {
        self.marks.iter().rev().find(|&&(room, _)| room == at).map(|&(_, mark)| mark)
    }

    /// A room in words, for screen readers.
    pub fn describe(&self, at: Position) -> String {
        let content = match self.puzzle {
            Problem::Dungeon => signed(self.value(at)),
            Problem::UniquePaths => if self.is_wall(at) { "a wall" } else { "open" }.into(),
            Problem::MinPathSum => format!("costs {}", number(self.value(at))),
        };
        let mut parts = vec![format!("Room {at}: {content}")];
        if let Some(figure) = self.figure(at).map(number).or_else(|| self.figure_word(at)) {
            parts.push(format!("{} {figure}", self.figure_name));
        }
        if let Some(visits) = self.tally(at) {
            parts.push(count(visits as usize, "visit"));
        }
        if let Some(direction) = self.arrows.and_then(|solution| solution.best_move(at)) {
            parts.push(format!("best move {}", direction.word()));
        }
        if self.line_at(at).is_some() {
            parts.push("on the route".into());
        }
        if self.is_crossed(at) {
            parts.push("he dies here".into());
        }
        if at == self.knight {
            parts.push(match self.journey.map(|journey| journey.fate) {
                Some(Fate::Fallen) => "the fallen knight".into(),
                _ => "knight".into(),
            });
        }
        if at == self.dungeon.size().last() {
            parts.push("princess".into());
        }
        parts.join(", ")
    }
}
