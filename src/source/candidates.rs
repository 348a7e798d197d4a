//! Chooses the functions that could give the answer, and puts them in order.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::code::{Code, is_among};
use super::definition::Definition;
use super::entry::{Entry, Function};
use super::language::Language;
use super::parameters::signature;
use super::{braces, indentation};

// Names are compared in lower case and without underscores.
const DUNGEON_NAMES: &str =
    "calculateminimumhp calculateminhp calculateminimumhealth minimumhp minhp minpoints
    mininitialpoints minimuminitialpoints mininitialhealth minimuminitialhealth minimumhealth minhealth
    dungeongame";
const NAMES_OF_RELATED_PROBLEMS: &str = "minpathsum maxpathsum uniquepathswithobstacles minfallingpathsum
    cherrypickup mincostpath";
/// The first words of names of functions that do something else with a grid.
const CHORES: &str = "test print show display dump draw render format log assert expect read parse copy clone
    validate init constructor new";

/// The likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    WellKnown,
    /// Such as `calculateMinimumHP2` or `minPathSum`.
    Familiar,
    /// Above a function of an unknown name, which may need globals that only the program sets.
    Program,
    Likely,
    Doubtful,
    /// A well-known name that seems to be inside another function.
    Nested,
}

pub(super) struct Candidate {
    pub(super) rank: Rank,
    function: Function,
    pub(super) body: Range<usize>,
    may_take_position: bool,
}

/// What could be called to get the answer, the likeliest first. Nothing for [`Language::Other`].
pub(crate) fn entries(text: &str, language: Language) -> Vec<Entry> {
    if language == Language::Other {
        return Vec::new();
    }
    let code = Code::new(text, language);
    let candidates = candidates(&code, &definitions(&code));
    let called = called_by_others(&code, &candidates);
    let mut ranked = Vec::new();
    for Candidate { rank, function, may_take_position, .. } in without_duplicates(candidates, language) {
        let is_called = called.contains(function.name.as_str());
        if !(is_called && may_take_position) {
            let is_outside_solution = function.owner.as_deref() != Some("Solution");
            ranked.push(((rank, is_called, is_outside_solution, function.line), Entry::Function(function)));
        }
    }
    if reads_standard_input(&code) {
        // Its name would be that of a function `main`, which it calls.
        ranked.retain(|(_, entry)| entry.name() != Entry::Program.name());
        ranked.push(((Rank::Program, false, false, 0), Entry::Program));
    }
    ranked.sort_by_key(|&(order, _)| order);
    ranked.into_iter().map(|(_, entry)| entry).collect()
}

pub(super) fn definitions<'a>(code: &Code<'a>) -> Vec<Definition<'a>> {
    match code.language {
        Language::Python => indentation::definitions(code),
        _ => braces::definitions(code),
    }
}

pub(super) fn candidates(code: &Code, definitions: &[Definition]) -> Vec<Candidate> {
    let is_in_reach = |definition: &&Definition| {
        !definition.is_nested || rank_by_name(definition.name) == Some(Rank::WellKnown)
    };
    let reachable: Vec<&Definition> = definitions.iter().filter(is_in_reach).collect();
    let mut found = Vec::new();
    for (index, definition) in reachable.iter().enumerate() {
        // Bodies must not overlap, even in broken code, or each token would be read many times.
        let next = reachable.get(index + 1).map_or(code.tokens.len(), |next| next.name_at);
        let end = definition.end.min(next);
        found.extend(candidate(code, definition, definition.parameters.end.min(end)..end));
    }
    found
}

fn candidate(code: &Code, definition: &Definition, body: Range<usize>) -> Option<Candidate> {
    let name = definition.name;
    if is_chore(name) || definition.owner.as_deref() == Some(name) || name.starts_with('#') {
        return None;
    }
    let signature = signature(code, definition, body.clone())?;
    let takes_numbers = signature.parameters.len() > 1;
    let rank = match rank_by_name(name) {
        Some(_) if definition.is_nested => Rank::Nested,
        Some(rank) => rank,
        // What calls itself with other numbers takes a position.
        None if takes_numbers && calls(code, body.clone()).any(|called| called == name) => return None,
        None if definition.gives_no_number || !signature.has_clear_grid => Rank::Doubtful,
        None => Rank::Likely,
    };
    let function = Function {
        owner: definition.owner.clone(),
        name: name.to_owned(),
        is_static: definition.is_static,
        parameters: signature.parameters,
        line: code.tokens[definition.name_at].line,
    };
    let may_take_position = signature.may_take_position && rank != Rank::WellKnown;
    Some(Candidate { rank, function, body, may_take_position })
}

pub(super) fn rank_by_name(name: &str) -> Option<Rank> {
    let plain = name.replace('_', "").to_ascii_lowercase();
    if is_among(&plain, DUNGEON_NAMES) {
        Some(Rank::WellKnown)
    } else if plain.starts_with("calculateminimumhp") || is_among(&plain, NAMES_OF_RELATED_PROBLEMS) {
        Some(Rank::Familiar)
    } else {
        None
    }
}

fn is_chore(name: &str) -> bool {
    let name = name.trim_start_matches('_');
    let second_word = name.char_indices().skip(1).find(|(_, c)| !c.is_lowercase());
    is_among(&name[..second_word.map_or(name.len(), |(at, _)| at)].to_ascii_lowercase(), CHORES)
}

fn calls<'a>(code: &Code<'a>, body: Range<usize>) -> impl Iterator<Item = &'a str> {
    body.filter(|&at| code.is_name(at) && code.text(at + 1) == "(").map(|at| code.text(at))
}

fn called_by_others<'a>(code: &Code<'a>, candidates: &[Candidate]) -> HashSet<&'a str> {
    // A doubtful one may be a test, and what a test calls is no helper.
    let callers = candidates.iter().filter(|candidate| candidate.rank != Rank::Doubtful);
    callers
        .flat_map(|caller| calls(code, caller.body.clone()).filter(|name| *name != caller.function.name))
        .collect()
}

/// The last definition of a name wins. Where both can stand, the one with fewer parameters does.
fn without_duplicates(candidates: Vec<Candidate>, language: Language) -> Vec<Candidate> {
    let has_overloads = matches!(language, Language::Cpp | Language::Java);
    let mut kept: Vec<Candidate> = Vec::new();
    let mut places = HashMap::new();
    for later in candidates {
        let key = (later.function.owner.clone(), later.function.name.clone());
        let place = *places.entry(key).or_insert(kept.len());
        let Some(earlier) = kept.get_mut(place) else {
            kept.push(later);
            continue;
        };
        let is_longer = later.function.parameters.len() > earlier.function.parameters.len();
        let loses = later.rank == Rank::Nested || (has_overloads && is_longer);
        if !loses {
            *earlier = later;
        }
    }
    kept
}

pub(super) fn reads_standard_input(code: &Code) -> bool {
    let (signs, needs_main) = match code.language {
        Language::Python => ("input ( | raw_input ( | stdin | open ( 0", false),
        Language::JavaScript | Language::TypeScript => (
            "stdin | '/dev/stdin' | \"/dev/stdin\" | readFileSync ( 0 | readline ( | readLine ( | prompt (",
            false,
        ),
        Language::Cpp => ("cin >> | ( cin | ( std :: cin | scanf ( | getchar ( | stdin", true),
        Language::Java => ("System . in", true),
        Language::Rust => ("stdin (", true),
        Language::Other => return false,
    };
    code.has_sign(signs) && (!needs_main || code.has_sign("main ("))
}
