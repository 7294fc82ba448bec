//! What a fight is. [`Duel::step`] defines a plain one. With formulas or effects, a [`Referee`] defines each fighter's go,
//! and [`Status::after`] what follows from it. Every faster way to work a fight out is tested against those.

mod blow;
mod condition;
mod fighter;
mod go;
mod order;
mod readiness;
mod rough;
mod status;
mod step;
mod timeline;

pub(crate) use blow::{Blow, Outcome};
pub(crate) use condition::{Borne, Condition};
pub(crate) use fighter::{Action, FIRST_ARMOR_SLOT, Fighter, Growth, Place};
pub(crate) use go::{Go, Plan, Referee, Striker, Volley};
pub(crate) use readiness::{Clock, Readiness};
pub(crate) use status::{Change, Status};
pub(crate) use step::{Deed, Rolls, State};
pub(crate) use timeline::Timeline;

use crate::rules::Rules;
use crate::side::{BySide, Side};

/// Two fighters in their seats, and the rules that they fight by.
#[derive(Clone, Copy)]
pub(crate) struct Duel<'a> {
    pub fighters: BySide<&'a Fighter>,
    pub rules: &'a Rules,
    /// Who acts first in each turn, once initiative has been rolled. Without it, both act at once.
    pub first: Option<Side>,
}

impl<'a> Duel<'a> {
    /// The same duel with `side` seated first.
    #[inline]
    pub fn led_by(self, side: Side) -> Self {
        match side {
            Side::A => self,
            Side::B => Self { fighters: self.fighters.swapped(), first: self.first.map(Side::other), ..self },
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
