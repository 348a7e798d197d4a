//! The public solver against answers that were computed elsewhere.

use dungeon_game::{Dungeon, DungeonError, Position, minimum_health, solve};
use serde_json::{Value, from_value};

fn cases(json: &str) -> Vec<(Dungeon, Value)> {
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    assert!(!cases.is_empty());
    let dungeon =
        |case: &Value| Dungeon::from_rows(&from_value::<Vec<Vec<i32>>>(case["grid"].clone()).unwrap());
    cases.into_iter().map(|case| (dungeon(&case).unwrap(), case)).collect()
}

#[test]
fn worked_examples() {
    for (dungeon, case) in cases(include_str!("cases/worked.json")) {
        let solution = solve(&dungeon);
        assert_eq!(case["answer"], solution.minimum_health());
        assert_eq!(case["moves"], solution.route(&dungeon).moves_text());
        assert_eq!(from_value::<Vec<Vec<u32>>>(case["need"].clone()).unwrap().concat(), solution.needs());
    }
}

#[test]
#[ignore = "needs PUBLIC_GRIDS, the path of a JSON list of { grid, answer, source }"]
fn published_answers() {
    let json = std::fs::read_to_string(std::env::var("PUBLIC_GRIDS").unwrap()).unwrap();
    for (dungeon, case) in cases(&json) {
        assert_eq!(case["answer"], minimum_health(&dungeon), "{}", case["source"]);
        assert_eq!(case["answer"], solve(&dungeon).minimum_health(), "{}", case["source"]);
    }
}

#[test]
fn limits_give_typed_errors() {
    assert_eq!(Dungeon::new(vec![], 3), Err(DungeonError::Empty));
    assert_eq!(Dungeon::new(vec![1], 0), Err(DungeonError::Empty));
    assert_eq!(Dungeon::new(vec![0; 2001], 1), Err(DungeonError::TooManyRows(2001)));
    assert_eq!(Dungeon::new(vec![0; 2001], 2001), Err(DungeonError::TooManyColumns(2001)));
    assert_eq!(Dungeon::new(vec![0; 5], 3), Err(DungeonError::Ragged { row: 1, found: 2, expected: 3 }));
    for value in [1_000_001, -1_000_001, i32::MIN] {
        let at = Position::new(1, 0);
        assert_eq!(Dungeon::new(vec![0, 0, value, 0], 2), Err(DungeonError::OutOfRange { at, value }));
    }
}
