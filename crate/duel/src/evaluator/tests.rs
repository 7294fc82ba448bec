//! The evaluator against every way in which the rolls of [`Duel::step`] can fall.

use std::collections::BTreeMap;

use proptest::option;
use proptest::prelude::*;

use super::Observer;
use crate::combat::{Duel, Rolls, State};
use crate::samples::seeded;
use crate::side::{BySide, Pair, Side};
use crate::{Ability, Armor, ArmorRule, Class, Endings, FightOutcome, Roster, RulesInput, Ties, TimeUnit};

const TOLERANCE: f64 = 1e-9;

/// Rolls that go through every sequence in turn, like an odometer.
#[derive(Default)]
struct EveryRoll {
    wheels: Vec<Wheel>,
    /// How many rolls the current sequence has given, and their chance together.
    used: usize,
    chance: f64,
}

struct Wheel {
    face: u32,
    faces: u32,
}

impl EveryRoll {
    fn face(&mut self, faces: u32) -> u32 {
        if self.used == self.wheels.len() {
            self.wheels.push(Wheel { face: 0, faces });
        }
        self.used += 1;
        self.wheels[self.used - 1].face
    }

    /// Returns whether there is another sequence.
    fn advance(&mut self) -> bool {
        while let Some(Wheel { face, faces }) = self.wheels.pop() {
            if face + 1 < faces {
                self.wheels.push(Wheel { face: face + 1, faces });
                return true;
            }
        }
        false
    }
}

impl Rolls for EveryRoll {
    fn happens(&mut self, chance: f64) -> bool {
        if chance == 0.0 || chance == 1.0 {
            return chance == 1.0;
        }
        let happens = self.face(2) == 0;
        self.chance *= if happens { chance } else { 1.0 - chance };
        happens
    }

    fn die(&mut self, sides: u32) -> u32 {
        self.chance /= f64::from(sides);
        1 + self.face(sides)
    }
}

/// Each state that one step can lead to, with its chance.
fn successors(duel: Duel, state: &State) -> Vec<(State, f64)> {
    let mut rolls = EveryRoll::default();
    let mut successors = Vec::new();
    loop {
        let mut next = state.clone();
        rolls.used = 0;
        rolls.chance = 1.0;
        duel.step(&mut next, &mut rolls);
        successors.push((next, rolls.chance));
        if !rolls.advance() {
            return successors;
        }
    }
}

struct End {
    outcome: FightOutcome,
    turns: usize,
    hp: BySide<i64>,
    chance: f64,
}

/// Every way in which a fight can end. The states of one turn differ only in health, so they are merged by it.
fn every_end(duel: Duel) -> Vec<End> {
    let mut ends = Vec::new();
    let mut states = vec![(duel.start(), 1.0)];
    while !states.is_empty() {
        let mut merged = BTreeMap::new();
        for (state, chance) in states {
            if let Some(outcome) = duel.outcome(&state) {
                ends.push(End { outcome, turns: state.timeline.turn, hp: state.hp, chance });
                continue;
            }
            for (next, next_chance) in successors(duel, &state) {
                let (_, total) = merged.entry((next.hp.a, next.hp.b)).or_insert((next, 0.0));
                *total += chance * next_chance;
            }
        }
        states = merged.into_values().collect();
    }
    ends
}

fn chance_of(ends: &[End], test: impl Fn(&End) -> bool) -> f64 {
    ends.iter().filter(|end| test(end)).map(|end| end.chance).sum()
}

fn mean(ends: &[End], figure: impl Fn(&End) -> f64) -> f64 {
    ends.iter().map(|end| end.chance * figure(end)).sum()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < TOLERANCE, "{found} is not {expected}");
}

#[derive(Default)]
struct Observations {
    turns: Vec<Endings>,
    survivors: BySide<BTreeMap<i64, f64>>,
}

impl Observer for Observations {
    fn turn(&mut self, turn: usize, endings: Endings) {
        self.turns.resize(self.turns.len().max(turn), Endings::default());
        self.turns[turn - 1].add(&endings);
    }

    fn survivor(&mut self, side: Side, hp: i64, chance: f64) {
        *self.survivors[side].entry(hp).or_default() += chance;
    }
}

fn sometimes(values: &'static [f64]) -> impl Strategy<Value = Option<f64>> {
    option::weighted(0.35, prop::sample::select(values))
}

