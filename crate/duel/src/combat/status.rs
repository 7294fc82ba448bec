//! All that the rest of a fight depends on, but for health and the number of the turn, and how a go changes it.

use std::borrow::Cow;

use super::timeline::Timeline;
use super::{Borne, Condition, Duel, Fighter, Go};
use crate::script::{Aim, Effect};
use crate::side::{BySide, Side};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Status {
    pub timeline: Timeline,
    /// How many times heal and mana arrive in this turn.
    pulses: i64,
    first: Option<Side>,
    /// Whose go it is. Without one, both act at once.
    pub actor: Option<Side>,
    pub conditions: BySide<Condition<Side>>,
}

impl Borne<Side> {
    pub fn effect<'a>(&self, duel: Duel<'a>) -> Option<&'a Effect> {
        duel.fighters[self.source].actions[self.action].effect()
    }
}

/// What a go does to health, in units, before it is kept between 0 and the cap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Change {
    pub hp: BySide<i64>,
    /// The same, had each side been spared the other's blows.
    pub hp_if_spared: BySide<i64>,
}

impl Status {
    pub fn new(duel: Duel) -> Self {
        let mut timeline = Timeline::new(duel);
        let pulses = timeline.tick(duel.rules.tick);
        Self { timeline, pulses, first: duel.first, actor: duel.first, conditions: BySide::default() }
    }

    pub fn acts(&self, side: Side) -> bool {
        self.actor.is_none_or(|actor| actor == side)
    }

    /// Whether the goes that come next are the last of their turn.
    pub fn ends_turn(&self) -> bool {
        self.actor.is_none() || self.actor != self.first
    }

    pub fn effects<'a>(&self, side: Side, duel: Duel<'a>) -> impl Iterator<Item = &'a Effect> {
        self.conditions[side].borne.iter().filter_map(move |borne| borne.effect(duel))
    }

    /// A side's fighter, with what its effects add.
    pub fn fighter<'a>(&self, side: Side, duel: Duel<'a>) -> Cow<'a, Fighter> {
        let fighter = duel.fighters[side];
        if self.effects(side, duel).all(|effect| effect.additions.is_empty()) {
            return Cow::Borrowed(fighter);
        }
        Cow::Owned(fighter.with_effects(self.effects(side, duel), duel.rules))
    }

    /// What its effects take from a side at the start of its go.
    pub fn suffering(&self, side: Side, duel: Duel) -> i64 {
        self.effects(side, duel).map(|effect| duel.rules.units(effect.damage)).sum()
    }

    /// What a side heals before it acts.
    pub fn recovery(&self, side: Side, duel: Duel) -> i64 {
        let of_effects: i64 = self.effects(side, duel).map(|effect| duel.rules.units(effect.heal)).sum();
        of_effects + self.fighter(side, duel).heal * self.pulses
    }

    pub fn is_stunned(&self, side: Side, duel: Duel) -> bool {
        self.effects(side, duel).any(|effect| effect.stuns)
    }

    pub fn shield(&self, side: Side) -> i64 {
        self.conditions[side].borne.iter().map(|borne| borne.shield).sum()
    }

    /// What some goes do to health, apart from what their blows deal and drain.
    pub fn steady_change(&self, gos: BySide<Option<Go>>, duel: Duel) -> BySide<i64> {
        let mut change = BySide::<i64>::default();
        for side in Side::BOTH {
            let Some(Go { plan, .. }) = gos[side] else { continue };
            change[side] -= self.suffering(side, duel);
            if !plan.falls {
                change[side] += self.recovery(side, duel);
            }
            if let Some(action) = plan.action.map(|action| &duel.fighters[side].actions[action]) {
                let is_for_foe = action.script.as_ref().is_some_and(|script| script.aim == Aim::Foe);
                change[if is_for_foe { side.other() } else { side }] += action.heal;
            }
        }
        change
    }

    /// The status after the goes of those who act.
    pub fn after(&self, gos: BySide<Option<Go>>, duel: Duel) -> Self {
        let mut next = self.clone();
        let mut advance = 0;
        for side in Side::BOTH {
            let Some(go) = gos[side] else { continue };
            let chosen = next.timeline.take(side, &self.fighter(side, duel), go.plan.action, self.pulses);
            if !go.plan.falls && !self.is_stunned(side, duel) {
                advance += chosen.advance;
            }
            if let Some(action) = go.plan.action {
                next.conditions[side].spend(&duel.fighters[side].actions[action], action);
            }
            next.conditions[side.other()].absorb(go.volley.absorbed);
        }
        next.timeline.walk(advance, duel);
        // Effects land after the others have aged, since a go in progress does not count.
        for side in Side::BOTH.into_iter().filter(|&side| gos[side].is_some()) {
            next.conditions[side].age();
        }
        for side in Side::BOTH {
            if let Some(action) = gos[side].filter(|go| go.volley.has_landed).and_then(|go| go.plan.action) {
                next.land(side, action, duel);
            }
        }
        if self.ends_turn() {
            next.timeline.shift_back();
            next.pulses = next.timeline.tick(duel.rules.tick);
        }
        next.actor = self.actor.map(Side::other);
        next
    }

    /// Puts the effect of a side's action on its bearer, in place of any of the same name.
    pub fn land(&mut self, source: Side, index: usize, duel: Duel) {
        let action = &duel.fighters[source].actions[index];
        let Some((script, effect)) = action.script.as_ref().zip(action.effect()) else { return };
        let is_on_foe = !effect.is_on_user && (action.strikes_a_blow() || script.aim == Aim::Foe);
        let bearer = if is_on_foe { source.other() } else { source };
        self.conditions[bearer].bear(Borne::new(effect, source, index, duel.rules));
    }
}

impl Change {
    pub fn new(steady: BySide<i64>, gos: BySide<Option<Go>>) -> Self {
        let volleys = gos.map(|go| go.map(|go| go.volley).unwrap_or_default());
        let hp_if_spared = BySide::from_fn(|side| steady[side] + volleys[side].drained);
        Self { hp: BySide::from_fn(|side| hp_if_spared[side] - volleys[side.other()].dealt), hp_if_spared }
    }
}
