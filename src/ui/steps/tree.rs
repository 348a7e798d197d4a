//! The call tree and the stack.

use yew::prelude::*;

use crate::Position;
use crate::algorithms::{CallState, CallTree};
use crate::state::{Action, Workspace};
use crate::ui::Store;
use crate::ui::widgets::paragraph;

const LEVEL: usize = 30;
/// So that the first calls are not drawn huge.
const FEWEST_COLUMNS: usize = 6;
const FRAMES_SHOWN: usize = 6;

pub(super) fn view(store: &Store, workspace: &Workspace) -> Html {
    let tree = workspace.stepper.tree().map(|tree| drawing(store, tree, workspace.explore.lit));
    html! { <div class="calls">{ tree }</div> }
}

fn light(store: &Store, at: Option<Position>) -> Callback<PointerEvent> {
    store.callback(move |store, _| _ = store.send_if(|state| state.workspace().light(at).map(Action::Tool)))
}

/// `lit` is the room that is pointed at, here or on the board. All its calls stand out.
fn drawing(store: &Store, tree: &CallTree, lit: Option<Position>) -> Html {
    let label = |at: Position| format!("{},{}", at.row, at.col);
    let width = tree.nodes.iter().map(|node| label(node.at).len()).max().unwrap_or(3) * 8 + 12;
    let pitch = width + 8;
    let edges = tree.nodes.iter().filter_map(|node| {
        let (from, to, y) =
            (node.caller? * pitch + pitch / 2, node.column * pitch + pitch / 2, node.level * LEVEL);
        let path = if from == to {
            format!("M{to} {}V{}", y - 5, y + 4)
        } else {
            format!("M{} {}H{to}V{}", from + width / 2, y - 15, y + 4)
        };
        Some(html! { <path d={path} /> })
    });
    let nodes = tree.nodes.iter().map(|node| {
        let kind = match node.state {
            CallState::First => "first",
            CallState::Repeated => "repeated",
            CallState::Cached => "cached",
        };
        html! {
            <g
                class={classes!(kind, node.on_stack.then_some("on-stack"), node.current.then_some("current"), (lit == Some(node.at)).then_some("lit"))}
                onpointerover={light(store, Some(node.at))}
                transform={format!("translate({} {})", node.column * pitch + 4, node.level * LEVEL + 4)}
            >
                <rect width={width.to_string()} height="21" rx="6" />
                <text x={(width / 2).to_string()} y="15">{ label(node.at) }</text>
            </g>
        }
    });
    let hidden = tree.stack.len().saturating_sub(FRAMES_SHOWN);
    let frames: Vec<String> = tree.stack[hidden..].iter().map(ToString::to_string).collect();
    let stack = format!(
        "Stack of {}: {}{}",
        tree.stack.len(),
        if hidden > 0 { "… " } else { "" },
        frames.join(" › ")
    );
    let stack = if tree.stack.is_empty() { "The stack is empty.".into() } else { stack };
    let columns = tree.nodes.iter().map(|node| node.column + 1).fold(FEWEST_COLUMNS, usize::max);
    let has = |state| tree.nodes.iter().any(|node| node.state == state);
    html! {
        <>
            <div class="row">
                <h2>{ if tree.partial { "The latest calls" } else { "Call tree" } }</h2>
                <span class="tag repeated" hidden={!has(CallState::Repeated)}>{ "repeated" }</span>
                <span class="tag cached" hidden={!has(CallState::Cached)}>{ "from the cache" }</span>
            </div>
            <svg
                class="tree"
                viewBox={format!("0 0 {} {}", columns * pitch, tree.levels * LEVEL)}
                onpointerleave={light(store, None)}
                preserveAspectRatio="xMinYMid"
                role="img"
                aria-label="The call tree"
            >
                <g>{ for edges }</g>
                <g>{ for nodes }</g>
            </svg>
            { paragraph("hint", &stack) }
        </>
    }
}
