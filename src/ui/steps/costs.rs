//! All algorithms' costs on this dungeon, and how they grow.

use yew::prelude::*;

use crate::algorithms::count::{Count, power_of_ten};
use crate::algorithms::{ALGORITHMS, Facts};
use crate::dungeon::Size;
use crate::state::Document;
use crate::text::words::number;
use crate::ui::Store;
use crate::ui::teach::curtain;
use crate::ui::widgets::{paragraph, table};

const LARGEST_SIDE: usize = 20;
const DECADES: u32 = 12;
const LEFT: usize = 40;
const SIDE_PIXELS: usize = 12;
const DECADE_PIXELS: u32 = 16;
const BOTTOM: u32 = 10 + DECADES * DECADE_PIXELS;

pub(in crate::ui) fn view(store: &Store, document: &Document) -> Html {
    // The steps of a binary search tell how large the answer is.
    let Some(solved) = store.state().solved(document) else { return curtain() };
    let facts = Facts::of(document.dungeon(), solved.answer);
    let rows = ALGORITHMS.iter().map(|algorithm| {
        let cost = (algorithm.cost)(facts);
        vec![
            algorithm.name.into(),
            algorithm.time.into(),
            algorithm.space.into(),
            cost.steps.to_string(),
            number(cost.memory as i64),
        ]
    });
    html! {
        <>
            { paragraph("", &format!("Routes through this {} dungeon: {}.", facts.size, Count::routes(facts.size))) }
            { table("Costs", &["Algorithm", "Time", "Space", "Steps here", "Peak memory"], rows.collect()) }
            { paragraph("hint", "One step of brute force is a whole route. So brute force looks fast on a small dungeon, but its steps grow very quickly. We count steps until the answer is found. Memory counts table entries and unfinished calls. H is the upper limit that binary search starts with.") }
            { growth(facts) }
        </>
    }
}

pub(in crate::ui) fn growth(facts: Facts) -> Html {
    let x = |side: usize| LEFT + (side - 1) * SIDE_PIXELS;
    let y = |log: f64| f64::from(BOTTOM) - log * f64::from(DECADE_PIXELS);
    // Algorithms with the same counts share a line.
    let mut curves: Vec<(Vec<i32>, Vec<&str>)> = Vec::new();
    for algorithm in ALGORITHMS {
        let height =
            |side| y((algorithm.cost)(Facts { size: Size::new(side, side), ..facts }).steps.log10()) as i32;
        let curve: Vec<i32> = (1..=LARGEST_SIDE).map(height).collect();
        match curves.iter_mut().find(|known| known.0 == curve) {
            Some(known) => known.1.push(algorithm.name),
            None => curves.insert(
                curves.partition_point(|higher| higher.0.last() < curve.last()),
                (curve, vec![algorithm.name]),
            ),
        }
    }
    let text = |x: usize, y: i32, anchor: &'static str, text: String| {
        html! { <text x={x.to_string()} y={(y + 4).to_string()} text-anchor={anchor}>{ text }</text> }
    };
    let mut label_y = 0;
    let lines = curves.iter().enumerate().map(|(index, (curve, names))| {
        let points: Vec<String> =
            curve.iter().enumerate().map(|(index, y)| format!("{},{y}", x(index + 1))).collect();
        let labels: Html = names
            .iter()
            .map(|&name| {
                label_y = curve[LARGEST_SIDE - 1].max(label_y + 13);
                text(x(LARGEST_SIDE) + 6, label_y, "start", name.into())
            })
            .collect();
        html! {
            <g class={format!("curve curve-{}", index % 5)}>
                <polyline points={points.join(" ")} />
                { labels }
            </g>
        }
    });
    let decades = (0..=DECADES).step_by(3).map(|decade| {
        let y = y(decade.into()) as i32;
        html! {
            <g>
                <path d={format!("M{LEFT} {y}H{}", x(LARGEST_SIDE))} />
                { text(LEFT - 6, y, "end", power_of_ten(decade)) }
            </g>
        }
    });
    let sides = [1, 5, 10, 15]
        .map(|side| text(x(side), BOTTOM as i32 + 13, "middle", Size::new(side, side).to_string()));
    html! {
        <figure class="growth">
            <figcaption>{ "Steps for each dungeon size (log scale)" }</figcaption>
            <div
                role="img"
                aria-label="Brute force and recursion climb in a straight line, which is exponential growth. The others grow much more slowly."
            >
                <svg viewBox={format!("0 0 370 {}", BOTTOM + 26)}>
                    { for decades }
                    { for sides }
                    { for lines }
                </svg>
            </div>
        </figure>
    }
}
