//! What a judge's panel says about the user's own code.

use super::read::read;
use super::result::Said;
use crate::Dungeon;

/// A longer text is one large case, and only its end is searched.
const LONGEST_SEARCHED: usize = 20_000;

/// What their code returned on this dungeon: the first "Output" after it.
pub(crate) fn claimed(text: &str, dungeon: &Dungeon) -> Option<Said> {
    if text.len() > LONGEST_SEARCHED {
        let start =
            (text.len() - LONGEST_SEARCHED..text.len()).find(|&start| text.is_char_boundary(start))?;
        let [(_, only)] = outputs(&text[start..])[..] else { return None };
        return Some(only);
    }
    let mut start = 0;
    outputs(text).into_iter().find_map(|(end, said)| {
        let before = &text[std::mem::replace(&mut start, end)..end];
        is_last_case(before, dungeon).then_some(said)
    })
}

fn is_last_case(text: &str, dungeon: &Dungeon) -> bool {
    let case = text.to_ascii_lowercase().rfind("input").map_or(text, |start| &text[start..]);
    read(case).is_ok_and(|readings| readings[0].dungeon == *dungeon)
}

/// Each result of theirs, with where its label starts.
fn outputs(text: &str) -> Vec<(usize, Said)> {
    let text = text.to_ascii_lowercase();
    let is_theirs = |at: usize| {
        !["expected", "correct", "sample"].iter().any(|word| text[..at].trim_end().ends_with(word))
    };
    let result = |(at, label): (usize, &str)| {
        let mut words = text[at + label.len()..]
            .split(|c: char| c.is_whitespace() || matches!(c, ':' | '=' | '*' | '`'))
            .filter(|word| !word.is_empty() && *word != "is");
        Some((at, Said::parse(words.next()?.trim_end_matches([',', '.']))?))
    };
    text.match_indices("output").filter(|&(at, _)| is_theirs(at)).filter_map(result).collect()
}

pub(crate) fn gave_no_answer(text: &str) -> bool {
    ["Time Limit Exceeded", "Runtime Error"].iter().any(|verdict| text.contains(verdict))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_what_the_code_returned_on_this_dungeon() {
        for (text, expected) in [
            ("Input\n[[1]]\nOutput\n9\nExpected\n7", Some(Said::Whole(9))),
            ("Input: [[1]], Output: -5, Expected: 3", Some(Said::Whole(-5))),
            ("Input: [[1]]\nExpected Output: 3\nYour Code's output is: 4", Some(Said::Whole(4))),
            ("Input\n[[1]]\nOutput\ninf", Some(Said::Infinity)),
            ("Input: [[-6]]\nOutput: 7\nInput: [[1]]\nOutput: 2", Some(Said::Whole(2))),
            ("Input: [[1]]\nInput: [[-6]]\nOutput: 7", None),
            ("Input: [[-6]]\nOutput: 7\nInput: [[1]]", None),
            ("[[1]]", None),
        ] {
            assert_eq!(claimed(text, &Dungeon::literal(&[&[1]])), expected, "{text}");
        }
    }
}
