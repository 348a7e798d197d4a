//! A teacher's class: its scenes, and the dialog that adds one.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::worksheets;
use crate::browser;
use crate::late::late;
use crate::picture;
use crate::state::link::{Link, Place};
use crate::state::tools::steps::END;
use crate::state::views::class::{Change, Class, ClassAction, Classes, Scene};
use crate::state::views::course;
use crate::state::{Action, Menu, View};
use crate::text::words::{self, quote};
use crate::ui::icons::Icon;
use crate::ui::widgets::{
    button, dropdown, field, file_button, form, icon_button, item, menu, paragraph, thumbnail,
};
use crate::ui::{Store, transfer};

const EMPTY: &str = "A class is a list of scenes that you present in order. To add a scene, go to any view and set it up. \
    Then choose Teach, and “Add this to my class”. You can also paste a text with several titled dungeons here.";

fn change(change: Change) -> Action {
    ClassAction::Change(change).into()
}

fn present(store: &Store, index: usize) -> Callback<MouseEvent> {
    store.callback(move |store, _| {
        browser::set_full_screen(true);
        store.send(ClassAction::Show(index));
    })
}

fn text_field(
    store: &Store,
    label: String,
    value: &str,
    action: impl Fn(String) -> Action + 'static,
) -> Html {
    let oninput = store.callback(move |store, event: InputEvent| {
        store.send(action(event.target_unchecked_into::<HtmlInputElement>().value()));
    });
    html! { <input aria-label={label} value={value.to_owned()} maxlength="300" autocomplete="off" {oninput} /> }
}

late!(
    "08",
    pub(in crate::ui) fn view(store: &Store, classes: &Classes) -> Html {
        loaded_view(store, classes)
    }
);

fn loaded_view(store: &Store, classes: &Classes) -> Html {
    let class = classes.current();
    let names = classes.list.iter().enumerate().map(|(index, class)| {
        (
            format!("{} ({})", class.name, words::count(class.scenes.len(), "scene")),
            change(Change::Choose(index)),
        )
    });
    let picker =
        (classes.list.len() > 1).then(|| dropdown(store, "Your classes", names.collect(), classes.chosen));
    let content = if class.scenes.is_empty() {
        html! {
            <div class="stack" key="empty">
                { paragraph("", EMPTY) }
                <div>
                    { button("primary", "Open a ready class of 45 minutes", store.on(change(Change::OpenReady))) }
                </div>
            </div>
        }
    } else {
        let scenes = class
            .scenes
            .iter()
            .enumerate()
            .map(|(index, each)| scene(store, index, each, class.scenes.len()));
        html! {
            <div class="stack" key="scenes">
                <div class="row">
                    { button("primary", "Present the class", present(store, 0)) }
                    { button("", "Copy its link", store.callback(|store, _| transfer::share(store))) }
                    { button("", "Download it", store.callback(|store, _| download(store))) }
                </div>
                { paragraph("hint", "Page Down goes through each scene and on to the next scene. Page Up goes back.") }
                <ol class="scenes">{ for scenes }</ol>
            </div>
        }
    };
    html! {
        <main class="course-sheet class" key="class">
            <div class="row">
                <h2 class="title" tabindex="-1">{ "My class" }</h2>
                <div class="toolbar-end row">
                    <span>{ picker }</span>
                    { menu(store, "Class", Menu::Class, || items(store, class)) }
                </div>
            </div>
            <label class="field">
                <span>{ "Name" }</span>
                { text_field(store, "Name".into(), &class.name, |name| change(Change::Rename(name))) }
            </label>
            <div>{ content }</div>
        </main>
    }
}

fn items(store: &Store, class: &Class) -> Html {
    let sheets = (!class.scenes.is_empty()).then(|| {
        button(
            "item",
            "Worksheets from its dungeons…",
            store.callback(|store, _| worksheets::of_class(store)),
        )
    });
    html! {
        <>
            { item(store, "Start a new class", change(Change::New)) }
            { item(store, "Open the ready class of 45 minutes", change(Change::OpenReady)) }
            { file_button(store, "file item", "Open a file…") }
            { sheets }
            { item(store, "Delete this class", change(Change::Delete)) }
        </>
    }
}

pub(in crate::ui) fn download(store: &Store) {
    let class = store.state().classes.current().clone();
    transfer::download_text(store, &class.file_name(), &class.file_text());
}

