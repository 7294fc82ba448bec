//! Running sums and coarse units, against a plain convolution of every health.

use proptest::option;
use proptest::prelude::*;

use super::Evaluator;
use super::convolution::Convolution;
use super::precision::Precision;
use crate::combat::{Duel, Timeline};
use crate::samples::seeded;
use crate::side::{Pair, Side};
use crate::{Armor, ArmorRule, Class, Roster, RulesInput};

/// The chance that the first fighter stands on each row, were the second never to fall. It has no overheal.
fn plain_survivals(duel: Duel) -> Vec<f64> {
    let most = duel.fighters.a.hp;
    let mut chances = vec![0.0; most as usize + 1];
    chances[most as usize] = 1.0;
    let mut timeline = Timeline::new(duel);
    let mut outcomes = Vec::new();
    let mut survivals = vec![1.0];
    for _ in 0..duel.rules.turns {
        let moves = timeline.play(duel);
        duel.blow(Side::B, moves.b.action.unwrap()).list_outcomes(&mut outcomes);
        let mut next = vec![0.0; chances.len()];
        for (hp, chance) in (0..).zip(&chances).skip(1).filter(|(_, chance)| **chance > 1e-18) {
            for outcome in &outcomes {
                next[(hp + moves.a.heal - outcome.damage).clamp(0, most) as usize] += chance * outcome.chance;
            }
        }
        chances = next;
        survivals.push(chances[1..].iter().sum());
    }
    survivals
}

fn plain_win(duel: Duel) -> f64 {
    let own = plain_survivals(duel);
    let other = plain_survivals(duel.led_by(Side::B));
    (1..own.len()).map(|row| (other[row - 1] - other[row]) * own[row]).sum()
}

fn sometimes(values: &'static [f64]) -> impl Strategy<Value = Option<f64>> {
    option::of(prop::sample::select(values))
}

prop_compose! {
    /// It falls after about `blows` blows of its own kind.
    fn large_class(blows: f64)(
        (damage, sides) in (150..250_u32, 20..300_u32),
        (count, luck) in (prop::sample::select(&[1, 1, 1, 3][..]), 0.85..1.15_f64),
        (heal, hit_chance) in (sometimes(&[7.0, 45.0]), sometimes(&[60.0, 90.0])),
        (crit_chance, crit_multiplier) in (sometimes(&[5.0, 30.0]), sometimes(&[1.5, 1.75])),
        armor in sometimes(&[20.0, 37.0]),
    ) -> Class {
        Class {
            name: "A".into(), hp: (luck * blows * f64::from(damage + sides / 2)).round(), damage: Some(damage.into()),
            dice: Some(format!("{count}d{}", sides / count)), heal, hit_chance, crit_chance, crit_multiplier,
            armor: armor.map(Armor::All),
            ..Class::default()
        }
    }
}

fn large_duel() -> impl Strategy<Value = Roster> {
    let classes = (1.0..14.0).prop_flat_map(|blows| (large_class(blows), large_class(blows)));
    (classes, prop::sample::select(ArmorRule::ALL)).prop_map(|((a, b), armor)| duel_of(a, b, armor))
}

fn duel_of(a: Class, b: Class, armor: ArmorRule) -> Roster {
    let rules = RulesInput {
        rows: Some(30.0),
        distance: Some(0.0),
        overheal: Some(false),
        armor: Some(armor),
        ..RulesInput::default()
    };
    Roster::duel(a, b, &rules).unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn large_odds_are_within_their_error(roster in large_duel()) {
        let duel = roster.duel_of(Pair::FIRST);
        let truth = plain_win(duel);
        for (precision, most) in [(Precision::among(1), 0.001), (Precision::COARSE, 0.003), (Precision::ESTIMATE, 0.02)] {
            let tally = Convolution::new(precision).tally(duel).unwrap();
            let gap = (tally.falls_alone.b - truth).abs();
            prop_assert!(gap <= tally.error + 1e-11, "{gap} is above {}", tally.error);
            // A bound that is honest but useless would pass the line above.
            prop_assert!(gap < most, "{gap} is above {most}");
        }
    }

    #[test]
    fn blows_without_dice_are_within_their_error((hp, damage) in (100_000..140_000_u32, 9000..11_000_u32)) {
        let class = |hp: u32, damage: u32| Class {
            name: "A".into(), hp: hp.into(), damage: Some(damage.into()), hit_chance: Some(80.0), crit_chance: Some(25.0),
            crit_multiplier: Some(1.5), ..Class::default()
        };
        let roster = duel_of(class(hp, 10_001), class(120_000, damage), ArmorRule::Flat);
        let duel = roster.duel_of(Pair::FIRST);
        let tally = Convolution::new(Precision::ESTIMATE).tally(duel).unwrap();
        prop_assert!((tally.falls_alone.b - plain_win(duel)).abs() <= tally.error + 1e-11);
    }
}

#[test]
fn a_wide_range_with_crits_stays_exact() {
    let class = |hp, damage| Class {
        name: "A".into(),
        hp,
        damage: Some(damage),
        dice: Some("1d401".into()),
        crit_chance: Some(25.0),
        ..Class::default()
    };
    let roster = duel_of(class(20_000.0, 799.0), class(14_000.0, 1299.0), ArmorRule::Flat);
    let odds = roster.odds().unwrap();
    assert_eq!(odds.error, 0.0);
    assert!((odds.win - plain_win(roster.duel_of(Pair::FIRST))).abs() < 1e-11);
}
