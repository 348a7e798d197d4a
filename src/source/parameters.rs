//! Decides whether a function's parameters are a grid and its size, and which is which.

use std::ops::Range;

use super::code::{Code, is_among};
use super::definition::Definition;
use super::entry::{Parameter, Role};
use super::language::Language;

// Names are compared in lower case.
const GRID_NAMES: &str = "dungeon grid matrix mat board rooms cells points arr a maze map table cave";
const NUMBER_NAMES: &str =
    "i j k x y n m r c h w hp health life mid lo hi row col rows cols value v room cell
    need num number size index idx";
const SHORT_SIZE_NAMES: &str = "m n r c h w nr nc";
const PARTS_OF_SIZE_NAMES: [&str; 6] = ["row", "col", "size", "len", "height", "width"];

const NUMBER_TYPES: &str = "int long short unsigned size_t ll int32_t int64_t i32 i64 u32 usize isize number
    float double Integer Long Int";
const OTHER_TYPES: &str = "char str string String bool boolean Scanner BufferedReader istream ostream";
const LIST_TYPES: &str =
    "vector array deque span Vec List ArrayList list Sequence Tuple tuple Array ReadonlyArray
    IntArray vi";

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Number,
    Row,
    Grid,
    /// It has no type, or a type with a name of the learner's own.
    Unknown,
    Other,
}

struct Declared<'a> {
    name: &'a str,
    shape: Shape,
    text: &'a str,
}

pub(super) struct Signature {
    pub(super) parameters: Vec<Parameter>,
    /// Its type, its name or its use shows that the grid is one.
    pub(super) has_clear_grid: bool,
    /// The numbers have names such as `r` and `c`, which a room's position may have too.
    pub(super) may_take_position: bool,
}

/// `None` unless the required parameters are a grid, perhaps with its size before or after it.
pub(super) fn signature(code: &Code, definition: &Definition, body: Range<usize>) -> Option<Signature> {
    let declared = required(code, definition);
    let is_used =
        |grid: &Declared| body.clone().any(|at| code.text(at) == grid.name && is_used_as_list(code, at));
    let is_grid = |grid: &Declared| match grid.shape {
        Shape::Grid => true,
        Shape::Unknown => !is_among(&grid.name.to_lowercase(), NUMBER_NAMES) || is_used(grid),
        _ => false,
    };
    let (grid, roles) = match &declared[..] {
        [grid] if is_grid(grid) => (grid, vec![Role::Grid]),
        [grid, rows] if is_grid(grid) && is_row_count(rows) => (grid, vec![Role::Grid, Role::Rows]),
        [rows, grid] if is_grid(grid) && is_row_count(rows) => (grid, vec![Role::Rows, Role::Grid]),
        [grid, rows, lengths]
            if is_grid(grid)
                && rows.shape == Shape::Number
                && lengths.text.contains('*')
                && lengths.shape == Shape::Row =>
        {
            (grid, vec![Role::Grid, Role::Rows, Role::RowLengths])
        }
        [grid, a, b] if is_grid(grid) && is_size(a) && is_size(b) => {
            let [a, b] = size_roles(a);
            (grid, vec![Role::Grid, a, b])
        }
        [a, b, grid] if is_grid(grid) && is_size(a) && is_size(b) => {
            let [a, b] = size_roles(a);
            (grid, vec![a, b, Role::Grid])
        }
        _ => return None,
    };
    let parameter =
        |(declared, role): (&Declared, Role)| Parameter { role, declaration: declared.text.to_owned() };
    Some(Signature {
        parameters: declared.iter().zip(roles).map(parameter).collect(),
        has_clear_grid: grid.shape == Shape::Grid
            || is_among(&grid.name.to_lowercase(), GRID_NAMES)
            || is_used(grid),
        may_take_position: declared.iter().any(|declared| matches!(declared.name, "r" | "row")),
    })
}

