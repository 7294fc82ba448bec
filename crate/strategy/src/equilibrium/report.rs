//! An equilibrium, as it is shown.

use duelab_input::{choice, output};
use num_rational::BigRational;

use super::moves::{InformationSet, Moves};
use super::sequence_form::{Assessment, reach_of_nodes};
use crate::automaton::Payoff;
use crate::exact::Exact;
use crate::tree::Tree;

choice! {
    /// `logit` follows players who err less and less, and `regret` has them learn from their regrets.
    #[cfg_attr(feature = "types", ts(rename = "EquilibriumMethod"))]
    pub enum Method { Logit "logit", Regret "regret", }
}

output! {
    /// A number, with its fraction where that is known.
    pub struct Figure {
        pub value: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub exact: Option<Exact>,
    }
}

output! {
    /// What a player does at one information set.
    pub struct SetPlay {
        pub player: usize,
        pub nodes: Vec<usize>,
        /// For each action.
        pub chances: Vec<Figure>,
        /// For each node. Where play never comes they are the limit of vanishing errors, or there are none.
        pub beliefs: Vec<Figure>,
        pub is_reached: bool,
    }
}

output! {
    pub struct RegretPoint {
        pub step: usize,
        pub regret: f64,
    }
}

output! {
    #[cfg_attr(feature = "types", ts(rename = "FoundEquilibrium"))]
    pub struct Found {
        /// In the order in which they first appear.
        pub sets: Vec<SetPlay>,
        pub payoffs: Vec<Figure>,
        /// The most that any player gains by deviating.
        pub regret: f64,
        pub aim: f64,
        pub is_exact: bool,
        pub method: Method,
        /// The regret at some steps of that method.
        pub history: Vec<RegretPoint>,
    }
}

/// A kind of number in which an equilibrium is found.
pub(super) trait Number: Payoff {
    fn of(exact: &Exact) -> Self;

    fn figure(&self) -> Figure;
}

impl Number for f64 {
    fn of(exact: &Exact) -> Self {
        exact.approximate()
    }

    fn figure(&self) -> Figure {
        Figure { value: *self, exact: None }
    }
}

impl Number for BigRational {
    fn of(exact: &Exact) -> Self {
        exact.0.clone()
    }

    fn figure(&self) -> Figure {
        let exact = Exact(self.clone());
        Figure { value: exact.approximate(), exact: Some(exact) }
    }
}

impl Found {
    /// `limit_beliefs` has one for each node, or is empty.
    pub(super) fn show<N: Number>(
        &mut self,
        tree: &Tree,
        moves: &Moves,
        chances: &[N],
        assessment: &Assessment<N>,
        limit_beliefs: &[f64],
    ) {
        let reach = reach_of_nodes(tree, moves, N::of, |own| chances[own].clone());
        let play_at = |set: &InformationSet| {
            let total = set.nodes.iter().fold(N::zero(), |total, &node| total + reach[node].clone());
            let is_reached = !total.is_zero();
            let belief = |&node: &usize| {
                if is_reached {
                    Some((reach[node].clone() / total.clone()).figure())
                } else {
                    limit_beliefs.get(node).map(f64::figure)
                }
            };
            SetPlay {
                player: set.player,
                nodes: set.nodes.clone(),
                chances: chances[set.moves.clone()].iter().map(N::figure).collect(),
                beliefs: set.nodes.iter().filter_map(belief).collect(),
                is_reached,
            }
        };
        let regret = assessment.regret.figure();
        self.sets = moves.sets.iter().map(play_at).collect();
        self.payoffs = assessment.payoffs.iter().map(N::figure).collect();
        self.regret = regret.value;
        self.is_exact = regret.exact.is_some();
    }
}
