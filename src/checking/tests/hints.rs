//! The cause, the answers from each room, and the reading of a trace.

use super::stand_in::{StandIn, finish, gives};
use super::{FUNCTION, correct};
use crate::checking::from_each_room::FromEachRoom;
use crate::checking::record::{Place, Record, Shape, Step, Table};
use crate::checking::runner::{Ending, Value};
use crate::checking::trace::{TableView, Trace};
use crate::checking::{Program, Submission, cause, check};
use crate::teaching::meaning::Meaning;
use crate::teaching::mistakes::cause::Cause;
use crate::teaching::mistakes::tests::written;
use crate::teaching::mistakes::{MISTAKES, Method};
use crate::{Dungeon, Position, solve};

fn program() -> Program {
    Submission::read(FUNCTION, None).program(None).unwrap()
}

fn cause_of(code: impl Fn(&Dungeon) -> i64 + 'static) -> Option<Cause> {
    let mut runner = StandIn::new(move |dungeon, _| gives(code(dungeon)));
    let report = finish(check(&mut runner, program())).unwrap();
    assert_eq!(report.verdict.id(), "wrong");
    finish(cause::find(&mut runner, &report.program, &report.verdict))
        .unwrap()
        .map(|agreement| agreement.cause)
}

#[test]
fn each_known_mistake_is_named() {
    for mistake in &MISTAKES {
        assert_eq!(cause_of(|dungeon| mistake.method.answer(dungeon)), Some(Cause::Mistake(mistake)));
    }
}

#[test]
fn no_method_that_is_not_on_the_list_gets_a_cause() {
    for (index, code) in written::unknown().into_iter().enumerate() {
        assert_eq!(cause_of(code), None, "method {index}");
    }
    let only_on_large =
        |dungeon: &Dungeon| Method::Greedy.answer(dungeon) + i64::from(dungeon.rooms().len() == 40_000);
    assert_eq!(cause_of(only_on_large), None);
}

#[test]
fn no_small_change_is_promised_for_any_forward_rule() {
    for method in Method::forward_family() {
        assert!(
            cause_of(move |dungeon| method.answer(dungeon)).and_then(Cause::hopeless).is_some(),
            "{method:?}"
        );
    }
}

#[test]
fn the_first_hint_is_about_the_wrong_room_nearest_the_princess() {
    let dungeon = Dungeon::literal(&[&[-2, -2, 3], &[-5, -10, 1], &[10, 30, -5]]);
    let mut runner =
        StandIn::new(
            |dungeon, _| if dungeon.rows().min(dungeon.columns()) > 1 { gives(0) } else { correct(dungeon) },
        );
    let answers = finish(FromEachRoom::run(&mut runner, &program(), &dungeon)).unwrap();
    assert_eq!(answers.parting(&dungeon, &solve(&dungeon)), Some(Position::new(1, 1)));
    assert!(
        answers.describe(&dungeon, &solve(&dungeon))[0]
            .contains("your code gives 0. But that room needs 11.")
    );
}

/// Code that visits the rooms in this order, reads each, and writes an entry for it under a key.
#[derive(Clone, Copy)]
struct Filling {
    shape: Shape,
    key: fn(Position, &Dungeon) -> Vec<i64>,
    entry: fn(i64, i32) -> i64,
    is_backwards: bool,
}

const GRID: Filling = Filling {
    shape: Shape::Grid,
    key: |at, _| vec![at.row as i64, at.col as i64],
    entry: |need, _| need,
    is_backwards: true,
};

impl Filling {
    fn record(self, dungeon: &Dungeon) -> Record {
        let table = |name: &str, shape, is_input| Table {
            name: name.into(),
            shape,
            lengths: Vec::new(),
            is_input,
            shares_rows: false,
        };
        let solution = solve(dungeon);
        let step = |at: Position| {
            let place = Place { table: 1, key: (self.key)(at, dungeon) };
            let entry = (self.entry)(solution.need(at).into(), dungeon.room(at));
            Step {
                reads: vec![Place { table: 0, key: (GRID.key)(at, dungeon) }],
                writes: vec![place.clone()],
                changes: vec![(place, Value::new(entry.to_string(), Some(entry as f64)))],
                ..Step::default()
            }
        };
        let mut steps: Vec<Step> = dungeon.size().area().positions().map(step).collect();
        if self.is_backwards {
            steps.reverse();
        }
        let tables = vec![table("dungeon", Shape::Grid, true), table("dp", self.shape, false)];
        Record {
            tables,
            steps,
            ending: Some(Ending::Returned(Value::new("?".into(), None))),
            printed: String::new(),
        }
    }

