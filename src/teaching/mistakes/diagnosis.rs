//! From "my code says 5" to a cause. One number is weak evidence, so a cause is named only after the
//! code has given its wrong results on several large-numbered probes, and every rival is ruled out.

use super::cause::{Cause, Suspect};
use super::{Method, Mistake, probes};
use crate::teaching::rule::Rule;
use crate::{Dungeon, minimum_health};

/// How many probes must show the cause's own wrong result.
const CONFIRMATIONS: usize = 2;
const MOST_REPLIES: usize = 6;
/// A result nearer to 0 than this is one that many faults give.
const TELLING_RESULT: i64 = 50;
/// How many candidates are scored in one slice, and against how many suspects.
const AT_ONCE: usize = 60;
const MOST_COMPARED: usize = 80;

pub(crate) struct Diagnosis {
    /// The listed mistakes that also give the claimed number.
    pub suspects: Vec<&'static Mistake>,
    /// The methods that fit every reply, the most exact cause first.
    fitting: Vec<Suspect>,
    /// The probes that have had a reply.
    pub probes: Vec<Dungeon>,
    pub stage: Stage,
}

pub(crate) enum Stage {
    Searching(ProbeSearch),
    /// The user is to run their code on this dungeon, the probe.
    Asking(Dungeon),
    Cause(Cause),
    NoneFits,
}

/// The search for the probe that tells most.
pub(crate) struct ProbeSearch {
    candidates: Box<dyn Iterator<Item = Dungeon>>,
    best: Option<(Score, Dungeon)>,
}

/// How much a probe tells about the leading suspect. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// It would confirm the suspect, and that is still needed.
    confirms: bool,
    /// Its last room has a sign that no probe has had there. A base case may be wrong for one sign only.
    is_new_kind: bool,
    /// How many suspects with another cause would give another result.
    rules_out: usize,
}

fn confirms(suspect: Suspect, probe: &Dungeon) -> bool {
    let result = suspect.answer(probe);
    result.abs() >= TELLING_RESULT && result != i64::from(minimum_health(probe))
}

/// The sign of the last room, if that room bears on the answer.
fn last_sign(probe: &Dungeon) -> Option<i32> {
    let last = probe.size().last();
    let mut flipped = probe.clone();
    flipped.set(last, -probe.room(last));
    let change = minimum_health(probe).abs_diff(minimum_health(&flipped));
    (i64::from(change) >= TELLING_RESULT).then(|| probe.room(last).signum())
}

impl Diagnosis {
    pub fn new(suspects: Vec<&'static Mistake>) -> Self {
        let is_forward = |mistake: &&Mistake| matches!(mistake.method, Method::Forward(_));
        // A listed mistake that does not give the claimed number stays as a rival, but cannot be named.
        let may_be_named = |cause: &Cause| match cause {
            Cause::Mistake(mistake) => suspects.contains(mistake),
            Cause::ForwardFamily => suspects.iter().any(is_forward),
        };
        let mut fitting = Suspect::named();
        for suspect in &mut fitting {
            suspect.cause = suspect.cause.filter(may_be_named);
        }
        fitting.sort_by_key(|suspect| suspect.cause.is_none());
        fitting.extend(Rule::all().into_iter().map(Method::Table).map(Suspect::nameless));
        let mut diagnosis = Self { suspects, fitting, probes: Vec::new(), stage: Stage::NoneFits };
        diagnosis.search();
        diagnosis
    }

    pub fn still_fits(&self, mistake: &'static Mistake) -> bool {
        self.fitting.iter().any(|suspect| suspect.cause == Some(Cause::Mistake(mistake)))
    }

    fn leader(&self) -> Option<(Suspect, Cause)> {
        self.fitting.first().and_then(|&suspect| Some((suspect, suspect.cause?)))
    }

    fn search(&mut self) {
        self.stage = match self.leader() {
            Some(_) => {
                let candidates = Box::new(probes::candidates(self.probes.len()));
                Stage::Searching(ProbeSearch { candidates, best: None })
            }
            None => Stage::NoneFits,
        };
    }

    /// Does a slice of the search, and says whether none is left.
    pub fn work(&mut self) -> bool {
        let Some((leader, cause)) = self.leader() else { return true };
        let Stage::Searching(ProbeSearch { candidates, best }) = &mut self.stage else { return true };
        let is_confirmed =
            self.probes.iter().filter(|probe| confirms(leader, probe)).count() >= CONFIRMATIONS;
        let rivals = self.fitting.iter().filter(|rival| rival.cause != Some(cause)).take(MOST_COMPARED);
        let signs_seen: Vec<i32> = self.probes.iter().filter_map(last_sign).collect();
        let slice: Vec<Dungeon> = candidates.take(AT_ONCE).collect();
        for probe in &slice {
            let result = leader.answer(probe);
            let score = Score {
                confirms: !is_confirmed && confirms(leader, probe),
                is_new_kind: last_sign(probe).is_some_and(|sign| !signs_seen.contains(&sign)),
                rules_out: rivals.clone().filter(|rival| rival.answer(probe) != result).count(),
            };
            if best.as_ref().is_none_or(|(best, _)| score > *best) {
                *best = Some((score, probe.clone()));
            }
        }
        if !slice.is_empty() {
            return false;
        }
        let telling =
            best.take().filter(|(score, _)| score.confirms || score.is_new_kind || score.rules_out > 0);
        self.stage = match telling {
            Some((_, probe)) if self.probes.len() < MOST_REPLIES => Stage::Asking(probe),
            None if is_confirmed => Stage::Cause(cause),
            _ if is_confirmed && self.is_all_forward() => Stage::Cause(Cause::ForwardFamily),
            _ => Stage::NoneFits,
        };
        true
    }

    fn is_all_forward(&self) -> bool {
        self.fitting.iter().all(|suspect| matches!(suspect.method, Method::Forward(_)))
    }

    /// Takes what the user's code returns on the probe, or `None` if that is no whole number.
    pub fn reply(&mut self, result: Option<i64>) {
        let Stage::Asking(probe) = &self.stage else { return };
        self.fitting.retain(|suspect| Some(suspect.answer(probe)) == result);
        self.probes.push(probe.clone());
        self.search();
    }
}
