//! The dice behind the blows of a replay.
//!
//! A replay draws each blow from its exact distribution. The formula is then rolled until it gives that blow, so the dice
//! that are shown have the same chances as if they had been rolled first.

use duelab_formula::RolledDice;
use duelab_search::Random;

use super::ShownDice;
use crate::roll::whole_total;
use crate::script::Situation;

/// More dice than this in one go can't be read at a glance.
const MOST_SHOWN: usize = 12;
/// In about nanoseconds. Past it, the rest of a fight shows no dice.
const WORK_PER_FIGHT: f64 = 1e7;
const WORK_PER_ROLL: f64 = 300.0;

pub(super) struct DiceFinder {
    random: Random,
    work_left: f64,
}

impl DiceFinder {
    /// Its draws are apart from those of the fight with the same seed.
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(!seed), work_left: WORK_PER_FIGHT }
    }

    /// Dice with which a blow comes to `damage` units. It gives up on a blow that has no formula, or is too rare.
    pub fn find(&mut self, situation: Situation, damage: i64) -> Option<Vec<RolledDice>> {
        let formula = situation.action.formula()?;
        while self.work_left > 0.0 {
            let Ok(roll) = formula.roll_openly(situation, &mut self.random) else { break };
            self.work_left -= WORK_PER_ROLL + roll.work;
            if situation.rules.units(whole_total(roll.value, 0.0) as f64) == damage {
                return Some(roll.dice);
            }
        }
        self.work_left = 0.0;
        None
    }
}

/// The dice of all the blows of a go, or none of them.
pub(super) fn shown(blows: Vec<Option<Vec<RolledDice>>>) -> Vec<ShownDice> {
    let blows: Vec<Vec<RolledDice>> = blows.into_iter().collect::<Option<_>>().unwrap_or_default();
    let terms = || blows.iter().flatten().filter(|dice| !dice.totals.is_empty());
    if terms().map(|dice| dice.totals.len()).sum::<usize>() > MOST_SHOWN {
        return Vec::new();
    }
    terms().map(ShownDice::of).collect()
}

impl ShownDice {
    fn of(RolledDice { faces, totals }: &RolledDice) -> Self {
        let is_fudge = *faces.start() < 0;
        let die = if is_fudge { "dF".into() } else { format!("d{}", faces.end()) };
        Self { die, faces: totals.iter().map(|&total| total as f64).collect() }
    }
}
