//! The one board. A canvas shows the scene; over it lie a native scroller and an ARIA grid
//! with elements only for the rooms in view.

mod cells;
mod entry;
mod events;
mod footer;

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_render::{AnimationFrame, request_animation_frame};
use web_sys::{HtmlCanvasElement, HtmlElement, HtmlInputElement};
use yew::prelude::*;

use super::Store;
use crate::Position;
use crate::browser::canvas::Canvas;
use crate::browser::resize::SizeWatch;
use crate::browser::{self, focus, theme};
use crate::dungeon::{Area, Size};
use crate::picture::{FLASH_MS, Point, Scene, Viewport, Zoom, paint};
use crate::state::{self, Input, State};

pub(super) fn board(store: &Store, which: state::Board) -> Html {
    html! { <Board store={store.clone()} {which} /> }
}

#[derive(Clone, PartialEq, Properties)]
struct Props {
    store: Store,
    which: state::Board,
}

impl Props {
    fn scene_of<'a>(&self, state: &'a State) -> Scene<'a> {
        state.scene(self.which)
    }

    /// Sends what the input means, and says whether it meant anything.
    fn send(&self, input: Input) -> bool {
        self.store.send_if(|state| state.controls(self.which, input))
    }

    /// A listener that sends this input.
    fn on<T>(&self, input: impl Fn(T) -> Input + 'static) -> Callback<T> {
        let props = self.clone();
        Callback::from(move |event| {
            props.send(input(event));
        })
    }
}

enum Message {
    /// The scroller moved or changed size.
    Measure,
    /// Keeps the point still, or the room in focus if there is none.
    Zoom(Zoom, Option<Point>),
    ZoomBy(f64, Option<Point>),
    Frame,
}

struct Board {
    /// Tells two boards' cells apart.
    id: u32,
    scroller: NodeRef,
    canvas: NodeRef,
    field: NodeRef,
    zoom: Zoom,
    view: Viewport,
    /// The scroller must be moved to where `view` is.
    scroll_pending: bool,
    /// The room last scrolled to, and whether it had a field open.
    followed: Option<(Position, bool)>,
    field_pending: bool,
    /// The number of the latest flash, and when it began.
    flash: (Option<u32>, f64),
    /// The document's revision at the last render.
    revision: u32,
    pointing: Rc<events::Pointing>,
    frame: Option<AnimationFrame>,
    watches: Option<(Option<SizeWatch>, EventListener)>,
}

impl Component for Board {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        static BOARDS: std::sync::atomic::AtomicU32 = std::sync::atomic::AtomicU32::new(0);
        let mut board = Self {
            id: BOARDS.fetch_add(1, std::sync::atomic::Ordering::Relaxed),
            scroller: NodeRef::default(),
            canvas: NodeRef::default(),
            field: NodeRef::default(),
            zoom: Zoom::Auto,
            view: Viewport::new(Size::new(1, 1), (0.0, 0.0), Zoom::Auto, true),
            scroll_pending: false,
            followed: None,
            field_pending: false,
            flash: (None, f64::NEG_INFINITY),
            revision: 0,
            pointing: Rc::default(),
            frame: None,
            watches: None,
        };
        board.follow_scene(context.props());
        board
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.follow_scene(context.props());
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let before = self.view;
        match message {
            Message::Measure => self.measure(),
            Message::Zoom(zoom, point) => self.set_zoom(zoom, point),
            Message::ZoomBy(factor, point) => self.set_zoom(Zoom::Cell(self.view.cell * factor), point),
            Message::Frame => self.draw(context),
        }
        self.view != before
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let state = props.store.state();
        let scene = props.scene_of(&state);
        html! {
            <div class="board">
                <div class="board-window">
                    <canvas
                        ref={&self.canvas}
                        aria-hidden="true"
                        style={format!("width:{}px;height:{}px", self.view.width as u32, self.view.height as u32)}
                    />
                    { self.grid(context, &scene) }
                    <div>{ self.entry(props, &scene) }</div>
                    <div>{ self.problem(&scene) }</div>
                </div>
                { footer::view(context.link(), &scene, &self.view) }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, first: bool) {
        let Some(scroller) = self.scroller.cast::<HtmlElement>() else { return };
        self.pointing.view.set(Some(self.view));
        if first {
            let link = context.link().clone();
            link.send_message(Message::Measure);
            let wheel = events::zoom_on_wheel(&scroller, link.clone());
            self.watches =
                Some((SizeWatch::new(&scroller, move || link.send_message(Message::Measure)), wheel));
        }
        if std::mem::take(&mut self.scroll_pending) {
            scroller.scroll_to_with_x_and_y(self.view.scroll.0, self.view.scroll.1);
        }
        if let Some(field) = self.field.cast::<HtmlInputElement>()
            && std::mem::take(&mut self.field_pending)
        {
            focus::give(&field);
            entry::place_caret(&field, context.props());
        }
        self.draw_soon(context);
    }
}

