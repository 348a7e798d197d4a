//! Worksheets to print: one page each, then the answer key on pages of its own.

use yew::prelude::*;

use crate::browser::{canvas, window};
use crate::dungeon::random::Version;
use crate::picture::{Palette, Scene, Viewport, to_svg};
use crate::state::link::Place;
use crate::state::views::worksheets::Worksheets;
use crate::state::{Action, Reveal};
use crate::text::link::grid_text;
use crate::text::words::{self, number};
use crate::ui::Store;
use crate::ui::dialogs::dungeons::{recipe_fields, recipe_from};
use crate::ui::explore::RULES;
use crate::ui::widgets::{button, field, form, paragraph, svg_image};
use crate::{Dungeon, solve};

/// With more columns, keys side by side would be too small to read.
const MOST_COLUMNS_ABREAST: usize = 6;

pub(in crate::ui) fn view(store: &Store, sheets: Worksheets) -> Html {
    let state = store.state();
    let fields = html! {
        <>
            { field("How many", "count", &sheets.count().to_string(), "numeric") }
            { recipe_fields(sheets.recipe.size, sheets.recipe.level, Some(sheets.recipe.seed)) }
        </>
    };
    let settings = form(store, fields, "Make sheets", |fields| {
        Worksheets::new(&fields.get("count"), recipe_from(fields, Version::Even)?)
            .map(|sheets| Action::Visit(Place::Worksheets(sheets)))
    });
    html! {
        <main class="worksheets" key="worksheets">
            <div class="stack on-screen" key="settings" onchange={submit_form}>
                <h2 class="title">{ "Worksheets" }</h2>
                { settings }
                <div class="row">
                    { button("primary", "Print or save as PDF", store.callback(print)) }
                    { paragraph("hint", "Share gives a link to these same sheets.") }
                </div>
            </div>
            <Pages key="pages" {sheets} with_key={state.shows(Reveal::Table)} />
        </main>
    }
}

/// The sheets follow the fields, so that what is printed is what they say.
#[expect(clippy::needless_pass_by_value, reason = "Yew hands events over")]
fn submit_form(event: Event) {
    if let Ok(Some(form)) = event.target_unchecked_into::<web_sys::Element>().closest("form") {
        let _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlFormElement>(&form).request_submit();
    }
}

/// While a field is faulty, the sheets on the page are not those that were asked for.
fn print(store: &Store, _: MouseEvent) {
    if store.state().error.is_none() {
        let _ = window().print();
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    sheets: Worksheets,
    with_key: bool,
}

/// A component, so that the pictures are drawn only when the sheets change.
#[component]
fn Pages(props: &Props) -> Html {
    let dungeons: Vec<(usize, Dungeon)> = (1..).zip(props.sheets.dungeons()).collect();
    let recipe = props.sheets.recipe;
    let source = format!("Dungeon Game · {} · {} · seed {}", recipe.size, recipe.level.name(), recipe.seed);
    let sheets = dungeons.iter().map(|(index, dungeon)| {
        let tasks = [
            "In each box, write the room’s need. That is the least health he needs to enter that room and finish the dungeon alive.",
            "Draw a best route.",
            "The least health that he can start with is ________.",
        ];
        html! {
            <section class="sheet">
                <header>
                    <h3>{ format!("Sheet {index}") }</h3>
                    <span>{ "Name: ______________________" }</span>
                </header>
                { paragraph("", RULES) }
                { picture(Scene::new(dungeon)) }
                <ol>{ for tasks.map(|task| html! { <li>{ task }</li> }) }</ol>
                <footer>{ source.as_str() }</footer>
            </section>
        }
    });
    let abreast = recipe.size.cols <= MOST_COLUMNS_ABREAST;
    let keys = dungeons.chunks(if abreast { 4 } else { 2 }).filter(|_| props.with_key).map(|page| {
        let answers = page.iter().map(|(index, dungeon)| {
            let solution = solve(dungeon);
            let route = solution.route(dungeon);
            let caption = format!(
                "Sheet {index}: least health {}. {}",
                number(solution.minimum_health()),
                words::moves(&route)
            );
            html! {
                <figure>
                    { picture(Scene::new(dungeon).with_needs(&solution).with_best_route(&route)) }
                    <figcaption>{ caption }</figcaption>
                </figure>
            }
        });
        html! {
            <section class={classes!("sheet", "key", abreast.then_some("abreast"))}>
                <header>
                    <h3>{ "Answer key" }</h3>
                    <span>{ "Any other route that needs the same health is also correct." }</span>
                </header>
                <div>{ for answers }</div>
                <footer>{ source.as_str() }</footer>
            </section>
        }
    });
    html! { <div class="sheets">{ for sheets.chain(keys) }</div> }
}

fn picture(scene: Scene) -> Html {
    let view = Viewport::whole(scene.dungeon.size(), 700.0, 130.0, true);
    let description = format!("Rooms by row: {}", grid_text(scene.dungeon));
    svg_image(
        &to_svg(
            &Scene { ruled: true, large_figures: true, ..scene },
            &view,
            &Palette::print(),
            "",
            canvas::data_url,
        ),
        &description,
    )
}
