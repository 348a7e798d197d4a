//! Which edits are tried. `tests/browser/hints.spec.js` runs the search with the real runtimes.

use proptest::prelude::*;

use super::{Difference, Mend, edits};
use crate::Dungeon;
use crate::checking::runner::Value;
use crate::checking::verdict::{Specimen, Timeout};
use crate::checking::{Submission, Verdict};
use crate::source::Language;
use crate::testing::{check, mutate};

fn tried(source: &str, language: Language, is_slow: bool) -> Vec<String> {
    let Ok(program) = Submission::read(source, Some(language)).program(None) else { return Vec::new() };
    let specimen = Specimen { dungeon: Dungeon::literal(&[&[0]]), printed: String::new() };
    let verdict = if is_slow {
        Verdict::Slow(specimen, Timeout { limit_ms: 1, line: None, passed: 0, timings: Vec::new() })
    } else {
        Verdict::Wrong(specimen, Value::new(String::new(), None))
    };
    edits(&program, &verdict).iter().map(|edit| edit.applied_to(&program.source)).collect()
}

#[test]
fn each_kind_of_fault_has_its_edit() {
    for (language, wrong, mended) in [
        (Language::Python, "x = 1 if x < 0 else x", "x = 1 if x <= 0 else x"),
        (Language::Python, "t = [[1] * n] * (m + 1)", "t = [[1] * n for _ in range(m + 1)]"),
        (Language::Python, "t = [0] * n", "t = [float('inf')] * n"),
        (Language::Python, "t = [0] * n", "t = [0] * (n + 1)"),
        (Language::Python, "for i in range(m - 1, 0, -1):", "for i in range(m - 1, -1, -1):"),
        (Language::Python, "t[i][j] = low - d[i][j]", "t[i][j] = max(1, low - d[i][j])"),
        (Language::Python, "return abs(d[r][c]) + 1", "return max(1, 1 - d[r][c])"),
        (Language::Python, "t[m][n] = 1", "t[m][n] = max(1, 1 - d[-1][-1])"),
        (Language::Python, "t[0][0]", "return t[0][0]"),
        (Language::Python, "x = d[j][i]", "x = d[i][j]"),
        (Language::JavaScript, "return t[0] + 1;", "return t[0];"),
        (Language::JavaScript, "if (a || b) high = 2000;", "if (a && b) high = 2000;"),
        (Language::JavaScript, "high = 2000;", "high = 1e9;"),
        (
            Language::JavaScript,
            "t = new Array(m).fill(Array(n).fill(0));",
            "t = Array.from({ length: m }, () => Array(n).fill(0));",
        ),
    ] {
        let whole = |line: &str| match language {
            Language::Python => format!("def calculateMinimumHP(d):\n    {line}\n"),
            _ => format!("function calculateMinimumHP(d) {{\n  {line}\n}}\n"),
        };
        assert!(tried(&whole(wrong), language, false).contains(&whole(mended)), "{wrong}");
    }
}

#[test]
fn a_cache_is_shown_as_added_lines() {
    let source = "function f(d) {\n  const go = (r, c) => {\n    if (r > 1) return 1;\n    return go(r + 1, c);\n  };\n}\n";
    let mend = Mend { line: 2, source: tried(source, Language::JavaScript, true).remove(0).into() };
    assert_eq!(
        mend.differences(source),
        [
            Difference::Added("  const cache = {};"),
            Difference::Added("    const key = [r, c].join();"),
            Difference::Added("    if (key in cache) return cache[key];"),
            Difference::Removed("    return go(r + 1, c);"),
            Difference::Added("    return (cache[key] = go(r + 1, c));"),
        ]
    );
}

#[test]
fn no_text_makes_the_edits_panic() {
    let samples = [
        (include_str!("../../algorithms/memo/listings/solution.py"), Language::Python),
        (include_str!("../../algorithms/memo/listings/solution.js"), Language::JavaScript),
    ];
    check((0..2usize, any::<u32>(), 0..1000usize), |(sample, seed, cut)| {
        let (source, language) = samples[sample];
        let broken: String = mutate(source, seed).chars().take(cut).collect();
        for is_slow in [false, true] {
            assert!(tried(&broken, language, is_slow).len() <= super::MOST_EDITS);
        }
    });
}
