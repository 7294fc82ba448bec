//! Each fast path of the score search, against its plain twin.

use duelab_search::Random;
use proptest::collection::vec;
use proptest::prelude::*;

use super::certain::ending;
use super::pair_table::PairTable;
use super::window::{played_windows, windows};
use crate::samples::{LITTLE_MMO, project, seeded};
use crate::side::{BySide, Pair};
use crate::{Ability, Armor, Balance, BalanceOptions, Class, Island, Roster, RulesInput, Ties};

prop_compose! {
    fn certain_class()(
        (hp, damage, heal, range, speed) in (1..200_u8, 0..25_u8, 0..12_u8, 0..110_u8, 0..9_u8),
        (strikes, armor, kites) in (1..3_u8, -2..5_i8, any::<bool>()),
        (cooldown, has_ability) in (prop_oneof![3 => Just(1_u8), 1 => 2..4_u8], prop::bool::weighted(0.2)),
    ) -> Class {
        let burst = Ability { damage: Some(30.0), heal: Some(5.0), cooldown: Some(4.0), ..Ability::default() };
        Class {
            name: "A".into(), hp: hp.into(), damage: Some(damage.into()), heal: Some(heal.into()), range: Some(range.into()),
            speed: Some(speed.into()), strikes: Some(strikes.into()), armor: Some(Armor::All(armor.into())),
            kites: Some(kites), cooldown: Some(cooldown.into()), abilities: has_ability.then(|| vec![burst]),
            ..Class::default()
        }
    }
}

prop_compose! {
    fn any_rules()(rows in 2..30_u8, distance in 0..120_u8, overheal: bool, first: bool) -> RulesInput {
        let ties = Some(if first { Ties::First } else { Ties::Both });
        RulesInput { rows: Some(rows.into()), distance: Some(distance.into()), overheal: Some(overheal), ties, ..RulesInput::default() }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_ending_is_that_of_the_fight_played_step_by_step(a in certain_class(), b in certain_class(), rules in any_rules()) {
        let roster = Roster::duel(a.clone(), b.clone(), &rules).unwrap();
        let fight = roster.fight(0).unwrap();
        let swapped = Roster::duel(b, a, &rules).unwrap().fight(0).unwrap();
        let found = ending(roster.duel_of(Pair::FIRST));
        prop_assert_eq!(found.rows, fight.duration as f64);
        prop_assert_eq!(found.hp_left, BySide { a: fight.remaining_hp, b: swapped.remaining_hp });
    }

    #[test]
    fn windows_in_closed_form_are_those_played_turn_by_turn(a in certain_class(), b in certain_class(), rules in any_rules()) {
        let roster = Roster::duel(a, b, &rules).unwrap();
        let duel = roster.duel_of(Pair::FIRST);
        prop_assert_eq!(windows(duel, roster.rules.turns), played_windows(duel, roster.rules.turns));
    }

    #[test]
    fn a_window_holds_just_the_health_that_falls_on_the_last_step(a in certain_class(), b in certain_class(), rules in any_rules()) {
        let rules = RulesInput { ties: Some(Ties::Both), ..rules };
        let b = Class { hp: 1e6, ..b };
        let roster = Roster::duel(a.clone(), b.clone(), &rules).unwrap();
        let turns = roster.rules.turns;
        let window = windows(roster.duel_of(Pair::FIRST), turns).sides.a;
        for hp in [window.low - 1, window.low, window.high, window.high + 1].into_iter().filter(|&hp| hp > 0) {
            let fight = Roster::duel(Class { hp: hp as f64, ..a.clone() }, b.clone(), &rules).unwrap().fight(0).unwrap();
            prop_assert_eq!(fight.duration == turns, (window.low..=window.high).contains(&hp));
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_table_follows_moves_kept_or_not(moves in vec((vec((0..16_usize, 0.0..1.0_f64), 1..3), any::<bool>()), 1..30)) {
        let project = project(LITTLE_MMO);
        let mut table = PairTable::new(&project);
        let mut kept = project.constraints.origin();
        table.update(&kept, |_| true, ending);
        table.keep();
        for (changes, is_kept) in moves {
            let mut point = kept.clone();
            for &(variable, share) in &changes {
                let grid = project.constraints.variables[variable].grid;
                point[variable] = grid.at((share * grid.steps()).floor());
            }
            prop_assert!(table.update(&point, |_| true, ending) <= 3 * changes.len());
            let classes = project.classes_at(&point);
            for (pair, entry) in table.pairs.iter().zip(&table.entries) {
                let BySide { a, b } = pair.map(|class| classes[class].clone());
                let fight = Roster::duel(a, b, &RulesInput::default()).unwrap().fight(0).unwrap();
                prop_assert_eq!((entry.rows, entry.hp_left.a), (fight.duration as f64, fight.remaining_hp));
            }
            if is_kept {
                table.keep();
                kept = point;
            }
        }
    }
}

#[test]
fn evaluations_allocate_nothing_and_only_restarts_do() {
    // Without damage nobody falls, and the search uses its whole budget.
    let json = LITTLE_MMO.replace("\"max\": 20,", "\"max\": 4,");
    let project = project(&json.replace("\"min\": 30,", "\"min\": 150,"));
    let mut table = PairTable::new(&project);
    let points = [project.constraints.origin(), project.space().unwrap().random_point(&mut Random::new(1))];
    let moving = allocation_counter::measure(|| {
        for point in points.iter().cycle().take(100) {
            table.update(point, |_| true, ending);
            table.keep();
        }
    });
    assert_eq!(moving.count_total, 0);

    let mut balance = Balance::new(
        project.clone(),
        BalanceOptions { seed: 1, evaluations: Some(200_000), ..BalanceOptions::default() },
    );
    let mut island = Island::new(project.clone(), balance.next_island().unwrap());
    let searching = allocation_counter::measure(|| while !island.step(1e9).unwrap() {});
    balance.receive(island.report());
    assert_eq!(balance.report().evaluations, 200_000.0);
    assert!(searching.count_total < 200_000 / 50, "{searching:?}");
}
