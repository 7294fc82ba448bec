use duelab_input::{Problem, output};

use super::Tree;
use crate::{Exact, GameCode, Graph, Turn};

output! {
    /// One inner node, once all those below it are settled.
    pub struct Resolution {
        pub node: usize,
        pub payoffs: [Exact; 2],
        /// The actions that are best for whoever moves. The first is taken. Chance has none.
        pub best: Vec<usize>,
    }
}

output! {
    pub struct Induction {
        pub payoffs: [Exact; 2],
        pub steps: Vec<Resolution>,
    }
}

impl Tree {
    pub fn backward_induction(&self) -> Result<Induction, Problem> {
        if let Some((node, _)) = self.sets.iter().enumerate().find(|(node, first)| node != *first) {
            let node = &self.game.nodes[node];
            return Err(Problem::new(GameCode::ImperfectInformation)
                .with("found", self.game.players[node.player.unwrap_or(0.0) as usize].as_str()));
        }
        let graph = Graph::explore(self);
        let values = graph.solve();
        let mut steps = Vec::new();
        for (index, node) in graph.nodes.iter().enumerate() {
            let best = match node.turn {
                Turn::Final(_) => continue,
                Turn::Chance => Vec::new(),
                Turn::Player(seat) => graph
                    .edges(index)
                    .iter()
                    .filter(|edge| values[edge.to][seat] == values[index][seat])
                    .map(|edge| edge.action)
                    .collect(),
            };
            steps.push(Resolution { node: node.state, payoffs: values[index].clone().map(Exact), best });
        }
        Ok(Induction { payoffs: values[graph.start()].clone().map(Exact), steps })
    }
}
