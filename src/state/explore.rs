//! The explore view's board: what it shows and what input does.

use super::editor::{self, Editor, Opening};
use super::walk::Stride;
use super::why::{Ask, Why};
use super::{Action, Input, State};
use crate::picture::{Entry, Mark, Scene, Tint};

pub(crate) fn scene(state: &State) -> Scene<'_> {
    let (document, editor) = (&state.document, &state.editor);
    let solution = document.solution();
    let asked = state.why.scene(document);
    let shows_needs = asked.is_none();
    let mut scene = asked.unwrap_or_else(|| Scene {
        changed: Some((document.changed(), document.revision())),
        ..solved(state)
    });
    scene.marks.extend(state.lit.filter(|&at| solution.get(at).is_some()).map(|at| (at, Mark::Lit)));
    if matches!(state.why, Why::OwnRoute(_)) {
        return scene;
    }
    scene.draws = editor.brush.is_some();
    if editor.active {
        let selection = editor.selection();
        if shows_needs && selection.first == selection.last {
            scene.mark_with_neighbours(editor.cursor);
        } else {
            scene.marks.push((editor.cursor, Mark::Current));
        }
        scene.selection = Some(selection);
        scene.focus = Some(editor.corner);
    }
    show_draft(editor, &mut scene);
    scene
}

/// The value being typed, and what is wrong with it.
pub(super) fn show_draft<'a>(editor: &'a Editor, scene: &mut Scene<'a>) {
    scene.problem = editor.problem.as_ref().map(|(at, message)| (*at, message.as_str()));
    scene.marks.extend(scene.problem.map(|(at, _)| (at, Mark::Fault)));
    if let Some(draft) = &editor.draft {
        let label = format!("Value of room {}", editor.cursor);
        scene.entry = Some(Entry {
            text: &draft.text,
            label,
            select_all: draft.opening == Opening::Selected,
            in_corner: false,
        });
        scene.focus = Some(editor.cursor);
    }
}

/// The dungeon with its needs and route, and no trace of editing.
pub(crate) fn solved(state: &State) -> Scene<'_> {
    let (document, settings) = (&state.document, &state.settings);
    let solution = document.solution();
    let mut scene = Scene::new(document.dungeon()).with_needs(solution).with_best_route(document.route());
    scene.arrows = settings.arrows.then_some(solution);
    scene.tint = if settings.colour_by_need { Tint::Need(solution) } else { Tint::Value };
    scene
}

pub(crate) fn controls(state: &State, input: Input) -> Option<Action> {
    match input {
        Input::Hover(at) => state.light(at.filter(|&at| state.document.route().stop_at(at).is_some())),
        input if matches!(state.why, Why::OwnRoute(_)) => {
            Stride::from_input(&input).map(|stride| Action::Ask(Ask::Stride(stride)))
        }
        input => editor::controls(&state.editor, state.document.size(), input).map(Action::Edit),
    }
}
