//! Adds up the ways in which the fights of a duel end.

use super::{Observer, Tally};
use crate::combat::Duel;
use crate::side::{BySide, Side};
use crate::{Endings, Ties};

pub(super) struct Ledger<'a> {
    pub tally: Tally,
    /// A side whose health never changes, for the question of when the other would fall.
    pub immortal: Option<Side>,
    /// Whether a fighter that kills is spared the other's blows of that turn, when it is seated first.
    pub spares: bool,
    observer: Option<&'a mut dyn Observer>,
}

impl<'a> Ledger<'a> {
    pub fn new(duel: Duel, immortal: Option<Side>, observer: Option<&'a mut dyn Observer>) -> Self {
        let spares = duel.rules.ties == Ties::First && duel.fighters.a.initiative.is_none();
        Self { tally: Tally::default(), immortal, spares, observer }
    }

    /// A fight ends on `turn`, with at least one side at 0.
    #[inline]
    pub fn end(&mut self, turn: usize, hp: BySide<i64>, chance: f64) {
        let mut endings = Endings::default();
        match hp {
            BySide { a: 0, b: 0 } => {
                self.tally.fall_together += chance;
                *if self.spares { &mut endings.win } else { &mut endings.double_ko } = chance;
            }
            BySide { b: 0, .. } => {
                self.tally.falls_alone.b += chance;
                endings.win = chance;
            }
            _ => {
                self.tally.falls_alone.a += chance;
                endings.loss = chance;
            }
        }
        self.tally.rows += chance * turn as f64;
        if let Some(observer) = &mut self.observer {
            observer.turn(turn, endings);
        }
        for side in Side::BOTH.into_iter().filter(|&side| hp[side] > 0) {
            self.tally.hp_left[side] += chance * hp[side] as f64;
            if !self.spares {
                self.tally.hp_left_if_spared[side] += chance * hp[side] as f64;
            }
            if !(self.spares && side == Side::A) {
                self.observe(side, hp[side], chance);
            }
        }
    }

    /// The other side falls, and `side` would have `hp` if it were spared.
    pub fn spare(&mut self, side: Side, hp: i64, chance: f64) {
        self.tally.hp_left_if_spared[side] += chance * hp as f64;
        if side == Side::A && hp > 0 {
            self.observe(side, hp, chance);
        }
    }

    /// Both still stand after the last of `turns`.
    pub fn time_out(&mut self, turns: usize, hp: BySide<i64>, chance: f64) {
        self.tally.timeout += chance;
        self.tally.rows += chance * (turns + 1) as f64;
        for side in Side::BOTH {
            self.tally.hp_left[side] += chance * hp[side] as f64;
            self.tally.hp_left_if_spared[side] += chance * hp[side] as f64;
            self.observe(side, hp[side], chance);
        }
    }

    fn observe(&mut self, side: Side, hp: i64, chance: f64) {
        if let Some(observer) = &mut self.observer {
            observer.survivor(side, hp, chance);
        }
    }

    /// The change in health that counts.
    #[inline]
    pub fn felt(&self, mut change: BySide<i64>) -> BySide<i64> {
        if let Some(side) = self.immortal {
            change[side] = 0;
        }
        change
    }
}
