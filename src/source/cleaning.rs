//! Undoes what web pages, chats and editors do to code.

use std::ops::Range;

use super::solution::is_solution;

/// The code without invisible characters, the text around its fences, or an indentation that all lines share.
/// Every line keeps its number.
pub(crate) fn cleaned(text: &str) -> String {
    let plain: String = text.replace("\r\n", "\n").chars().filter_map(plain_character).collect();
    let mut lines: Vec<&str> = plain.split('\n').collect();
    blank_all_but_code(&mut lines);
    let filled = lines.iter().filter(|line| !line.trim().is_empty());
    let shared = filled.map(|line| indentation(line)).reduce(common_start).unwrap_or("");
    // Only a blank line can lack the shared indentation.
    let moved: Vec<&str> = lines.iter().map(|line| line.strip_prefix(shared).unwrap_or("")).collect();
    moved.join("\n")
}

/// A chat's answer has its code between fences, with prose and output around it.
/// Fences that hold no solution may be inside a comment, so then only the fences go.
fn blank_all_but_code(lines: &mut [&str]) {
    let fences: Vec<usize> = (0..lines.len()).filter(|&index| is_fence(lines[index])).collect();
    let blocks = fences.chunks(2).map(|pair| pair[0] + 1..pair.get(1).copied().unwrap_or(lines.len()));
    let solutions: Vec<Range<usize>> =
        blocks.filter(|block| is_solution(&lines[block.clone()].join("\n"))).collect();
    for (index, line) in lines.iter_mut().enumerate() {
        let is_prose = !solutions.is_empty() && !solutions.iter().any(|block| block.contains(&index));
        if is_prose || is_fence(line) {
            *line = "";
        }
    }
}

fn plain_character(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some(' '),
        '\r' => Some('\n'),
        other => Some(other),
    }
}

/// Three backticks or tildes, perhaps with a label such as `c++` or `Python3 []`. Or a web page's script tag.
fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let is_label = |label: &str| label.chars().all(|c| c.is_alphanumeric() || " +#-_.[]{}=\"".contains(c));
    let is_tag =
        line == "</script>" || (line.starts_with("<script") && line.ends_with('>') && !line.contains("</"));
    is_tag
        || (line.starts_with("```") || line.starts_with("~~~"))
            && is_label(line.trim_start_matches(['`', '~']))
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn common_start<'a>(first: &'a str, second: &'a str) -> &'a str {
    &first[..first.bytes().zip(second.bytes()).take_while(|(a, b)| a == b).count()]
}

#[cfg(test)]
mod tests {
    use super::cleaned;

    #[track_caller]
    fn check(text: &str, expected: &str) {
        assert_eq!(cleaned(text), expected);
    }

    #[test]
    fn invisible_characters_become_plain_ones() {
        check("\u{feff}if a:\r\n\u{a0}\u{a0}b\u{200b}\rc\n", "if a:\n  b\nc\n");
    }

    #[test]
    fn fences_become_blank_lines() {
        check("```Python3 []\n  a\n```", "\na\n");
        check("~~~c++\na\n~~~\n", "\na\n\n");
        check("```a = f(1)```", "```a = f(1)```");
    }

    #[test]
    fn prose_and_output_around_a_fenced_solution_become_blank_lines() {
        let code = "def f(d):\n    for row in d:\n        best = max(1, min(row) - d[0][0])\n    return best";
        check(
            &format!("Here's one:\n```python\n{code}\n```\nIt prints\n```\n7\n```"),
            &format!("\n\n{code}\n\n\n\n\n"),
        );
        check("<script>\nf();\n</script>", "\nf();\n");
    }

    #[test]
    fn only_a_shared_indentation_goes() {
        check("    def f():\n \n        pass\n", "def f():\n\n    pass\n");
        check("\ta\n  b", "\ta\n  b");
        check("a\n  \n  b", "a\n  \n  b");
    }
}
