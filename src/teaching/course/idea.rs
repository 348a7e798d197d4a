//! What one screen of the course is made of.

use strum::VariantArray;

use super::assignments::{Assignment, Help};
use crate::algorithms::Algorithm;
use crate::dungeon::Problem;
use crate::picture::{LineStyle, Working};
use crate::teaching::mistakes::Mistake;
use crate::teaching::rule::{self, Rule};
use crate::{Dungeon, Position, Route};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Part {
    Discover,
    Write,
    Transfer,
}

impl Part {
    pub fn title(self) -> &'static str {
        match self {
            Self::Discover => "Part 1: Discover it",
            Self::Write => "Part 2: Write it",
            Self::Transfer => "Part 3: The next problem",
        }
    }

    pub fn aim(self) -> &'static str {
        match self {
            Self::Discover => "Find the method yourself, one small step at a time. You need no code.",
            Self::Write => "Write the solution in three ways. The app checks your code.",
            Self::Transfer => "Use the same method on two new problems.",
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Chapter {
    /// Its name in links.
    pub id: &'static str,
    /// The first release's chapter that this was a piece of.
    pub split_from: Option<&'static str>,
    pub part: Part,
    pub title: &'static str,
    /// Links and progress hold an idea's place in this list, so new ones go at the end.
    pub ideas: &'static [fn() -> Idea],
}

pub(crate) struct Idea {
    pub dungeon: Dungeon,
    pub problem: Problem,
    pub activity: Activity,
    pub text: Vec<Paragraph>,
    /// The text quotes entries of the table, so it is hidden while a teacher hides those.
    pub quotes_the_table: bool,
    pub ask: Ask,
    /// It names what the learner has found, so it is shown only then.
    pub conclusion: Vec<Paragraph>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Paragraph {
    /// A term that is being explained stands between stars, and code between backticks.
    Prose(String),
    Formula(&'static str),
}

/// What is on the board.
pub(crate) enum Activity {
    /// A picture that cannot be changed, and what is added to it once the question is answered.
    Look {
        before: Vec<Layer>,
        after: Vec<Layer>,
    },
    /// Walk with this health, or choose one.
    Walk(Option<i64>),
    Fill,
    Edit,
    Mistake(&'static Mistake),
    Steps(&'static Algorithm),
    /// A wrong rule, with the parts that may be changed.
    Build(Rule, &'static [rule::Part]),
    Write(&'static Assignment, Help),
}

pub(crate) enum Layer {
    /// These rooms show their entries of the table.
    Entries(Vec<Position>),
    /// The same for the table that is filled from the knight's room.
    EntriesFromStart(Vec<Position>),
    Route(Route, LineStyle, &'static str),
    Outline(Position),
    WorkOut(Position, Working),
}

pub(crate) enum Ask {
    /// It is done when the activity is.
    Task(&'static str),
    Number {
        prompt: String,
        correct: i64,
        to_a_wrong_one: Box<dyn Fn(i64) -> String>,
    },
    /// A reply is the place of an option, from 1.
    Choice {
        prompt: String,
        options: Vec<Choice>,
    },
}

pub(crate) struct Choice {
    pub label: String,
    /// `None` for the correct option.
    pub objection: Option<String>,
}

pub(super) fn correct(label: impl Into<String>) -> Choice {
    Choice { label: label.into(), objection: None }
}

pub(super) fn wrong(label: impl Into<String>, objection: impl Into<String>) -> Choice {
    Choice { label: label.into(), objection: Some(objection.into()) }
}

impl Ask {
    pub fn prompt(&self) -> &str {
        match self {
            Self::Task(task) => task,
            Self::Number { prompt, .. } | Self::Choice { prompt, .. } => prompt,
        }
    }

    /// The error says what is wrong with this reply.
    pub fn judge(&self, reply: i64) -> Result<(), String> {
        match self {
            Self::Number { correct, .. } if reply == *correct => Ok(()),
            // Sums with a reply must not overflow.
            Self::Number { .. } if reply.unsigned_abs() > 1_000_000 => {
                Err("The answer is much nearer to 0.".into())
            }
            Self::Number { to_a_wrong_one, .. } => Err(to_a_wrong_one(reply)),
            Self::Choice { options, .. } => match (1..).zip(options).find(|&(place, _)| place == reply) {
                Some((_, option)) => option.objection.clone().map_or(Ok(()), Err),
                None => Err("Choose one of the options.".into()),
            },
            Self::Task(task) => Err((*task).into()),
        }
    }

    pub fn correct_reply(&self) -> Option<i64> {
        match self {
            Self::Task(_) => None,
            Self::Number { correct, .. } => Some(*correct),
            Self::Choice { options, .. } => {
                (1..).zip(options).find(|(_, option)| option.objection.is_none()).map(|(place, _)| place)
            }
        }
    }
}

impl Idea {
    /// Whether its question cannot be answered without the needs or routes that it shows first.
    pub fn shows_givens(&self) -> bool {
        match &self.activity {
            Activity::Look { before, .. } => before.iter().any(|layer| !matches!(layer, Layer::Outline(_))),
            Activity::Mistake(_) => true,
            _ => false,
        }
    }

    /// The rooms alone, until more is added.
    pub(super) fn on(dungeon: Dungeon) -> Self {
        Self {
            dungeon,
            problem: Problem::Dungeon,
            activity: Activity::Look { before: Vec::new(), after: Vec::new() },
            text: Vec::new(),
            quotes_the_table: false,
            ask: Ask::Task(""),
            conclusion: Vec::new(),
        }
    }

    pub(super) fn about(problem: Problem) -> Self {
        Self { problem, ..Self::on(problem.example()) }
    }

    pub(super) fn with(self, activity: Activity) -> Self {
        Self { activity, ..self }
    }

    pub(super) fn showing(self, before: impl Into<Vec<Layer>>, after: impl Into<Vec<Layer>>) -> Self {
        self.with(Activity::Look { before: before.into(), after: after.into() })
    }

    pub(super) fn say(mut self, text: impl Into<String>) -> Self {
        self.text.push(Paragraph::Prose(text.into()));
        self
    }

    pub(super) fn quote(self, text: impl Into<String>) -> Self {
        Self { quotes_the_table: true, ..self.say(text) }
    }

    pub(super) fn task(self, task: &'static str) -> Self {
        Self { ask: Ask::Task(task), ..self }
    }

    pub(super) fn ask_number(
        self,
        prompt: impl Into<String>,
        correct: i64,
        to_a_wrong_one: impl Fn(i64) -> String + 'static,
    ) -> Self {
        let to_a_wrong_one = Box::new(to_a_wrong_one);
        Self { ask: Ask::Number { prompt: prompt.into(), correct, to_a_wrong_one }, ..self }
    }

    pub(super) fn ask(self, prompt: impl Into<String>, options: impl Into<Vec<Choice>>) -> Self {
        Self { ask: Ask::Choice { prompt: prompt.into(), options: options.into() }, ..self }
    }

    pub(super) fn then(mut self, text: impl Into<String>) -> Self {
        self.conclusion.push(Paragraph::Prose(text.into()));
        self
    }

    pub(super) fn then_formula(mut self, formula: &'static str) -> Self {
        self.conclusion.push(Paragraph::Formula(formula));
        self
    }
}
