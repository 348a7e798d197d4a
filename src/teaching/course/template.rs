//! The given code of an assignment. Each line begins with the number of its movable piece, or with a space if
//! it stays where it is, and then `|`. A blank is written `{{name}}`.

use crate::source::Language;

/// What stands in the editor where the learner is to write.
pub(crate) const BLANK: &str = "____";
pub(crate) const LANGUAGES: [Language; 4] =
    [Language::Python, Language::JavaScript, Language::Cpp, Language::Java];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    /// Counted from 0.
    pub piece: Option<usize>,
    pub text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fragment {
    Code(&'static str),
    /// By its name.
    Blank(&'static str),
}

/// The lines under `== language`.
pub(super) fn lines(file: &'static str, language: Language) -> Vec<Line> {
    let heading = format!("== {}", language.id());
    let own =
        file.lines().skip_while(|line| *line != heading).skip(1).take_while(|line| !line.starts_with("=="));
    own.filter_map(|line| line.split_once('|'))
        .map(|(mark, text)| Line { piece: mark.parse().ok(), text })
        .collect()
}

impl Line {
    pub fn fragments(self) -> Vec<Fragment> {
        let mut fragments = Vec::new();
        let mut rest = self.text;
        while let Some((code, after)) = rest.split_once("{{")
            && let Some((name, after)) = after.split_once("}}")
        {
            fragments.extend([Fragment::Code(code), Fragment::Blank(name)]);
            rest = after;
        }
        fragments.push(Fragment::Code(rest));
        fragments
    }

    pub fn filled(self, filling: impl Fn(&str) -> &'static str) -> String {
        let text = |fragment| match fragment {
            Fragment::Code(code) => code,
            Fragment::Blank(name) => filling(name),
        };
        self.fragments().into_iter().map(text).collect()
    }
}
