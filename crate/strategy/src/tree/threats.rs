//! Whether an equilibrium of a tree with perfect information rests on an empty threat, and whose.
//!
//! It does unless the choices that its plans leave open can be filled in so that every choice in every subgame is a
//! best one. Ties give a subgame several such outcomes, so each node is given the set of them.

use duelab_input::{Problem, output};

use super::checked::{ROOT, Tree};
use super::induction::{Payoffs, plus_share};
use super::normal::chosen;
use super::plan::Plan;
use crate::exact::Exact;
use crate::matrix::Equilibrium;
use crate::names::check_two_players;

output! {
    /// An action that its player would not take, if play came there.
    pub struct Threat {
        pub player: usize,
        pub action: String,
    }
}

/// The action that a node must take, where it is not left open.
type Planned<'a> = &'a dyn Fn(usize) -> Option<usize>;

/// A node whose planned action can't be a best one, although all those below it can.
pub(super) fn unperfectable_node(tree: &Tree, plans: &[&Plan]) -> Option<usize> {
    let planned = |node: usize| plans[tree.game.nodes[node].mover()?].action_at(tree, node);
    perfect_outcomes(tree, ROOT, &planned).err()
}

impl Tree {
    /// The payoffs that backward induction gives, for every way to break ties.
    pub fn perfect_payoffs(&self) -> Result<Vec<Vec<Exact>>, Problem> {
        self.backward_induction()?;
        Ok(perfect_outcomes(self, ROOT, &|_| None).unwrap_or_default())
    }

    /// The threat, if any, on which each equilibrium of the reduced normal form rests.
    pub fn threats(&self, equilibria: &[Equilibrium]) -> Result<Vec<Option<Threat>>, Problem> {
        check_two_players(self.player_count())?;
        let plans = self.all_plans()?;
        if !self.is_perfect() {
            return Ok(vec![None; equilibria.len()]);
        }
        let threat_of = |Equilibrium { row, col }: &Equilibrium| {
            let played = |mix: &[Exact], own: &[Plan]| {
                (0..own.len().min(mix.len())).filter(|&plan| !mix[plan].is_zero()).collect()
            };
            self.threat_among(&plans, &[played(row, &plans[0]), played(col, &plans[1])])
        };
        Ok(equilibria.iter().map(threat_of).collect())
    }

    /// One player's mix may be what makes the other's plan credible, so in a mixed equilibrium each plan is judged alone.
    fn threat_among(&self, plans: &[Vec<Plan>], played: &[Vec<usize>; 2]) -> Option<Threat> {
        let threat = |node: usize, plans: &[&Plan]| {
            let action = plans.iter().find_map(|plan| plan.action_at(self, node))?;
            let node = &self.game.nodes[node];
            Some(Threat { player: node.mover()?, action: node.action_names()[action].clone() })
        };
        if let ([row], [col]) = (&played[0][..], &played[1][..]) {
            let pair = chosen(plans, &[*row, *col]);
            return threat(unperfectable_node(self, &pair)?, &pair);
        }
        let all_played = played.iter().zip(plans).flat_map(|(played, own)| played.iter().map(|&plan| &own[plan]));
        let failures = all_played
            .filter_map(|plan| Some((perfect_outcomes(self, ROOT, &|node| plan.action_at(self, node)).err()?, plan)));
        // The later node is the threat, and an earlier one only yields to it.
        let (node, plan) = failures.max_by_key(|&(node, _)| node)?;
        threat(node, &[plan])
    }
}

/// The payoffs of the subgame-perfect ways to play from a node that agree with what is planned.
/// If there is none, it gives the node at fault.
fn perfect_outcomes(tree: &Tree, index: usize, planned: Planned) -> Result<Vec<Payoffs>, usize> {
    let node = &tree.game.nodes[index];
    let below = tree.children[index].iter().map(|&child| perfect_outcomes(tree, child, planned));
    let by_action = below.collect::<Result<Vec<_>, _>>()?;
    let outcomes = match (&node.payoffs, node.mover()) {
        (Some(payoffs), _) => vec![payoffs.clone()],
        (None, Some(player)) => outcomes_of_choice(&by_action, player, planned(index)),
        (None, None) => outcomes_of_chance(tree, index, &by_action),
    };
    if outcomes.is_empty() { Err(index) } else { Ok(outcomes) }
}

/// An outcome of one action can be a best choice if each other action has some outcome that is no better.
fn outcomes_of_choice(by_action: &[Vec<Payoffs>], player: usize, planned: Option<usize>) -> Vec<Payoffs> {
    let worst_cases = by_action.iter().filter_map(|outcomes| outcomes.iter().map(|payoffs| &payoffs[player]).min());
    let best_worst_case = worst_cases.max();
    let allowed = match planned {
        Some(action) => &by_action[action..=action],
        None => by_action,
    };
    let mut found = Vec::new();
    for payoffs in allowed.iter().flatten() {
        if Some(&payoffs[player]) >= best_worst_case {
            add_if_new(&mut found, payoffs.clone());
        }
    }
    found
}

/// Every mean of one outcome of each action.
fn outcomes_of_chance(tree: &Tree, node: usize, by_action: &[Vec<Payoffs>]) -> Vec<Payoffs> {
    let mut sums = vec![tree.no_payoffs()];
    for (outcomes, chance) in by_action.iter().zip(tree.game.nodes[node].chances.iter().flatten()) {
        let mut next_sums = Vec::new();
        for payoffs in outcomes {
            for sum in &sums {
                add_if_new(&mut next_sums, plus_share(sum, payoffs, chance));
            }
        }
        sums = next_sums;
    }
    sums
}

fn add_if_new(outcomes: &mut Vec<Payoffs>, payoffs: Payoffs) {
    if !outcomes.contains(&payoffs) {
        outcomes.push(payoffs);
    }
}
