//! What the entries of a learner's table may stand for.

use strum::VariantArray;

/// The commonest first. Each can be made into a correct solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Meaning {
    Need,
    NeedLessOne,
    /// The lowest total on the best way on, or 0.
    Deficit,
}

impl Meaning {
    /// What a table with this meaning holds for a room with this need.
    pub fn entry(self, need: i64) -> i64 {
        match self {
            Self::Need => need,
            Self::NeedLessOne => need - 1,
            Self::Deficit => 1 - need,
        }
    }

    /// A deficit may also be left above 0, if the answer is then made at least 1.
    pub fn fits(self, entry: Option<i64>, need: i64) -> bool {
        let entry = if self == Self::Deficit { entry.map(|entry| entry.min(0)) } else { entry };
        entry == Some(self.entry(need))
    }

    /// The one that fits most of the pairs of an entry and a need, with how many it fits.
    pub fn best_fit(pairs: &[(Option<i64>, i64)]) -> (Self, usize) {
        let fits = |meaning: Self| pairs.iter().filter(|&&(entry, need)| meaning.fits(entry, need)).count();
        // Any positive entry fits a deficit where the need is 1, which shows nothing.
        let is_all_positive = pairs.iter().all(|(entry, _)| entry.is_none_or(|entry| entry > 0));
        let possible = Self::VARIANTS.iter().filter(|&&meaning| meaning != Self::Deficit || !is_all_positive);
        let scored = possible.rev().map(|&meaning| (meaning, fits(meaning)));
        scored.max_by_key(|&(_, fits)| fits).unwrap_or((Self::Need, 0))
    }

    /// After "a table of" or "holds".
    pub fn name(self) -> &'static str {
        match self {
            Self::Need => "needs",
            Self::NeedLessOne => "needs minus 1",
            Self::Deficit => "deficits (1 minus the need)",
        }
    }

    /// How the answer comes from the first room's entry.
    pub fn answer(self) -> &'static str {
        match self {
            Self::Need => "the first room’s entry itself",
            Self::NeedLessOne => "the first room’s entry plus 1",
            Self::Deficit => "1 minus the first room’s entry, and at least 1",
        }
    }
}