impl Board {
    fn laid_out(&self, size: Size) -> Viewport {
        Viewport::new(size, (self.view.width, self.view.height), self.zoom, true)
            .scrolled_to(self.view.scroll)
    }

    fn scroll_to(&mut self, view: Viewport) {
        self.scroll_pending |= view.scroll != self.view.scroll;
        self.view = view;
    }

    /// Catches up with a new state: its size, its room in focus and its latest edit.
    fn follow_scene(&mut self, props: &Props) {
        let state = props.store.state();
        let scene = props.scene_of(&state);
        let (size, old) = (scene.dungeon.size(), self.view.size);
        // One line more or less is the same dungeon, and keeps its zoom.
        if size.rows.abs_diff(old.rows) + size.cols.abs_diff(old.cols) > 1 {
            self.zoom = Zoom::Auto;
        }
        let mut view = self.laid_out(size);
        let followed = scene.focus.map(|at| (at, scene.entry.is_some()));
        if let Some((at, has_field)) = followed.filter(|_| followed != self.followed) {
            view = view.revealing(at);
            self.field_pending = has_field;
        }
        // A room that changes is brought into view.
        let revision = state.workspace().document.revision();
        if let Some(at) = scene.focus
            && revision != self.revision
            && !scene.selection.unwrap_or(Area::room(at)).overlaps(view.visible())
        {
            view = view.revealing(at);
        }
        self.revision = revision;
        self.followed = followed;
        self.scroll_to(view);
        let flash = scene.changed.filter(|changed| changed.0.source().is_some()).map(|changed| changed.1);
        if flash != self.flash.0 {
            let just_made = flash.is_some() && view.width > 0.0;
            self.flash = (flash, if just_made { browser::now() } else { f64::NEG_INFINITY });
        }
    }

    fn measure(&mut self) {
        let Some(scroller) = self.scroller.cast::<HtmlElement>() else { return };
        let first = self.view.width == 0.0;
        self.view.width = scroller.client_width().into();
        self.view.height = scroller.client_height().into();
        if !self.scroll_pending {
            self.view.scroll = (scroller.scroll_left().into(), scroller.scroll_top().into());
        }
        self.view = self.laid_out(self.view.size);
        if let Some((at, _)) = self.followed.filter(|_| first) {
            self.scroll_to(self.view.scrolled_to((0.0, 0.0)).revealing(at));
        }
    }

    fn set_zoom(&mut self, zoom: Zoom, point: Option<Point>) {
        let before = self.view;
        let in_focus = self.followed.map(|(at, _)| at).filter(|&at| before.visible().contains(at));
        let middle = (before.width / 2.0, before.height / 2.0);
        self.zoom = zoom;
        let point = point.or(in_focus.map(|at| before.room(at).centre())).unwrap_or(middle);
        let view = self.laid_out(before.size).anchored(&before, point);
        self.scroll_to(view);
    }

    /// However many renders come first, the canvas is drawn once a frame.
    fn draw_soon(&mut self, context: &Context<Self>) {
        let link = context.link().clone();
        self.frame.get_or_insert_with(|| request_animation_frame(move |_| link.send_message(Message::Frame)));
    }

    fn draw(&mut self, context: &Context<Self>) {
        self.frame = None;
        let (props, view) = (context.props(), self.view);
        let state = props.store.state();
        let scene = props.scene_of(&state);
        let element = self
            .canvas
            .cast::<HtmlCanvasElement>()
            .filter(|_| view.width > 0.0 && view.size == scene.dungeon.size());
        let density = browser::window().device_pixel_ratio();
        let Some(mut canvas) =
            element.and_then(|element| Canvas::new(&element, view.width, view.height, density))
        else {
            return;
        };
        let progress = Some((browser::now() - self.flash.1) / FLASH_MS).filter(|&progress| progress < 1.0);
        // With reduced motion, all changed needs are marked at once and nothing travels.
        let flash = progress.map(|progress| {
            if browser::matches_media("(prefers-reduced-motion: reduce)") { 0.32 } else { progress }
        });
        paint(&mut canvas, &scene, &view, &theme::palette(), flash);
        if progress.is_some() {
            self.draw_soon(context);
        }
    }
}
