//! Dominance between two strategies, proved over all opponents.

use duelab_input::{choice, output};

use super::check::Check;
use super::table::{TOLERANCE, Table};
use crate::dominance::Lead;
use crate::seat::Seat;

choice! {
    /// Of the first strategy, against the second.
    pub enum Verdict { Equivalent "equivalent", Dominates "dominates", Dominated "dominated", Neither "neither", }
}

output! {
    /// The least and the greatest of `payoff(a) − payoff(b)`, over all opponents.
    pub struct Gap {
        pub min: f64,
        pub max: f64,
    }
}

output! {
    pub struct Comparison {
        pub verdict: Verdict,
        pub first: Gap,
        pub second: Gap,
    }
}

impl Table {
    pub fn compare(&self, a: &Check, b: &Check) -> Comparison {
        let first = self.gap(Seat::First, a, b);
        let second = self.gap(Seat::Second, a, b);
        let can_do_better = first.max > 0.0 || second.max > 0.0;
        let can_do_worse = first.min < 0.0 || second.min < 0.0;
        let verdict = match (can_do_better, can_do_worse) {
            (true, true) => Verdict::Neither,
            (true, false) => Verdict::Dominates,
            (false, true) => Verdict::Dominated,
            (false, false) => Verdict::Equivalent,
        };
        Comparison { verdict, first, second }
    }

    fn gap(&self, seat: Seat, a: &Check, b: &Check) -> Gap {
        let lead_of_a = self.greatest_lead(&self.lead(seat, a, b));
        let lead_of_b = self.greatest_lead(&self.lead(seat, b, a));
        // Negating a lead of 0 would give −0.
        Gap { min: 0.0 - lead_of_b, max: lead_of_a }
    }

    pub(super) fn lead(&self, seat: Seat, a: &Check, b: &Check) -> Lead<f64> {
        self.graph.lead(seat, &self.strategy(&a.actions), &self.strategy(&b.actions))
    }

    /// The lead over a whole game.
    pub(super) fn greatest_lead(&self, lead: &Lead<f64>) -> f64 {
        let difference = lead.difference[self.graph.start()];
        if difference.abs() > TOLERANCE { difference } else { 0.0 }
    }
}
