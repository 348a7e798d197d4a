//! A learner's Rust, made into one file with the tests.

use crate::source::{Function, Language, Role, TokenKind, tokens};

const TESTS: &str = include_str!("templates/tests.rs.txt");
/// What a judge supplies. Their printing is switched off, so that it cannot mix with the results.
const PRELUDE: &str = "#![allow(warnings)] use std::cmp::*; use std::collections::*; \
    macro_rules! print { ($($any:tt)*) => { () } } macro_rules! println { ($($any:tt)*) => { () } }";

/// Their code, and the template of the tests that follow it.
pub(super) fn parts(source: &str, function: &Function) -> (String, String) {
    let words: Vec<&str> = tokens(source, Language::Rust).iter().map(|token| token.text).collect();
    let has = |pair: [&str; 2]| words.windows(2).any(|words| words == pair);
    let mut declaration = String::new();
    let callee = match function.owner.as_deref() {
        None => format!("super::{}", function.name),
        Some(owner) => {
            if !has(["struct", owner]) {
                declaration = format!("#[derive(Default)] struct {owner}; ");
            }
            if function.is_static {
                format!("super::{owner}::{}", function.name)
            } else if has(["fn", "new"]) {
                format!("super::{owner}::new().{}", function.name)
            } else {
                format!("(super::{owner} {{}}).{}", function.name)
            }
        }
    };
    let grid = function.parameters.iter().find(|parameter| parameter.role == Role::Grid);
    let grid = grid.map_or("", |parameter| parameter.declaration.as_str());
    let arguments: Vec<&str> =
        function.parameters.iter().map(|parameter| argument(parameter.role, grid)).collect();
    let room = ["i64", "isize", "i128"].into_iter().find(|name| grid.contains(name)).unwrap_or("i32");
    let tests =
        TESTS.replace("@CALL@", &format!("{callee}({})", arguments.join(", "))).replace("@ROOM@", room);
    (format!("{PRELUDE} {declaration}{}\n", without_clashes(source)), tests)
}

fn argument(role: Role, grid_declaration: &str) -> &'static str {
    match role {
        Role::Grid if grid_declaration.contains('&') => "&mut grid",
        Role::Grid => "grid",
        Role::Rows => "rows as _",
        Role::Columns => "columns as _",
        Role::RowLengths => "vec![columns as _; rows]",
    }
}

/// Renames their `main`, and drops what may only stand at the top of a file.
fn without_clashes(source: &str) -> String {
    let (mut code, mut copied) = (String::new(), 0);
    for token in tokens(source, Language::Rust) {
        if token.kind == TokenKind::Name && token.text == "main" {
            code += &source[copied..token.start];
            code += "your_main";
            copied = token.start + token.text.len();
        }
    }
    code += &source[copied..];
    let is_for_the_top = |line: &str| line.starts_with("#![") || line.starts_with("//!");
    code.lines().map(|line| if is_for_the_top(line) { "" } else { line }).collect::<Vec<_>>().join("\n")
}
