//! Statements that change a grid in a way that only running them would show, as in `cave[-1][-1] = 5`.

use super::declaration::{self, is_name_part};
use super::scan::Scan;
use super::statements::{before_sign, value_after};
use crate::text::read::error::span_of;
use crate::text::read::likelihood::is_other_name;
use crate::text::read::{ReadError, cell};
use crate::text::words::quote;

/// Finding a declaration takes a search, so only this many statements are looked into.
const MOST_SEARCHES: usize = 100;
const LONGEST_INDICES: usize = 40;

/// Without such a statement the grid would be another, so it is refused.
pub(super) fn refuse_any(code: &str) -> Result<(), ReadError> {
    let changes = code.match_indices('=').filter_map(|(sign, _)| change_at(code, sign));
    match changes.take(MOST_SEARCHES).find(|&(name, target)| is_a_grid(code, name, target)) {
        Some((_, target)) => {
            let message = format!(
                "The statement that changes {} cannot be read. Give each room a plain number, with its row and column counted from the start.",
                quote(target)
            );
            Err(ReadError::new(message).at_piece(code, target))
        }
        None => Ok(()),
    }
}

/// The array's name, and the same with its indices. Only numbers count, since a solution computes its own.
fn change_at(code: &str, sign: usize) -> Option<(&str, &str)> {
    let (before, is_update) = before_sign(code, sign);
    let is_index_part = |byte: &u8| byte.is_ascii_digit() || b"[],:- ".contains(byte);
    let length = before.bytes().rev().take(LONGEST_INDICES).take_while(is_index_part).count();
    let (lead, indices) = before.split_at(before.len() - length);
    let name = &lead[lead.trim_end_matches(is_name_part).len()..];
    if name.is_empty() || is_other_name(name) || !indices.ends_with(']') || indices.contains("[]") {
        return None;
    }
    // Digits at the end of the name were taken for a part of the indices.
    let digits =
        indices.find('[').filter(|&open| indices[..open].bytes().all(|byte| byte.is_ascii_digit()))?;
    let target = &before[span_of(before, name).start..];
    let names_one_room = !indices.contains(['-', ':']) && (indices.contains(',') || indices.contains("]["));
    let value = value_after(&code[sign..])?.trim_matches(['[', ']', ' ']);
    ((is_update || !names_one_room) && cell::is_numeric(cell::parse(value)))
        .then_some((&target[..name.len() + digits], target))
}

fn is_a_grid(code: &str, name: &str, target: &str) -> bool {
    declaration::find(code, name, 0..span_of(code, target).start).is_some_and(|span| {
        let holds_a_literal = Scan::run(&code[span.clone()])
            .is_ok_and(|finds| finds.grids.iter().any(|(_, grid)| grid.is_ok()));
        holds_a_literal || declaration::read(code, span, target).is_some()
    })
}
