use super::opened;
use crate::Dungeon;
use crate::checking::{self, Finding, Mark};
use crate::state::effect::{Effect, Job};
use crate::state::views::homework::{Homework, HomeworkAction, report};
use crate::state::{Event, State};

fn handed_in(names: &[&str]) -> State {
    let mut state = opened("");
    state.apply(HomeworkAction::Add(names.iter().map(|&name| (name.into(), Ok("code".into()))).collect()));
    state
}

/// Answers the check that is under way, and gives its file's name.
fn finish_one(state: &mut State, finding: Finding) -> Option<String> {
    let (ticket, name) = state.take_effects().into_iter().rev().find_map(|effect| match effect {
        Effect::Start(ticket, Job::Code(job)) => match *job {
            checking::Job::Mark { name, .. } => Some((ticket, name)),
            _ => None,
        },
        _ => None,
    })?;
    state.receive(Event::CodeFinding(ticket, Box::new(finding)));
    Some(name)
}

fn wrong(room: i32, cause: Option<&str>) -> Finding {
    let dungeon = Some(Dungeon::literal(&[&[room]]));
    Finding::Marked(Mark {
        verdict: "Wrong answer".into(),
        dungeon,
        cause: cause.map(Into::into),
        ..Mark::default()
    })
}

#[test]
fn files_are_checked_in_turn_and_the_commonest_failure_comes_first() {
    let mut state = handed_in(&["c.py", "a.py", "b.cpp", "d.py", "a.py"]);
    let findings =
        [wrong(1, None), wrong(2, Some("X")), Finding::NeedsDownload { bytes: 9 }, wrong(3, Some("X"))];
    let order = findings.map(|finding| finish_one(&mut state, finding).unwrap());
    assert_eq!(order, ["2/a.py", "a.py", "b.cpp", "c.py"]);
    state.apply(HomeworkAction::Stop);
    finish_one(&mut state, wrong(4, None));
    assert!(state.homework.files[4].mark.is_none() && state.homework.can_resume());
    let groups = report::groups(&state.homework.files);
    assert_eq!(
        groups.iter().map(|group| group.names.clone()).collect::<Vec<_>>(),
        [vec!["a.py", "c.py"], vec!["2/a.py"]]
    );
    state.apply(HomeworkAction::Download);
    assert_eq!(finish_one(&mut state, wrong(4, None)).as_deref(), Some("b.cpp"));
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let csv = report::csv(&handed_in(&["=1+1.py", "007", "-x \"y\",z.js", "1e5", "1.py"]).homework.files);
    let names: Vec<&str> =
        csv.lines().skip(1).map(|line| line.split(",\"Not checked").next().unwrap()).collect();
    assert_eq!(names, ["\"'-x \"\"y\"\",z.js\"", "\"'007\"", "\"1.py\"", "\"'1e5\"", "\"'=1+1.py\""]);
}

#[test]
fn a_released_table_opens_whole() {
    let text = include_str!("../../../tests/fixtures/homework-v1.txt").trim();
    let homework = Homework::from_record(&crate::text::stored::open_record(text).unwrap());
    assert!(report::groups(&homework.files)[0].link().unwrap().ends_with("grid=0,-1&mistake=last-room"));
    assert_eq!(homework.record().to_string(), text);
}

#[test]
fn results_that_are_replaced_or_cleared_can_be_brought_back() {
    let take_offer = |state: &mut State| {
        let (_, offer) = state.notices[0].offer.clone().unwrap();
        state.apply(offer);
        state.homework.files.iter().map(|file| (file.name.clone(), file.mark.is_some())).collect::<Vec<_>>()
    };
    let mut state = handed_in(&["a.py"]);
    finish_one(&mut state, wrong(-1, None));
    state.apply(HomeworkAction::Add(vec![("a.py".into(), Ok("another student".into()))]));
    let both = [("2/a.py".to_owned(), true), ("a.py".to_owned(), false)];
    assert_eq!(take_offer(&mut state), both);
    state.apply(HomeworkAction::Clear);
    assert_eq!(take_offer(&mut state), both);
}
