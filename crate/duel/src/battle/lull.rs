//! Turns in which everyone only waits for a cooldown. Where time runs in short ticks, most turns are of this kind.

use super::clash::Clash;
use crate::side::Side;

impl Clash<'_> {
    /// Between two turns, it passes over those in which nothing can happen, up to `most`. It gives their number.
    #[inline]
    pub fn skip_lull(&mut self, most: usize) -> usize {
        if self.outcome().is_some() {
            return 0;
        }
        let mut turns = most;
        for side in Side::BOTH {
            for &unit in &self.ranks[side].standing {
                turns = turns.min(self.idle_turns(unit));
                if turns == 0 {
                    return 0;
                }
            }
        }
        for side in Side::BOTH {
            for &unit in &self.ranks[side].standing {
                self.state.kits[unit].readiness.wait(turns);
            }
        }
        for _ in 0..turns {
            self.state.pulses = self.state.clock.tick(self.field.rules.tick);
        }
        turns
    }

    /// For how many turns nothing will change about a unit but its cooldowns, unless another acts.
    #[inline]
    fn idle_turns(&self, unit: usize) -> usize {
        if self.profiles[unit].only_strikes {
            return 0;
        }
        let kit = &self.state.kits[unit];
        let fighter = self.arsenal.fighter(self.form(unit));
        let usable =
            (0..fighter.actions.len()).filter(|&index| !kit.condition.has_spent(&fighter.actions[index], index));
        let wait = usable.map(|index| kit.readiness.ready_on(index)).min().unwrap_or(0);
        let changes = || !kit.condition.borne.is_empty() || fighter.heal > 0 || fighter.mana_regen > 0;
        if wait == 0 || changes() || self.intended_step(unit, fighter) != 0 { 0 } else { wait }
    }
}
