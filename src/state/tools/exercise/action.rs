//! What the learner does in an exercise.

use std::cmp::Ordering;

use crate::Position;
use crate::state::field::Typing;
use crate::state::tools::walk::WalkAction;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ExerciseAction {
    /// Moves the cursor to a room.
    Point(Position),
    /// Picks a room, to fill or as an answer.
    Pick(Position),
    /// Types in the room's field, which opens if it must.
    Type(Typing),
    /// Opens the field, or checks what it holds.
    Enter,
    /// Closes the field, and checks what it holds, if anything.
    Leave,
    Cancel,
    Number(i64),
    Foresee(Ordering),
    Walk(WalkAction),
    Hint,
    /// For a presenter: does the next thing correctly.
    Demonstrate,
    TakeBack,
    Next,
    Again,
}
