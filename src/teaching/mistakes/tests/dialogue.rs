//! The number dialogue, played as a user whose code is a given function.

use super::written;
use crate::Dungeon;
use crate::teaching::mistakes::cause::Cause;
use crate::teaching::mistakes::diagnosis::{Diagnosis, Stage};
use crate::teaching::mistakes::{Keeping, MISTAKES, Merit, Method};
use crate::teaching::search;
use crate::testing::{brute_force, worked};

fn diagnose(dungeon: &Dungeon, code: &dyn Fn(&Dungeon) -> i64) -> Option<Cause> {
    let suspects = MISTAKES.iter().filter(|mistake| mistake.method.answer(dungeon) == code(dungeon));
    let mut diagnosis = Diagnosis::new(suspects.collect());
    loop {
        while !diagnosis.work() {}
        match &diagnosis.stage {
            Stage::Asking(probe) => {
                assert!(probe.rooms().len() <= 16 && probe.rooms().iter().all(|room| room.abs() <= 1000));
                diagnosis.reply(Some(code(probe)));
            }
            Stage::Cause(cause) => return Some(*cause),
            _ => return None,
        }
    }
}

/// Dungeons on which the code is wrong, as a learner might bring them.
fn failing(code: &dyn Fn(&Dungeon) -> i64, most: usize) -> Vec<Dungeon> {
    let fails = |dungeon: &Dungeon| code(dungeon) != brute_force(dungeon);
    let usual = worked().into_iter().map(|case| case.0).chain(search::traps()).filter(fails).take(most);
    usual.chain(search::counterexample(&fails)).collect()
}

#[test]
fn it_ends_at_each_mistake() {
    for mistake in &MISTAKES {
        let code = |dungeon: &Dungeon| mistake.method.answer(dungeon);
        for dungeon in failing(&code, 3) {
            assert_eq!(
                diagnose(&dungeon, &code).and_then(Cause::mistake).map(|found| found.id),
                Some(mistake.id)
            );
        }
    }
}

#[test]
fn no_method_that_is_not_on_the_list_gets_a_cause() {
    let mut false_causes = Vec::new();
    for (index, code) in written::unknown().iter().enumerate() {
        let dungeons = failing(code, 12);
        assert!(!dungeons.is_empty(), "method {index} is not wrong");
        let named = dungeons.iter().find_map(|dungeon| diagnose(dungeon, code));
        false_causes.extend(named.map(|cause| (index, cause.name())));
    }
    assert_eq!(false_causes, []);
}

#[test]
fn another_forward_rule_gets_its_family_or_a_mistake_that_it_equals() {
    let by_need = |method: &Method| matches!(method, Method::Forward(Keeping::One(rule)) if rule.merit == Merit::LowestNeed);
    let trap = Dungeon::literal(&[&[1, -3, 3], &[0, -2, 0], &[-3, -3, -3]]);
    for method in Method::forward_family().filter(by_need) {
        let cause = diagnose(&trap, &|dungeon| method.answer(dungeon)).unwrap();
        let is_equal =
            |other: Method| search::trials().all(|dungeon| other.answer(&dungeon) == method.answer(&dungeon));
        assert!(
            cause.mistake().is_none_or(|mistake| is_equal(mistake.method)),
            "{method:?} is not {cause:?}"
        );
    }
}
