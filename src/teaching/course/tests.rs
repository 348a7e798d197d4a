use super::chapters::CHAPTERS;
use super::glossary::TERMS;
use super::*;
use crate::teaching::mistakes::Method;
use crate::teaching::rule::Rule;
use crate::testing::brute_force;

fn prose(idea: &Idea) -> String {
    let texts = idea.text.iter().chain(&idea.conclusion).map(|paragraph| match paragraph {
        Paragraph::Prose(text) => text.as_str(),
        Paragraph::Formula(text) => text,
    });
    texts.collect::<Vec<_>>().join(" ").to_lowercase()
}

#[test]
fn each_question_has_one_correct_reply_and_an_answer_to_every_other() {
    for spot in Spot::all() {
        let ask = spot.idea().ask;
        assert!(!ask.prompt().is_empty(), "{}", spot.id());
        let Some(correct) = ask.correct_reply() else { continue };
        for reply in (-30..=120).chain([i64::MIN, i64::MAX]) {
            let is_answered = ask.judge(reply).is_err_and(|objection| objection.ends_with(['.', '?']));
            assert_eq!(is_answered, reply != correct, "{} with {reply}", spot.id());
        }
    }
}

#[test]
fn the_numbers_that_are_asked_for_are_those_worked_out_by_hand() {
    let asked = Spot::all().filter_map(|spot| match spot.idea().ask {
        Ask::Number { correct, .. } => Some(format!("{}={correct}", spot.id())),
        _ => None,
    });
    assert_eq!(
        asked.collect::<Vec<_>>().join(" "),
        "one-room.1=5 corridor.2=9 corridor.3=3 corridor.4=1 fork.2=4 shortcuts.1=13 shortcuts.3=-10 all-routes.1=6 \
        repeats.1=2 memo.3=100 forwards.1=1 either-end.1=12 interview.1=7"
    );
}

#[test]
fn each_board_shows_what_its_text_says() {
    for spot in Spot::all() {
        let Idea { dungeon, activity, problem, .. } = spot.idea();
        assert!(problem.is_within_limits(&dungeon));
        match activity {
            Activity::Mistake(mistake) => assert!(mistake.method.fails_on(&dungeon), "{}", spot.id()),
            Activity::Walk(Some(health)) => assert!(health >= brute_force(&dungeon)),
            Activity::Build(rule, parts) => {
                assert!(Method::Table(rule).fails_on(&dungeon));
                let mut reachable = vec![rule];
                for &part in parts {
                    reachable =
                        reachable.iter().flat_map(|rule| rule.options(part)).map(|(_, rule)| rule).collect();
                }
                assert!(reachable.contains(&Rule::RIGHT));
            }
            _ => {}
        }
    }
}

#[test]
fn each_term_is_explained_where_the_glossary_says_and_is_not_used_before() {
    for (term, _, id) in TERMS {
        let term = term.to_lowercase();
        let explained = Spot::all().find(|spot| prose(&spot.idea()).contains(&format!("*{term}*")));
        assert_eq!(explained.map(|spot| spot.chapter().id), Some(id), "{term}");
        let first_used = Spot::all().find(|spot| prose(&spot.idea()).contains(&term));
        // “Need” is also an ordinary word.
        assert!(first_used == explained || term == "need", "{term} is used in {first_used:?}");
    }
}

#[test]
fn ids_differ() {
    assert!((0..CHAPTERS.len()).all(|index| chapter_called(CHAPTERS[index].id) == Some(index)));
}

fn assignments() -> impl Iterator<Item = &'static Assignment> {
    Spot::all().filter_map(|spot| match spot.idea().activity {
        Activity::Write(assignment, _) => Some(assignment),
        _ => None,
    })
}

#[test]
fn every_language_has_the_same_pieces_and_blanks() {
    for (assignment, language) in assignments().flat_map(|each| LANGUAGES.map(|language| (each, language))) {
        let lines = assignment.lines(language);
        let mut pieces: Vec<usize> = lines.iter().filter_map(|line| line.piece).collect();
        pieces.dedup();
        assert_eq!(pieces, (0..assignment.piece_count()).collect::<Vec<_>>());
        let blanks =
            lines.iter().flat_map(|line| line.fragments()).filter(|part| matches!(part, Fragment::Blank(_)));
        assert!(blanks.eq(assignment.blanks.iter().map(|blank| Fragment::Blank(blank.name))), "{language:?}");
    }
}

#[test]
fn only_the_correct_fillings_pass_and_every_other_gets_a_counterexample() {
    for assignment in assignments() {
        let mut all: Vec<Vec<Option<usize>>> = vec![Vec::new()];
        for blank in assignment.blanks {
            let with_each = |start: &Vec<_>| {
                (0..blank.options.len()).map(|place| [start, &[Some(place)][..]].concat()).collect::<Vec<_>>()
            };
            all = all.iter().flat_map(with_each).collect();
        }
        for fillings in all {
            let is_correct = assignment
                .blanks
                .iter()
                .zip(&fillings)
                .all(|(blank, place)| blank.options[place.unwrap()].1.is_none());
            let arrangement = Arrangement { fillings, ..Arrangement::new(assignment, Help::Blanks) };
            match arrangement.judge(assignment) {
                Ok(()) => assert!(is_correct, "{arrangement:?}"),
                Err(reply) => assert!(!is_correct && reply.starts_with("On [["), "{reply}"),
            }
        }
    }
}
