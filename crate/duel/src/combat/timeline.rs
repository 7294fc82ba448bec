//! Who does what on each turn. No choice depends on health, so this is the same in every fight of a pair.

use super::{Duel, Fighter};
use crate::limit::MOST_ACTIONS;
use crate::rules::MILLION;
use crate::script::Aim;
use crate::side::{BySide, Side};

/// What one fighter chooses to do on one turn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Move {
    /// Among the fighter's actions.
    pub action: Option<usize>,
    pub heal: i64,
    /// Towards the other fighter; negative when it kites.
    pub advance: i64,
}

/// What a fighter's choices depend on, apart from the distance.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Readiness {
    mana: i64,
    /// The turn from which each action can be used.
    ready_on: [u16; MOST_ACTIONS],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Timeline {
    /// How many turns have been played.
    pub turn: usize,
    pub distance: i64,
    readiness: BySide<Readiness>,
    /// The time since heal and mana last arrived. They come in pulses, one for each unit of time.
    clock: i64,
}

impl Timeline {
    pub fn new(duel: Duel) -> Self {
        let readiness = duel.fighters.map(|fighter| Readiness { mana: fighter.mana, ..Readiness::default() });
        Self { turn: 0, distance: duel.rules.distance, readiness, clock: 0 }
    }

    #[inline]
    pub fn play(&mut self, duel: Duel) -> BySide<Move> {
        let pulses = self.tick(duel.rules.tick);
        let mut moves = BySide::<Move>::default();
        let first = duel.first.unwrap_or(Side::A);
        for side in [first, first.other()] {
            let fighter = duel.fighters[side];
            let action = (0..fighter.actions.len()).find(|&action| self.allows(side, fighter, action));
            moves[side] = self.take(side, fighter, action, pulses);
            if duel.first.is_some() {
                self.walk(moves[side].advance, duel);
            }
        }
        if duel.first.is_none() {
            self.walk(moves.a.advance + moves.b.advance, duel);
        }
        self.turn += 1;
        moves
    }

    /// Whether an action is ready, affordable and in range.
    #[inline]
    pub fn allows(&self, side: Side, fighter: &Fighter, index: usize) -> bool {
        let action = &fighter.actions[index];
        let readiness = &self.readiness[side];
        let needs_no_foe = || action.script.as_ref().is_some_and(|script| script.aim == Aim::User);
        let is_in_range = self.distance <= action.range.unwrap_or(fighter.range) || needs_no_foe();
        is_in_range && usize::from(readiness.ready_on[index]) <= self.turn && action.mana_cost <= readiness.mana
    }

    /// Pays for an action. Without one, the fighter means to walk, wait or kite.
    #[inline]
    pub fn take(&mut self, side: Side, fighter: &Fighter, action: Option<usize>, pulses: i64) -> Move {
        let readiness = &mut self.readiness[side];
        let mut chosen = Move { action, heal: fighter.heal * pulses, advance: 0 };
        if let Some(index) = action {
            let action = &fighter.actions[index];
            readiness.ready_on[index] = (self.turn + action.cooldown) as u16;
            readiness.mana -= action.mana_cost;
            chosen.heal += action.heal;
        } else if self.distance > fighter.range {
            chosen.advance = fighter.stride;
        } else if fighter.kites {
            chosen.advance = -fighter.stride;
        }
        readiness.mana = (readiness.mana + fighter.mana_regen * pulses).min(fighter.mana);
        chosen
    }

    #[inline]
    pub fn walk(&mut self, advance: i64, duel: Duel) {
        self.distance = (self.distance - advance).clamp(0, duel.rules.distance);
    }

    /// Ends a turn without counting it, so that the same readiness on two turns compares equal.
    pub fn shift_back(&mut self) {
        for side in Side::BOTH {
            for ready_on in &mut self.readiness[side].ready_on {
                *ready_on = ready_on.saturating_sub(1);
            }
        }
    }

    /// Gives the number of pulses that fall in this turn.
    #[inline]
    pub fn tick(&mut self, length: i64) -> i64 {
        // A tick such as 1/3 s is a millionth short of its true length, which must not delay the full second.
        let forgiven = length / 1000;
        self.clock += length;
        let pulses = (self.clock + forgiven) / MILLION;
        self.clock -= pulses * MILLION;
        pulses
    }
}
