//! A few small dungeons that catch every mistake, with the edge cases.

use std::sync::OnceLock;

use super::MISTAKES;
use crate::algorithms::listing::Language;
use crate::dungeon::Size;
use crate::dungeon::random::Dice;
use crate::text::write::Layout;
use crate::{Dungeon, minimum_health};

pub(crate) fn cases() -> &'static [(String, Dungeon)] {
    static CASES: OnceLock<Vec<(String, Dungeon)>> = OnceLock::new();
    CASES.get_or_init(|| {
        let mut dice = Dice::new(3);
        let edges = [
            ("one room, a demon", (1, 1), (-9, -1)),
            ("one room, an orb", (1, 1), (1, 9)),
            ("one row", (1, 4), (-9, 6)),
            ("one column", (4, 1), (-9, 6)),
            ("tall", (4, 2), (-9, 6)),
            ("wide", (2, 4), (-9, 6)),
            ("all negative", (3, 3), (-9, -1)),
            ("large values", (2, 3), (-1_000_000, -900_000)),
        ];
        let mut cases: Vec<(String, Dungeon)> = edges
            .map(|(name, (rows, cols), (low, high))| {
                (name.into(), dice.dungeon(Size::new(rows, cols), low, high))
            })
            .into();
        for mistake in &MISTAKES {
            let is_caught = cases.iter().any(|(_, dungeon)| mistake.method.fails_on(dungeon));
            if !is_caught && let Some(dungeon) = mistake.method.counterexample() {
                cases.push((format!("catches {}", mistake.id), dungeon));
            }
        }
        cases
    })
}

/// As assertions against the listings' function, or as JSON if no language is given.
pub(crate) fn write(language: Option<Language>) -> String {
    let Some(language) = language else {
        let objects: Vec<String> = cases().iter().map(|(name, dungeon)| json_object(name, dungeon)).collect();
        return format!("[\n{}\n]\n", objects.join(",\n"));
    };
    cases().iter().map(|(name, dungeon)| assertion(language, name, dungeon) + "\n").collect()
}

fn json_object(name: &str, dungeon: &Dungeon) -> String {
    let grid = nested(dungeon, "[", "]");
    let answer = minimum_health(dungeon);
    format!(r#"  {{"name": "{name}", "dungeon": {grid}, "answer": {answer}}}"#)
}

fn assertion(language: Language, name: &str, dungeon: &Dungeon) -> String {
    let grid = match language {
        Language::Python | Language::JavaScript => nested(dungeon, "[", "]"),
        Language::Cpp | Language::Java => nested(dungeon, "{", "}"),
        Language::Rust => nested(dungeon, "vec![", "]"),
    };
    let answer = minimum_health(dungeon);
    match language {
        Language::Python => format!("assert Solution().calculateMinimumHP({grid}) == {answer}  # {name}"),
        Language::Cpp => format!(
            "{{ vector<vector<int>> d = {grid}; assert(Solution().calculateMinimumHP(d) == {answer}); }}  // {name}"
        ),
        Language::Java => format!(
            "if (new Solution().calculateMinimumHP(new int[][]{grid}) != {answer}) throw new AssertionError(\"{name}\");"
        ),
        Language::JavaScript => {
            format!("console.assert(calculateMinimumHP({grid}) === {answer}, \"{name}\");")
        }
        Language::Rust => {
            format!("assert_eq!(Solution::calculate_minimum_hp({grid}), {answer}, \"{name}\");")
        }
    }
}

/// The rooms on one line, as a list of lists.
fn nested(dungeon: &Dungeon, open: &str, close: &str) -> String {
    Layout { start: open, row_start: open, comma: ", ", row_end: close, between_rows: ", ", end: close }
        .write(dungeon)
}
