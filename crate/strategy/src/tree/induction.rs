//! Backward induction, step by step.

use duelab_input::{Problem, output};

use super::checked::Tree;
use crate::automaton::Turn;
use crate::code::GameCode;
use crate::exact::Exact;
use crate::graph::Graph;
use crate::seat::BySeat;

output! {
    /// One inner node, once all those below it are settled.
    pub struct Resolution {
        pub node: usize,
        pub payoffs: BySeat<Exact>,
        /// The actions that are best for whoever moves. The first is taken. Chance has none.
        pub best: Vec<usize>,
    }
}

output! {
    pub struct Induction {
        pub payoffs: BySeat<Exact>,
        pub steps: Vec<Resolution>,
    }
}

impl Tree {
    pub fn backward_induction(&self) -> Result<Induction, Problem> {
        if let Some(node) = self.later_nodes_of_sets().next() {
            let seat = self.game.nodes[node].seat().unwrap_or_default();
            return Err(Problem::new(GameCode::ImperfectInformation).with("found", self.player_name(seat)));
        }
        let graph = Graph::explore(self);
        let values = graph.solve();
        let payoffs_at = |index: usize| values[index].clone().map(Exact);
        let mut steps = Vec::new();
        for (index, node) in graph.nodes.iter().enumerate() {
            if !matches!(node.turn, Turn::Final(_)) {
                let best = graph.best_actions(index, &values);
                steps.push(Resolution { node: node.state, payoffs: payoffs_at(index), best });
            }
        }
        Ok(Induction { payoffs: payoffs_at(graph.start()), steps })
    }
}
