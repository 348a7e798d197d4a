//! The steps view: an algorithm at work, on the same board.

pub(super) mod costs;
pub(super) mod listing;
pub(super) mod transport;
mod tree;

use yew::prelude::*;

use super::board::board;
use super::widgets::{button, choices, item, menu, paragraph};
use super::{Store, toolbar};
use crate::algorithms::{ALGORITHMS, Algorithm};
use crate::state::tools::steps::StepAction;
use crate::state::{Action, Board, Dialog, Menu, Workspace};

pub(super) fn view(store: &Store, workspace: &Workspace) -> Html {
    let stepper = &workspace.stepper;
    let chosen = stepper.algorithm;
    let offered = ALGORITHMS.iter().filter(|algorithm| algorithm.leads || algorithm.id == chosen.id);
    let options = offered.map(|algorithm| (algorithm.name, algorithm.id == chosen.id, choose(algorithm)));
    let others = || {
        ALGORITHMS
            .iter()
            .filter(|algorithm| !algorithm.leads)
            .map(|algorithm| item(store, algorithm.name, choose(algorithm)))
            .collect()
    };
    html! {
        <main class="view steps" key="steps">
            <section class="lead">
                <div class="row pickers">
                    { choices(store, "Algorithm", options.collect()) }
                    { menu(store, "More", Menu::Algorithm, others) }
                </div>
                { paragraph("hint", chosen.idea) }
            </section>
            <section class="stage">
                { toolbar::brief(store, workspace, button("quiet", "Compare costs", store.on(Dialog::Costs))) }
                { player(store, workspace) }
            </section>
            <section class="details">{ listing::view(store, stepper) }</section>
        </main>
    }
}

/// The board and any call tree, with the stepper's controls under them.
pub(super) fn player(store: &Store, workspace: &Workspace) -> Html {
    html! {
        <>
            <div class="with-tree">{ board(store, Board::Main) }{ tree::view(store, workspace) }</div>
            { transport::view(store, &workspace.stepper) }
        </>
    }
}

fn choose(algorithm: &'static Algorithm) -> Action {
    StepAction::Choose(algorithm).into()
}
