//! What keys and pointers mean in the editor.

use super::{Draft, Edit, Editor, Opening};
use crate::Position;
use crate::dungeon::{Axis, Size};
use crate::state::input::{Input, Key};

pub(crate) fn controls(editor: &Editor, size: Size, input: Input) -> Option<Edit> {
    let painting = editor.brush.is_some();
    Some(match input {
        Input::Key(key) => {
            return match &editor.draft {
                Some(draft) => typing_key(editor, draft, size, &key),
                None => key_on_board(editor, size, &key),
            };
        }
        Input::Press { at, .. } | Input::Drag(at) if painting => Edit::Paint(at),
        Input::Release if painting => Edit::LiftBrush,
        Input::Press { at, extend: true } | Input::Drag(at) => Edit::Extend(at),
        Input::Press { at, .. } | Input::Tap(at) if editor.extending => Edit::Extend(at),
        Input::Tap(at) if editor.active && at == editor.cursor => Edit::Open(at, Opening::Selected),
        Input::Press { at, .. } | Input::Tap(at) => Edit::Select(at),
        Input::DoubleClick(at) if !painting => Edit::Open(at, Opening::Selected),
        Input::Focus if !editor.active => Edit::Select(editor.cursor),
        Input::Type(typing) => Edit::Type(typing),
        Input::Leave | Input::Interrupt if editor.draft.is_some() => Edit::Leave,
        _ => return None,
    })
}

fn key_on_board(editor: &Editor, size: Size, key: &Key) -> Option<Edit> {
    let cursor = editor.cursor;
    if let Some(to) = key.moves(if key.shift { editor.corner } else { cursor }, size) {
        return Some(if key.shift { Edit::Extend(to) } else { Edit::Select(to) });
    }
    if let Some(run) = editor.tab_run {
        match key.name.as_str() {
            "Enter" if run.has_wrapped => return Some(Edit::Enter(cursor)),
            "Enter" => return Some(Edit::Enter(start_of_next_row(editor))),
            // At either end of the run, Tab leaves the board as usual.
            "Tab" => return after_tab(editor, size, key).map(Edit::Tab),
            _ => {}
        }
    }
    let edit = match (key.name.as_str(), key.command && !key.alt) {
        ("Enter" | "F2", _) => Edit::Open(cursor, Opening::Amend),
        ("Escape", _) => Edit::Deselect,
        ("Delete" | "Backspace", _) => Edit::Fill(0),
        ("]" | "ArrowUp", false) => Edit::Add(1),
        ("[" | "ArrowDown", false) => Edit::Add(-1),
        ("a" | "A", true) => Edit::SelectAll,
        ("d" | "D", true) if !key.shift => Edit::FillAlong(Axis::Rows),
        // On a single room this stays the browser's key for reloading.
        ("r" | "R", true) if !key.shift && editor.selection().size().cols > 1 => {
            Edit::FillAlong(Axis::Columns)
        }
        _ => Edit::Open(cursor, Opening::Typed(key.character().filter(|&c| c != ' ' && c != '?')?)),
    };
    // Only a room that is seen to be selected may change.
    if !editor.active && matches!(edit, Edit::Fill(_) | Edit::Add(_) | Edit::FillAlong(_)) {
        return Some(Edit::Select(cursor));
    }
    Some(edit)
}

fn start_of_next_row(editor: &Editor) -> Position {
    Position::new(editor.cursor.row + 1, editor.home_column())
}

/// Where Tab or Shift+Tab leads, if there is such a room.
fn after_tab(editor: &Editor, size: Size, key: &Key) -> Option<Position> {
    let Position { row, col } = editor.cursor;
    if key.shift {
        return Some(Position::new(row, col.checked_sub(1)?));
    }
    [Position::new(row, col + 1), start_of_next_row(editor)].into_iter().find(|&next| size.contains(next))
}

fn typing_key(editor: &Editor, draft: &Draft, size: Size, key: &Key) -> Option<Edit> {
    let cursor = editor.cursor;
    let towards =
        |arrow: &str| Key { name: arrow.into(), ..Key::default() }.moves(cursor, size).map(Edit::Enter);
    match key.name.as_str() {
        "Escape" => Some(Edit::Cancel),
        "Enter" if key.command => Some(Edit::EnterAll),
        "Enter" if key.shift => towards("ArrowUp"),
        "Enter" => Some(Edit::Enter(start_of_next_row(editor))),
        "Tab" => Some(Edit::Tab(after_tab(editor, size, key).unwrap_or(cursor))),
        "ArrowUp" | "ArrowDown" => towards(&key.name),
        "ArrowLeft" | "ArrowRight" if matches!(draft.opening, Opening::Typed(_)) && !key.shift => {
            towards(&key.name)
        }
        _ => key.early_typing().map(Edit::Type),
    }
}
