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
    /// Looking for a probe: the candidates left, and the best so far with its score.
    Searching(Box<dyn Iterator<Item = Dungeon>>, Option<(Score, Dungeon)>),
    Asking(Dungeon),
    Cause(&'static Mistake),
    NoneFits,
}

/// Different results among the suspects and the right answer; suspects that are wrong; suspects
/// whose result no other mistake gives.
type Score = (usize, usize, usize);

impl Diagnosis {
    pub fn new(suspects: Vec<&'static Mistake>) -> Self {
        Self { stage: Self::next_stage(&suspects), remaining: suspects.clone(), suspects, replies: 0 }
    }

    fn next_stage(remaining: &[&'static Mistake]) -> Stage {
        if remaining.is_empty() {
            return Stage::NoneFits;
        }
        // Chance may miss a rare failure, so a dungeon that is sure to tell something goes first.
        let (first, last) = (remaining[0].method, remaining[remaining.len() - 1].method);
        let telling = std::iter::once_with(move || {
            search::counterexample(&|dungeon| {
                if first == last {
                    first.fails_on(dungeon)
                } else {
                    first.answer(dungeon) != last.answer(dungeon)
                }
            })
        });
        Stage::Searching(
            Box::new(
                telling
                    .flatten()
                    .chain(search::trials().filter(|dungeon| dungeon.rooms().len() > 5).take(CANDIDATES)),
            ),
            None,
        )
    }

    fn score(remaining: &[&'static Mistake], dungeon: &Dungeon) -> Score {
        let (right, all) = (
            i64::from(minimum_health(dungeon)),
            MISTAKES.each_ref().map(|mistake| mistake.method.answer(dungeon)),
        );
        let wrong: Vec<i64> = MISTAKES
            .iter()
            .zip(all)
            .filter(|&(mistake, result)| result != right && remaining.contains(&mistake))
            .map(|pair| pair.1)
            .collect();
        let distinct =
            wrong.iter().enumerate().filter(|&(index, result)| !wrong[..index].contains(result)).count();
        let groups = distinct + usize::from(wrong.len() < remaining.len());
        let unique =
            wrong.iter().filter(|&result| all.iter().filter(|&other| other == result).count() == 1).count();
        (groups, wrong.len(), unique)
    }

    /// Does a slice of the search, and says whether none is left.
    pub fn work(&mut self) -> bool {
        let Stage::Searching(candidates, best) = &mut self.stage else { return true };
        let mut tried = 0;
        for dungeon in candidates.take(AT_ONCE) {
            let score = Self::score(&self.remaining, &dungeon);
            best.take_if(|best| (score, best.1.rooms().len()) > (best.0, dungeon.rooms().len()));
            best.get_or_insert((score, dungeon));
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
