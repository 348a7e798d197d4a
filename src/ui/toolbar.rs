//! The editor's tools, above the board.

use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{button, choices, figure, icon_button, item, menu, paragraph, toggle};
use super::{Store, saving};
use crate::MAX_ROOM;
use crate::dungeon::Axis;
use crate::picture::icons::{DEMON, ORB};
use crate::state::editor::{Edit, Reshape};
use crate::state::{Action, Panel, Settings, Theme, Travel};
use crate::text::words::signed;

const FIRST_BRUSH: i32 = -5;

pub(super) fn view(store: &Store) -> Html {
    let state = store.state();
    let brush = state.editor.brush;
    let switch_brush = Edit::SetBrush(if brush.is_some() { None } else { Some(FIRST_BRUSH) });
    html! {
        <div class="toolbar">
            { dungeon_menu(store) }
            { menu(store, "Size", Panel::ShapeMenu, shape_items) }
            { menu(store, "Show", Panel::DisplayMenu, display_items) }
            { toggle(html! { <>{ Icon::Brush.view() }<span class="wide-only">{ "Brush" }</span></> }, brush.is_some(), store.on(switch_brush.into())) }
            { history(store) }
            if let Some(value) = brush { { brushes(store, value) } }
        </div>
    }
}

/// For views that are not about editing: other dungeons, the view's own tool, and undo.
pub(super) fn brief(store: &Store, tool: Html) -> Html {
    html! { <div class="toolbar">{ dungeon_menu(store) }{ tool }{ history(store) }</div> }
}

fn history(store: &Store) -> Html {
    let travel = |icon, label, travel| {
        icon_button(icon, label, store.on(Action::Travel(travel)), store.state().document.can(travel))
    };
    html! { <div class="toolbar-end">{ travel(Icon::Undo, "Undo", Travel::Undo) }{ travel(Icon::Redo, "Redo", Travel::Redo) }</div> }
}

fn dungeon_menu(store: &Store) -> Html {
    menu(store, "Dungeon", Panel::DungeonMenu, |store| {
        let show = |label, panel| item(store, label, Action::Show(Some(panel)));
        let recent = store.callback(|store, _| {
            saving::refresh_list(store);
            store.send(Action::Show(Some(Panel::Recent)));
        });
        let entries = [
            show("Paste or open…", Panel::Import),
            show("Gallery…", Panel::Gallery),
            show("Random…", Panel::Random),
            button("item", "Recent…", recent),
            show("Copy or download…", Panel::Export),
        ];
        entries.into_iter().collect()
    })
}

fn shape_items(store: &Store) -> Html {
    let state = store.state();
    let entries = [
        ("Insert a row above", Reshape::InsertBefore(Axis::Rows)),
        ("Insert a row below", Reshape::InsertAfter(Axis::Rows)),
        ("Insert a column left", Reshape::InsertBefore(Axis::Columns)),
        ("Insert a column right", Reshape::InsertAfter(Axis::Columns)),
        ("Delete the selected rows", Reshape::Delete(Axis::Rows)),
        ("Delete the selected columns", Reshape::Delete(Axis::Columns)),
    ];
    html! {
        <>
            { item(store, &format!("Set the size ({})…", state.document.size()), Action::Show(Some(Panel::Size))) }
            { paragraph("menu-heading", &format!("At room {}", state.editor.cursor)) }
            { for entries.into_iter().map(|(label, reshape)| item(store, label, Edit::Reshape(reshape).into())) }
        </>
    }
}

fn display_items(store: &Store) -> Html {
    let settings = store.state().settings;
    let option = |label, wanted: Settings| (label, wanted == settings, Action::Set(wanted));
    let themes = ["System", "Light", "Dark"].into_iter().zip(Theme::ALL);
    html! {
        <>
            <label class="check">
                <input type="checkbox" checked={settings.arrows} onchange={store.on(Action::Set(Settings { arrows: !settings.arrows, ..settings }))} />
                { "Each room’s best move" }
            </label>
            { paragraph("menu-heading", "Colour rooms by") }
            { choices(store, "Colour rooms by", vec![
                option("Value", Settings { colour_by_need: false, ..settings }),
                option("Need", Settings { colour_by_need: true, ..settings }),
            ]) }
            { paragraph("menu-heading", "Theme") }
            { choices(store, "Theme", themes.map(|(label, theme)| option(label, Settings { theme, ..settings })).collect()) }
        </>
    }
}

fn brushes(store: &Store, value: i32) -> Html {
    let set = |value: i32| store.on(Edit::SetBrush(Some(value)).into());
    let strength = if value == 0 { FIRST_BRUSH.abs() } else { value.abs() };
    html! {
        <div class="brushes">
            <div class="choices" role="group" aria-label="Brush">
                { toggle(html! { <><span class="demon">{ figure(DEMON) }</span>{ "Demon" }</> }, value < 0, set(-strength)) }
                { toggle(html! { <><span class="orb">{ figure(ORB) }</span>{ "Orb" }</> }, value > 0, set(strength)) }
                { toggle("Empty".into(), value == 0, set(0)) }
            </div>
            <div class="row">
                { icon_button(Icon::Minus, "Lower the brush’s value", set(value - 1), value > -MAX_ROOM) }
                <output aria-label="The brush’s value">{ signed(value) }</output>
                { icon_button(Icon::Plus, "Raise the brush’s value", set(value + 1), value < MAX_ROOM) }
            </div>
            { paragraph("hint wide-only", "Drag across rooms to paint them.") }
        </div>
    }
}
