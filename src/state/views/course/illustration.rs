//! The board of an idea that only shows something.

use std::borrow::Cow;

use crate::Move;
use crate::picture::{Mark, Scene, Subject};
use crate::teaching::course::{Idea, Layer};

pub(super) fn scene<'a>(idea: &'a Idea, layers: impl Iterator<Item = &'a Layer>) -> Scene<'a> {
    let (dungeon, size) = (&idea.dungeon, idea.dungeon.size());
    let mut scene = Scene::new(dungeon).for_problem(idea.problem);
    let (table, from_start) = (idea.problem.table(dungeon), idea.problem.table_from_start(dungeon));
    let mut shown = vec![None; size.rooms()];
    for layer in layers {
        match layer {
            Layer::Entries(rooms) => {
                for index in rooms.iter().map(|&at| size.index(at)) {
                    shown[index] = Some(table[index]);
                }
            }
            Layer::EntriesFromStart(rooms) => {
                scene.figure_meaning = "smallest total from the knight’s room to this room";
                for index in rooms.iter().map(|&at| size.index(at)) {
                    shown[index] = Some(from_start[index]);
                }
            }
            Layer::Route(route, style, name) => scene = scene.with_line(Cow::Borrowed(route), *style, name),
            Layer::Outline(at) => scene.marks.push((*at, Mark::Current)),
            Layer::WorkOut(at, working) => {
                let entry = |way| size.neighbour(*at, way).map(|next| table[size.index(next)] as u32);
                scene.work_out_from(*at, Move::BOTH.map(entry), *working);
            }
        }
    }
    if shown.iter().any(Option::is_some) {
        scene.subject = Subject::Table;
        scene.figures = Some(Box::new(move |at| shown[size.index(at)]));
    }
    scene
}
