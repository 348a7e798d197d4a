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
            if !cases.iter().any(|case| mistake.method.fails_on(&case.1)) {
                cases.extend(
                    mistake
                        .method
                        .counterexample()
                        .map(|dungeon| (format!("catches {}", mistake.id), dungeon)),
                );
            }
        }
        cases
    })
}

/// As assertions against the listings' function, or as JSON if no language is given.
pub(crate) fn write(language: Option<Language>) -> String {
    let lines = cases().iter().map(|(name, dungeon)| {
        let nested = |open: &str, close: &str| Layout { start: open, row_start: open, comma: ", ", row_end: close, between_rows: ", ", end: close }.write(dungeon);
        let (square, curly, answer) = (nested("[", "]"), nested("{", "}"), minimum_health(dungeon));
        match language {
            None => format!(r#"  {{"name": "{name}", "dungeon": {square}, "answer": {answer}}}"#),
            Some(Language::Python) => format!("assert Solution().calculateMinimumHP({square}) == {answer}  # {name}"),
            Some(Language::Cpp) => format!("{{ vector<vector<int>> d = {curly}; assert(Solution().calculateMinimumHP(d) == {answer}); }}  // {name}"),
            Some(Language::Java) => format!("if (new Solution().calculateMinimumHP(new int[][]{curly}) != {answer}) throw new AssertionError(\"{name}\");"),
            Some(Language::JavaScript) => format!("console.assert(calculateMinimumHP({square}) === {answer}, \"{name}\");"),
            Some(Language::Rust) => format!("assert_eq!(Solution::calculate_minimum_hp({}), {answer}, \"{name}\");", nested("vec![", "]")),
        }
    });
    let lines: Vec<String> = lines.collect();
    if language.is_some() { lines.join("\n") + "\n" } else { format!("[\n{}\n]\n", lines.join(",\n")) }
}
