//! The legend and the zoom buttons.

use yew::html::Scope;
use yew::prelude::*;

use super::{Board, Message};
use crate::picture::icons::{DEMON, ORB};
use crate::picture::{LineStyle, MAX_CELL, Mark, NUMBERS_FROM, Scene, Tint, Viewport, Zoom};
use crate::ui::icons::Icon;
use crate::ui::widgets::{figure, icon_button};

const ZOOM_STEP: f64 = 1.6;

pub(super) fn view(link: &Scope<Board>, scene: &Scene, view: &Viewport) -> Html {
    let zoom = |factor: f64| link.callback(move |_| Message::ZoomBy(factor, None));
    let smallest = view.fitted_cell().min(NUMBERS_FROM);
    html! {
        <div class="board-footer">
            <ul class="legend" aria-label="Legend">{ for legend(scene, view) }</ul>
            <div class="row">
                { icon_button(Icon::Minus, "Zoom out", zoom(1.0 / ZOOM_STEP), view.cell > smallest) }
                { icon_button(Icon::Plus, "Zoom in", zoom(ZOOM_STEP), view.cell < MAX_CELL) }
                { icon_button(Icon::Fit, "Fit", link.callback(|_| Message::Zoom(Zoom::Fit, None)), true) }
            </div>
        </div>
    }
}

fn legend(scene: &Scene, view: &Viewport) -> Vec<Html> {
    let entry = |class: &'static str, sample: Html, meaning: &str| {
        html! { <li><span {class} aria-hidden="true">{ sample }</span>{ meaning }</li> }
    };
    let mut entries = match scene.tint {
        Tint::Value => vec![
            entry("swatch demon", figure(DEMON), "takes health"),
            entry("swatch orb", figure(ORB), "gives health"),
        ],
        Tint::Need(_) => vec![entry("swatch by-need", Html::default(), "low to high need")],
    };
    if scene.figures.is_some() && view.shows_figures() {
        entries.push(entry("swatch corner", "n".into(), scene.figure_meaning));
    }
    if scene.tallies.is_some() && view.shows_figures() {
        entries.push(entry("swatch", "×".into(), "visits"));
    }
    if scene.crossed.is_some() && view.shows_numbers() {
        entries.push(entry("swatch caught", "✕".into(), "he dies here"));
    }
    if scene.problem.is_none() && scene.marks.iter().any(|mark| mark.1 == Mark::Fault) {
        entries.push(entry("swatch fault", Html::default(), "goes wrong here"));
    }
    for line in &scene.lines {
        entries.push(entry(
            if line.style == LineStyle::Best { "stroke" } else { "stroke other" },
            Html::default(),
            line.name,
        ));
    }
    entries
}
