//! Whether an equilibrium of a tree with perfect information rests on an empty threat.
//!
//! It does unless the choices that its plans leave open can be filled in so that every choice in every subgame is a
//! best one. Ties give a subgame several such outcomes, so each node is given the set of them.

use num_rational::BigRational;

use super::checked::{ROOT, Tree};
use super::plan::Plan;
use crate::automaton::{Automaton, Turn};
use crate::seat::{BySeat, Seat};

pub(super) type Payoffs = BySeat<BigRational>;

pub(super) fn rests_on_empty_threat(tree: &Tree, plans: BySeat<&Plan>) -> bool {
    perfect_outcomes(tree, ROOT, plans).is_empty()
}

/// The payoffs of the subgame-perfect ways to play from a node that agree with the plans.
fn perfect_outcomes(tree: &Tree, node: usize, plans: BySeat<&Plan>) -> Vec<Payoffs> {
    let by_action: Vec<Vec<Payoffs>> =
        tree.children[node].iter().map(|&child| perfect_outcomes(tree, child, plans)).collect();
    match tree.turn(&node) {
        Turn::Final(payoffs) => vec![payoffs],
        Turn::Player(seat) => outcomes_of_choice(&by_action, seat, plans[seat].action_at(tree, node)),
        Turn::Chance => outcomes_of_chance(tree, node, &by_action),
    }
}

/// An outcome of one action can be a best choice if each other action has some outcome that is no better.
fn outcomes_of_choice(by_action: &[Vec<Payoffs>], seat: Seat, planned: Option<usize>) -> Vec<Payoffs> {
    if by_action.iter().any(Vec::is_empty) {
        return Vec::new();
    }
    let worst_cases = by_action.iter().filter_map(|outcomes| outcomes.iter().map(|payoffs| &payoffs[seat]).min());
    let best_worst_case = worst_cases.max();
    let allowed = match planned {
        Some(action) => &by_action[action..=action],
        None => by_action,
    };
    let mut found = Vec::new();
    for payoffs in allowed.iter().flatten() {
        if Some(&payoffs[seat]) >= best_worst_case {
            add_if_new(&mut found, payoffs.clone());
        }
    }
    found
}

/// Every mean of one outcome of each action.
fn outcomes_of_chance(tree: &Tree, node: usize, by_action: &[Vec<Payoffs>]) -> Vec<Payoffs> {
    let mut sums = vec![Payoffs::default()];
    for (action, outcomes) in by_action.iter().enumerate() {
        let chance = tree.chance(&node, action);
        let mut next_sums = Vec::new();
        for payoffs in outcomes {
            for sum in &sums {
                add_if_new(&mut next_sums, plus_share(sum, payoffs, &chance));
            }
        }
        sums = next_sums;
    }
    sums
}

/// `sum + chance × payoffs`.
pub(super) fn plus_share(sum: &Payoffs, payoffs: &Payoffs, chance: &BigRational) -> Payoffs {
    BySeat::from_fn(|seat| &sum[seat] + &payoffs[seat] * chance)
}

fn add_if_new(outcomes: &mut Vec<Payoffs>, payoffs: Payoffs) {
    if !outcomes.contains(&payoffs) {
        outcomes.push(payoffs);
    }
}
