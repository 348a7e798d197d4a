//! From "my code says 5" to a cause. One number is weak evidence, so a cause is named only
//! after the code has also given its wrong answer on a dungeon chosen to test it.

use super::{MISTAKES, Mistake};
use crate::teaching::search::{self, shrink};
use crate::{Dungeon, minimum_health};

/// Candidates for a probe: how many are tried in all, and in one slice.
const CANDIDATES: usize = 900;
const AT_ONCE: usize = 150;

pub(crate) struct Diagnosis {
    /// Those that also give the claimed number.
    pub suspects: Vec<&'static Mistake>,
    /// Those that fit every reply as well.
    pub remaining: Vec<&'static Mistake>,
    pub replies: usize,
    pub stage: Stage,
}

pub(crate) enum Stage {
    Searching(ProbeSearch),
    /// The user is to run their code on this dungeon, the probe.
    Asking(Dungeon),
    Cause(&'static Mistake),
    NoneFits,
}

/// The search for a dungeon that tells the suspects apart.
pub(crate) struct ProbeSearch {
    candidates: Box<dyn Iterator<Item = Dungeon>>,
    best: Option<(Score, Dungeon)>,
}

/// How much a probe tells. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// How many different results the suspects give.
    results: usize,
    /// How many suspects give a wrong result.
    wrong: usize,
    /// How many of those give a result that no other mistake does.
    unique: usize,
}

impl Diagnosis {
    pub fn new(suspects: Vec<&'static Mistake>) -> Self {
        Self { stage: Self::next_stage(&suspects), remaining: suspects.clone(), suspects, replies: 0 }
    }

    fn next_stage(remaining: &[&'static Mistake]) -> Stage {
        if remaining.is_empty() {
            return Stage::NoneFits;
        }
        // Chance may miss a rare failure, so a dungeon that is sure to tell something goes first.
        let first = remaining[0].method;
        let last = remaining[remaining.len() - 1].method;
        let telling = std::iter::once_with(move || {
            search::counterexample(&|dungeon| {
                if first == last {
                    first.fails_on(dungeon)
                } else {
                    first.answer(dungeon) != last.answer(dungeon)
                }
            })
        });
        let random = search::trials().filter(|dungeon| dungeon.rooms().len() > 5).take(CANDIDATES);
        Stage::Searching(ProbeSearch { candidates: Box::new(telling.flatten().chain(random)), best: None })
    }

    fn score(remaining: &[&'static Mistake], dungeon: &Dungeon) -> Score {
        let right = i64::from(minimum_health(dungeon));
        let all = MISTAKES.each_ref().map(|mistake| mistake.method.answer(dungeon));
        let mut results: Vec<i64> = MISTAKES
            .iter()
            .zip(all)
            .filter(|(mistake, _)| remaining.contains(mistake))
            .map(|(_, result)| result)
            .collect();
        let wrong = results.iter().filter(|&&result| result != right);
        let is_unique = |result: i64| all.iter().filter(|&&other| other == result).count() == 1;
        let unique = wrong.clone().filter(|&&result| is_unique(result)).count();
        let wrong = wrong.count();
        results.sort_unstable();
        results.dedup();
        Score { results: results.len(), wrong, unique }
    }

    /// Does a slice of the search, and says whether none is left.
    pub fn work(&mut self) -> bool {
        let Stage::Searching(ProbeSearch { candidates, best }) = &mut self.stage else { return true };
        let mut tried = 0;
        for dungeon in candidates.take(AT_ONCE) {
            let score = Self::score(&self.remaining, &dungeon);
            let is_better = best.as_ref().is_none_or(|(best_score, best_dungeon)| {
                let is_smaller = dungeon.rooms().len() < best_dungeon.rooms().len();
                score > *best_score || (score == *best_score && is_smaller)
            });
            if is_better {
                *best = Some((score, dungeon));
            }
            tried += 1;
        }
        if tried == 0 {
            let probe = best.take().map(|(score, dungeon)| {
                shrink(dungeon, &|smaller| Self::score(&self.remaining, smaller) >= score)
            });
            self.stage = probe.map_or(Stage::NoneFits, Stage::Asking);
        }
        tried == 0
    }

    /// Takes what the user's code returns on the probe.
    pub fn reply(&mut self, result: i64) {
        let Stage::Asking(probe) = &self.stage else { return };
        self.remaining.retain(|mistake| mistake.method.answer(probe) == result);
        self.replies += 1;
        self.stage = match self.remaining[..] {
            [cause] if cause.method.fails_on(probe) => Stage::Cause(cause),
            _ => Self::next_stage(&self.remaining),
        };
    }
}
