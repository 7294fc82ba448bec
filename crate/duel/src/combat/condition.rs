//! What a fighter has used up, and the effects that it bears.

use super::Action;
use crate::limit::MOST_ACTIONS;
use crate::rules::Rules;
use crate::script::Effect;

/// `S` says who an effect comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Condition<S> {
    /// How often each action that has a limit has been used.
    uses: [u16; MOST_ACTIONS],
    /// In the order of their identities.
    pub borne: Vec<Borne<S>>,
}

/// An effect that a fighter bears, given by the action that brought it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Borne<S> {
    identity: usize,
    pub source: S,
    pub action: usize,
    pub goes_left: u32,
    /// In units.
    pub shield: i64,
}

impl<S> Borne<S> {
    pub fn new(effect: &Effect, source: S, action: usize, rules: &Rules) -> Self {
        Self { identity: effect.identity, source, action, goes_left: effect.goes, shield: rules.units(effect.shield) }
    }
}

impl<S> Default for Condition<S> {
    fn default() -> Self {
        Self { uses: [0; MOST_ACTIONS], borne: Vec::new() }
    }
}

impl<S> Condition<S> {
    #[inline]
    pub fn has_spent(&self, action: &Action, index: usize) -> bool {
        action.most_uses().is_some_and(|most| self.uses[index] >= most)
    }

    #[inline]
    pub fn spend(&mut self, action: &Action, index: usize) {
        self.uses[index] += u16::from(action.most_uses().is_some());
    }

    /// It takes the place of any effect of the same name.
    pub fn bear(&mut self, borne: Borne<S>) {
        self.borne.retain(|other| other.identity != borne.identity);
        let place = self.borne.partition_point(|other| other.identity < borne.identity);
        self.borne.insert(place, borne);
    }

    /// Gives what gets past the shields.
    pub fn absorb(&mut self, mut damage: i64) -> i64 {
        for borne in &mut self.borne {
            let taken = borne.shield.min(damage);
            borne.shield -= taken;
            damage -= taken;
        }
        damage
    }

    pub fn age(&mut self) {
        self.borne.retain_mut(|borne| {
            borne.goes_left -= 1;
            borne.goes_left > 0
        });
    }
}
