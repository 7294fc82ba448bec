use duelab_duel::{Class, Roster, RulesInput};
use duelab_input::{Path, Read, Value};

/// Each worked case, with its expected odds.
fn cases() -> Vec<(Roster, Value)> {
    let Ok(Value::List(cases)) = Value::parse(include_str!("../../../tests/data/odds.json")) else { panic!("a list") };
    assert_eq!(cases.len(), 42);
    let duel = |case: &Value| {
        let [a, b] = ["a", "b"].map(|key| Class::from_value(case.get(key).unwrap(), &Path::Root).unwrap());
        Roster::duel(a, b, &RulesInput::from_value(case.get("rules").unwrap(), &Path::Root).unwrap()).unwrap()
    };
    cases.into_iter().map(|case| (duel(&case), case)).collect()
}

fn expected(case: &Value, key: &str) -> f64 {
    if key == "error" {
        return 0.0;
    }
    if key == "winRate" {
        return 50.0 + 50.0 * (expected(case, "win") - expected(case, "loss"));
    }
    f64::from_value(case.get("odds").and_then(|odds| odds.get(key)).unwrap(), &Path::Root).unwrap()
}

#[test]
fn odds_agree_with_the_worked_cases() {
    for (duel, case) in cases() {
        let odds = serde_json::to_value(duel.odds().unwrap()).unwrap();
        for (key, found) in odds.as_object().unwrap() {
            let gap = (found.as_f64().unwrap() - expected(&case, key)).abs();
            assert!(gap < 1e-11, "{:?} {key}: {found}", case.get("id"));
        }
    }
}

#[test]
fn seeded_fights_average_out_to_the_worked_odds() {
    const FIGHTS: u64 = 2000;
    for (duel, case) in cases() {
        let mut wins = 0.0;
        let mut rows = 0.0;
        for fight in (0..FIGHTS).map(|seed| duel.fight(seed).unwrap()) {
            let last = fight.rows.last().unwrap();
            wins += f64::from(last.a.hp > 0.0 && last.b.hp == 0.0) / FIGHTS as f64;
            rows += fight.duration as f64 / FIGHTS as f64;
        }
        assert!((wins - expected(&case, "win")).abs() < 0.045, "{:?}: {wins}", case.get("id"));
        assert!((rows / expected(&case, "meanDuration") - 1.0).abs() < 0.04, "{:?}: {rows}", case.get("id"));
    }
}

#[test]
fn the_distributions_add_up_to_the_worked_odds() {
    for (duel, case) in cases() {
        let outlook = serde_json::to_value(duel.outlook().unwrap()).unwrap();
        let sum = |list: &str, key: &str| -> f64 {
            outlook[list].as_array().unwrap().iter().map(|chances| chances[key].as_f64().unwrap()).sum()
        };
        for key in ["win", "loss", "doubleKo"] {
            let total = sum("lengths", key);
            assert!((total - expected(&case, key)).abs() < 1e-9, "{:?} {key}", case.get("id"));
        }
        for (side, key) in [("a", "win"), ("b", "loss")] {
            let standing = sum("health", side);
            assert!(
                (standing - expected(&case, key) - expected(&case, "timeout")).abs() < 1e-9,
                "{:?}",
                case.get("id")
            );
        }
    }
}
