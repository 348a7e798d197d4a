//! Worksheets to print: one page each, then the answer key on pages of its own.

use yew::prelude::*;

use super::pages::{Pages, Source, growing_list};
use crate::Dungeon;
use crate::browser::canvas;
use crate::dungeon::random::Version;
use crate::picture::{Palette, Scene, Viewport, to_svg};
use crate::state::link::Place;
use crate::state::views::class;
use crate::state::views::worksheets::Worksheets;
use crate::state::{self, Action, Reveal};
use crate::text::link::grid_text;
use crate::text::words::{self, number};
use crate::ui::Store;
use crate::ui::dialogs::dungeons::{recipe_fields, recipe_from};
use crate::ui::explore::RULES;
use crate::ui::widgets::{Unchanging, field, form, paragraph, svg_image, toggle};

/// With more columns, keys side by side would be too small to read.
const MOST_COLUMNS_ABREAST: usize = 6;

const WITHHELD: &str =
    "The answer key is left out, because the answer is hidden. Reveal the table to include the key.";

fn show(store: &Store, sheets: Result<Worksheets, String>) {
    match sheets {
        Ok(sheets) => store.send(Action::Visit(Place::Worksheets(sheets))),
        Err(message) => store.report(state::Event::Fail(message)),
    }
}

pub(super) fn of_class(store: &Store) {
    let dungeons = store.state().classes.current().scenes.iter().filter_map(class::Scene::dungeon).collect();
    show(store, Worksheets::of_own(dungeons));
}

fn sources(store: &Store, sheets: &Worksheets) -> Html {
    let mine = store.callback(|store, _| {
        let dungeon = store.state().home.document.dungeon().clone();
        show(store, Worksheets::of_own(vec![dungeon]));
    });
    let is_mine = matches!(&sheets.own[..], [only] if only == store.state().home.document.dungeon());
    let generated = store.on(Action::Visit(Place::Worksheets(Worksheets::default())));
    html! {
        <div class="choices" role="group" aria-label="Dungeons to print">
            { toggle("Generated".into(), sheets.own.is_empty(), generated) }
            { toggle("My dungeon".into(), is_mine, mine) }
            { toggle("From my class".into(), !sheets.own.is_empty() && !is_mine, store.callback(|store, _| of_class(store))) }
        </div>
    }
}

pub(in crate::ui) fn view(store: &Store, sheets: &Worksheets) -> Html {
    let with_key = store.state().shows(Reveal::Table);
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
                { sources(store, sheets) }
                <div class="view-frame">{ sheets.own.is_empty().then_some(settings) }</div>
                <div class="view-frame">{ (!with_key).then(|| paragraph("stale", WITHHELD)) }</div>
            </div>
            <Pages
                key="pages"
                store={Unchanging(store.clone())}
                source={Source::Worksheets { sheets: sheets.clone(), with_key }}
            />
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

/// The sheets, and then the key.
/// A page of the key comes once for each answer that it gains.
pub(super) fn pages(store: Store, sheets: Worksheets, with_key: bool) -> impl Iterator<Item = (usize, Html)> {
    let count = sheets.count();
    let abreast = sheets.most_columns() <= MOST_COLUMNS_ABREAST;
    let answers_on_a_page = if abreast { 4 } else { 2 };
    let footer = footer(&sheets, with_key);
    let mut answers = Vec::new();
    (0..if with_key { 2 * count } else { count }).map(move |step| {
        let Some(index) = step.checked_sub(count) else {
            return (step, sheet(step + 1, &sheets.dungeon(step), &footer));
        };
        if index % answers_on_a_page == 0 {
            answers.clear();
        }
        answers.extend(answer(&store, index + 1, &sheets.dungeon(index)));
        (count + index / answers_on_a_page, key(growing_list(&answers), abreast, &footer))
    })
}

fn footer(sheets: &Worksheets, with_key: bool) -> String {
    let recipe = sheets.recipe;
    let mut footer = String::from("Dungeon Game");
    if sheets.own.is_empty() {
        footer = format!("{footer} · {} · {} · seed {}", recipe.size, recipe.level.name(), recipe.seed);
    }
    if !with_key {
        footer += " · Printed without the answer key";
    }
    footer
}

fn sheet(sheet_number: usize, dungeon: &Dungeon, footer: &str) -> Html {
    let tasks = [
        "In each box, write the room’s need. That is the least health he needs to enter that room and finish the dungeon alive.",
        "Draw a best route.",
        "The least health that he can start with is ________.",
    ];
    html! {
        <section class="sheet">
            <header>
                <h3>{ format!("Sheet {sheet_number}") }</h3>
                <span>{ "Name: ______________________" }</span>
            </header>
            { paragraph("", RULES) }
            { picture(Scene::new(dungeon)) }
            <ol>{ for tasks.map(|task| html! { <li>{ task }</li> }) }</ol>
            <footer>{ footer }</footer>
        </section>
    }
}

fn answer(store: &Store, sheet_number: usize, dungeon: &Dungeon) -> Option<Html> {
    let solution = store.state().solution_of(dungeon)?;
    let route = solution.route(dungeon);
    let caption = format!(
        "Sheet {sheet_number}: least health {}. {}",
        number(solution.minimum_health()),
        words::moves(&route)
    );
    Some(html! {
        <figure>
            { picture(Scene::new(dungeon).with_needs(&solution).with_best_route(&route)) }
            <figcaption>{ caption }</figcaption>
        </figure>
    })
}

fn key(answers: Html, abreast: bool, footer: &str) -> Html {
    html! {
        <section class={classes!("sheet", "key", abreast.then_some("abreast"))}>
            <header>
                <h3>{ "Answer key" }</h3>
                <span>{ "Any other route that needs the same health is also correct." }</span>
            </header>
            <div>{ answers }</div>
            <footer>{ footer }</footer>
        </section>
    }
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
