//! What wounds, heals and effects do to a fighter in a battle.

use super::clash::Clash;
use super::fate::{Event, Fate};
use super::state::{BorneEffect, Delayed};

impl Clash<'_> {
    #[inline]
    pub(super) fn form(&self, unit: usize) -> usize {
        if self.has_effects { self.state.kits[unit].form } else { self.profiles[unit].kind }
    }

    /// The health that formulas read.
    #[inline]
    pub(super) fn hp_seen(&self, unit: usize) -> i64 {
        if self.has_order { self.state.hp[unit] } else { self.state.opening_hp[unit] }
    }

    /// What its effects take from a unit at the start of its go.
    pub(super) fn suffering(&self, unit: usize) -> i64 {
        let effects = self.field.effects(&self.state.kits[unit].condition.borne);
        effects.map(|effect| self.field.rules.units(effect.damage)).sum()
    }

    /// What a unit heals before it acts.
    fn recovery(&self, unit: usize) -> i64 {
        let effects = self.field.effects(&self.state.kits[unit].condition.borne);
        let of_effects: i64 = effects.map(|effect| self.field.rules.units(effect.heal)).sum();
        of_effects + self.arsenal.fighter(self.form(unit)).heal * self.state.pulses
    }

    /// The health that blows can still take from a unit, as the one who strikes them sees it.
    pub(super) fn health_to_take(&self, unit: usize) -> i64 {
        if self.has_order {
            return self.state.hp[unit];
        }
        let suffering = self.suffering(unit);
        let recovery = if self.state.opening_hp[unit] > suffering { self.recovery(unit) } else { 0 };
        self.state.hp[unit] + suffering - recovery
    }

    /// The start of a go: the unit takes its effects' damage and, if it still stands, heals.
    #[inline]
    pub(super) fn endure<F: Fate + ?Sized>(&mut self, unit: usize, fate: &mut F) {
        let suffering = self.suffering(unit);
        fate.witness(Event::Endure { unit, suffering });
        if suffering > 0 {
            self.wound(unit, suffering);
        }
        let recovery = self.recovery(unit);
        if recovery > 0 && self.state.hp[unit] > 0 {
            self.raise(unit, recovery, fate);
        }
    }

    #[inline(always)]
    pub(super) fn wound(&mut self, unit: usize, damage: i64) {
        let hp = &mut self.state.hp[unit];
        let before = *hp;
        *hp -= damage;
        self.ranks[self.profiles[unit].side].note_wound(unit);
        if *hp <= 0 && before > 0 {
            self.fall(unit);
        }
    }

    #[inline]
    fn fall(&mut self, unit: usize) {
        let side = self.profiles[unit].side;
        if self.has_order {
            self.state.hp[unit] = 0;
        } else if self.field.overkill {
            return;
        } else if self.ranks[side].standing.len() == 1 {
            self.state.last_to_fall[side] = unit;
            return;
        }
        self.ranks[side].remove(unit, &self.state.advances);
    }

    fn raise<F: Fate + ?Sized>(&mut self, unit: usize, amount: i64, fate: &mut F) {
        let profile = &self.profiles[unit];
        let before = self.state.hp[unit];
        let after = if self.has_order { (before + amount).min(profile.cap) } else { before + amount };
        self.state.hp[unit] = after;
        self.ranks[profile.side].note_heal(unit);
        fate.witness(Event::Heal { target: unit, amount: after - before });
    }

    /// For the heal of an action.
    pub(super) fn heal<F: Fate + ?Sized>(&mut self, unit: usize, amount: i64, fate: &mut F) {
        if amount == 0 {
            return;
        }
        if self.has_order {
            return self.raise(unit, amount, fate);
        }
        self.state.delayed.push(Delayed::Heal { unit, amount });
        fate.witness(Event::Heal { target: unit, amount });
    }

    /// `actor` is the one whose go it is.
    pub(super) fn afflict(&mut self, unit: usize, mut borne: BorneEffect, actor: usize) {
        if !self.has_order {
            return self.state.delayed.push(Delayed::Effect { unit, borne });
        }
        // A go in progress does not count.
        borne.goes_left += u32::from(unit == actor);
        self.state.kits[unit].condition.bear(borne);
        self.reform(unit);
    }

    /// Gives a unit the form of the effects that it now bears. The fallen bear none.
    pub(super) fn reform(&mut self, unit: usize) {
        let kit = &mut self.state.kits[unit];
        if self.state.hp[unit] == 0 {
            kit.condition.borne.clear();
        }
        kit.form = self.arsenal.form_of(self.profiles[unit].kind, &kit.condition.borne);
    }
}
