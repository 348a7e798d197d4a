//! The legend and the zoom buttons.

use yew::html::Scope;
use yew::prelude::*;

use super::{Board, Message};
use crate::dungeon::Problem;
use crate::picture::icons::{DEMON, ORB};
use crate::picture::{LineStyle, MAX_CELL, Mark, NUMBERS_FROM, Scene, Subject, Tint, Viewport, Zoom};
use crate::ui::icons::Icon;
use crate::ui::widgets::{figure, icon_button};

const ZOOM_STEP: f64 = 1.6;
/// With no more rows or columns, a dungeon fits and can be read on a phone.
const MOST_WITHOUT_ZOOM: usize = 6;

pub(super) fn view(link: &Scope<Board>, scene: &Scene, view: &Viewport, chosen: Zoom) -> Html {
    let needs_zoom = view.size.rows.max(view.size.cols) > MOST_WITHOUT_ZOOM || chosen != Zoom::Auto;
    let zoom = |factor: f64| link.callback(move |_| Message::ZoomBy(factor, None));
    let smallest = view.fitted_cell().min(NUMBERS_FROM);
    html! {
        <div class="board-footer">
            <ul class="legend" aria-label="Legend">{ for legend(scene) }</ul>
            <div class="row" hidden={!needs_zoom}>
                { icon_button(Icon::Minus, "Zoom out", zoom(1.0 / ZOOM_STEP), view.cell > smallest) }
                { icon_button(Icon::Plus, "Zoom in", zoom(ZOOM_STEP), view.cell < MAX_CELL) }
                { icon_button(Icon::Fit, "Fit", link.callback(|_| Message::Zoom(Zoom::Fit, None)), true) }
            </div>
        </div>
    }
}

/// It must not depend on the rooms' size on screen, since its own height changes that.
fn legend(scene: &Scene) -> Vec<Html> {
    let entry = |class: &'static str, sample: Html, meaning: &str| {
        html! { <li><span {class} aria-hidden="true">{ sample }</span>{ meaning }</li> }
    };
    let mut entries = match scene.tint {
        Tint::Value if scene.puzzle != Problem::Dungeon => Vec::new(),
        Tint::Value => vec![
            entry("swatch demon", figure(DEMON), "takes health"),
            entry("swatch orb", figure(ORB), "gives health"),
        ],
        Tint::Need(_) => vec![entry("swatch by-need", Html::default(), "low to high need")],
    };
    match scene.subject {
        Subject::Table => {
            entries = vec![entry("swatch middle", "n".into(), scene.figure_meaning)];
            if scene.puzzle != Problem::UniquePaths {
                entries.push(entry("swatch corner own", "n".into(), "the room’s value"));
            }
        }
        Subject::Rooms if scene.figures.is_some() => {
            entries.push(entry("swatch corner", "n".into(), scene.figure_meaning));
        }
        Subject::Rooms => {}
    }
    if scene.puzzle == Problem::UniquePaths {
        entries.push(entry("swatch wall", Html::default(), "a wall (1 in the grid)"));
    }
    if scene.tallies.is_some() {
        entries.push(entry("swatch", "×".into(), "visits"));
    }
    if scene.crossed.is_some() {
        entries.push(entry("swatch caught", "✕".into(), "he dies here"));
    }
    if scene.problem.is_none() && scene.marks.iter().any(|mark| mark.1 == Mark::Fault) {
        entries.push(entry("swatch fault", Html::default(), "goes wrong here"));
    }
    for line in &scene.lines {
        entries.push(entry(
            match line.style {
                LineStyle::Best => "stroke",
                LineStyle::Other => "stroke other",
                LineStyle::Alive => "stroke alive",
            },
            Html::default(),
            line.name,
        ));
    }
    entries
}
