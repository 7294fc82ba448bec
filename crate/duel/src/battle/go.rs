//! One fighter's go in a battle: what it chooses to do, and to whom.

use super::Targeting;
use super::arsenal::BlowKey;
use super::clash::{Clash, Played};
use super::fate::{Event, Fate};
use super::ranks::{ANYWHERE, Sight};
use crate::Ties;
use crate::combat::Fighter;
use crate::script::Situation;
use crate::side::{BySide, Side};

// In about nanoseconds.
const WORK_PER_GO: f64 = 30.0;
const WORK_PER_BLOW: f64 = 10.0;
pub(super) const WORK_PER_FORMULA: f64 = 100.0;

/// An action that a unit has chosen.
#[derive(Clone, Copy)]
pub(super) struct Deed<'a> {
    pub unit: usize,
    /// In the form that it had when it chose.
    pub fighter: &'a Fighter,
    pub action: usize,
    /// The foe that a condition has looked at, who takes the first blow.
    pub foe: Option<usize>,
}

impl Clash<'_> {
    #[inline(always)]
    pub(super) fn go<F: Fate + ?Sized>(&mut self, unit: usize, fate: &mut F) -> Played {
        if self.hp_seen(unit) <= 0 {
            return Ok(());
        }
        let only_strikes = self.profiles[unit].only_strikes || self.state.kits[unit].only_strikes;
        if only_strikes { self.plain_go(unit, fate) } else { self.full_go(unit, fate) }
    }

    /// What [`Self::full_go`] comes to for a fighter that only strikes.
    #[inline(always)]
    fn plain_go<F: Fate + ?Sized>(&mut self, unit: usize, fate: &mut F) -> Played {
        let profile = self.profiles[unit];
        if self.is_forestalled(unit, 0) {
            return Ok(());
        }
        let least_advance = self.least_advance(unit, profile.range);
        let Some(mut target) = self.pick_foe(unit, least_advance, fate) else {
            fate.witness(Event::Go { unit, action: None, is_stunned: false });
            self.walk(unit, self.field.fighter(unit));
            return Ok(());
        };
        fate.witness(Event::Go { unit, action: Some(profile.attack), is_stunned: false });
        let mut strikes_left = profile.strikes;
        loop {
            let forms = BySide { a: profile.kind, b: self.profiles[target].kind };
            let dealt = self.draw_blow(BlowKey { forms, action: profile.attack }, fate)?;
            fate.witness(Event::Blow { target, dealt });
            self.pass_over(target);
            self.wound(target, dealt);
            strikes_left -= 1;
            if strikes_left == 0 {
                return Ok(());
            }
            self.pay(WORK_PER_BLOW)?;
            let Some(next) = self.pick_foe(unit, least_advance, fate) else { return Ok(()) };
            target = next;
        }
    }

    #[inline(never)]
    fn full_go<F: Fate + ?Sized>(&mut self, unit: usize, fate: &mut F) -> Played {
        self.pay(WORK_PER_GO)?;
        if self.has_order {
            self.endure(unit, fate);
        }
        let has_fallen =
            if self.has_order { self.state.hp[unit] == 0 } else { self.hp_seen(unit) <= self.suffering(unit) };
        if has_fallen {
            return Ok(());
        }
        let fighter = self.arsenal.fighter(self.form(unit)).clone();
        let is_stunned = self.field.effects(&self.state.kits[unit].condition.borne).any(|effect| effect.stuns);
        let deed = if is_stunned { None } else { self.choose(unit, &fighter, fate)? };
        let action = deed.map(|deed| deed.action);
        fate.witness(Event::Go { unit, action, is_stunned });
        let kit = &mut self.state.kits[unit];
        kit.readiness.take(&fighter, action, 0, self.state.pulses);
        kit.readiness.shift_back();
        match deed {
            Some(deed) => {
                kit.condition.spend(&fighter.actions[deed.action], deed.action);
                let profile = &self.profiles[unit];
                let has_spent = |ability: usize| kit.condition.has_spent(&fighter.actions[ability], ability);
                kit.only_strikes = profile.ends_up_only_striking && (0..profile.attack).all(has_spent);
                self.carry_out(deed, fate)?;
            }
            None if is_stunned => {}
            None => self.walk(unit, &fighter),
        }
        if self.has_order && !self.state.kits[unit].condition.borne.is_empty() {
            self.state.kits[unit].condition.age();
            self.reform(unit);
        }
        Ok(())
    }

    /// The first action that is ready, has a foe in range if it needs one, and whose condition holds.
    fn choose<'f, F: Fate + ?Sized>(
        &mut self,
        unit: usize,
        fighter: &'f Fighter,
        fate: &mut F,
    ) -> Played<Option<Deed<'f>>> {
        let side = self.profiles[unit].side;
        let is_front_full = self.field.rules.front.is_some_and(|front| self.state.at_the_front[side] >= front);
        let mut looked_at = None;
        for (index, action) in fighter.actions.iter().enumerate() {
            let kit = &self.state.kits[unit];
            if kit.condition.has_spent(action, index) || !kit.readiness.allows(fighter, index, 0) {
                continue;
            }
            let range = fighter.range_of(action);
            let least_advance = if action.needs_no_foe() { ANYWHERE } else { self.least_advance(unit, range) };
            let needs_front = self.field.rules.front.is_some() && range == 0 && action.strikes_a_blow();
            if !self.ranks[side.other()].has_anyone_from(least_advance) || (needs_front && is_front_full) {
                continue;
            }
            looked_at =
                looked_at.filter(|&foe: &usize| self.state.advances.get(foe).is_none_or(|&at| at >= least_advance));
            if let Some(when) = action.script.as_ref().and_then(|script| script.when.as_ref()) {
                if looked_at.is_none() && when.reads_foe() {
                    looked_at = self.pick_foe(unit, least_advance, fate);
                }
                self.pay(WORK_PER_FORMULA)?;
                let chance = when.chance(self.situation(unit, index, looked_at.unwrap_or(unit)))?;
                if chance == 0.0 || (chance < 1.0 && !fate.happens(chance)) {
                    continue;
                }
            }
            self.state.at_the_front[side] += usize::from(needs_front);
            return Ok(Some(Deed { unit, fighter, action: index, foe: looked_at }));
        }
        Ok(None)
    }

    pub(super) fn situation(&self, unit: usize, action: usize, foe: usize) -> Situation<'_> {
        let units = BySide { a: unit, b: foe };
        let fighters = units.map(|unit| &**self.arsenal.fighter(self.form(unit)));
        let hp = units.map(|unit| self.hp_seen(unit));
        Situation { fighters, hp, action: &fighters.a.actions[action], rules: self.field.rules }
    }

    /// Where the first side wins ties, one of the second that it has struck down strikes no blow, unless its `heal` saves it.
    #[inline]
    pub(super) fn is_forestalled(&self, unit: usize, heal: i64) -> bool {
        self.field.rules.ties == Ties::First && self.profiles[unit].side == Side::B && self.state.hp[unit] + heal <= 0
    }

    #[inline(always)]
    pub(super) fn pick_foe<F: Fate + ?Sized>(
        &mut self,
        unit: usize,
        least_advance: i64,
        fate: &mut F,
    ) -> Option<usize> {
        let side = self.profiles[unit].side;
        let state = &self.state;
        let sight = Sight {
            targeting: self.field.targeting[side],
            hp: if self.field.overkill && !self.has_order { &state.opening_hp } else { &state.hp },
            advances: &state.advances,
            least_advance,
            next_spread: state.next_spread[side.other()],
        };
        self.ranks[side.other()].pick(sight, fate)
    }

    /// Makes the next spread blow go for someone else.
    #[inline(always)]
    pub(super) fn pass_over(&mut self, target: usize) {
        let side = self.profiles[target].side;
        if self.field.targeting[side.other()] == Targeting::Spread {
            self.state.next_spread[side] = target + 1;
        }
    }

    #[inline(always)]
    pub(super) fn draw_blow<F: Fate + ?Sized>(&mut self, key: BlowKey, fate: &mut F) -> Played<i64> {
        match self.arsenal.known_blow(key) {
            Some(lottery) => Ok(fate.draw(lottery)),
            None => Ok(fate.draw(self.arsenal.blow(key)?)),
        }
    }
}
