//! Discounted counterfactual regret minimisation (Brown and Sandholm, 2019), with the players updated in turn.
//!
//! Its mean strategy is sure to approach an equilibrium when two players share a constant sum. Elsewhere it often does.

use super::moves::Moves;
use super::sequence_form::{SequenceForm, realised};

/// What is left of a negative regret after a round.
const NEGATIVE_DISCOUNT: f64 = 0.5;

/// Each list has an item for each move.
pub(super) struct RegretMatching {
    pub rounds: usize,
    regrets: Vec<f64>,
    chances: Vec<f64>,
    /// The plans of all the rounds, each times the square of its number.
    plan_sum: Vec<f64>,
}

impl RegretMatching {
    pub fn new(moves: &Moves) -> Self {
        let zeros = vec![0.0; moves.count];
        Self { rounds: 0, chances: moves.chances_by(&zeros), regrets: zeros.clone(), plan_sum: zeros }
    }

    pub fn play_round(&mut self, moves: &Moves, form: &SequenceForm<f64>) {
        self.rounds += 1;
        let round = self.rounds as f64;
        let weight = round * round.sqrt();
        let positive_discount = weight / (weight + 1.0);
        for player in 0..moves.players {
            let plan = realised(moves, &self.chances);
            let mut values = form.earnings(moves, player, &plan);
            for set in moves.sets_of(player).rev() {
                let mean: f64 = set.moves.clone().map(|own| self.chances[own] * values[own]).sum();
                values[set.parent] += mean;
                for own in set.moves.clone() {
                    let regret = self.regrets[own] + values[own] - mean;
                    self.regrets[own] = regret * if regret > 0.0 { positive_discount } else { NEGATIVE_DISCOUNT };
                    self.plan_sum[own] += round * round * plan[own];
                }
                set.share_out(&self.regrets, &mut self.chances);
            }
        }
    }

    pub fn mean_chances(&self, moves: &Moves) -> Vec<f64> {
        moves.chances_by(&self.plan_sum)
    }
}
