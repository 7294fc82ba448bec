//! What a fight is. [`Duel::step`] defines it, and every faster way to work one out is tested against that.

mod blow;
mod fighter;
mod rough;
mod step;
mod timeline;

pub(crate) use blow::{Blow, Outcome};
pub(crate) use fighter::{Action, FIRST_ARMOR_SLOT, Fighter, Place};
#[cfg(test)]
pub(crate) use step::Rolls;
pub(crate) use step::{Deed, State};
pub(crate) use timeline::Timeline;

use crate::rules::Rules;
use crate::side::{BySide, Side};

/// Two fighters in their seats, and the rules that they fight by.
#[derive(Clone, Copy)]
pub(crate) struct Duel<'a> {
    pub fighters: BySide<&'a Fighter>,
    pub rules: &'a Rules,
}

impl<'a> Duel<'a> {
    /// The same duel with `side` seated first.
    #[inline]
    pub fn led_by(self, side: Side) -> Self {
        match side {
            Side::A => self,
            Side::B => Self { fighters: self.fighters.swapped(), ..self },
        }
    }

    /// A blow of one of the actions of `striker`, against the other side.
    #[inline]
    pub fn blow(self, striker: Side, action: usize) -> Blow<'a> {
        let attacker = self.fighters[striker];
        Blow::new(&attacker.actions[action], attacker, self.fighters[striker.other()], self.rules)
    }

    /// The most health that a side can have.
    #[inline]
    pub fn hp_cap(self, side: Side) -> i64 {
        if self.rules.overheal { i64::MAX } else { self.fighters[side].hp }
    }
}
