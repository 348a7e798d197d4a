//! Pages to print. They are drawn one at a time, so that many of them do not hold up the page.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

use super::{slides, worksheets};
use crate::browser::window;
use crate::late::Loaded;
use crate::state::views::slides::Slides;
use crate::state::views::worksheets::Worksheets;
use crate::text::words::count;
use crate::ui::Store;
use crate::ui::widgets::{Unchanging, button, paragraph};

/// Between two pages. Most of the work is the browser's, which reads each picture after it is handed over.
const PAUSE_MS: u32 = 20;

/// All that the pages depend on. They are drawn again only when it changes.
#[derive(PartialEq)]
pub(super) enum Source {
    Worksheets { sheets: Worksheets, with_key: bool },
    Slides { slides: Slides, revision: u32 },
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub store: Unchanging,
    pub source: Source,
}

pub(super) enum Message {
    DrawMore,
    Print,
}

pub(super) struct Pages {
    drawn: Vec<Html>,
    /// Each with its index, since a full page comes again and again as it grows. `None` once all are drawn.
    to_draw: Option<Box<dyn Iterator<Item = (usize, Html)>>>,
    is_print_wanted: bool,
    next_turn: Option<Timeout>,
}

impl Pages {
    fn start(&mut self, Props { store: Unchanging(store), source }: &Props) {
        self.drawn.clear();
        self.to_draw = match source {
            Source::Worksheets { sheets, with_key } => {
                Some(Box::new(worksheets::pages(store.clone(), sheets.clone(), *with_key)))
            }
            Source::Slides { slides, .. } => {
                Loaded::now().map(|loaded| slides::pages(loaded, store.clone(), *slides))
            }
        };
        self.draw_more();
    }

    fn draw_more(&mut self) {
        match self.to_draw.as_mut().and_then(Iterator::next) {
            Some((index, page)) => {
                self.drawn.truncate(index);
                self.drawn.push(page);
            }
            None => self.to_draw = None,
        }
    }
}

impl Component for Pages {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut pages = Self { drawn: Vec::new(), to_draw: None, is_print_wanted: false, next_turn: None };
        pages.start(context.props());
        pages
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.start(context.props());
        true
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::DrawMore => self.draw_more(),
            Message::Print => self.is_print_wanted = true,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let is_drawing = self.to_draw.is_some();
        let pages = count(self.drawn.len(), "page");
        let news = if is_drawing {
            format!("Drawing… {pages} so far.")
        } else {
            format!("{pages}. Share gives a link to these same pages.")
        };
        html! {
            <>
                <div class="row on-screen">
                    { button("primary", "Print or save as PDF", context.link().callback(|_| Message::Print)) }
                    { paragraph("hint", &news) }
                    if is_drawing { <progress aria-label="Drawing the pages" /> }
                </div>
                <div class="sheets" aria-busy={is_drawing.then_some("true")}>
                    { growing_list(&self.drawn) }
                </div>
            </>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if self.to_draw.is_some() {
            let link = context.link().clone();
            self.next_turn = Some(Timeout::new(PAUSE_MS, move || link.send_message(Message::DrawMore)));
        } else if std::mem::take(&mut self.is_print_wanted) {
            let store = context.props().store.0.clone();
            self.next_turn = Some(Timeout::new(0, move || print(&store)));
        }
    }
}

/// Yew matches items without keys from the end, so one more would make it draw all the others again.
pub(super) fn growing_list(items: &[Html]) -> Html {
    items.iter().enumerate().map(|(index, item)| html! { <key={index}>{ item.clone() }</> }).collect()
}

/// While a field is faulty, the pages are not those that were asked for.
fn print(store: &Store) {
    if store.state().error.is_none() {
        let _ = window().print();
    }
}
