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
        match self {
            Self::Python => "python",
            Self::Cpp => "cpp",
            Self::Java => "java",
            Self::JavaScript => "javascript",
            Self::Rust => "rust",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }
}

/// One algorithm's source in each language.
pub(crate) struct Listings {
    pub python: &'static str,
    pub cpp: &'static str,
    pub java: &'static str,
    pub javascript: &'static str,
    pub rust: &'static str,
}

impl Listings {
    pub fn get(&self, language: Language) -> &'static str {
        match language {
            Language::Python => self.python,
            Language::Cpp => self.cpp,
            Language::Java => self.java,
            Language::JavaScript => self.javascript,
            Language::Rust => self.rust,
        }
    }
}

/// The five listings in the calling file's `listings/` folder.
macro_rules! listings {
    () => {
        $crate::algorithms::listing::Listings {
            python: include_str!("listings/solution.py"),
            cpp: include_str!("listings/solution.cpp"),
            java: include_str!("listings/solution.java"),
            javascript: include_str!("listings/solution.js"),
            rust: include_str!("listings/solution.rs"),
        }
    };
}
pub(super) use listings;

/// Splits a line of a listing into its code and its tag, which may be empty.
pub(super) fn code_and_tag(line: &str) -> (&str, &str) {
    match line.rsplit_once(" @") {
        Some((code, tag)) => (code.trim_end_matches(['#', '/']).trim_end(), tag),
        None => (line, ""),
    }
}
