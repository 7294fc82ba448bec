//! Cooldowns and mana, and the clock by which mana and health come back.

use super::Fighter;
use crate::limit::MOST_ACTIONS;
use crate::rules::MILLION;

/// What a fighter's choices depend on, apart from the distance.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Readiness {
    mana: i64,
    /// The turn from which each action can be used.
    ready_on: [u16; MOST_ACTIONS],
}

impl Readiness {
    pub fn new(fighter: &Fighter) -> Self {
        Self { mana: fighter.mana, ..Self::default() }
    }

    /// Whether an action is ready and affordable.
    #[inline]
    pub fn allows(&self, fighter: &Fighter, action: usize, turn: usize) -> bool {
        usize::from(self.ready_on[action]) <= turn && fighter.actions[action].mana_cost <= self.mana
    }

    /// Pays for an action, if there is one, and then gains the mana of the turn.
    #[inline]
    pub fn take(&mut self, fighter: &Fighter, action: Option<usize>, turn: usize, pulses: i64) {
        if let Some(index) = action {
            let action = &fighter.actions[index];
            self.ready_on[index] = (turn + action.cooldown) as u16;
            self.mana -= action.mana_cost;
        }
        self.mana = (self.mana + fighter.mana_regen * pulses).min(fighter.mana);
    }

    /// Ends a turn without counting it, so that the same readiness on two turns compares equal.
    #[inline]
    pub fn shift_back(&mut self) {
        self.wait(1);
    }

    /// The same for several turns without an action or a gain of mana.
    #[inline]
    pub fn wait(&mut self, turns: usize) {
        for ready_on in &mut self.ready_on {
            *ready_on = ready_on.saturating_sub(turns as u16);
        }
    }

    #[inline]
    pub fn ready_on(&self, action: usize) -> usize {
        usize::from(self.ready_on[action])
    }
}

/// The time since heal and mana last arrived. They come in pulses, one for each unit of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Clock(i64);

impl Clock {
    /// Gives the number of pulses that fall in a turn of this length.
    #[inline]
    pub fn tick(&mut self, length: i64) -> i64 {
        // A tick such as 1/3 s is a millionth short of its true length, which must not delay the full second.
        let forgiven = length / 1000;
        self.0 += length;
        let pulses = (self.0 + forgiven) / MILLION;
        self.0 -= pulses * MILLION;
        pulses
    }
}
