//! What a learner says that their code gave.

use std::fmt;

use super::number::parse_whole;
use super::words::number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Said {
    Whole(i64),
    Infinity,
    MinusInfinity,
    NotANumber,
    /// `None`, `null` or `undefined`.
    Nothing,
}

impl Said {
    pub fn parse(text: &str) -> Option<Self> {
        Some(match text.trim().to_lowercase().replace('−', "-").as_str() {
            "inf" | "+inf" | "infinity" | "+infinity" | "∞" => Self::Infinity,
            "-inf" | "-infinity" | "-∞" => Self::MinusInfinity,
            "nan" => Self::NotANumber,
            "none" | "null" | "undefined" | "nil" => Self::Nothing,
            _ => Self::Whole(parse_whole(text).ok()?),
        })
    }

    pub fn whole(self) -> Option<i64> {
        match self {
            Self::Whole(number) => Some(number),
            _ => None,
        }
    }

    /// Inside a sentence.
    pub fn shown(self) -> String {
        self.whole().map_or_else(|| self.to_string(), number)
    }
}

/// As it can be parsed again.
impl fmt::Display for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(number) => write!(f, "{number}"),
            Self::Infinity => f.write_str("inf"),
            Self::MinusInfinity => f.write_str("-inf"),
            Self::NotANumber => f.write_str("NaN"),
            Self::Nothing => f.write_str("None"),
        }
    }
}
