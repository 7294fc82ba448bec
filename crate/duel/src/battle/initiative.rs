//! The order in which the fighters of a battle act.

use duelab_input::Problem;

use super::fate::Fate;
use super::lineup::{Battlefield, Kind};
use crate::lottery::Lottery;
use crate::script::Situation;
use crate::side::BySide;

/// A key holds a unit in this many bits, below its rank.
const UNIT_BITS: u32 = 16;

/// For each kind, the ranks that it can roll. The highest initiative has the rank 0.
pub(super) struct Initiative {
    ranks: Vec<Lottery<i64>>,
    keys: Vec<i64>,
}

impl Initiative {
    pub fn new(field: &Battlefield) -> Result<Option<Self>, Box<Problem>> {
        let Some(formula) = &field.fighter(0).initiative else { return Ok(None) };
        let mut rolls = Vec::new();
        for &Kind { fighter, .. } in &field.kinds {
            let fighters = BySide { a: fighter, b: fighter };
            let hp = fighters.map(|fighter| fighter.hp);
            let situation = Situation { fighters, hp, action: fighter.plain_attack(), rules: field.rules };
            rolls.push(formula.distribution(situation)?.outcomes);
        }
        let mut values: Vec<f64> = rolls.iter().flatten().map(|roll| roll.value).collect();
        values.sort_by(f64::total_cmp);
        let rank = |value: f64| (values.len() - values.partition_point(|&other| other <= value)) as i64;
        let ranks = rolls.iter().map(|rolls| Lottery::new(rolls.iter().map(|roll| (rank(roll.value), roll.chance))));
        Ok(Some(Self { ranks: ranks.collect(), keys: Vec::new() }))
    }

    /// Ties are settled by lot.
    #[inline]
    pub fn roll<F: Fate + ?Sized>(&mut self, field: &Battlefield, order: &mut [usize], fate: &mut F) {
        self.keys.clear();
        for (number, unit) in field.units.iter().enumerate() {
            self.keys.push(fate.draw(&self.ranks[unit.kind]) << UNIT_BITS | number as i64);
        }
        self.keys.sort_unstable();
        let mut first_of_tie = 0;
        for (position, &key) in self.keys.iter().enumerate() {
            order[position] = (key & ((1 << UNIT_BITS) - 1)) as usize;
            if key >> UNIT_BITS != self.keys[first_of_tie] >> UNIT_BITS {
                first_of_tie = position;
            } else if position > first_of_tie {
                order.swap(position, first_of_tie + fate.below(position - first_of_tie + 1));
            }
        }
    }
}
