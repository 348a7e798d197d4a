//! The text field on a room, and the message beside it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Board, Props, events};
use crate::picture::Scene;
use crate::state::Input;
use crate::text::number::is_minus;

const FIELD_WIDTH: f64 = 96.0;
const FIELD_HEIGHT: f64 = 40.0;
const PROBLEM_WIDTH: f64 = 250.0;

/// The start nearest to `start` at which `length` pixels lie within `space`.
fn inside(start: f64, length: f64, space: f64) -> i32 {
    start.min(space - length).max(0.0) as i32
}

/// Digits that were selected stay so, or those typed next would be added to them.
fn flip_sign(field: &HtmlInputElement) -> String {
    let (text, was_selected) = (field.value(), field.selection_start() != field.selection_end());
    let flipped = text
        .strip_prefix(is_minus)
        .map_or_else(|| format!("-{}", text.trim_start_matches('+')), str::to_owned);
    field.set_value(&flipped);
    if was_selected {
        let _ = field.set_selection_range(flipped.starts_with('-').into(), flipped.len() as u32);
    }
    flipped
}

impl Board {
    pub(super) fn entry(&self, props: &Props, scene: &Scene) -> Html {
        let (Some(entry), Some(at)) = (&scene.entry, scene.focus) else { return Html::default() };
        let (room, cell) = (self.view.room(at), self.view.cell);
        let (width, height) = ((cell * 0.8).max(FIELD_WIDTH), (cell * 0.4).max(FIELD_HEIGHT));
        let (x, mut y) = room.centre();
        let (height, type_size) =
            if entry.in_corner { (FIELD_HEIGHT, 18.0) } else { (height, (cell * 0.2).max(16.0)) };
        if entry.in_corner {
            y = (room.y + height / 2.0 + 4.0).min(y - cell * 0.14 - height / 2.0 - 4.0);
        }
        let style = format!(
            "left:{}px;top:{}px;width:{}px;height:{}px;font-size:{}px",
            inside(x - width / 2.0, width, self.view.width),
            inside(y - height / 2.0, height, self.view.height),
            width as i32,
            height as i32,
            type_size as i32
        );
        let field = self.field.clone();
        let flip = events::on_input(props)
            .reform(move |_| Input::Type(field.cast().as_ref().map(flip_sign).unwrap_or_default()));
        let typed =
            |event: InputEvent| Input::Type(event.target_unchecked_into::<HtmlInputElement>().value());
        html! {
            <div class="entry" {style}>
                // A phone's number pad may have no minus. The press must not take the focus.
                <button type="button" tabindex="-1" aria-label="Change the sign" onmousedown={|event: MouseEvent| event.prevent_default()}
                    onclick={flip}>{ "±" }</button>
                <input ref={&self.field} value={entry.text.to_owned()} aria-label={entry.label.clone()}
                    inputmode="numeric" enterkeyhint="done" autocomplete="off"
                    aria-invalid={scene.problem.map(|_| "true")}
                    oninput={events::on_input(props).reform(typed)}
                    onkeydown={self.on_key(props)}
                    onblur={events::on_input(props).reform(|_| Input::Leave)} />
            </div>
        }
    }

    pub(super) fn problem(&self, scene: &Scene) -> Html {
        let Some((at, message)) = scene.problem else { return Html::default() };
        let (x, y) = self.view.room(at).centre();
        let clear = (self.view.cell * 0.2).max(FIELD_HEIGHT / 2.0) + 8.0;
        let (side, distance) = if y < self.view.height / 2.0 {
            ("top", y + clear)
        } else {
            ("bottom", self.view.height - y + clear)
        };
        let left = inside(x - PROBLEM_WIDTH / 2.0, PROBLEM_WIDTH, self.view.width);
        let style =
            format!("left:{left}px;{side}:{}px;width:{}px", distance.max(0.0) as i32, PROBLEM_WIDTH as i32);
        html! { <p class="problem" role="alert" {style}>{ message }</p> }
    }
}
