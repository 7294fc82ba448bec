//! The exact count, held against listing every roll and against really rolling.

use std::collections::BTreeMap;

use duelab_formula::{Formula, NoNames};
use duelab_search::Random;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const ROLLS: usize = 4000;

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// The chance of each result of `read`, which is given every roll of the dice from the lowest die to the highest.
fn list_every_roll(count: u32, sides: usize, read: impl Fn(&[usize]) -> usize) -> BTreeMap<usize, f64> {
    let rolls = sides.pow(count);
    let mut chances = BTreeMap::new();
    for roll in 0..rolls {
        let mut faces: Vec<usize> = (0..count).map(|die| 1 + roll / sides.pow(die) % sides).collect();
        faces.sort_unstable();
        *chances.entry(read(&faces)).or_default() += 1.0 / rolls as f64;
    }
    chances
}

fn dice() -> impl Strategy<Value = String> {
    let parts = (
        select(&["", "2", "3", "5", "(d3)", "(d4-1)"][..]),
        select(&["d3", "d4", "d6", "dF"][..]),
        select(&["", "", "ro1", "ro<=2", "rr1", "rr>2"][..]),
        select(&["", "", "!"][..]),
        select(&["", "", "kh", "kh2", "kl1", "kl3", "dh1", "dl2"][..]),
        select(&["", "", "", "cs>=3", "cs=1"][..]),
    );
    parts.prop_map(|(count, die, reroll, explode, keep, success)| [count, die, reroll, explode, keep, success].concat())
}

fn expression() -> impl Strategy<Value = String> {
    let others = select(&["x", "x", "2", "0.5", "chance(30)", "uniform(x, 5)", "vary(d6, 40)"][..]);
    let leaf = prop_oneof![dice(), others.prop_map(String::from)];
    leaf.prop_recursive(3, 8, 3, |inner| {
        let shapes = [
            "(A + B)",
            "(A - B)",
            "(A * B)",
            "(A % 3)",
            "(A / max(1, B))",
            "(A >= B)",
            "(A < B <= C)",
            "(A and B)",
            "(A > 2 or not B)",
            "(A > 3 ? B : C)",
            "round(A / 2)",
            "clamp(A, B, C)",
            "abs(-A)",
            "chance(10 * A)",
        ];
        (select(shapes.to_vec()), inner.clone(), inner.clone(), inner)
            .prop_map(|(shape, a, b, c)| shape.replace('A', &a).replace('B', &b).replace('C', &c))
    })
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn a_pool_has_the_chances_of_listing_every_roll(
        count in 1..=6_usize,
        sides in 1..=6_usize,
        modifier in select(&["kh", "kl", "dh", "dl"][..]),
        operand in 0..=7_usize,
        target in proptest::option::of(1..=6_usize),
    ) {
        let chosen = operand.min(count);
        let kept = match modifier {
            "kh" => count - chosen..count,
            "kl" => 0..chosen,
            "dh" => 0..count - chosen,
            _ => chosen..count,
        };
        let score = |&face: &usize| target.map_or(face, |target| usize::from(face >= target));
        let listed = list_every_roll(count as u32, sides, |faces| faces[kept.clone()].iter().map(score).sum());
        let success = target.map_or(String::new(), |target| format!("cs>={target}"));
        let text = format!("{count}d{sides}{modifier}{operand}{success}");
        let counted = Formula::compile(&text, &mut NoNames).unwrap().distribution(&NoNames).unwrap().outcomes;
        prop_assert_eq!(counted.len(), listed.len(), "{}", text);
        for (outcome, (value, chance)) in counted.iter().zip(listed) {
            prop_assert!(outcome.value == value as f64 && (outcome.chance - chance).abs() < 1e-11, "{}", text);
        }
    }

    #[test]
    fn rolls_fall_as_the_distribution_says(result in expression()) {
        let text = format!("x = d4; {result}");
        let formula = Formula::compile(&text, &mut NoNames).unwrap();
        let distribution = formula.distribution(&NoNames);
        // Products of exploding dice can have too many cases, and rerolls can leave a Fate die no face to stop on.
        prop_assume!(distribution.is_ok());
        let outcomes = distribution.unwrap().outcomes;
        let mut random = Random::new(1);
        let mut hits = vec![0; outcomes.len()];
        for _ in 0..ROLLS {
            let roll = formula.roll(&NoNames, &mut random).unwrap();
            let index = outcomes.partition_point(|outcome| outcome.value < roll - 1e-9);
            prop_assert!((outcomes[index].value - roll).abs() < 1e-9, "{} rolled {}", text, roll);
            hits[index] += 1;
        }
        // By the Dvoretzky-Kiefer-Wolfowitz inequality, a sound count strays this far five times in a million.
        let mut gap = 0.0;
        for (outcome, hits) in outcomes.iter().zip(hits) {
            gap += outcome.chance - f64::from(hits) / ROLLS as f64;
            prop_assert!(gap.abs() < 0.04, "{} at {}", text, outcome.value);
        }
    }
}