fn scene(store: &Store, index: usize, scene: &Scene, count: usize) -> Html {
    let number = index + 1;
    let shift = |to: usize| store.on(change(Change::Move { from: index, to }));
    html! {
        <li>
            <span class="number">{ number }</span>
            <Preview link={scene.link.clone()} />
            <div class="stack">
                { text_field(store, format!("Caption of scene {number}"), &scene.caption, move |text| change(Change::Caption(index, text))) }
                <div class="row">
                    { button("quiet", "Present from here", present(store, index)) }
                    { button("quiet", "Edit", store.on(ClassAction::Edit(index))) }
                    { icon_button(Icon::Up, "Move up", shift(index.saturating_sub(1)), index > 0) }
                    { icon_button(Icon::Open, "Move down", shift(index + 1), number < count) }
                    { icon_button(Icon::Close, "Remove", store.on(change(Change::Remove(index))), true) }
                </div>
            </div>
        </li>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    link: String,
}

/// A component, so that a link is read only when it changes.
#[component]
fn Preview(Props { link }: &Props) -> Html {
    let Ok(Link { dungeon, bookmark }) = Link::parse(link, crate::dungeon::Size::new(1, 1)) else {
        return html! { <figure><figcaption>{ "This scene is damaged." }</figcaption></figure> };
    };
    let (idea, mut what) = match &bookmark.place {
        Place::Lesson(course::Bookmark::Idea(spot, _)) => {
            (Some(spot.idea()), spot.chapter().title.to_owned())
        }
        Place::Steps(steps) if steps.step == END => (None, format!("{}, last step", steps.algorithm.name)),
        Place::Steps(steps) => (None, format!("{}, step {}", steps.algorithm.name, steps.step)),
        Place::Practice(setup, _) => (None, setup.exercise.name().into()),
        place => (None, place.view().name().into()),
    };
    if bookmark.reveal.is_some() {
        what += ", answer hidden";
    }
    let problem = idea.as_ref().map(|idea| idea.problem).unwrap_or_default();
    let dungeon = match &bookmark.place {
        Place::Practice(setup, _) => setup.source.fresh_dungeon(),
        _ => idea.map(|idea| idea.dungeon),
    }
    .or(dungeon.map(|(dungeon, _)| dungeon));
    let picture = dungeon.map(|dungeon| thumbnail(&picture::Scene::new(&dungeon).for_problem(problem), 96.0));
    html! { <figure>{ picture }<figcaption>{ what }</figcaption></figure> }
}

pub(in crate::ui) fn add_dialog(store: &Store) -> Html {
    let text = format!(
        "What is on the screen now becomes the next scene of {}.",
        quote(&store.state().classes.current().name)
    );
    let fields = form(store, field("Caption", "caption", "", "text"), "Add", |fields| {
        Ok(ClassAction::Add(fields.get("caption").trim().into()).into())
    });
    html! { <>{ paragraph("", &text) }{ fields }</> }
}

/// Above the view, while a class is presented.
pub(in crate::ui) fn caption(store: &Store) -> Option<Html> {
    let state = store.state();
    let scene =
        state.classes.shown_scene().filter(|scene| !scene.caption.is_empty() && state.view != View::Class)?;
    Some(html! {
        <aside class="scene-caption" aria-label="Caption" aria-live="polite">{ &scene.caption }</aside>
    })
}

/// For the teacher's bar.
pub(super) fn controls(store: &Store, classes: &Classes) -> Html {
    if let Some(index) = classes.editing {
        return html! {
            <span class="row" key="editing">
                <span class="hint">{ format!("You are changing scene {}.", index + 1) }</span>
                { button("primary", "Save the scene", store.on(ClassAction::EndEdit { keep: true })) }
                { button("", "Cancel", store.on(ClassAction::EndEdit { keep: false })) }
            </span>
        };
    }
    let Some(index) = classes.showing.as_ref().map(|showing| showing.index) else { return Html::default() };
    let count = classes.current().scenes.len();
    html! {
        <span class="row" key="showing">
            { icon_button(Icon::Back, "Previous scene", store.on(ClassAction::Show(index.saturating_sub(1))), index > 0) }
            <span id="scene" class="hint" data-scene={(index + 1).to_string()}>
                { format!("Scene {} of {count}", index + 1) }
            </span>
            { icon_button(Icon::Forward, "Next scene", store.on(ClassAction::Show(index + 1)), index + 1 < count) }
        </span>
    }
}
