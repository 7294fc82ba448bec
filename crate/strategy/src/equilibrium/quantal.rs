//! Players who err: each takes a move with a chance that grows with its score, and believes what Bayes's rule says.
//!
//! Chances are kept as logarithms, so that beliefs stay sound at sets that play all but never comes to.

use std::ops::{Add, Mul, Sub};

use super::moves::Moves;
use crate::tree::Tree;

/// It stands for a chance of 0, which has no logarithm.
const LEAST_CHANCE: f64 = 1e-300;

/// A number, with its derivative along one direction.
#[derive(Clone, Copy, Default)]
pub(super) struct Dual {
    pub value: f64,
    pub slope: f64,
}

impl From<f64> for Dual {
    fn from(value: f64) -> Self {
        Self { value, slope: 0.0 }
    }
}

impl Add for Dual {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { value: self.value + other.value, slope: self.slope + other.slope }
    }
}

impl Sub for Dual {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { value: self.value - other.value, slope: self.slope - other.slope }
    }
}

impl Mul for Dual {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { value: self.value * other.value, slope: self.slope * other.value + self.value * other.slope }
    }
}

impl Dual {
    fn exp(self) -> Self {
        let value = self.value.exp();
        Self { value, slope: value * self.slope }
    }
}

/// The logarithm of the sum of the exponentials.
fn log_of_total(logs: impl Iterator<Item = Dual> + Clone) -> Dual {
    let largest = Dual::from(logs.clone().map(|log| log.value).fold(f64::MIN, f64::max));
    let total = logs.fold(Dual::default(), |total, log| total + (log - largest).exp());
    largest + Dual { value: total.value.ln(), slope: total.slope / total.value }
}

/// A tree in floating point, with each player's payoffs scaled from 0 to 1.
pub(super) struct Quantal<'a> {
    pub moves: &'a Moves,
    children: &'a [Vec<usize>],
    /// For each node that chance leads to, the logarithm of its probability.
    log_chances: Vec<f64>,
    /// For each node and player. Inner nodes have 0.
    payoffs: Vec<Dual>,
}

/// How the players act on some scores.
pub(super) struct Behaviour {
    /// By move.
    pub chances: Vec<Dual>,
    /// By node, within its set.
    pub beliefs: Vec<Dual>,
}

impl<'a> Quantal<'a> {
    pub fn new(tree: &'a Tree, moves: &'a Moves) -> Self {
        let nodes = &tree.game.nodes;
        let mut log_chances = vec![0.0; nodes.len()];
        for (node, children) in nodes.iter().zip(&tree.children) {
            for (chance, &child) in node.chances.iter().flatten().zip(children) {
                log_chances[child] = chance.approximate().max(LEAST_CHANCE).ln();
            }
        }
        let mut payoffs = vec![Dual::default(); nodes.len() * moves.players];
        for player in 0..moves.players {
            let leaves = nodes
                .iter()
                .enumerate()
                .filter_map(|(index, node)| Some((index, node.payoffs.as_ref()?[player].approximate())));
            let least = leaves.clone().map(|(_, payoff)| payoff).fold(f64::MAX, f64::min);
            let range = leaves.clone().map(|(_, payoff)| payoff - least).fold(f64::MIN_POSITIVE, f64::max);
            leaves.for_each(|(index, payoff)| {
                payoffs[index * moves.players + player] = ((payoff - least) / range).into()
            });
        }
        Self { moves, children: &tree.children, log_chances, payoffs }
    }

    pub fn node_count(&self) -> usize {
        self.children.len()
    }

    pub fn behaviour(&self, scores: &[Dual]) -> Behaviour {
        let mut logs = vec![Dual::default(); scores.len()];
        for set in &self.moves.sets {
            let total = log_of_total(scores[set.moves.clone()].iter().copied());
            set.moves.clone().for_each(|own| logs[own] = scores[own] - total);
        }
        let mut log_reach = vec![Dual::default(); self.node_count()];
        for (node, children) in self.children.iter().enumerate() {
            let first_move = self.moves.first_move_at(node);
            for (action, &child) in children.iter().enumerate() {
                log_reach[child] =
                    log_reach[node] + first_move.map_or(self.log_chances[child].into(), |first| logs[first + action]);
            }
        }
        let mut beliefs = vec![Dual::default(); self.node_count()];
        for set in &self.moves.sets {
            let total = log_of_total(set.nodes.iter().map(|&node| log_reach[node]));
            set.nodes.iter().for_each(|&node| beliefs[node] = (log_reach[node] - total).exp());
        }
        Behaviour { chances: logs.into_iter().map(Dual::exp).collect(), beliefs }
    }

    /// What each move earns over the mean of its set, by its player's beliefs there.
    pub fn advantages(&self, scores: &[Dual]) -> Vec<Dual> {
        let Behaviour { chances, beliefs } = self.behaviour(scores);
        let players = self.moves.players;
        let mut values = self.payoffs.clone();
        let mut advantages = vec![Dual::default(); scores.len()];
        for (node, children) in self.children.iter().enumerate().rev() {
            let set = self.moves.set_of_node[node].map(|set| &self.moves.sets[set]);
            for (action, &child) in children.iter().enumerate() {
                let chance =
                    set.map_or_else(|| self.log_chances[child].exp().into(), |set| chances[set.moves.start + action]);
                for player in 0..players {
                    values[node * players + player] =
                        values[node * players + player] + chance * values[child * players + player];
                }
            }
            let Some(set) = set else { continue };
            for (own, &child) in set.moves.clone().zip(children) {
                let gain = values[child * players + set.player] - values[node * players + set.player];
                advantages[own] = advantages[own] + beliefs[node] * gain;
            }
        }
        advantages
    }
}
