//! From "my code says 5" to a cause. One number is weak evidence, so a cause is named only after the
//! code has given its wrong results on several large-numbered probes, and every rival is ruled out.

use super::cause::{Cause, Suspect};
use super::{Method, Mistake, probes};
use crate::teaching::rule::Rule;
use crate::{Dungeon, Move, Route, minimum_health};

const MOST_REPLIES: usize = 7;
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
    /// No probe has been of its kind.
    is_new_kind: bool,
    /// How many suspects with another cause would give another result.
    rules_out: usize,
}

/// How many probes must show the suspect's own wrong result. A probe has few routes, so two methods
/// that each choose one agree more easily than two tables do.
fn confirmations_for(suspect: Suspect) -> usize {
    if matches!(suspect.method, Method::Table(_)) { 2 } else { 3 }
}

fn confirms(suspect: Suspect, probe: &Dungeon) -> bool {
    let result = suspect.answer(probe);
    // Code that never compares its two ways walks along the walls.
    let is_along_the_walls = Move::BOTH.into_iter().any(|first| need_along_the_walls(probe, first) == result);
    result.abs() >= TELLING_RESULT && result != i64::from(minimum_health(probe)) && !is_along_the_walls
}

fn need_along_the_walls(probe: &Dungeon, first: Move) -> i64 {
    let is_open = |at, direction| probe.size().neighbour(at, direction).is_some();
    let choose = |at| [first, Move::Right, Move::Down].into_iter().find(|&direction| is_open(at, direction));
    Route::walk(probe, 0, choose).need()
}

/// A base case or a last step may be wrong for one of these only.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The last room has this sign, and bears on the answer.
    LastRoom(i32),
    /// The answer is 1, and the suspect gives something else.
    NeedsOnlyOne,
}

fn kind_of(probe: &Dungeon, suspect: Suspect) -> Option<Kind> {
    if minimum_health(probe) == 1 && suspect.answer(probe) != 1 {
        return Some(Kind::NeedsOnlyOne);
    }
    let last = probe.size().last();
    let mut flipped = probe.clone();
    flipped.set(last, -probe.room(last));
    let change = minimum_health(probe).abs_diff(minimum_health(&flipped));
    (i64::from(change) >= TELLING_RESULT).then(|| Kind::LastRoom(probe.room(last).signum()))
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
        fitting.extend(suspects.iter().flat_map(|mistake| Suspect::in_part(mistake)));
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
            self.probes.iter().filter(|probe| confirms(leader, probe)).count() >= confirmations_for(leader);
        let rivals = self.fitting.iter().filter(|rival| rival.cause != Some(cause)).take(MOST_COMPARED);
        let kinds_seen: Vec<Kind> = self.probes.iter().filter_map(|probe| kind_of(probe, leader)).collect();
        let slice: Vec<Dungeon> = candidates.take(AT_ONCE).collect();
        for probe in &slice {
            let result = leader.answer(probe);
            let score = Score {
                confirms: !is_confirmed && confirms(leader, probe),
                is_new_kind: kind_of(probe, leader).is_some_and(|kind| !kinds_seen.contains(&kind)),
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
