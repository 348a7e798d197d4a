//! The page: its header, the current view, and whatever lies over it.

use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{button, figure, icon_button, messages};
use super::{Store, dialogs, explore, mistakes, steps, transfer};
use crate::browser::focus;
use crate::picture::icons::KNIGHT;
use crate::state::{Action, Panel, View};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub store: Store,
}

pub(super) struct App;

impl Component for App {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        context.props().store.listen(move |_| link.send_message(()));
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let store = &context.props().store.latest();
        let view = match store.state().view {
            View::Explore => explore::view(store),
            View::Steps => steps::view(store),
            View::Mistakes => mistakes::view(store),
        };
        let in_dialog = store.state().panel.is_some_and(|panel| !panel.is_menu());
        html! {
            <div class="page">
                { header(store) }
                <div class="view-frame">{ view }</div>
                <div class="toasts">if !in_dialog { { messages(store) } }</div>
                <div>{ dialogs::current(store) }</div>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        focus::restore();
        focus::scroll_into_parent(".listing .lit");
    }
}

fn header(store: &Store) -> Html {
    let current = store.state().view;
    let tabs = View::ALL.map(|view| {
        html! { <button type="button" aria-current={(view == current).then_some("page")} onclick={store.on(Action::Go(view))}>{ view.name() }</button> }
    });
    html! {
        <header class="masthead">
            <h1>{ figure(KNIGHT) }{ "Dungeon Game" }</h1>
            <nav aria-label="Views">{ for tabs }</nav>
            <div class="masthead-tools">
                { button("quiet", "Share", store.callback(|store, _| transfer::share(store))) }
                { icon_button(Icon::Help, "Keys", store.on(Action::Show(Some(Panel::Keys))), true) }
            </div>
        </header>
    }
}
