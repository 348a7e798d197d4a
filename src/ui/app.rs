//! The page: its header, the current view, and whatever lies over it.

use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{button, figure, icon_button, messages};
use super::{Store, dialogs, explore, lesson, mistakes, practice, steps, teach, transfer};
use crate::browser::focus;
use crate::picture::icons::KNIGHT;
use crate::state::{Action, Panel, View};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub store: Store,
}

pub(super) struct App {
    /// The lesson's chapter at the last render.
    chapter: Option<usize>,
}

impl Component for App {
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        context.props().store.listen(move |_| link.send_message(()));
        Self { chapter: None }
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
        let chapter = Some(context.props().store.state())
            .filter(|state| state.view == View::Lesson)
            .map(|state| state.lesson.index);
        let turned = std::mem::replace(&mut self.chapter, chapter)
            .zip(chapter)
            .is_some_and(|(before, now)| before != now);
        // The reader starts a new chapter at its top, unless they are browsing the list of chapters.
        if turned && !focus::is_in("select") {
            focus::turn_to(".lesson .title");
        }
        focus::restore();
        focus::scroll_into_parent(".listing .lit");
    }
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
