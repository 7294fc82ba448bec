//! Fights with formulas, against answers that were worked out by brute force elsewhere.

use duelab_duel::{Class, Roster, RulesInput};
use duelab_input::{Path, Read, Value};

fn part<T: Read>(case: &Value, key: &str) -> T {
    T::from_value(case.get(key).unwrap(), &Path::Root).unwrap()
}

#[test]
fn odds_agree_with_the_worked_fights() {
    let Ok(Value::List(cases)) = Value::parse(include_str!("../../../tests/data/fights.json")) else {
        panic!("a list")
    };
    assert_eq!(cases.len(), 11);
    for case in &cases {
        let roster =
            Roster::duel(part::<Class>(case, "a"), part(case, "b"), &part::<RulesInput>(case, "rules")).unwrap();
        let odds = serde_json::to_value(roster.odds().unwrap()).unwrap();
        assert_eq!(odds["error"], 0.0);
        for key in ["win", "loss", "doubleKo", "timeout", "meanDuration"] {
            let expected: f64 = part(case.get("odds").unwrap(), key);
            let found = odds[key].as_f64().unwrap();
            assert!((found - expected).abs() < 1e-9, "{:?} {key}: {found} is not {expected}", case.get("name"));
        }
    }
}
