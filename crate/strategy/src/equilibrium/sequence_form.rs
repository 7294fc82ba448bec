//! Payoffs and best replies, in floating point or in fractions. Every list here has an item for each move.

use super::moves::Moves;
use crate::automaton::Payoff;
use crate::exact::Exact;
use crate::tree::{ROOT, Tree};

/// The leaves. Both lists have an item for each leaf and player.
pub(super) struct SequenceForm<N> {
    pub last_moves: Vec<usize>,
    /// Each times the probability of the moves of chance that lead to the leaf.
    pub payoffs: Vec<N>,
    /// That probability, for each leaf.
    pub chances: Vec<N>,
}

pub(super) struct Assessment<N> {
    pub payoffs: Vec<N>,
    /// The most that any player gains by deviating.
    pub regret: N,
}

/// The probability of coming to each node, given that of each player's move.
pub(super) fn reach_of_nodes<N: Payoff>(
    tree: &Tree,
    moves: &Moves,
    number: fn(&Exact) -> N,
    chance_of: impl Fn(usize) -> N,
) -> Vec<N> {
    let mut reach = vec![N::zero(); tree.children.len()];
    reach[ROOT] = N::one();
    for (index, node) in tree.game.nodes.iter().enumerate() {
        for (action, &child) in tree.children[index].iter().enumerate() {
            let chance = match (moves.first_move_at(index), &node.chances) {
                (Some(first), _) => chance_of(first + action),
                (None, chances) => chances.as_ref().map_or_else(N::one, |chances| number(&chances[action])),
            };
            reach[child] = reach[index].clone() * chance;
        }
    }
    reach
}

/// The probability that a player makes each move, and all of its own that lead there.
pub(super) fn realised<N: Payoff>(moves: &Moves, chances: &[N]) -> Vec<N> {
    let mut plan = vec![N::one(); moves.count];
    for set in &moves.sets {
        for own in set.moves.clone() {
            plan[own] = plan[set.parent].clone() * chances[own].clone();
        }
    }
    plan
}

impl<N: Payoff> SequenceForm<N> {
    pub fn new(tree: &Tree, moves: &Moves, number: fn(&Exact) -> N) -> Self {
        let mut form = Self { last_moves: Vec::new(), payoffs: Vec::new(), chances: Vec::new() };
        for (index, chance) in reach_of_nodes(tree, moves, number, |_| N::one()).into_iter().enumerate() {
            let Some(payoffs) = &tree.game.nodes[index].payoffs else { continue };
            form.last_moves.extend(moves.last_moves_at(index));
            form.payoffs.extend(payoffs.iter().map(|payoff| number(payoff) * chance.clone()));
            form.chances.push(chance);
        }
        form
    }

    /// What each of a player's moves earns at the leaves where it is the last, against the others' part of a plan.
    pub fn earnings(&self, moves: &Moves, player: usize, plan: &[N]) -> Vec<N> {
        let mut earnings = vec![N::zero(); moves.count];
        let leaves = self.last_moves.chunks_exact(moves.players).zip(self.payoffs.chunks_exact(moves.players));
        for (last_moves, payoffs) in leaves {
            let own = last_moves[player];
            let others = last_moves.iter().filter(|&&last| last != own);
            let earned = others.fold(payoffs[player].clone(), |earned, &last| earned * plan[last].clone());
            earnings[own] = earnings[own].clone() + earned;
        }
        earnings
    }

    pub fn assess(&self, moves: &Moves, chances: &[N]) -> Assessment<N> {
        let plan = realised(moves, chances);
        let larger = |one: N, other: N| if other > one { other } else { one };
        let mut assessment = Assessment { payoffs: Vec::new(), regret: N::zero() };
        for player in 0..moves.players {
            let mut at_best = self.earnings(moves, player, &plan);
            let weighted = at_best.iter().zip(&plan).map(|(earned, share)| earned.clone() * share.clone());
            let payoff = weighted.fold(N::zero(), |sum, part| sum + part);
            for set in moves.sets_of(player).rev() {
                let best = at_best[set.moves.clone()].iter().cloned().reduce(larger).unwrap_or_else(N::zero);
                at_best[set.parent] = at_best[set.parent].clone() + best;
            }
            assessment.regret = larger(assessment.regret, at_best[player].clone() - payoff.clone());
            assessment.payoffs.push(payoff);
        }
        assessment
    }
}
