//! A run of steps, one to a page.

use yew::prelude::*;

use super::pages::{Pages, Source};
use crate::browser::{canvas, theme};
use crate::late::late;
use crate::picture::{Scene, Viewport, to_svg};
use crate::state::link::Place;
use crate::state::views::slides::{LONGEST_SIDE, Slides};
use crate::state::{Action, Reveal, View};
use crate::text::words::quote;
use crate::ui::Store;
use crate::ui::widgets::{Unchanging, button, field, form, paragraph, svg_image};

late!(
    "0e",
    pub(in crate::ui) fn view(store: &Store, slides: Slides) -> Html {
        loaded_view(store, slides)
    }
);

late!(
    "0f",
    pub(super) fn pages(store: Store, slides: Slides) -> Box<dyn Iterator<Item = (usize, Html)>> {
        Box::new(loaded_pages(store, slides).enumerate())
    }
);

fn loaded_view(store: &Store, slides: Slides) -> Html {
    let state = store.state();
    let fields = html! {
        <>
            { field("From step", "first", &slides.first.to_string(), "numeric") }
            { field("To step", "last", &slides.last.to_string(), "numeric") }
        </>
    };
    let range = form(store, fields, "Make slides", move |fields| {
        let step = |name| {
            let text = fields.get(name);
            text.trim().parse::<u64>().map_err(|_| format!("{} is not the number of a step.", quote(&text)))
        };
        Slides::new(slides.algorithm, step("first")?, step("last")?)
            .map(|slides| Action::Visit(Place::Slides(slides)))
    });
    let pages = if !Slides::fits(&state.home.document) {
        let limit = format!(
            "Slides can be made of a dungeon with up to {LONGEST_SIDE} rows and {LONGEST_SIDE} columns."
        );
        paragraph("", &limit)
    } else if state.shows(Reveal::Table) {
        let source = Source::Slides { slides, revision: state.home.document.revision() };
        html! { <Pages store={Unchanging(store.clone())} {source} /> }
    } else {
        super::curtain()
    };
    html! {
        <main class="worksheets slides" key="slides">
            <div class="stack on-screen">
                <div>{ button("quiet", "← Steps", store.on(Action::Go(View::Steps))) }</div>
                <h2 class="title">{ format!("Slides: {}", slides.algorithm.name) }</h2>
                { range }
            </div>
            { pages }
        </main>
    }
}

fn loaded_pages(store: Store, slides: Slides) -> impl Iterator<Item = Html> {
    let name = slides.algorithm.name;
    let palette = theme::export_palette();
    let page = move |step, scene: Scene, sentence: &str| {
        let size = scene.dungeon.size();
        let view = Viewport::whole(size, 900.0, 300.0, true);
        let svg = to_svg(&Scene { large_figures: true, ..scene }, &view, &palette, "", canvas::data_url);
        // The page is wider than it is high, so all but a wide board is larger with the words beside it.
        let is_wide = size.cols > size.rows * 3 / 2;
        html! {
            <section class={classes!("sheet", (!is_wide).then_some("words-beside"))}>
                <h3>{ format!("{name}, step {step}") }</h3>
                { svg_image(&svg, "The board") }
                { paragraph("", sentence) }
            </section>
        }
    };
    let mut run = slides.run();
    std::iter::from_fn(move || store.state().draw_slide(&mut run, &page))
}
