//! Backward induction, step by step.

use duelab_input::{Problem, output};

use super::checked::{ROOT, Tree};
use crate::code::GameCode;
use crate::exact::Exact;

/// One for each player.
pub(super) type Payoffs = Vec<Exact>;

output! {
    /// One inner node, once all those below it are settled.
    pub struct Resolution {
        pub node: usize,
        pub payoffs: Vec<Exact>,
        /// The actions that are best for whoever moves. The first is taken. Chance has none.
        pub best: Vec<usize>,
    }
}

output! {
    pub struct Induction {
        pub payoffs: Vec<Exact>,
        pub steps: Vec<Resolution>,
    }
}

/// A player who turns away from some path, and the action that it takes.
pub struct Turning {
    pub player: usize,
    pub action: String,
}

/// `sum + chance × payoffs`.
pub(super) fn plus_share(sum: &Payoffs, payoffs: &Payoffs, chance: &Exact) -> Payoffs {
    sum.iter().zip(payoffs).map(|(sum, payoff)| Exact(&sum.0 + &payoff.0 * &chance.0)).collect()
}

impl Tree {
    pub fn backward_induction(&self) -> Result<Induction, Problem> {
        if let Some(node) = self.later_nodes_of_sets().next() {
            let player = self.game.nodes[node].mover().unwrap_or_default();
            return Err(Problem::new(GameCode::ImperfectInformation).with("found", self.player_name(player)));
        }
        let mut steps = Vec::new();
        let payoffs = self.settle(ROOT, &mut steps);
        Ok(Induction { payoffs, steps })
    }

    /// The last player on the way to a node who has something better to do.
    pub fn last_turning(&self, mut node: usize) -> Result<Option<Turning>, Problem> {
        // A step comes after those below it.
        for step in self.backward_induction()?.steps {
            let Some(action) = self.children[step.node].iter().position(|&child| child == node) else { continue };
            node = step.node;
            let parent = &self.game.nodes[node];
            if let Some(player) = parent.mover().filter(|_| !step.best.contains(&action)) {
                return Ok(Some(Turning { player, action: parent.action_names()[step.best[0]].clone() }));
            }
        }
        Ok(None)
    }

    fn settle(&self, index: usize, steps: &mut Vec<Resolution>) -> Payoffs {
        let node = &self.game.nodes[index];
        if let Some(payoffs) = &node.payoffs {
            return payoffs.clone();
        }
        let below: Vec<Payoffs> = self.children[index].iter().map(|&child| self.settle(child, steps)).collect();
        let mut step = Resolution { node: index, ..Resolution::default() };
        if let Some(player) = node.mover() {
            let most = below.iter().map(|payoffs| &payoffs[player]).max();
            step.best = (0..below.len()).filter(|&action| Some(&below[action][player]) == most).collect();
            step.payoffs = below[step.best[0]].clone();
        } else {
            step.payoffs = self.mean_by_chance(index, &below);
        }
        steps.push(step.clone());
        step.payoffs
    }

    /// The mean of some payoffs, one list for each action of a node of chance.
    pub(super) fn mean_by_chance(&self, node: usize, by_action: &[Payoffs]) -> Payoffs {
        let branches = by_action.iter().zip(self.game.nodes[node].chances.iter().flatten());
        branches.fold(self.no_payoffs(), |sum, (payoffs, chance)| plus_share(&sum, payoffs, chance))
    }

    pub(super) fn no_payoffs(&self) -> Payoffs {
        vec![Exact::default(); self.player_count()]
    }
}
