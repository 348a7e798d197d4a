//! What comes back from a learner's own run. `tests/browser/round-trip.spec.js` has the real compilers.

use crate::checking::round_trip::RoundTrip;
use crate::checking::{Submission, Verdict};
use crate::source::Language;
use crate::teaching::mistakes::Method;
use crate::{Dungeon, minimum_health};

const JAVA: &str = "class Solution {\n    int calculateMinimumHP(int[][] d) { return 1; }\n}\n";

fn trip(source: &str, language: Language) -> RoundTrip {
    RoundTrip::new(Submission::read(source, Some(language)), None)
}

/// The dungeons, read from the judge input as a learner's program would.
fn dungeons() -> Vec<Dungeon> {
    let input = trip("x", Language::Other).file();
    let mut numbers = input.split_whitespace().map(|number| number.parse::<i32>().unwrap());
    let cases = numbers.next().unwrap();
    let mut next = |_| {
        let (rows, columns) = (numbers.next().unwrap() as usize, numbers.next().unwrap() as usize);
        Dungeon::new(numbers.by_ref().take(rows * columns).collect(), columns).unwrap()
    };
    (0..cases).map(&mut next).collect()
}

fn java_output(source: &str) -> String {
    let file = trip(source, Language::Java).file();
    let fingerprint = &file.split_once("BEGIN ").unwrap().1[..8];
    let results: Vec<String> =
        dungeons().iter().map(|dungeon| format!("{}/0", minimum_health(dungeon))).collect();
    format!(
        "$ java Main.java\r\nBEGIN {fingerprint}\r\n{}\r\nEND {fingerprint} {}\r\n$ ",
        results.join("\r\n"),
        results.len()
    )
}

#[test]
fn judge_input_is_judged_by_one_line_for_each_dungeon() {
    let trip = trip("x", Language::Other);
    let output = |answer: &dyn Fn(&Dungeon) -> i64| {
        let lines = dungeons()
            .into_iter()
            .enumerate()
            .map(|(index, dungeon)| format!("Case #{index}: {}", answer(&dungeon)));
        lines.collect::<Vec<_>>().join("\n")
    };
    let correct = output(&|dungeon| minimum_health(dungeon).into());
    assert_eq!(trip.judge(&correct).unwrap().id(), "passed");
    assert!(trip.judge(correct.split_once('\n').unwrap().1).unwrap_err().contains("one line for each"));
    for method in Method::forward_family() {
        let verdict = trip.judge(&output(&|dungeon| method.answer(dungeon)));
        assert!(matches!(verdict, Ok(Verdict::Wrong(specimen, _)) if method.fails_on(&specimen.dungeon)));
    }
}

#[test]
fn stale_or_cut_output_is_refused() {
    let (trip, output) = (trip(JAVA, Language::Java), java_output(JAVA));
    assert_eq!(trip.judge(&output).unwrap().id(), "passed");
    assert!(trip.judge(&java_output(&JAVA.replace('1', "2"))).unwrap_err().contains("earlier version"));
    for cut in [&output[40..], &output[..output.len() - 7], &output.replacen("\r\n1/0", "", 1)] {
        assert!(trip.judge(cut).unwrap_err().contains("not complete"));
    }
    assert!(trip.judge("Main.java:2: error: ';' expected").unwrap_err().contains("compiler"));
}
