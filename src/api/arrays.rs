//! Dungeons and tables as JavaScript's nested arrays.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::shown;
use crate::text::number::NumberError;
use crate::{Dungeon, MAX_ROOM, Position};

#[wasm_bindgen(js_namespace = dungeonGameArrays)]
extern "C" {
    /// Whether the row is as long as `into`, and holds only 32-bit integers.
    #[wasm_bindgen(js_name = readRow)]
    fn read_row(row: &Array, into: &mut [i32]) -> bool;

    #[wasm_bindgen(js_name = plainRow)]
    fn plain_row(values: &[u32]) -> Array;
}

pub(super) fn nested(values: &[u32], columns: usize) -> Array {
    values.chunks(columns).map(plain_row).collect()
}

pub(super) fn dungeon_from(value: &JsValue) -> Result<Dungeon, String> {
    let rows =
        value.dyn_ref::<Array>().ok_or("The rooms must be an array of rows, such as [[-2, 3], [1, -5]].")?;
    read_by_rows(rows).map_or_else(|| read_by_rooms(rows), Ok)
}

/// Fast, but it cannot say what is wrong.
fn read_by_rows(rows: &Array) -> Option<Dungeon> {
    let columns = rows.get(0).dyn_ref::<Array>()?.length() as usize;
    let size = Dungeon::check_size(rows.length() as usize, columns).ok()?;
    let mut rooms = vec![0; size.rooms()];
    for (row, into) in rows.iter().zip(rooms.chunks_mut(columns)) {
        if !read_row(row.dyn_ref()?, into) {
            return None;
        }
    }
    Dungeon::new(rooms, columns).ok()
}

/// Read by hand because serde's errors do not say which element was wrong.
fn read_by_rooms(rows: &Array) -> Result<Dungeon, String> {
    Dungeon::check_size(rows.length() as usize, 1).map_err(|error| error.to_string())?;
    let mut grid = Vec::new();
    for (row, line) in rows.iter().enumerate() {
        let line =
            line.dyn_ref::<Array>().ok_or_else(|| format!("Row {} is not an array of numbers.", row + 1))?;
        Dungeon::check_size(1, line.length().max(1) as usize).map_err(|error| error.to_string())?;
        let rooms = line.iter().enumerate().map(|(col, value)| room_from(&value, Position::new(row, col)));
        grid.push(rooms.collect::<Result<Vec<i32>, String>>()?);
    }
    Dungeon::from_rows(&grid).map_err(|error| error.to_string())
}

fn room_from(value: &JsValue, at: Position) -> Result<i32, String> {
    let error = match value.as_f64() {
        Some(number) if number.abs() > f64::from(MAX_ROOM) => NumberError::OutOfRange,
        Some(number) if number.fract() == 0.0 => return Ok(number as i32),
        Some(number) if !number.is_nan() => NumberError::Fraction,
        _ if value.is_undefined() => NumberError::Missing,
        _ => NumberError::NotANumber,
    };
    Err(error.describe_at(&shown(value), at))
}
