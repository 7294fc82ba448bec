//! Every method, against a plain walk through each go that the referee allows.

use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::json;

use super::precision::Precision;
use super::scripted::{Effort, Scripted};
use super::{Evaluator, Tally};
use crate::combat::{Change, Duel, Go, Referee, Status, Striker, Volley};
use crate::samples::{duel, read, seeded};
use crate::side::{BySide, Pair, Side};
use crate::{Class, FightOutcome, Roster};

fn every_go(referee: &mut Referee, status: &Status, side: Side, hp: BySide<i64>) -> Vec<(Option<Go>, f64)> {
    if !status.acts(side) {
        return vec![(None, 1.0)];
    }
    let mut gos = Vec::new();
    for (plan, chance) in referee.plans(status, side, hp).unwrap() {
        let mut volleys = vec![(Volley::default(), chance)];
        if let Some(action) = plan.action {
            for _ in 0..referee.strikes(status, side, action) {
                for so_far in std::mem::take(&mut volleys) {
                    referee.strike(status, Striker { side, action, hp }, so_far, &mut volleys).unwrap();
                }
            }
        }
        gos.extend(volleys.into_iter().map(|(volley, chance)| (Some(Go { plan, volley }), chance)));
    }
    gos
}

fn walked(duel: Duel) -> Tally {
    let mut tally = Tally::default();
    let mut referee = Referee::new(duel);
    let full = duel.fighters.map(|fighter| fighter.hp);
    let start = |(ordered, chance)| ((Status::new(ordered), full), chance);
    let mut states: HashMap<(Status, BySide<i64>), f64> = duel.orders().unwrap().into_iter().map(start).collect();
    let gos_per_turn = if duel.fighters.a.initiative.is_some() { 2 } else { 1 };
    for turn in (1..=duel.rules.turns).flat_map(|turn| vec![turn; gos_per_turn]) {
        for ((status, hp), chance) in std::mem::take(&mut states) {
            for (a, chance_of_a) in every_go(&mut referee, &status, Side::A, hp) {
                for (b, chance_of_b) in every_go(&mut referee, &status, Side::B, hp) {
                    let gos = BySide { a, b };
                    let chance = chance * chance_of_a * chance_of_b;
                    let change = Change::new(status.steady_change(gos, duel), gos).hp;
                    let hp = BySide::from_fn(|side| (hp[side] + change[side]).clamp(0, duel.hp_cap(side)));
                    match hp {
                        BySide { a: 0, b: 0 } => tally.fall_together += chance,
                        BySide { a: 0, .. } => tally.falls_alone.a += chance,
                        BySide { b: 0, .. } => tally.falls_alone.b += chance,
                        _ => {
                            *states.entry((status.after(gos, duel), hp)).or_default() += chance;
                            continue;
                        }
                    }
                    tally.rows += chance * turn as f64;
                    tally.hp_left = BySide::from_fn(|side| tally.hp_left[side] + chance * hp[side] as f64);
                }
            }
        }
    }
    for ((_, hp), chance) in states {
        tally.timeout += chance;
        tally.rows += chance * (duel.rules.turns + 1) as f64;
        tally.hp_left = BySide::from_fn(|side| tally.hp_left[side] + chance * hp[side] as f64);
    }
    tally
}

fn figures(tally: &Tally) -> [f64; 7] {
    let Tally { falls_alone, fall_together, timeout, rows, hp_left, .. } = *tally;
    [falls_alone.a, falls_alone.b, fall_together, timeout, rows, hp_left.a, hp_left.b]
}

fn sampler(seed: u64) -> Scripted {
    Scripted::new(Precision::among(1), Effort { joint_work: 0.0, negligible: 0.0, fights: 2000, seed })
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn exact_odds_are_those_of_every_go(roster in any::<bool>().prop_flat_map(duel)) {
        let duel = roster.duel_of(Pair::FIRST);
        let tally = roster.evaluator().tally(duel).unwrap();
        prop_assert_eq!(tally.error, 0.0);
        for (found, expected) in figures(&tally).into_iter().zip(figures(&walked(duel))) {
            prop_assert!((found - expected).abs() < 1e-9, "{found} is not {expected}");
        }
    }

    #[test]
    fn the_distributions_add_up_to_the_odds(roster in any::<bool>().prop_flat_map(duel)) {
        let outlook = roster.outlook().unwrap();
        let wins: f64 = outlook.lengths.iter().map(|endings| endings.win).sum();
        let second_standing: f64 = outlook.health.iter().map(|bin| bin.b).sum();
        prop_assert!((wins - outlook.odds.win).abs() < 1e-9);
        prop_assert!((second_standing - outlook.odds.loss - outlook.odds.timeout).abs() < 1e-9);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn replays_average_out_to_the_odds(roster in duel(true)) {
        const FIGHTS: u64 = 600;
        let odds = roster.odds().unwrap();
        let fights: Vec<_> = (0..FIGHTS).map(|seed| roster.fight(seed).unwrap()).collect();
        let wins = fights.iter().filter(|fight| fight.outcome == FightOutcome::AWins).count() as f64 / FIGHTS as f64;
        let rows = fights.iter().map(|fight| fight.duration as f64).sum::<f64>() / FIGHTS as f64;
        prop_assert!((wins - odds.win).abs() < 0.08, "{wins} is not {}", odds.win);
        prop_assert!((rows - odds.mean_duration).abs() < 0.25);
    }
}

#[test]
fn the_error_of_a_sample_holds_about_19_times_in_20() {
    let adder: Class = read(json!({
        "name": "Adder", "hp": 30, "damage": 2, "hitChance": 70, "effect": { "turns": 3, "chance": 50, "damage": 4 },
    }));
    let ranger: Class = read(json!({ "name": "Ranger", "hp": 26, "damage": 7, "hitChance": 75 }));
    let roster = Roster::duel(adder, ranger, &read(json!({ "rows": 40, "distance": 0, "initiative": "d6" }))).unwrap();
    let duel = roster.duel_of(Pair::FIRST);
    let truth = walked(duel).falls_alone.b;
    let holds = |seed: &u64| {
        let tally = sampler(*seed).tally(duel).unwrap();
        (tally.falls_alone.b - truth).abs() <= tally.error
    };
    let held = (0..200).filter(holds).count();
    assert!((182..200).contains(&held), "{held}");
}
