//! One fighter's go, in a fight with formulas or effects: it takes its effects' damage, heals, and acts unless stunned.

use std::borrow::Cow;
use std::rc::Rc;

use duelab_input::Problem;
use rustc_hash::FxHashMap;

use super::{Duel, Outcome, Status};
use crate::script::Situation;
use crate::side::{BySide, Side};

/// What a look at a condition and an outcome of a blow take, in about nanoseconds.
const WORK_PER_CONDITION: f64 = 150.0;
const WORK_PER_OUTCOME: f64 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Plan {
    /// Whether its effects kill it before it can do anything.
    pub falls: bool,
    pub action: Option<usize>,
}

/// What the blows of one action come to, in units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Volley {
    /// Whether the action's effect has landed.
    pub has_landed: bool,
    /// What shields took, and what got past them.
    pub absorbed: i64,
    pub dealt: i64,
    pub drained: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Go {
    pub plan: Plan,
    pub volley: Volley,
}

/// All that the damage of a blow depends on.
#[derive(PartialEq, Eq, Hash)]
struct BlowKey {
    side: Side,
    action: usize,
    /// The effects that add to each side's stats, by the side and the action that they come from.
    additions: BySide<Vec<(Side, usize)>>,
    /// It is 0 where the formula does not read it.
    hp: BySide<i64>,
}

/// Says what may happen in a go, and with what chance. It remembers the blows that it has worked out.
pub(crate) struct Referee<'a> {
    pub duel: Duel<'a>,
    blows: FxHashMap<BlowKey, Rc<[Outcome]>>,
    /// In about nanoseconds.
    pub work: f64,
}

impl<'a> Referee<'a> {
    pub fn new(duel: Duel<'a>) -> Self {
        Self { duel, blows: FxHashMap::default(), work: 0.0 }
    }

    /// The health that a side's formulas read, after some of its blows. When all act at once, it is that of the turn's start.
    fn hp_seen(&self, status: &Status, side: Side, mut hp: BySide<i64>, so_far: Volley) -> BySide<i64> {
        if status.actor.is_some() {
            let gain = status.recovery(side, self.duel) - status.suffering(side, self.duel) + so_far.drained;
            hp[side] = (hp[side] + gain).min(self.duel.hp_cap(side));
            hp[side.other()] = (hp[side.other()] - so_far.dealt).max(0);
        }
        hp
    }

    /// What a side may set out to do. There is more than one plan only where a condition rolls dice.
    pub fn plans(&mut self, status: &Status, side: Side, hp: BySide<i64>) -> Result<Vec<(Plan, f64)>, Box<Problem>> {
        let falls = hp[side] <= status.suffering(side, self.duel);
        if falls || status.is_stunned(side, self.duel) {
            return Ok(vec![(Plan { falls, action: None }, 1.0)]);
        }
        let own = status.fighter(side, self.duel);
        let mut plans = Vec::new();
        let mut chance_left = 1.0;
        for (index, action) in own.actions.iter().enumerate() {
            let script = action.script.as_deref();
            if status.conditions[side].has_spent(action, index) || !status.timeline.allows(side, &own, index) {
                continue;
            }
            let mut chance = 1.0;
            if let Some(when) = script.and_then(|script| script.when.as_ref()) {
                let foe = status.fighter(side.other(), self.duel);
                let hp = self.hp_seen(status, side, hp, Volley::default()).led_by(side);
                chance = when.chance(Situation {
                    fighters: BySide { a: &own, b: &foe },
                    hp,
                    action,
                    rules: self.duel.rules,
                })?;
                self.work += WORK_PER_CONDITION;
            }
            if chance > 0.0 {
                plans.push((Plan { falls, action: Some(index) }, chance_left * chance));
                chance_left *= 1.0 - chance;
            }
            if chance_left <= 0.0 {
                return Ok(plans);
            }
        }
        plans.push((Plan { falls, action: None }, chance_left));
        Ok(plans)
    }

    /// How many times [`Self::strike`] is called for an action. One that strikes no blow has one try at its effect.
    pub fn strikes(&self, status: &Status, side: Side, action: usize) -> u32 {
        let fighter = status.fighter(side, self.duel);
        let action = &fighter.actions[action];
        if action.strikes_a_blow() { action.strikes } else { 1 }
    }

