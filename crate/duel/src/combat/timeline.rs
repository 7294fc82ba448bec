//! Who does what on each turn. No choice depends on health, so this is the same in every fight of a pair.

use super::{Clock, Duel, Fighter, Readiness};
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

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Timeline {
    /// How many turns have been played.
    pub turn: usize,
    pub distance: i64,
    readiness: BySide<Readiness>,
    clock: Clock,
}

impl Timeline {
    pub fn new(duel: Duel) -> Self {
        let readiness = duel.fighters.map(Readiness::new);
        Self { turn: 0, distance: duel.rules.distance, readiness, clock: Clock::default() }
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
        let is_in_range = self.distance <= fighter.range_of(action) || action.needs_no_foe();
        is_in_range && self.readiness[side].allows(fighter, index, self.turn)
    }

    /// Pays for an action. Without one, the fighter means to walk, wait or kite.
    #[inline]
    pub fn take(&mut self, side: Side, fighter: &Fighter, action: Option<usize>, pulses: i64) -> Move {
        self.readiness[side].take(fighter, action, self.turn, pulses);
        let heal = fighter.heal * pulses;
        match action {
            Some(index) => Move { action, heal: heal + fighter.actions[index].heal, advance: 0 },
            None => Move { action, heal, advance: fighter.idle_advance(self.distance) },
        }
    }

    #[inline]
    pub fn walk(&mut self, advance: i64, duel: Duel) {
        self.distance = (self.distance - advance).clamp(0, duel.rules.distance);
    }

    /// Ends a turn without counting it, so that the same readiness on two turns compares equal.
    pub fn shift_back(&mut self) {
        for side in Side::BOTH {
            self.readiness[side].shift_back();
        }
    }

    /// Gives the number of pulses that fall in this turn.
    #[inline]
    pub fn tick(&mut self, length: i64) -> i64 {
        self.clock.tick(length)
    }
}
