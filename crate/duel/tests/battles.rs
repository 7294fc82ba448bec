//! Battles, against answers that were worked out by brute force elsewhere.

use duelab_duel::{Battle, BattleEffort, BattleInput, BattleOdds};
use duelab_input::{Path, Read, Value};
use duelab_search::Task;
use serde_json::Value as Json;

fn cases() -> Vec<Json> {
    serde_json::from_str(include_str!("../../../tests/data/battles.json")).unwrap()
}

fn odds(case: &Json, effort: BattleEffort) -> BattleOdds {
    let input = BattleInput::from_value(&Value::parse(&case["battle"].to_string()).unwrap(), &Path::Root).unwrap();
    let battle = Battle::new(&input).unwrap();
    Task::new(0, |meter| async move { battle.odds(effort, |_| {}, &meter).await }).finish().unwrap().unwrap()
}

/// Of each figure that is expected, with its place.
fn gaps(found: &Json, expected: &Json, place: &str) -> Vec<(String, f64)> {
    match expected {
        Json::Object(map) => {
            map.iter().flat_map(|(key, own)| gaps(&found[key], own, &format!("{place}.{key}"))).collect()
        }
        Json::Array(list) => {
            assert_eq!(found.as_array().unwrap().len(), list.len(), "{place}");
            list.iter().enumerate().flat_map(|(at, own)| gaps(&found[at], own, &format!("{place}[{at}]"))).collect()
        }
        _ => vec![(place.into(), (found.as_f64().unwrap() - expected.as_f64().unwrap()).abs())],
    }
}

#[test]
fn the_worked_battles_are_exact() {
    assert_eq!(cases().len(), 8);
    for case in cases() {
        let found = odds(&case, BattleEffort::ANSWER);
        for (place, gap) in gaps(&serde_json::to_value(&found).unwrap(), &case["result"], "") {
            assert!(gap < 1e-9, "{} {place} is off by {gap}, with an error of {}", case["name"], found.error);
        }
        assert_eq!(found.error, 0.0);
    }
}

#[test]
fn the_error_of_a_sample_holds_about_nineteen_times_in_twenty() {
    const SEEDS: u32 = 60;
    let mut misses = [0; 3];
    let mut near_misses = 0;
    for case in cases() {
        for seed in 0..SEEDS {
            let found =
                odds(&case, BattleEffort { exact_work: 0.0, seed: seed.into(), ..BattleEffort::of_battles(1000) });
            let expected = &case["result"];
            let gap = |found: f64, expected: &Json| (found - expected.as_f64().unwrap()).abs();
            misses[0] += u32::from(gap(found.win, &expected["win"]) > found.error);
            misses[1] += u32::from(gap(found.sides[0].any_falls, &expected["sides"][0]["anyFalls"]) > found.error);
            misses[2] += u32::from(gap(found.mean_duration, &expected["meanDuration"]) > found.duration_error);
            near_misses += u32::from(gap(found.win, &expected["win"]) > found.error / 2.0);
        }
    }
    let trials = f64::from(8 * SEEDS);
    assert!(misses.iter().all(|&count| f64::from(count) / trials < 0.075), "{misses:?} of {trials}");
    // An error that is far too wide would hold too.
    assert!(f64::from(near_misses) / trials > 0.15, "{near_misses} of {trials}");
}
