//! The weighted draw of a desire.

use std::rc::Rc;

use crate::pair::Pair;
use crate::scenario::Term;
use crate::state::{Candidate, Cause, Draw, Entry, Reaction, Weight, World};
use crate::vocabulary::{Desire, Direction};

/// How long after an event a change still seems to follow from it.
const RECENT_MONTHS: u32 = 12;

/// Where a roll from 0 to 100 falls among weights that lie end to end, unless they are all 0.
pub fn pick_by_weight(weights: &[f64], roll: f64) -> Option<usize> {
    let total: f64 = weights.iter().sum();
    let mut remaining = total * roll / 100.0;
    for (index, weight) in weights.iter().enumerate() {
        remaining -= weight;
        if remaining < 0.0 {
            return Some(index);
        }
    }
    // Rounding can carry the highest rolls past the end.
    weights.iter().rposition(|&weight| weight > 0.0)
}

pub fn drawn_desire(draw: &Draw) -> Option<Desire> {
    let chances: Vec<f64> = draw.options.iter().map(|option| option.chance).collect();
    pick_by_weight(&chances, draw.roll).map(|index| draw.options[index].desire)
}

impl World<'_> {
    pub(super) fn draw_desire(&mut self, pair: Pair, direction: Direction, stay: f64) -> Draw {
        Draw { options: self.candidates(pair, direction, stay), roll: self.roll() }
    }

    /// The present desire and those in the direction, with their chances. `stay` adds weight to the present one.
    pub(super) fn candidates(&self, pair: Pair, direction: Direction, stay: f64) -> Vec<Candidate> {
        let present = self.ties[pair].desire;
        let terms: Vec<&Term> = self.rules().terms.iter().filter(|term| self.holds(&term.condition, pair)).collect();
        let mut candidates = Vec::new();
        for &desire in Desire::ALL {
            if desire == present {
                candidates.push(self.weigh(desire, pair.from, &terms, stay));
            } else if direction.leads(present, desire) {
                candidates.push(self.weigh(desire, pair.from, &terms, 0.0));
            }
        }
        let total: f64 = candidates.iter().map(|candidate| candidate.weight).sum();
        for candidate in &mut candidates {
            // When nothing has any weight, the present desire is kept.
            let share = if total > 0.0 { candidate.weight / total } else { f64::from(candidate.desire == present) };
            candidate.chance = 100.0 * share;
        }
        candidates
    }

    /// A candidate that has no chance yet. `terms` are those whose conditions hold.
    fn weigh(&self, desire: Desire, country: usize, terms: &[&Term], stay: f64) -> Candidate {
        if let Some(term) = terms.iter().find(|term| term.forbids.contains(&desire)) {
            return Candidate { desire, forbidden_by: Some(term.name.clone()), ..Candidate::default() };
        }
        let strategy = self.strategy(country);
        let mut weights = Vec::new();
        weights.extend(Weight::unless_zero(&strategy.name, strategy.weights.of(desire)));
        weights.extend(terms.iter().filter_map(|term| Weight::unless_zero(&term.name, term.weights.of(desire))));
        weights.extend(Weight::unless_zero("stay", stay));
        let weight = Weight::total(&weights).max(0.0);
        Candidate { desire, terms: weights, weight, chance: 0.0, forbidden_by: None }
    }

    /// Sets a desire and records it. This is the only way that a desire changes.
    pub(super) fn react(&mut self, pair: Pair, desire: Desire, cause: Option<Cause>) {
        let before = std::mem::replace(&mut self.ties[pair].desire, desire);
        let reaction = Rc::new(Reaction {
            month: self.month,
            from: self.country_name(pair.from),
            to: self.country_name(pair.to),
            before,
            after: desire,
            attitude: self.attitude(pair),
            cause,
            is_after_event: self.ties[pair].last_event.is_some_and(|month| self.month - month <= RECENT_MONTHS),
        });
        if reaction.is_change() {
            self.ties[pair].origin = Some(Rc::clone(&reaction));
        }
        self.log.push(Entry::Reaction(reaction));
    }
}
