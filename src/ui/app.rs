//! The page: its header, the current view, and whatever lies over it.

use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{button, figure, icon_button, messages};
use super::{Store, dialogs, explore, lesson, mistakes, practice, steps, teach, transfer};
use crate::browser::focus;
use crate::picture::icons::KNIGHT;
use crate::state::mistakes::Page;
use crate::state::{Action, Panel, State, View};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub store: Store,
}

pub(super) struct App {
    /// The view at the last render, and which of its pages.
    place: Option<(View, &'static str)>,
}

impl Component for App {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        context.props().store.listen(move |_| link.send_message(()));
        Self { place: None }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let store = &context.props().store.latest();
        let state = store.state();
        let view = match state.view {
            View::Explore => explore::view,
            View::Steps => steps::view,
            View::Mistakes => mistakes::view,
            View::Practice => practice::view,
            View::Lesson => lesson::view,
            View::Worksheets => teach::worksheets::view,
        };
        let in_dialog = state.panel.is_some_and(|panel| !panel.is_menu());
        html! {
            <div class={classes!("page", state.presenting.then_some("presenting"), state.embedded.then_some("embedded"))}>
                <div class="view-frame">{ (!state.embedded).then(|| header(store)) }</div>
                <div class="view-frame">{ view(store) }</div>
                { teach::bar(store) }
                <div class="toasts">{ (!in_dialog).then(|| messages(store)) }</div>
                <div>{ dialogs::current(store) }</div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let place = place(&context.props().store.state());
        let turned = self.place.replace(place).is_some_and(|before| before != place);
        // The reader starts a new page at its top, unless they are browsing the tabs or the chapters.
        if turned && !place.1.is_empty() && !focus::is_in("select, nav button") {
            focus::turn_to("main .title");
        }
        focus::restore();
        focus::scroll_into_parent(".listing .lit");
    }
}

fn place(state: &State) -> (View, &'static str) {
    let page = match (state.view, state.inquiry.page) {
        (View::Lesson, _) => state.lesson.chapter().id,
        (View::Mistakes, Page::Mistake(mistake)) => mistake.id,
        (View::Mistakes, Page::Builder(_)) => "builder",
        (View::Mistakes, Page::NoAnswer) => "no-answer",
        _ => "",
    };
    (state.view, page)
}

fn header(store: &Store) -> Html {
    let current = store.state().view;
    let tabs = View::ALL.into_iter().filter(|&view| view != View::Worksheets).map(|view| {
        html! { <button type="button" aria-current={(view == current).then_some("page")} onclick={store.on(Action::Go(view))}>{ view.name() }</button> }
    });
    html! {
        <header class="masthead">
            <h1>{ figure(KNIGHT) }{ "Dungeon Game" }</h1>
            <nav aria-label="Views">{ for tabs }</nav>
            <div class="masthead-tools">
                { button("quiet", "Share", store.callback(|store, _| transfer::share(store))) }
                { teach::teach_menu(store) }
                { icon_button(Icon::Help, "Keys", store.on(Action::Show(Some(Panel::Keys))), true) }
            </div>
        </header>
    }
}
