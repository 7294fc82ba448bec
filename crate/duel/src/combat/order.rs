//! Who acts first.

use duelab_formula::Outcome;
use duelab_input::Problem;

use super::Duel;
use crate::script::Situation;
use crate::side::{BySide, Side};

impl<'a> Duel<'a> {
    /// What the formulas of a side's action read at the start of the fight.
    pub fn opening(self, side: Side, action: usize) -> Situation<'a> {
        let fighters = self.fighters.led_by(side);
        Situation {
            fighters,
            hp: fighters.map(|fighter| fighter.hp),
            action: &fighters.a.actions[action],
            rules: self.rules,
        }
    }

    /// What each side may roll for initiative, if the rules have any.
    pub fn initiatives(self) -> Result<Option<BySide<Vec<Outcome>>>, Box<Problem>> {
        let Some(initiative) = &self.fighters.a.initiative else { return Ok(None) };
        let rolls = |side: Side| initiative.distribution(self.opening(side, self.fighters[side].actions.len() - 1));
        Ok(Some(BySide { a: rolls(Side::A)?.outcomes, b: rolls(Side::B)?.outcomes }))
    }

    /// The duel in each order that it can be fought in, with its chance.
    pub fn orders(self) -> Result<Vec<(Self, f64)>, Box<Problem>> {
        let Some(rolls) = self.initiatives()? else { return Ok(vec![(self, 1.0)]) };
        let chances = BySide::from_fn(|side| chance_to_lead(&rolls[side], &rolls[side.other()]));
        let possible = Side::BOTH.into_iter().filter(|&side| chances[side] > 0.0);
        Ok(possible.map(|side| (Self { first: Some(side), ..self }, chances[side])).collect())
    }
}

/// Both lists rise. A tie is settled by lot.
fn chance_to_lead(own: &[Outcome], other: &[Outcome]) -> f64 {
    let mut others = other.iter().peekable();
    let mut chance_below = 0.0;
    let mut total = 0.0;
    for roll in own {
        while let Some(lower) = others.next_if(|other| other.value < roll.value) {
            chance_below += lower.chance;
        }
        let chance_of_tie = others.peek().filter(|other| other.value == roll.value).map_or(0.0, |other| other.chance);
        total += roll.chance * (chance_below + chance_of_tie / 2.0);
    }
    total
}
