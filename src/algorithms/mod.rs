//! Ways to solve the problem, as machines that can show any step of their own work.

mod calls;
pub(crate) mod count;
pub(crate) mod listing;
mod run;
mod sweep;
#[cfg(test)]
mod tests;

pub(crate) use calls::{CallState, CallTree};
pub(crate) use run::{Algorithm, Cost, Facts, Frame, Run};

macro_rules! algorithms {
    ($($folder:ident,)*) => {
        $(pub(crate) mod $folder;)*
        /// In the order in which they are offered.
        pub(crate) const ALGORITHMS: &[&Algorithm] = &[$(&$folder::ALGORITHM),*];
    };
}

algorithms! {
    brute_force,
    recursion,
    memo,
    table,
    in_place,
    one_row,
    binary_search,
}

pub(crate) fn by_id(id: &str) -> Option<&'static Algorithm> {
    ALGORITHMS.iter().copied().find(|algorithm| algorithm.id == id)
}