prop_compose! {
    fn small_class()(
        (hp, damage, sides) in (1..14_u8, 0..5_u8, option::of(2..4_u8)),
        (heal, strikes, cooldown) in (sometimes(&[0.5, 1.0, 2.0]), sometimes(&[1.0, 2.0]), sometimes(&[2.0])),
        (hit_chance, dodge) in (sometimes(&[0.0, 50.0, 80.0]), sometimes(&[25.0])),
        (to_hit, ac) in (sometimes(&[4.0]), sometimes(&[12.0])),
        (crit_chance, crit_multiplier) in (sometimes(&[30.0, 100.0]), sometimes(&[0.5, 1.5])),
        (range, armor) in (sometimes(&[3.0, 8.0]), sometimes(&[-1.0, 2.0, 50.0])),
        (kites, has_ability) in (any::<bool>(), prop::bool::weighted(0.3)),
    ) -> Class {
        let drain = Ability { damage: Some(4.0), heal: Some(2.0), mana_cost: Some(3.0), ..Ability::default() };
        Class {
            name: "A".into(), hp: hp.into(), damage: Some(damage.into()), dice: sides.map(|sides| format!("d{sides}")),
            heal, strikes, cooldown, hit_chance, dodge, to_hit, ac, crit_chance, crit_multiplier, range,
            armor: armor.map(Armor::All), kites: Some(kites), mana: Some(4.0), mana_regen: Some(1.0),
            abilities: has_ability.then(|| vec![drain]),
            ..Class::default()
        }
    }
}

prop_compose! {
    fn small_duel()(
        (a, b) in (small_class(), small_class()),
        (rows, distance, overheal) in (1..9_u8, 0..10_u8, any::<bool>()),
        armor in prop::sample::select(ArmorRule::ALL),
        ties in prop::sample::select(Ties::ALL),
        tick in sometimes(&[0.5, 2.0]),
    ) -> Roster {
        let rules = RulesInput {
            rows: Some(rows.into()), distance: Some(distance.into()), overheal: Some(overheal), armor: Some(armor),
            ties: Some(ties), time_unit: tick.map(|_| TimeUnit::Second), seconds_per_turn: tick,
            ..RulesInput::default()
        };
        Roster::duel(a, b, &rules).unwrap()
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn odds_are_those_of_every_roll(roster in small_duel()) {
        let duel = roster.duel_of(Pair::FIRST);
        let ends = every_end(duel);
        let odds = roster.odds().unwrap();
        assert_near(odds.win, chance_of(&ends, |end| end.outcome == FightOutcome::AWins));
        assert_near(odds.loss, chance_of(&ends, |end| end.outcome == FightOutcome::BWins));
        assert_near(odds.double_ko, chance_of(&ends, |end| end.outcome == FightOutcome::DoubleKo));
        assert_near(odds.timeout, chance_of(&ends, |end| end.outcome == FightOutcome::Timeout));
        let rows = mean(&ends, |end| (end.turns + usize::from(end.outcome == FightOutcome::Timeout)) as f64);
        assert_near(odds.mean_duration, roster.rules.time(rows));
        let share = |end: &End, side| end.hp[side] as f64 / duel.fighters[side].hp as f64;
        assert_near(odds.hp_edge, mean(&ends, |end| share(end, Side::A) - share(end, Side::B)));
    }

    #[test]
    fn a_tally_serves_the_other_seating_too(roster in small_duel()) {
        let duel = roster.duel_of(Pair::FIRST);
        let swapped = every_end(duel.led_by(Side::B));
        let left = roster.evaluator().tally(duel).unwrap().hp_left_when_led_by(Side::B, roster.rules.ties);
        assert_near(left.a, mean(&swapped, |end| end.hp.b as f64));
        assert_near(left.b, mean(&swapped, |end| end.hp.a as f64));
    }

    #[test]
    fn distributions_are_those_of_every_roll(roster in small_duel()) {
        let duel = roster.duel_of(Pair::FIRST);
        let ends = every_end(duel);
        let mut seen = Observations::default();
        roster.evaluator().observe(duel, &mut seen).unwrap();
        seen.turns.resize(roster.rules.turns, Endings::default());
        for (turn, endings) in (1..).zip(&seen.turns) {
            let expected = |outcome| chance_of(&ends, |end| end.turns == turn && end.outcome == outcome);
            assert_near(endings.win, expected(FightOutcome::AWins));
            assert_near(endings.loss, expected(FightOutcome::BWins));
            assert_near(endings.double_ko, expected(FightOutcome::DoubleKo));
        }
        for side in Side::BOTH {
            assert_near(seen.survivors[side].values().sum(), chance_of(&ends, |end| end.hp[side] > 0));
            for (&hp, &chance) in &seen.survivors[side] {
                assert_near(chance, chance_of(&ends, |end| end.hp[side] == hp));
            }
        }
    }

    #[test]
    fn a_median_fall_is_the_turn_by_which_half_of_all_rolls_have_killed(roster in small_duel()) {
        let found = roster.evaluator().median_falls(roster.duel_of(Pair::FIRST)).unwrap().a;
        let immortal = Class { hp: 1000.0, ..roster.classes[1].clone() };
        let one_sided = roster.with_classes(vec![roster.classes[0].clone(), immortal], 0);
        let ends = every_end(one_sided.duel_of(Pair::FIRST));
        let fallen_by = |turn| chance_of(&ends, |end| end.hp.a == 0 && end.turns <= turn);
        prop_assert!(fallen_by(found - 1) < 0.5 + TOLERANCE);
        prop_assert!(found > roster.rules.turns || fallen_by(found) > 0.5 - TOLERANCE);
    }
}
