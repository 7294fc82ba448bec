//! Every match, exactly. The states of two automata together are a Markov chain, in which a new match follows each end.

use duelab_input::output;

use super::chain::stationary;
use super::contest::{Contest, Machine, Outcome};

/// A match that goes on for ever is taken to be this long, which no figure can tell from the limit.
const ENDLESS_ROUNDS: f64 = 1e30;

output! {
    /// The tables are by a strategy, and then its opponent.
    pub struct Tournament {
        /// The mean payoff in a round.
        pub scores: Vec<Vec<f64>>,
        /// The share of its moves that cooperate.
        pub cooperation: Vec<Vec<f64>>,
        /// Against all the strategies, a copy of itself included.
        pub means: Vec<f64>,
        /// The best first.
        pub order: Vec<usize>,
    }
}

impl Contest {
    pub fn tournament(&self) -> Tournament {
        let mut tournament = Tournament::default();
        for own in &self.strategies {
            let shares: Vec<Vec<f64>> = self.strategies.iter().map(|other| self.outcome_shares(own, other)).collect();
            let mean_of = |worth: &dyn Fn(Outcome) -> f64| -> Vec<f64> {
                shares
                    .iter()
                    .map(|shares| Outcome::all().zip(shares).map(|(outcome, share)| share * worth(outcome)).sum())
                    .collect()
            };
            let scores = mean_of(&|outcome| self.payoffs.of(outcome));
            tournament.means.push(scores.iter().sum::<f64>() / scores.len() as f64);
            tournament.scores.push(scores);
            tournament.cooperation.push(mean_of(&|outcome| f64::from(outcome.cooperated)));
        }
        tournament.order = (0..self.strategies.len()).collect();
        tournament.order.sort_by(|&one, &other| tournament.means[other].total_cmp(&tournament.means[one]));
        tournament
    }

    /// For each state of an automaton, the chance that its move comes out as cooperation.
    fn chances_of_cooperating(&self, machine: &Machine) -> Vec<f64> {
        let with_slips = |meant: f64| meant * (1.0 - self.noise) + (1.0 - meant) * self.noise;
        machine.states.iter().map(|state| with_slips(state.cooperates.approximate())).collect()
    }

    /// The share of rounds that each outcome has.
    fn outcome_shares(&self, own: &Machine, other: &Machine) -> Vec<f64> {
        let own_chances = self.chances_of_cooperating(own);
        let other_chances = self.chances_of_cooperating(other);
        let width = other.states.len();
        let chance_of = |pair: usize, outcome: Outcome| {
            let of_move =
                |cooperating: f64, has_cooperated: bool| if has_cooperated { cooperating } else { 1.0 - cooperating };
            of_move(own_chances[pair / width], outcome.cooperated)
                * of_move(other_chances[pair % width], outcome.other_cooperated)
        };
        let ending = 1.0 / self.rounds.unwrap_or(ENDLESS_ROUNDS);
        let size = own.states.len() * width;
        let mut steps = vec![vec![0.0; size]; size];
        for (pair, row) in steps.iter_mut().enumerate() {
            row[0] = ending;
            for outcome in Outcome::all() {
                let next = own.states[pair / width].after(outcome) * width
                    + other.states[pair % width].after(outcome.for_the_other());
                row[next] += (1.0 - ending) * chance_of(pair, outcome);
            }
        }
        let times = stationary(steps);
        Outcome::all()
            .map(|outcome| times.iter().enumerate().map(|(pair, time)| time * chance_of(pair, outcome)).sum())
            .collect()
    }
}
