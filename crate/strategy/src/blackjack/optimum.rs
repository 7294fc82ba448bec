//! The optimal strategy, and what it costs to depart from it.

use duelab_input::output;

use super::check::Check;
use super::game::{Action, Situation};
use super::table::Table;
use crate::analysis::Strategy;
use crate::rule_language::Language;
use crate::seat::{BySeat, Seat};

output! {
    pub struct Optimum {
        /// To the first player.
        pub value: f64,
        pub strategy: String,
        pub situations: Vec<Situation>,
        /// For each situation, how much better it is to hit than to stand, with perfect play afterwards.
        pub margins: Vec<f64>,
    }
}

impl Table {
    pub fn optimum(&self, language: Language) -> Optimum {
        let strategy = self.write(&self.optimal_actions(), language);
        Optimum { value: self.value, strategy, situations: self.situations.clone(), margins: self.margins.clone() }
    }

    /// What each situation's action loses in a game against the optimal strategy, over both seats.
    /// They add up to all that the strategy loses.
    pub fn costs(&self, check: &Check) -> Vec<f64> {
        let optimal_actions = self.optimal_actions();
        let own: Strategy = &self.strategy(&check.actions);
        let optimal: Strategy = &self.strategy(&optimal_actions);
        let mut costs = vec![0.0; self.situations.len()];
        for seat in Seat::BOTH {
            let chances = self.graph.visit_chances(BySeat::seated(seat, own, optimal));
            for (node, chance) in chances.into_iter().enumerate() {
                if let Some(situation) = self.situation_of[node]
                    && self.graph.nodes[node].mover() == Some(seat)
                    && check.actions[situation] != optimal_actions[situation]
                {
                    costs[situation] += chance * self.margins[situation].abs() / 2.0;
                }
            }
        }
        costs
    }

    fn optimal_actions(&self) -> Vec<Option<Action>> {
        self.margins.iter().map(|&margin| Some(if margin > 0.0 { Action::Hit } else { Action::Stand })).collect()
    }
}
