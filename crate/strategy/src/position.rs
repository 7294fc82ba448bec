//! A state of a board game, as someone who walks its graph sees it.

use duelab_input::{Problem, output};
use duelab_search::Random;

use crate::{Automaton, Graph, RuleCode, Seat, Turn};

output! {
    /// A legal action, and the state that it leads to.
    pub struct Choice {
        pub action: usize,
        pub state: Vec<u8>,
        /// For the first player, with perfect play from there.
        pub value: f64,
    }
}

output! {
    pub struct Position {
        pub state: Vec<u8>,
        /// Who moves: 0 or 1, and nobody in a final state.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub mover: Option<usize>,
        pub value: f64,
        pub choices: Vec<Choice>,
        /// The actions of a random strategy and of a perfect one.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub replies: Option<[usize; 2]>,
    }
}

impl<G: Automaton<State = Vec<u8>, Payoff = f64>> Graph<G> {
    /// The start, then the position after each action.
    pub fn walk(&self, actions: &[usize], seed: u64) -> Result<Vec<Position>, Problem> {
        let values = self.solve();
        let mut random = Random::new(seed);
        let mut path = vec![self.start()];
        for (index, &action) in actions.iter().enumerate() {
            path.push(
                self.after(path[index], action)
                    .ok_or_else(|| Problem::new(RuleCode::IllegalAction).with("found", action))?,
            );
        }
        let position = |node: usize| {
            let edges = self.edges(node);
            let mover = Seat::BOTH.into_iter().find(|&seat| self.nodes[node].turn == Turn::Player(seat));
            let choice = |action, to: usize| Choice {
                action,
                state: self.nodes[to].state.clone(),
                value: values[to][Seat::First],
            };
            let replies = mover.map(|seat| {
                let best: Vec<usize> = edges
                    .iter()
                    .filter(|edge| values[edge.to][seat] == values[node][seat])
                    .map(|edge| edge.action)
                    .collect();
                [edges[random.below(edges.len())].action, random.pick(&best)]
            });
            Position {
                state: self.nodes[node].state.clone(),
                mover: mover.map(|seat| seat as usize),
                value: values[node][Seat::First],
                choices: edges.iter().map(|edge| choice(edge.action, edge.to)).collect(),
                replies,
            }
        };
        Ok(path.into_iter().map(position).collect())
    }
}
