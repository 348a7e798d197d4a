//! Ways to get another dungeon: from the gallery, by chance, or by resizing this one.

use yew::prelude::*;

use crate::browser::fresh_seed;
use crate::dungeon::Size;
use crate::dungeon::gallery::GALLERY;
use crate::dungeon::random::{Level, Recipe, Version};
use crate::picture::Scene;
use crate::state::editor::{Edit, Reshape, parse_size};
use crate::state::{Action, Document};
use crate::text::words::quote;
use crate::ui::Store;
use crate::ui::widgets::{Click, Fields, field, form, paragraph, select_field, thumbnail};

pub(super) fn gallery(store: &Store) -> Html {
    let cards = GALLERY.iter().map(|exhibit| {
        let dungeon = exhibit.dungeon();
        let route = store.state().solution_of(&dungeon).map(|solution| solution.route(&dungeon));
        let scene = Scene::new(&dungeon);
        let picture =
            thumbnail(&if let Some(route) = &route { scene.with_best_route(route) } else { scene }, 170.0);
        card(picture, exhibit.name, exhibit.shows, store.on(Action::Open(dungeon, None)))
    });
    html! { <div class="cards">{ for cards }</div> }
}

pub(super) fn card(picture: Html, name: &str, note: &str, onclick: Click) -> Html {
    html! {
        <button type="button" class="card" {onclick}>
            <span class="card-picture">{ picture }</span>
            <strong>{ name }</strong>
            <span>{ note }</span>
        </button>
    }
}

fn size_fields(size: Size) -> Html {
    html! {
        <>
            { field("Rows", "rows", &size.rows.to_string(), "numeric") }
            { field("Columns", "columns", &size.cols.to_string(), "numeric") }
        </>
    }
}

fn size_from(fields: &Fields) -> Result<Size, String> {
    parse_size(&fields.get("rows"), &fields.get("columns"))
}

pub(super) fn size(store: &Store, document: &Document) -> Html {
    let resize = |fields: &Fields| Ok(Edit::Reshape(Reshape::Resize(size_from(fields)?)).into());
    html! {
        <>
            { paragraph("hint", "Each number can be from 1 to 2,000. The rooms at the top left stay. New rooms are empty.") }
            { form(store, size_fields(document.size()), "Set the size", resize) }
        </>
    }
}

pub(in crate::ui) fn recipe_fields(size: Size, level: Level, seed: Option<u32>) -> Html {
    html! {
        <>
            { size_fields(size) }
            { select_field("Level", "level", &Level::ALL.map(|level| (level.id(), level.name())), level.id()) }
            { field("Seed (optional)", "seed", &seed.map(|seed| seed.to_string()).unwrap_or_default(), "numeric") }
        </>
    }
}

pub(in crate::ui) fn recipe_from(fields: &Fields, version: Version) -> Result<Recipe, String> {
    let seed = match fields.get("seed").trim() {
        "" => fresh_seed(),
        text => text.parse().map_err(|_| {
            format!("The seed must be a whole number from 0 to 4,294,967,295, not {}.", quote(text))
        })?,
    };
    Ok(Recipe {
        version,
        size: size_from(fields)?,
        level: Level::from_id(&fields.get("level")).unwrap_or_default(),
        seed,
    })
}

pub(super) fn random(store: &Store, document: &Document) -> Html {
    let last = document.origin().recipe;
    let fields = recipe_fields(
        last.map_or(Size::new(6, 6), |last| last.size),
        last.map_or(Level::Medium, |last| last.level),
        None,
    );
    let seed = last.map(|last| format!(" This dungeon’s seed is {}.", last.seed)).unwrap_or_default();
    let hint = format!(
        "In a large dungeon, every route must cross lines of demons. On Hard, always taking the better next room fails, unless the dungeon is too small. The same seed gives the same rooms.{seed}"
    );
    html! {
        <>
            { paragraph("hint", &hint) }
            { form(store, fields, "Generate", |fields| recipe_from(fields, Version::Banded).map(Action::Generate)) }
        </>
    }
}
