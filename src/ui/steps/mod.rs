//! The steps view: an algorithm at work, on the same board.

pub(super) mod costs;
pub(super) mod listing;
mod transport;
pub(super) mod tree;

use yew::prelude::*;

use super::board::board;
use super::widgets::{button, choices, item, menu, paragraph};
use super::{Store, toolbar};
use crate::algorithms::{ALGORITHMS, Algorithm};
use crate::state::steps::{self, Step};
use crate::state::{Action, Panel};

pub(super) fn view(store: &Store) -> Html {
    let state = store.state();
    let chosen = state.stepper.algorithm;
    let offered = ALGORITHMS.iter().filter(|algorithm| algorithm.leads || algorithm.id == chosen.id);
    let options = offered.map(|algorithm| (algorithm.name, algorithm.id == chosen.id, choose(algorithm)));
    let others = |store: &Store| {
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
                    { menu(store, "More", Panel::AlgorithmMenu, others) }
                </div>
                { paragraph("hint", chosen.idea) }
            </section>
            <section class="stage">
                { toolbar::brief(store, button("quiet", "Compare costs", store.on(Action::Show(Some(Panel::Costs))))) }
                { player(store) }
            </section>
            <section class="details">
                { tree::view(store) }
                { listing::view(store) }
            </section>
        </main>
    }
}

/// The board with the stepper's controls under it.
pub(super) fn player(store: &Store) -> Html {
    html! { <>{ board(store, steps::scene, steps::controls) }{ transport::view(store) }</> }
}

fn choose(algorithm: &Algorithm) -> Action {
    Action::Step(Step::Choose(algorithm.id))
}
