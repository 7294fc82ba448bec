//! Distributions that were worked out by brute force, outside this code.

use duelab_formula::{Formula, NoNames};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    text: String,
    mean: f64,
    chances: Vec<(f64, f64)>,
}

#[test]
fn distributions_match_brute_force() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("../../../tests/data/dice.json")).unwrap();
    assert!(!cases.is_empty());
    for Case { text, mean, chances } in cases {
        let distribution = Formula::compile(&text, &mut NoNames).unwrap().distribution(&NoNames).unwrap();
        let total: f64 = distribution.outcomes.iter().map(|outcome| outcome.chance).sum();
        assert!((total - 1.0).abs() < 1e-12, "{text}");
        assert!((distribution.mean() - mean).abs() < 1e-9, "{text}");
        for (value, chance) in chances {
            let outcome = distribution.outcomes.iter().find(|outcome| outcome.value == value);
            assert!((outcome.map_or(0.0, |outcome| outcome.chance) - chance).abs() < 1e-9, "{text} = {value}");
        }
    }
}
