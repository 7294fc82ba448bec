//! Changes of relations, pacts and infamy, which actions and plays both bring about.

use super::catalyst::{Magnitude, Magnitudes};
use crate::pair::Pair;
use crate::scenario::{SignedPact, pact_importance};
use crate::state::{MAX_RELATIONS, World};
use crate::vocabulary::Event;

/// The events of a pact of this importance have their catalysts' plain chances.
const PLAIN_IMPORTANCE: f64 = 50.0;
/// A new level of relations counts this much more for each level by which it is beyond the neutral one.
const MAGNITUDE_PER_LEVEL: f64 = 0.25;

impl World<'_> {
    /// Only a change of level is an event.
    pub(super) fn shift_relations(&mut self, pair: Pair, change: f64) {
        let before = self.ties[pair].relations;
        let after = (before + change).clamp(-MAX_RELATIONS, MAX_RELATIONS);
        for side in pair.both_ways() {
            self.ties[side].relations = after;
        }
        let level = self.level(after);
        if level == self.level(before) {
            return;
        }
        let is_rise = change > 0.0;
        let event = if is_rise { Event::RelationsUp } else { Event::RelationsDown };
        let levels_beyond_neutral = if is_rise { level } else { -level };
        let times = 1.0 + MAGNITUDE_PER_LEVEL * f64::from(levels_beyond_neutral);
        let magnitude = Some(Magnitude { name: "level", times });
        self.raise_with(event, pair, Magnitudes { actor: magnitude, other: magnitude });
    }

    /// From −3 to 3.
    fn level(&self, relations: f64) -> i8 {
        let constants = self.constants();
        let thresholds = [constants.first_level, constants.second_level, constants.third_level];
        let passed = thresholds.into_iter().filter(|&threshold| relations.abs() >= threshold).count() as i8;
        if relations < 0.0 { -passed } else { passed }
    }

    pub(super) fn sign_pact(&mut self, pair: Pair, kind: usize) {
        let actor = self.add_pact(pair, kind);
        let other = self.add_pact(pair.reversed(), kind);
        let magnitudes = Magnitudes { actor: Some(magnitude_of(actor)), other: Some(magnitude_of(other)) };
        self.raise_with(Event::PactSigned, pair, magnitudes);
    }

    fn add_pact(&mut self, pair: Pair, kind: usize) -> SignedPact {
        let usual = self.rules().pacts[kind].importance;
        let importance = pact_importance(usual, self.countries[pair.from].power, self.countries[pair.to].power);
        let pact = SignedPact { kind, importance, since: self.month };
        self.ties[pair].pacts.push(pact);
        pact
    }

    pub(super) fn break_pact(&mut self, pair: Pair, kind: usize) {
        let actor = self.remove_pact(pair, kind).map(magnitude_of);
        let other = self.remove_pact(pair.reversed(), kind).map(magnitude_of);
        self.raise_with(Event::PactBroken, pair, Magnitudes { actor, other });
    }

    fn remove_pact(&mut self, pair: Pair, kind: usize) -> Option<SignedPact> {
        let pacts = &mut self.ties[pair].pacts;
        let index = pacts.iter().position(|pact| pact.kind == kind)?;
        Some(pacts.remove(index))
    }

    /// A hostile act breaks every pact between the two countries, and damages their relations.
    pub(super) fn offend(&mut self, pair: Pair, event: Event) {
        while let Some(pact) = self.ties[pair].pacts.last() {
            self.break_pact(pair, pact.kind);
        }
        self.raise(event, pair);
        self.shift_relations(pair, -self.constants().step);
    }

    pub(super) fn gain_infamy(&mut self, country: usize, amount: f64) {
        self.countries[country].infamy += amount;
        if amount > 0.0 && self.countries[country].infamy > self.constants().infamy_limit {
            self.broadcast(Event::InfamyTooHigh, country);
        }
    }
}

fn magnitude_of(pact: SignedPact) -> Magnitude {
    Magnitude { name: "importance", times: pact.importance / PLAIN_IMPORTANCE }
}
