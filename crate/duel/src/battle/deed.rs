//! What an action does in a battle: its blows, its heal and its effect, and who gets them.

use super::arsenal::BlowKey;
use super::clash::{Clash, Played};
use super::fate::{Event, Fate};
use super::go::{Deed, WORK_PER_FORMULA};
use crate::Recipient;
use crate::combat::{Action, Borne};
use crate::roll::whole_total;
use crate::side::BySide;

/// In about nanoseconds.
const WORK_PER_TARGET: f64 = 20.0;

impl<'a> Deed<'a> {
    fn action(&self) -> &'a Action {
        &self.fighter.actions[self.action]
    }

    fn recipient(&self) -> Option<Recipient> {
        self.action().script.as_ref()?.recipient
    }
}

impl Clash<'_> {
    pub(super) fn carry_out<F: Fate + ?Sized>(&mut self, mut deed: Deed, fate: &mut F) -> Played {
        let action = deed.action();
        if !action.strikes_a_blow() {
            for recipient in self.recipients(deed, fate) {
                self.pay(WORK_PER_TARGET)?;
                self.heal(recipient, action.heal, fate);
                self.try_effect(deed, recipient, fate);
            }
            return Ok(());
        }
        if self.is_forestalled(deed.unit, action.heal) {
            return Ok(());
        }
        for _ in 0..action.strikes {
            if action.splash == 0 && deed.recipient() != Some(Recipient::Foes) {
                let Some(target) = self.aim(deed, fate) else { break };
                self.strike(deed, target, fate)?;
            } else {
                for target in self.foes_reached(deed, fate) {
                    self.strike(deed, target, fate)?;
                }
            }
            deed.foe = None;
        }
        self.heal(deed.unit, action.heal, fate);
        Ok(())
    }

    #[inline]
    fn aim<F: Fate + ?Sized>(&mut self, deed: Deed, fate: &mut F) -> Option<usize> {
        let least_advance = self.least_advance(deed.unit, deed.fighter.range_of(deed.action()));
        let target = deed.foe.or_else(|| self.pick_foe(deed.unit, least_advance, fate))?;
        self.pass_over(target);
        Some(target)
    }

    /// Every foe in range, or one target and those after it that the splash reaches.
    fn foes_reached<F: Fate + ?Sized>(&mut self, deed: Deed, fate: &mut F) -> Vec<usize> {
        let foes = self.profiles[deed.unit].side.other();
        if deed.recipient() == Some(Recipient::Foes) {
            let least_advance = self.least_advance(deed.unit, deed.fighter.range_of(deed.action()));
            let is_in_range = |foe: &usize| self.state.advances.get(*foe).is_none_or(|&at| at >= least_advance);
            return self.ranks[foes].standing.iter().copied().filter(is_in_range).collect();
        }
        let Some(target) = self.aim(deed, fate) else { return Vec::new() };
        self.ranks[foes].from(target).take(1 + deed.action().splash).collect()
    }

    /// Who gets the heal and the effect of an action that strikes no blow.
    fn recipients<F: Fate + ?Sized>(&mut self, deed: Deed, fate: &mut F) -> Vec<usize> {
        let side = self.field.sides[self.profiles[deed.unit].side].clone();
        let allies = side.filter(|&ally| self.hp_seen(ally) > 0);
        let share = |ally: usize| self.hp_seen(ally) as f64 / self.field.fighter(ally).hp as f64;
        match deed.recipient() {
            None | Some(Recipient::User) => vec![deed.unit],
            Some(Recipient::Ally) => {
                allies.min_by(|&left, &right| share(left).total_cmp(&share(right))).into_iter().collect()
            }
            Some(Recipient::Allies) => allies.collect(),
            Some(Recipient::Foe | Recipient::Foes) => self.foes_reached(deed, fate),
        }
    }

    fn strike<F: Fate + ?Sized>(&mut self, deed: Deed, target: usize, fate: &mut F) -> Played {
        self.pay(WORK_PER_TARGET)?;
        let action = deed.action();
        let to_take = action.reads_hp().b.then(|| self.health_to_take(target));
        if to_take.is_some_and(|left| left <= 0) {
            return Ok(());
        }
        let damage = match action.formula().filter(|formula| formula.reads_hp.any(|&reads| reads)) {
            Some(formula) => {
                self.pay(WORK_PER_FORMULA)?;
                let value = fate.roll(formula, self.situation(deed.unit, deed.action, target))?;
                self.field.rules.units(whole_total(value, 0.0) as f64)
            }
            None => {
                let forms = BySide { a: self.form(deed.unit), b: self.form(target) };
                self.draw_blow(BlowKey { forms, action: deed.action }, fate)?
            }
        };
        let dealt = self.state.kits[target].condition.absorb(damage);
        fate.witness(Event::Blow { target, dealt });
        self.wound(target, dealt);
        if let Some(left) = to_take {
            self.heal(deed.unit, action.drained_by(dealt.min(left)), fate);
        }
        if dealt > 0 {
            self.try_effect(deed, target, fate);
        }
        Ok(())
    }

    #[inline]
    fn try_effect<F: Fate + ?Sized>(&mut self, deed: Deed, target: usize, fate: &mut F) {
        let Some(effect) = deed.action().effect() else { return };
        let bearer = if effect.is_on_user { deed.unit } else { target };
        if self.hp_seen(bearer) > 0 && fate.happens(effect.chance) {
            let borne = Borne::new(effect, self.profiles[deed.unit].kind, deed.action, self.field.rules);
            self.afflict(bearer, borne, deed.unit);
        }
    }
}
