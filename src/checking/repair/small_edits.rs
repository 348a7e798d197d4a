//! Edits of a token or two: operators, constants, bounds and names.

use super::code::{Code, Edit};
use crate::source::TokenKind;

/// More names than this would make too many swaps to try.
const MOST_INDEX_NAMES: usize = 8;

fn alternatives(text: &str) -> &'static [&'static str] {
    match text {
        "<" => &["<=", ">", ">="],
        "<=" => &["<", ">=", ">"],
        ">" => &[">=", "<", "<="],
        ">=" => &[">", "<=", "<"],
        "==" => &["!=", ">=", "<="],
        "!=" => &["=="],
        "===" => &["!==", ">=", "<="],
        "!==" => &["==="],
        "+" => &["-"],
        "-" => &["+"],
        "+=" => &["-=", "="],
        "-=" => &["+=", "="],
        "++" => &["--"],
        "--" => &["++"],
        "min" => &["max"],
        "max" => &["min"],
        "and" => &["or"],
        "or" => &["and"],
        "&&" => &["||"],
        "||" => &["&&"],
        "True" => &["False"],
        "False" => &["True"],
        "true" => &["false"],
        "false" => &["true"],
        "floor" => &["ceil"],
        "ceil" => &["floor"],
        "/" => &["//"],
        "'-inf'" => &["'inf'"],
        "\"-inf\"" => &["\"inf\""],
        "'inf'" => &["'-inf'"],
        "\"inf\"" => &["\"-inf\""],
        "MIN_VALUE" | "MIN_SAFE_INTEGER" => &["MAX_SAFE_INTEGER"],
        _ => &[],
    }
}

fn is_sign(code: &Code, index: usize) -> bool {
    code.text(index) == "-" && !index.checked_sub(1).is_some_and(|before| code.ends_value(before))
}

pub(super) fn operators(code: &Code) -> Vec<Edit> {
    let mut edits = Vec::new();
    for index in code.indices() {
        if is_sign(code, index) {
            edits.push(code.replace_one(index, ""));
        } else {
            edits.extend(alternatives(code.text(index)).iter().map(|&other| code.replace_one(index, other)));
        }
        if matches!(code.text(index), "inf" | "Infinity") && !matches!(code.before(index), "-" | ".") {
            edits.push(code.replace_one(index, format!("-{}", code.text(index))));
        }
    }
    edits
}

/// Takes out a `+ 1` or a `- 1`.
pub(super) fn fewer_ones(code: &Code) -> Vec<Edit> {
    let is_offset = |index: usize| {
        code.ends_value(index) && matches!(code.text(index + 1), "+" | "-") && code.text(index + 2) == "1"
    };
    code.indices()
        .filter(|&index| is_offset(index))
        .map(|index| code.replace(index..index + 3, code.text(index)))
        .collect()
}

pub(super) fn constants(code: &Code) -> Vec<Edit> {
    let (infinity, billion) = if code.is_python { ("float('inf')", "10 ** 9") } else { ("Infinity", "1e9") };
    let mut edits = Vec::new();
    for index in code.indices() {
        if matches!(code.text(index), "inf" | "Infinity") {
            let first = if code.before(index) == "." { index.saturating_sub(2) } else { index };
            edits.extend(["0", "1"].map(|text| code.replace(first..index + 1, text)));
        }
        let Some(size) = code
            .text(index)
            .replace('_', "")
            .parse::<f64>()
            .ok()
            .filter(|_| code.is(index, TokenKind::Number))
        else {
            continue;
        };
        let is_negative = index > 0 && is_sign(code, index - 1);
        let (first, value) = if is_negative { (index - 1, -size as i64) } else { (index, size as i64) };
        let mut texts = if size > 10.0 {
            vec![billion.to_owned()]
        } else {
            let near = [1, 0, value + 1, value - 1, -1];
            near.into_iter().filter(|&other| other != value).map(|other| other.to_string()).collect()
        };
        if matches!(code.before(first), "[" | "(" | "=" | "return" | "else" | ":" | "?" | "," | "=>") {
            texts.push(infinity.into());
        }
        edits.extend(texts.into_iter().map(|text| code.replace(first..index + 1, text)));
    }
    edits
}

/// Adds a `+ 1` or a `- 1` wherever a value ends.
pub(super) fn more_ones(code: &Code) -> Vec<Edit> {
    const AFTER: [&str; 17] =
        ["]", ",", ")", ":", ";", "<", "<=", ">", ">=", "==", "===", "and", "or", "&&", "||", "else", "?"];
    let mut edits = Vec::new();
    for index in code.indices().filter(|&index| code.ends_value(index) && !code.is(index, TokenKind::Number))
    {
        let text = code.text(index);
        for offset in ["+ 1", "- 1"] {
            if code.before(index) == "*" && code.is(index, TokenKind::Name) {
                edits.push(code.replace_one(index, format!("({text} {offset})")));
            } else if AFTER.contains(&code.text(index + 1)) || code.ends_line(index) {
                edits.push(code.replace_one(index, format!("{text} {offset}")));
            }
        }
    }
    edits
}

/// Puts one index or size in place of another: in one place, or both ways along a line.
pub(super) fn names(code: &Code) -> Vec<Edit> {
    let is_variable = |index: usize| {
        code.is(index, TokenKind::Name)
            && code.before(index) != "."
            && !matches!(code.text(index + 1), "(" | "[" | ".")
    };
    let is_compared = |index: usize| matches!(code.before(index), "<" | "<=" | "==" | "===" | ">=");
    let mut names: Vec<&str> = Vec::new();
    for index in code.indices().filter(|&index| is_variable(index)) {
        let is_index =
            code.before(index) == "[" || is_compared(index) || matches!(code.text(index + 1), "-" | "+");
        if is_index && !names.contains(&code.text(index)) && names.len() < MOST_INDEX_NAMES {
            names.push(code.text(index));
        }
    }
    let uses: Vec<usize> =
        code.indices().filter(|&index| is_variable(index) && names.contains(&code.text(index))).collect();
    let mut edits = Vec::new();
    for line in uses.chunk_by(|&a, &b| code.tokens[a].line == code.tokens[b].line) {
        for (position, &first) in line.iter().enumerate() {
            let swaps = line[position + 1..].iter().filter(|&&second| code.text(second) != code.text(first));
            edits.extend(swaps.map(|&second| {
                let mut edit = code.replace_one(first, code.text(second));
                edit.pieces.extend(code.replace_one(second, code.text(first)).pieces);
                edit
            }));
        }
    }
    for index in uses.into_iter().filter(|&index| code.text(index + 1) != "=") {
        edits.extend(
            names.iter().filter(|&&name| name != code.text(index)).map(|&name| code.replace_one(index, name)),
        );
    }
    edits
}
