//! Each fast path of the score search, against its plain twin.

use duelab_input::Value;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::board::Board;
use super::certain::{ending, played_windows, windows};
use super::*;
use crate::{Ability, Armor, Class, ProjectInput, Roster, RulesInput, Ties};

pub(super) fn plan_of(json: &str) -> Project {
    Project::new(&ProjectInput::open(&Value::parse(json).unwrap()).unwrap()).unwrap()
}

fn little_mmo() -> Project {
    plan_of(include_str!("../../../../www/api/examples/little-mmo.json"))
}

prop_compose! {
    fn certain_class()(
        (hp, damage, heal, range, speed) in (1..200_u8, 0..25_u8, 0..12_u8, 0..110_u8, 0..9_u8),
        (strikes, armor, kites) in (1..3_u8, -2..5_i8, any::<bool>()),
        (cooldown, has_ability) in (prop_oneof![3 => Just(1_u8), 1 => 2..4_u8], prop::bool::weighted(0.2)),
    ) -> Class {
        let burst = Ability { damage: Some(30.0), heal: Some(5.0), cooldown: Some(4.0), ..Ability::default() };
        Class {
            name: "A".into(), hp: hp.into(), damage: damage.into(), heal: Some(heal.into()), range: Some(range.into()),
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
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_ending_is_that_of_the_fight_played_row_by_row(a in certain_class(), b in certain_class(), rules in any_rules()) {
        let (duel, swapped) = (Roster::duel(a.clone(), b.clone(), &rules).unwrap(), Roster::duel(b, a, &rules).unwrap());
        let found = ending(duel.pair([0, 1]), &duel.rules);
        prop_assert_eq!(found.rows, duel.fight(0).duration);
        prop_assert_eq!(found.left, [duel.fight(0).remaining_hp, swapped.fight(0).remaining_hp]);
    }

    #[test]
    fn windows_in_closed_form_are_those_played_turn_by_turn(a in certain_class(), b in certain_class(), rules in any_rules()) {
        let duel = Roster::duel(a, b, &rules).unwrap();
        let pair = duel.pair([0, 1]);
        let rules = &duel.rules;
        prop_assert_eq!(windows(pair, rules, rules.turns), played_windows(pair, rules, rules.turns));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_board_follows_moves_kept_or_not(moves in vec((vec((0..16_usize, 0.0..1.0_f64), 1..3), any::<bool>()), 1..30)) {
        let plan = little_mmo();
        let mut board = Board::new(&plan);
        let mut kept = plan.constraints.origin();
        board.update(&kept, |_| true, ending);
        board.keep();
        for (changes, is_kept) in moves {
            let mut point = kept.clone();
            for &(variable, share) in &changes {
                let grid = plan.constraints.variables[variable].grid;
                point[variable] = grid.at((share * grid.steps()).floor());
            }
            prop_assert!(board.update(&point, |_| true, ending) <= 3 * changes.len());
            let classes = plan.classes_at(&point);
            for (&[a, b], entry) in board.pairs.iter().zip(&board.entries) {
                let fight = Roster::duel(classes[a].clone(), classes[b].clone(), &RulesInput::default()).unwrap().fight(0);
                prop_assert_eq!((entry.rows, entry.left[0]), (fight.duration, fight.remaining_hp));
            }
            if is_kept {
                board.keep();
                kept = point;
            }
        }
    }
}

#[test]
fn evaluations_allocate_nothing_and_only_restarts_do() {
    // Without damage nobody falls, and the search uses its whole budget.
    let json = include_str!("../../../../www/api/examples/little-mmo.json").replace("\"max\": 20,", "\"max\": 4,");
    let plan = plan_of(&json.replace("\"min\": 30,", "\"min\": 150,"));
    let mut board = Board::new(&plan);
    let points = [plan.constraints.origin(), plan.space().unwrap().random_point(&mut Random::new(1))];
    let moving = allocation_counter::measure(|| {
        for point in points.iter().cycle().take(100) {
            board.update(point, |_| true, ending);
            board.keep();
        }
    });
    assert_eq!(moving.count_total, 0);

    let mut balance =
        Balance::new(plan.clone(), BalanceOptions { seed: 1, evaluations: Some(200_000), ..BalanceOptions::default() });
    let mut island = Island::new(plan.clone(), balance.next_island().unwrap());
    let searching = allocation_counter::measure(|| while !island.step(1e9).unwrap() {});
    balance.receive(island.report());
    assert_eq!(balance.report().evaluations, 200_000.0);
    assert!(searching.count_total < 200_000 / 50, "{searching:?}");
}