fn is_used_as_list(code: &Code, at: usize) -> bool {
    code.text(at + 1) == "["
        || (code.text(at + 1) == "." && is_among(code.text(at + 2), "length size len map reduceRight"))
        || matches!(code.before(at, 1), "in" | "of" | "...")
        || matches!(code.before(at, 2), "len" | "reversed" | "enumerate")
}

fn is_size(declared: &Declared) -> bool {
    let name = declared.name.to_lowercase();
    let is_position = ["cur", "start", "idx", "index"].iter().any(|part| name.contains(part));
    let is_named_so =
        is_among(&name, SHORT_SIZE_NAMES) || PARTS_OF_SIZE_NAMES.iter().any(|part| name.contains(part));
    matches!(declared.shape, Shape::Number | Shape::Unknown) && is_named_so && !is_position
}

/// A lone `h` is more likely a health than a height.
fn is_row_count(declared: &Declared) -> bool {
    is_size(declared) && is_among(&declared.name.to_lowercase(), "m n rows size")
}

fn size_roles(first: &Declared) -> [Role; 2] {
    let name = first.name.to_lowercase();
    if is_among(&name, "c w nc") || name.contains("col") || name.contains("width") {
        [Role::Columns, Role::Rows]
    } else {
        [Role::Rows, Role::Columns]
    }
}

fn required<'a>(code: &Code<'a>, definition: &Definition) -> Vec<Declared<'a>> {
    let mut parts = split(code, definition.parameters.clone());
    let is_receiver =
        |part: &Range<usize>| part.clone().any(|at| matches!(code.text(at), "self" | "cls" | "this"));
    // Python's `self` may have any name.
    let has_instance =
        code.language == Language::Python && definition.owner.is_some() && !definition.is_static;
    if parts.first().is_some_and(is_receiver) || (has_instance && parts.len() > 1) {
        parts.remove(0);
    }
    let is_optional = |part: &Range<usize>| {
        matches!(code.text(part.start), "*" | "**" | "/" | "...")
            || part.clone().any(|at| matches!(code.text(at), "=" | "?"))
    };
    parts.into_iter().filter(|part| !is_optional(part)).map(|part| declared(code, part)).collect()
}

/// Splits at the commas that are outside all brackets. No part is empty.
fn split(code: &Code, list: Range<usize>) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = list.start;
    let mut depth = 0;
    for at in list.clone() {
        match code.text(at) {
            "(" | "[" | "{" | "<" => depth += 1,
            ")" | "]" | "}" | ">" => depth -= 1,
            ">>" => depth -= 2,
            ">>>" => depth -= 3,
            "," if depth <= 0 => {
                parts.push(start..at);
                start = at + 1;
            }
            _ => {}
        }
    }
    parts.push(start..list.end);
    parts.retain(|part| !part.is_empty());
    parts
}

fn declared<'a>(code: &Code<'a>, part: Range<usize>) -> Declared<'a> {
    let name_at = if matches!(code.language, Language::Cpp | Language::Java) {
        // The last name, but not the `N` of `int a[][N]`.
        part.clone().rfind(|&at| code.is_name(at) && code.text(at + 1) != "]")
    } else {
        part.clone().find(|&at| code.is_name(at))
    };
    let mut depth = 0;
    let mut innermost = Shape::Unknown;
    for at in part.clone().filter(|&at| Some(at) != name_at) {
        let text = code.text(at);
        // In `List[int]` the bracket belongs to the word.
        if is_among(text, LIST_TYPES)
            || text == "*"
            || (text == "[" && !is_among(code.before(at, 1), LIST_TYPES))
        {
            depth += 1;
        } else if is_among(text, OTHER_TYPES) {
            innermost = Shape::Other;
        } else if is_among(text, NUMBER_TYPES) && innermost == Shape::Unknown {
            innermost = Shape::Number;
        }
    }
    let shape = match (depth, innermost) {
        (0, _) | (_, Shape::Other) | (1, Shape::Unknown) => innermost,
        (1, _) => Shape::Row,
        (2, _) => Shape::Grid,
        _ => Shape::Other,
    };
    Declared { name: name_at.map_or("", |at| code.text(at)), shape, text: code.written(part) }
}