    fn view(self, dungeon: &Dungeon) -> TableView {
        let mut runner = StandIn::new(|dungeon, _| correct(dungeon));
        runner.tracing = Box::new(move |dungeon| self.record(dungeon));
        finish(Trace::run(&mut runner, &program(), dungeon)).unwrap().tables.remove(0)
    }
}

#[test]
fn a_table_is_put_on_the_board_whatever_its_layout() {
    let dungeon = Dungeon::literal(&[&[-2, 9, -3], &[-5, -1, -4]]);
    let needs: Vec<Option<i64>> = solve(&dungeon).needs().iter().map(|&need| Some(need.into())).collect();
    for (index, filling) in [
        GRID,
        Filling { key: |at, _| vec![at.row as i64 + 1, at.col as i64 + 1], ..GRID },
        Filling { key: |at, _| vec![at.col as i64, at.row as i64], ..GRID },
        Filling { key: |at, _| vec![at.row as i64 % 2, at.col as i64], ..GRID },
        Filling { shape: Shape::Row, key: |at, _| vec![at.col as i64], ..GRID },
        Filling { shape: Shape::Row, key: |at, _| vec![at.row as i64], ..GRID },
        Filling { shape: Shape::Map, key: |at, dungeon| vec![dungeon.size().index(at) as i64], ..GRID },
        Filling { shape: Shape::Calls, key: |at, _| vec![70, at.row as i64, at.col as i64], ..GRID },
    ]
    .into_iter()
    .enumerate()
    {
        let view = filling.view(&dungeon);
        let contents: Vec<Option<i64>> =
            view.after(6, &dungeon).contents.iter().map(|content| (*content)?.number).collect();
        assert_eq!(
            (contents, view.meaning, view.first_wrong),
            (needs.clone(), Some(Meaning::Need), None),
            "layout {index}"
        );
    }
}

#[test]
fn only_a_table_of_needs_or_deficits_is_judged() {
    let dungeon = Dungeon::literal(&[&[-2, 9], &[7, -1]]);
    let deficits =
        Filling { entry: |need, room| if room > 0 { -5 } else { 1 - need }, ..GRID }.view(&dungeon);
    assert_eq!(deficits.meaning, Some(Meaning::Deficit));
    assert_eq!(deficits.first_wrong.map(|write| (write.step, write.room)), Some((1, Position::new(1, 0))));
    let unlimited = Filling { entry: |need, _| if need == 1 { 8 } else { 1 - need }, ..GRID }.view(&dungeon);
    assert_eq!((unlimited.meaning, unlimited.first_wrong), (Some(Meaning::Deficit), None));
    for other in
        [Filling { is_backwards: false, ..GRID }, Filling { entry: |_, room| i64::from(room) * 3, ..GRID }]
    {
        let view = other.view(&dungeon);
        assert_eq!((view.meaning, view.first_wrong), (None, None));
    }
}

#[test]
fn the_lower_limit_tells_a_wrong_base_case_from_a_missing_plus_one() {
    let dungeon = Dungeon::literal(&[&[-1]]);
    let wrong_base = Filling { entry: |need, _| (need - 1).max(1), ..GRID }.view(&dungeon);
    assert_eq!(wrong_base.meaning, Some(Meaning::Need));
    assert_eq!(wrong_base.first_wrong.map(|write| write.room), Some(Position::START));
    let one_less = Filling { entry: |need, _| need - 1, ..GRID }.view(&dungeon);
    assert_eq!((one_less.meaning, one_less.first_wrong), (Some(Meaning::NeedLessOne), None));
}
