//! Edits that add what a solution often lacks: a lower limit, the base case, rows of its own, a `return`, a cache.

use std::ops::Range;

use super::code::{Code, Edit};
use crate::source::TokenKind;

fn call(code: &Code, function: &str, arguments: &str) -> String {
    format!("{}{function}({arguments})", if code.is_python { "" } else { "Math." })
}

pub(super) fn limits(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (function, limit) in [("max", 1), ("min", 0), ("max", 0)] {
        let limited = |result: Range<usize>| {
            code.replace(result.clone(), call(code, function, &format!("{limit}, {}", code.slice(result))))
        };
        edits.extend(
            code.results()
                .filter(|result| result.len() > 1 || code.is(result.start, TokenKind::Name))
                .map(limited),
        );
    }
    edits
}

/// `grid` is the name of the dungeon, if it is known.
pub(super) fn base_cases(code: &Code, grid: Option<&str>) -> Vec<Edit> {
    let base = |room: &str| call(code, "max", &format!("1, 1 - {room}"));
    let last_room = grid
        .map(|grid| if code.is_python { format!("{grid}[-1][-1]") } else { format!("{grid}.at(-1).at(-1)") });
    let mut edits = Vec::new();
    for result in code.results() {
        let own_room = result.clone().find_map(|name| Some(code.slice(name..code.double_index(name)?)));
        if let Some(room) = own_room.or(last_room.as_deref().filter(|_| result.len() <= 8)) {
            edits.push(code.replace(result, base(room)));
        }
    }
    edits
}

/// `[[0] * n] * m` and `Array(m).fill(Array(n))` make one row, and use it `m` times.
pub(super) fn own_rows(code: &Code) -> Vec<Edit> {
    code.indices()
        .filter_map(
            |index| if code.is_python { python_rows(code, index) } else { javascript_rows(code, index) },
        )
        .collect()
}

fn python_rows(code: &Code, opening: usize) -> Option<Edit> {
    let closing = code
        .closing(opening)
        .filter(|&closing| code.text(opening) == "[" && code.text(closing + 1) == "*")?;
    let times = code.expression(closing + 2);
    let is_bracketed = code.text(times.start) == "(" && code.closing(times.start) == Some(times.end - 1);
    let count = code.slice(if is_bracketed { times.start + 1..times.end - 1 } else { times.clone() });
    let row = code.slice(opening + 1..closing);
    (code.text(opening + 1) == "[")
        .then(|| code.replace(opening..times.end, format!("[{row} for _ in range({count})]")))
}

fn javascript_rows(code: &Code, array: usize) -> Option<Edit> {
    let closing =
        code.closing(array + 1).filter(|_| code.text(array) == "Array" && code.text(array + 1) == "(")?;
    let first = if code.before(array) == "new" { array - 1 } else { array };
    if code.text(closing + 1) != "." {
        return Some(code.replace_one(closing, ").fill(Infinity)"));
    }
    let end = code.closing(closing + 3).filter(|_| code.text(closing + 2) == "fill")?;
    let (count, row) = (code.slice(array + 2..closing), code.slice(closing + 4..end));
    Some(code.replace(first..end + 1, format!("Array.from({{ length: {count} }}, () => {row})")))
}

/// A value that stands alone on its line.
pub(super) fn returns(code: &Code) -> Vec<Edit> {
    let stands_alone = |&start: &usize| {
        let is_value = code.starts_line(start) && (code.ends_value(start) || code.text(start) == "-");
        is_value
            && !code
                .expression(start)
                .any(|index| code.text(index).ends_with('=') && code.text(index).len() <= 2)
    };
    code.indices()
        .filter(stands_alone)
        .map(|start| code.replace_one(start, format!("return {}", code.text(start))))
        .collect()
}

pub(super) fn caches(code: &Code) -> Vec<Edit> {
    code.indices()
        .filter_map(
            |index| if code.is_python { python_cache(code, index) } else { javascript_cache(code, index) },
        )
        .collect()
}

fn calls_itself(code: &Code, name: &str, mut body: Range<usize>) -> bool {
    body.any(|index| code.text(index) == name && code.text(index + 1) == "(")
}

fn python_cache(code: &Code, def: usize) -> Option<Edit> {
    if code.text(def) != "def" {
        return None;
    }
    let next_def = (def + 1..code.tokens.len()).find(|&index| code.text(index) == "def");
    let mut pieces = vec![code.line_above(def, "@cache")];
    // A judge that calls a class supplies the import.
    if !code.source.contains("class Solution") && !code.source.contains("import cache") {
        pieces.insert(0, code.line_above(0, "from functools import cache"));
    }
    let body = def + 2..next_def.unwrap_or(code.tokens.len());
    calls_itself(code, code.text(def + 1), body).then(|| Edit { line: code.tokens[def].line, pieces })
}

/// For `function name(…) {` and for `name = (…) => {`. Only the last `return` is cached: those before it are base cases.
fn javascript_cache(code: &Code, name: usize) -> Option<Edit> {
    let is_declared =
        code.before(name) == "function" || (code.is(name, TokenKind::Name) && code.text(name + 1) == "=");
    let opening = (name + 1..name + 4).find(|&index| is_declared && code.text(index) == "(")?;
    let closing = code.closing(opening)?;
    let brace = (closing + 1..closing + 5).find(|&index| code.text(index) == "{")?;
    let body = brace + 1..code.closing(brace)?;
    let last_return = body.clone().rfind(|&index| code.text(index) == "return")?;
    let result = code.expression(last_return + 1);
    if result.is_empty()
        || !code.starts_line(body.start)
        || !calls_itself(code, code.text(name), body.clone())
    {
        return None;
    }
    let is_indexed = |parameter: &str| {
        body.clone().any(|index| code.text(index) == parameter && code.text(index + 1) == "[")
    };
    let parameters = (opening + 1..closing)
        .filter(|&index| matches!(code.before(index), "(" | ","))
        .map(|index| code.text(index));
    let key: Vec<&str> = parameters.filter(|parameter| !is_indexed(parameter)).collect();
    let declaration = if code.source.contains(": number") {
        "const cache: Record<string, number> = {};"
    } else {
        "const cache = {};"
    };
    let mut pieces = vec![
        code.line_above(name, declaration),
        code.line_above(body.start, &format!("const key = [{}].join();", key.join(", "))),
        code.line_above(body.start, "if (key in cache) return cache[key];"),
    ];
    pieces.extend(code.replace(result.clone(), format!("(cache[key] = {})", code.slice(result))).pieces);
    Some(Edit { line: code.tokens[name].line, pieces })
}
