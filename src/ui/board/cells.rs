//! The ARIA grid: unseen elements over the rooms in view.

use yew::prelude::*;

use super::events::{self, Phase};
use super::{Board, Message};
use crate::Position;
use crate::dungeon::Area;
use crate::picture::{Mark, Scene};
use crate::ui::widgets::flag;

/// Updating more elements than this takes longer than a frame.
const MOST_CELLS: usize = 400;

impl Board {
    pub(super) fn grid(&self, context: &Context<Self>, scene: &Scene) -> Html {
        let (link, props, size) = (context.link(), context.props(), self.view.size);
        let (width, height) = self.view.extent();
        let rooms = self.rooms_with_elements(scene);
        let rows = rooms.chunk_by(|a, b| a.row == b.row).map(|rooms| {
            let cells = rooms.iter().map(|&at| self.cell(scene, at));
            html! {
                <div key={rooms[0].row} role="row" aria-rowindex={(rooms[0].row + 1).to_string()}>
                    { for cells }
                </div>
            }
        });
        html! {
            <div
                ref={&self.scroller}
                class={classes!("scroller", scene.draws.then_some("draws"))}
                role="grid"
                tabindex="0"
                aria-label={scene.label}
                aria-rowcount={size.rows.to_string()}
                aria-colcount={size.cols.to_string()}
                aria-multiselectable={scene.selection.map(|_| "true")}
                aria-activedescendant={scene.focus.map(|at| self.cell_id(at))}
                onscroll={link.callback(|_| Message::Measure)}
                onkeydown={self.on_key(props)}
                onfocus={events::on_focus(props)}
                onpointerdown={self.on_pointer(props, Phase::Down, scene.draws)}
                onpointermove={self.on_pointer(props, Phase::Move, scene.draws)}
                onpointerup={self.on_pointer(props, Phase::Up, scene.draws)}
                onpointercancel={self.on_pointer(props, Phase::Up, scene.draws)}
                onpointerleave={self.on_pointer(props, Phase::Leave, scene.draws)}
                onclick={self.on_click(context, Phase::Click)}
                ondblclick={self.on_click(context, Phase::DoubleClick)}
            >
                <div
                    class="rooms"
                    role="rowgroup"
                    style={format!("width:{}px;height:{}px", width as u32, height as u32)}
                >
                    { for rows }
                </div>
            </div>
        }
    }

    /// In reading order. The room in focus always has one, so that scrolling never loses it.
    fn rooms_with_elements(&self, scene: &Scene) -> Vec<Position> {
        let size = self.view.size;
        let visible = if size.rooms() <= MOST_CELLS { size.area() } else { self.view.visible() };
        let anchor = scene.focus.unwrap_or(visible.first);
        let area = if visible.size().rooms() <= MOST_CELLS { visible } else { Area::room(anchor) };
        let mut rooms: Vec<Position> = area.positions().collect();
        if let Err(index) = rooms.binary_search_by_key(&size.index(anchor), |&at| size.index(at)) {
            rooms.insert(index, anchor);
        }
        rooms
    }

    fn cell_id(&self, at: Position) -> String {
        format!("room-{}-{}-{}", self.id, at.row, at.col)
    }

    fn cell(&self, scene: &Scene, at: Position) -> Html {
        let rect = self.view.room(at);
        let [left, top, width, height] =
            [rect.x + self.view.scroll.0, rect.y + self.view.scroll.1, rect.width, rect.height]
                .map(|pixels| pixels.round() as i32);
        let room = scene.dungeon.room(at).to_string();
        html! {
            <div
                key={at.col}
                id={self.cell_id(at)}
                role="gridcell"
                aria-colindex={(at.col + 1).to_string()}
                aria-label={scene.describe(at)}
                aria-selected={scene.selection.map(|area| flag(area.contains(at)))}
                data-row={at.row.to_string()}
                data-col={at.col.to_string()}
                data-room={room}
                data-need={scene.figure(at).filter(|_| scene.figure_name == "need").map(|figure| figure.to_string())}
                data-on-route={scene.line_at(at).map(|_| "true")}
                data-mark={scene.mark_at(at).map(Mark::id)}
                style={format!("left:{left}px;top:{top}px;width:{}px;height:{}px", width.max(1), height.max(1))}
            >
                { scene.value(at) }
            </div>
        }
    }
}
