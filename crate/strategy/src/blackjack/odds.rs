//! The exact odds of a strategy, against another one and against its best reply.

use duelab_input::output;

use super::check::Check;
use super::table::Table;
use crate::analysis::Objective;
use crate::automaton::Turn;
use crate::seat::{BySeat, Seat};

output! {
    /// For the first player.
    pub struct Match {
        pub win: f64,
        pub draw: f64,
        pub loss: f64,
        pub value: f64,
    }
}

output! {
    /// A strategy's payoff against its best reply.
    pub struct Exploitability {
        pub as_first: f64,
        pub as_second: f64,
    }
}

impl Table {
    pub fn play(&self, first: &Check, second: &Check) -> Match {
        let first = self.strategy(&first.actions);
        let second = self.strategy(&second.actions);
        let chances = self.graph.visit_chances(BySeat { first: &first, second: &second });
        let mut sums = Match::default();
        for (node, &chance) in self.graph.nodes.iter().zip(&chances) {
            match node.turn {
                Turn::Final(payoffs) if payoffs.first > 0.0 => sums.win += chance,
                Turn::Final(payoffs) if payoffs.first < 0.0 => sums.loss += chance,
                Turn::Final(_) => sums.draw += chance,
                Turn::Player(_) | Turn::Chance => {}
            }
        }
        // Rounding can take a certainty just over 1.
        let win = sums.win.min(1.0);
        let loss = sums.loss.min(1.0);
        Match { win, draw: sums.draw.min(1.0), loss, value: win - loss }
    }

    /// The payoff of each strategy against each other, over both seats.
    pub fn round_robin(&self, checks: &[Check]) -> Vec<Vec<f64>> {
        let against_each = |first| checks.iter().map(|second| self.play(first, second).value).collect();
        let as_first: Vec<Vec<f64>> = checks.iter().map(against_each).collect();
        let over_both_seats = |own: usize, other: usize| (as_first[own][other] - as_first[other][own]) / 2.0;
        let count = checks.len();
        (0..count).map(|own| (0..count).map(|other| over_both_seats(own, other)).collect()).collect()
    }

    pub fn exploit(&self, check: &Check) -> Exploitability {
        let strategy = self.strategy(&check.actions);
        let worst_case = |seat| self.graph.scores_against(seat, &strategy, Objective::Minimise)[self.graph.start()];
        Exploitability { as_first: worst_case(Seat::First), as_second: worst_case(Seat::Second) }
    }
}
