//! Undoes what web pages, chats and editors do to code.

/// The code without invisible characters, Markdown fences or an indentation that all lines share.
/// Every line keeps its number.
pub(crate) fn cleaned(text: &str) -> String {
    let plain: String = text.replace("\r\n", "\n").chars().filter_map(plain_character).collect();
    let lines: Vec<&str> = plain.split('\n').map(|line| if is_fence(line) { "" } else { line }).collect();
    let filled = lines.iter().filter(|line| !line.trim().is_empty());
    let shared = filled.map(|line| indentation(line)).reduce(common_start).unwrap_or("");
    // Only a blank line can lack the shared indentation.
    let moved: Vec<&str> = lines.iter().map(|line| line.strip_prefix(shared).unwrap_or("")).collect();
    moved.join("\n")
}

fn plain_character(character: char) -> Option<char> {
    match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{a0}' | '\u{2007}' | '\u{202f}' => Some(' '),
        '\r' => Some('\n'),
        other => Some(other),
    }
}

/// Three backticks or tildes, perhaps with a label such as `c++` or `Python3 []`.
fn is_fence(line: &str) -> bool {
    let line = line.trim();
    let is_label = |label: &str| label.chars().all(|c| c.is_alphanumeric() || " +#-_.[]{}=\"".contains(c));
    (line.starts_with("```") || line.starts_with("~~~")) && is_label(line.trim_start_matches(['`', '~']))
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
    fn only_a_shared_indentation_goes() {
        check("    def f():\n \n        pass\n", "def f():\n\n    pass\n");
        check("\ta\n  b", "\ta\n  b");
        check("a\n  \n  b", "a\n  \n  b");
    }
}
