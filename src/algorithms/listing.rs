//! The source files shown beside the steps. A line ending in a comment like `@inner` is lit
//! during the steps with that tag.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Language {
    #[default]
    Python,
    Cpp,
    Java,
    JavaScript,
    Rust,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::Python, Self::Cpp, Self::Java, Self::JavaScript, Self::Rust];

    pub fn id(self) -> &'static str {
        ["python", "cpp", "java", "javascript", "rust"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["Python", "C++", "Java", "JavaScript", "Rust"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }
}

/// The five listings in the calling file's `listings/` folder.
macro_rules! listings {
    () => {
        [
            include_str!("listings/solution.py"),
            include_str!("listings/solution.cpp"),
            include_str!("listings/solution.java"),
            include_str!("listings/solution.js"),
            include_str!("listings/solution.rs"),
        ]
    };
}
pub(super) use listings;

impl super::Algorithm {
    /// Each line's code and its tag, which may be empty.
    pub fn lines(&self, language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.listings[language as usize].lines().map(|line| {
            line.rsplit_once(" @")
                .map_or((line, ""), |(code, tag)| (code.trim_end_matches(['#', '/']).trim_end(), tag))
        })
    }

    pub fn code(&self, language: Language) -> String {
        self.lines(language).flat_map(|(code, _)| [code, "\n"]).collect()
    }
}
