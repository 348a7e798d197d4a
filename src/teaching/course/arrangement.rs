//! An assignment done without typing: the given pieces are put in order, and an option is chosen for each blank.

use super::assignments::{Assignment, Fillings, Help};
use crate::Dungeon;
use crate::dungeon::random::Dice;
use crate::dungeon::{Problem, Size};
use crate::text::words::number;
use crate::text::write::Format;

const TRIALS_OF_A_SIZE: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Arrangement {
    /// The pieces that are in the code so far.
    pub order: Vec<usize>,
    /// For each blank, the place of its option.
    pub fillings: Vec<Option<usize>>,
}

impl Arrangement {
    pub fn new(assignment: &Assignment, help: Help) -> Self {
        let given = if help == Help::Blanks { assignment.piece_count() } else { 0 };
        Self { order: (0..given).collect(), fillings: vec![None; assignment.blanks.len()] }
    }

    /// The pieces that are not in the code yet, in an order that tells nothing.
    pub fn spare(&self, assignment: &Assignment) -> Vec<usize> {
        const MIXED: [usize; 6] = [3, 0, 5, 2, 4, 1];
        let count = assignment.piece_count();
        MIXED.into_iter().filter(|piece| *piece < count && !self.order.contains(piece)).collect()
    }

    /// The error says what is missing or wrong.
    pub fn judge(&self, assignment: &Assignment) -> Result<(), String> {
        if !self.spare(assignment).is_empty() {
            return Err("Some lines are not in the code yet. Every line has a place.".into());
        }
        let place = |piece| self.order.iter().position(|&other| other == piece);
        if let Some((.., reason)) =
            assignment.orders.iter().find(|&&(first, second, _)| place(first) > place(second))
        {
            return Err(format!("The order of the lines is not correct. {reason}"));
        }
        let mut chosen = Vec::new();
        for (blank, filling) in assignment.blanks.iter().zip(&self.fillings) {
            let option = filling.and_then(|place| blank.options.get(place));
            chosen.push((
                blank.name,
                option.ok_or_else(|| format!("This blank is still empty: “{}”.", blank.label))?,
            ));
        }
        let fillings = Fillings(chosen.iter().map(|(name, (option, _))| (*name, *option)).collect());
        let result = |grid: &Dungeon| (assignment.model)(grid, &fillings);
        let problem = assignment.problem;
        let Some(grid) = small_grids(problem).into_iter().find(|grid| result(grid) != problem.answer(grid))
        else {
            return Ok(());
        };
        Err(format!(
            "On {}, this code gives {}. The correct answer is {}. {}",
            Format::Json.rooms(&grid).trim(),
            number(result(&grid)),
            number(problem.answer(&grid)),
            chosen.iter().find_map(|(_, (_, objection))| *objection).unwrap_or_default()
        ))
    }
}

/// The smallest first.
fn small_grids(problem: Problem) -> Vec<Dungeon> {
    let (low, high) = match problem {
        Problem::Dungeon => (-5, 3),
        Problem::UniquePaths => (0, 1),
        Problem::MinPathSum => (1, 9),
    };
    let mut dice = Dice::new(14);
    let mut grids = Vec::new();
    for (rows, cols) in [(1, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, 3)] {
        grids.extend((0..TRIALS_OF_A_SIZE).map(|_| dice.dungeon(Size::new(rows, cols), low, high)));
    }
    grids
}
