use proptest::prelude::*;

use super::{Edit, Reshape};
use crate::dungeon::{Area, Axis, Size};
use crate::state::{Action, Input, Key, State, Travel, explore};
use crate::testing::{brute_force, check, dungeons};
use crate::{Dungeon, Position, solve};

/// Presses keys such as `ArrowDown` or `Ctrl+Enter` on the board, starting from `[[1,2],[3,4]]`.
fn after(keys: &str) -> State {
    let mut state = State::new(Dungeon::literal(&[&[1, 2], &[3, 4]]));
    for chord in keys.split(' ') {
        let name = chord.rsplit('+').next().unwrap().to_owned();
        let key = Key {
            name,
            command: chord.contains("Ctrl+"),
            shift: chord.contains("Shift+"),
            page: 5,
            ..Key::default()
        };
        let input = Input::Key(key.clone());
        let action = explore::controls(&state, input).or_else(|| state.shortcut(&key));
        state.apply(action.unwrap());
    }
    state
}

#[test]
fn keys_edit_as_in_a_spreadsheet() {
    for (keys, rooms) in [
        ("- 7 Enter 8 Tab 9 Enter", [-7, 2, 8, 9]),
        ("5 Tab 6 Enter 7 Tab 8 Enter", [5, 6, 7, 8]),
        ("5 Tab 6 Tab 7 Tab 8 Tab", [5, 6, 7, 8]),
        ("ArrowRight 6 Enter 8 Enter", [1, 6, 3, 8]),
        ("5 ArrowRight 6 Escape", [5, 2, 3, 4]),
        ("F2 0 Enter", [10, 2, 3, 4]),
        ("F2 Backspace 7 Enter", [7, 2, 3, 4]),
        ("Ctrl+End Delete Home ] ] PageUp [", [0, 2, 5, 0]),
        ("Shift+ArrowDown 7 Ctrl+Enter", [7, 2, 7, 4]),
        ("Ctrl+a Ctrl+d", [1, 2, 1, 2]),
        ("Ctrl+a Ctrl+r", [1, 1, 3, 3]),
        ("- 1 2 Enter Ctrl+z", [1, 2, 3, 4]),
        ("- 1 2 Enter Ctrl+z Ctrl+y", [-12, 2, 3, 4]),
    ] {
        assert_eq!(after(keys).document.dungeon().rooms(), rooms, "{keys}");
    }
}

#[test]
fn typing_is_a_preview_outside_the_history() {
    let state = after("- 9");
    assert_eq!(state.document.answer(), 10);
    assert!(!state.document.can(Travel::Undo));
    assert!(!after("- 9 Escape").document.can(Travel::Undo));
    assert!(!after("1 Enter").document.can(Travel::Undo));
}

#[test]
fn a_bad_value_is_explained_and_the_room_keeps_its_own() {
    for (keys, cause) in [
        ("7 . 5 Enter", "'7.5' has a fraction"),
        ("a b Enter", "'ab' is not"),
        ("2 e 6 Enter", "out of range"),
    ] {
        let state = after(keys);
        assert_eq!(state.document.dungeon().rooms(), [1, 2, 3, 4]);
        assert!(state.editor.problem.unwrap().1.contains(cause), "{keys}");
    }
}

#[test]
fn a_stroke_is_joined_up_and_is_one_change() {
    let mut state = State::new(Dungeon::from_fn(Size::new(1, 5), |_| 0));
    for edit in [
        Edit::SetBrush(Some(-3)),
        Edit::Paint(Position::START),
        Edit::Paint(Position::new(0, 3)),
        Edit::LiftBrush,
    ] {
        state.apply(edit.into());
    }
    assert_eq!(state.document.dungeon().rooms(), [-3, -3, -3, -3, 0]);
    state.apply(Action::Travel(Travel::Undo));
    assert_eq!(state.document.dungeon().rooms(), [0; 5]);
}

#[test]
fn lines_go_in_and_out_at_the_selection() {
    for (reshape, rows) in [
        (Reshape::InsertBefore(Axis::Rows), vec![vec![0, 0], vec![1, 2], vec![3, 4]]),
        (Reshape::InsertAfter(Axis::Columns), vec![vec![1, 0, 2], vec![3, 0, 4]]),
        (Reshape::Delete(Axis::Rows), vec![vec![3, 4]]),
        (Reshape::Delete(Axis::Columns), vec![vec![2], vec![4]]),
        (Reshape::Resize(Size::new(1, 3)), vec![vec![1, 2, 0]]),
    ] {
        let mut state = after("Home");
        state.apply(Edit::Reshape(reshape).into());
        assert_eq!(*state.document.dungeon(), Dungeon::from_rows(&rows).unwrap());
    }
}

#[test]
fn any_edits_stay_solved_and_undo_to_the_start() {
    let edits = prop::collection::vec((0..13u8, 0..6usize, 0..6usize, -9..9i32), 0..30);
    check((dungeons(4), edits), |(first, edits)| {
        let mut state = State::new(first.clone());
        for (kind, row, col, value) in edits {
            let (at, axis) = (Position::new(row, col), if value < 0 { Axis::Rows } else { Axis::Columns });
            state.apply(match kind {
                0 => Edit::Select(at).into(),
                1 => Edit::Extend(at).into(),
                2 => Edit::Open(at, super::Opening::Amend).into(),
                3 => Edit::Type(value.to_string()).into(),
                4 => Edit::Add(value).into(),
                5 => Edit::SetBrush(Some(value)).into(),
                6 => Edit::Paint(at).into(),
                7 => Edit::Reshape(Reshape::InsertAfter(axis)).into(),
                8 => Edit::Reshape(Reshape::Delete(axis)).into(),
                9 => Edit::Reshape(Reshape::Resize(Area::between(Position::START, at).size())).into(),
                10 => Edit::FillAlong(axis).into(),
                11 => Action::Travel(Travel::Undo),
                _ => Action::Travel(Travel::Redo),
            });
            assert_eq!(*state.document.solution(), solve(state.document.dungeon()));
            assert_eq!(state.document.answer(), brute_force(state.document.dungeon()));
        }
        (0..32).for_each(|_| state.apply(Action::Travel(Travel::Undo)));
        assert_eq!(*state.document.dungeon(), first);
    });
}