    /// Adds to `volleys` all that one more blow can make of `so_far`, which has the chance `weight`.
    /// `hp` is that of the start of the go.
    pub fn strike(
        &mut self,
        status: &Status,
        striker: Striker,
        (so_far, weight): (Volley, f64),
        volleys: &mut Vec<(Volley, f64)>,
    ) -> Result<(), Box<Problem>> {
        let Striker { side, action: index, hp } = striker;
        let action = &self.duel.fighters[side].actions[index];
        let landing_chance = action.effect().map_or(0.0, |effect| effect.chance);
        let mut add = |volley: Volley, chance: f64, may_land: bool| {
            let landing = if may_land && !volley.has_landed { landing_chance } else { 0.0 };
            let branches =
                [(volley, chance * (1.0 - landing)), (Volley { has_landed: true, ..volley }, chance * landing)];
            volleys.extend(branches.into_iter().filter(|(_, chance)| *chance > 0.0));
        };
        if !status.fighter(side, self.duel).actions[index].strikes_a_blow() {
            add(so_far, weight, true);
            return Ok(());
        }
        if self.spares_the_fallen(striker, so_far) {
            add(so_far, weight, false);
            return Ok(());
        }
        let foe_hp = hp[side.other()] - so_far.dealt;
        let shield = status.shield(side.other()) - so_far.absorbed;
        let outcomes = self.damages(status, striker, so_far)?;
        self.work += WORK_PER_OUTCOME * outcomes.len() as f64;
        for &Outcome { damage, chance } in outcomes.iter() {
            let absorbed = damage.min(shield);
            let dealt = damage - absorbed;
            let drained = action.drained_by(dealt.min(foe_hp));
            let volley = Volley {
                absorbed: so_far.absorbed + absorbed,
                dealt: so_far.dealt + dealt,
                drained: so_far.drained + drained,
                ..so_far
            };
            add(volley, weight * chance, dealt > 0);
        }
        Ok(())
    }

    /// A blow that reads its target's health is not struck once the target has fallen.
    pub fn spares_the_fallen(&self, Striker { side, action, hp }: Striker, so_far: Volley) -> bool {
        hp[side.other()] <= so_far.dealt && self.reads(side, action)[side.other()]
    }

    /// Whose health the blows of an action depend on.
    pub fn reads(&self, side: Side, action: usize) -> BySide<bool> {
        self.duel.fighters[side].actions[action].reads_hp().led_by(side)
    }

    /// The status and the health that the blow after `so_far` is worked out from.
    pub fn before_blow<'s>(
        &self,
        status: &'s Status,
        Striker { side, action, hp }: Striker,
        so_far: Volley,
    ) -> (Cow<'s, Status>, BySide<i64>) {
        let hp = self.hp_seen(status, side, hp, so_far);
        let mut status = Cow::Borrowed(status);
        // Where fighters take turns, an effect counts from the blow after the one that brings it.
        if so_far.has_landed && status.actor.is_some() {
            status.to_mut().land(side, action, self.duel);
        }
        (status, hp)
    }

    fn damages(&mut self, status: &Status, striker: Striker, so_far: Volley) -> Result<Rc<[Outcome]>, Box<Problem>> {
        let duel = self.duel;
        let Striker { side, action, .. } = striker;
        let (status, hp) = self.before_blow(status, striker, so_far);
        let formula = duel.fighters[side].actions[action].formula();
        let reads = formula.map(|formula| formula.reads_hp.led_by(side)).unwrap_or_default();
        let additions = BySide::from_fn(|bearer| {
            let adding = status.conditions[bearer]
                .borne
                .iter()
                .filter(|borne| borne.effect(duel).is_some_and(|effect| !effect.additions.is_empty()));
            adding.map(|borne| (borne.source, borne.action)).collect()
        });
        let key = BlowKey { side, action, additions, hp: BySide::from_fn(|own| if reads[own] { hp[own] } else { 0 }) };
        if let Some(known) = self.blows.get(&key) {
            return Ok(known.clone());
        }
        let own = status.fighter(side, duel);
        let foe = status.fighter(side.other(), duel);
        let fighters = BySide { a: &*own, b: &*foe };
        let situation = Situation { fighters, hp: hp.led_by(side), action: &own.actions[action], rules: duel.rules };
        let outcomes: Rc<[Outcome]> = situation.damages(&mut self.work)?.into();
        self.blows.insert(key, outcomes.clone());
        Ok(outcomes)
    }
}

/// A side that uses an action, with the health of both at the start of its go.
#[derive(Clone, Copy)]
pub(crate) struct Striker {
    pub side: Side,
    pub action: usize,
    pub hp: BySide<i64>,
}
