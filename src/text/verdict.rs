//! What a judge's panel says about the user's own code.

use super::number::parse_whole;

/// The number after "Output", which is what their code returned.
pub(crate) fn claimed(text: &str) -> Option<i64> {
    let ending = text.get(text.len().saturating_sub(4096)..).unwrap_or(text).to_ascii_lowercase();
    let mut outputs = ending.match_indices("output").filter(|&(at, _)| {
        !["expected", "correct", "sample"].iter().any(|word| ending[..at].trim_end().ends_with(word))
    });
    outputs.find_map(|(at, word)| {
        let mut words = ending[at + word.len()..]
            .split(|c: char| c.is_whitespace() || matches!(c, ':' | '=' | '*' | '`'))
            .filter(|word| !word.is_empty() && *word != "is");
        parse_whole(words.next()?.trim_end_matches([',', '.'])).ok()
    })
}

pub(crate) fn gave_no_answer(text: &str) -> bool {
    ["Time Limit Exceeded", "Runtime Error"].iter().any(|verdict| text.contains(verdict))
}

#[cfg(test)]
mod tests {
    #[test]
    fn finds_what_the_code_returned() {
        for (text, expected) in [
            ("Input\n[[1]]\nOutput\n9\nExpected\n7", Some(9)),
            ("Input: [[1]], Output: -5, Expected: 3", Some(-5)),
            ("Expected Output: 3\nYour Code's output is: 4", Some(4)),
            ("[[1]]", None),
        ] {
            assert_eq!(super::claimed(text), expected, "{text}");
        }
    }
}
