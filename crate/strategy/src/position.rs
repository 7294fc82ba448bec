//! A state of a board game, as someone who walks its graph sees it.

use duelab_input::{Problem, output};
use duelab_search::Random;

use crate::automaton::Automaton;
use crate::code::RuleCode;
use crate::graph::{Edge, Graph};
use crate::list_output::list_output;
use crate::seat::{BySeat, Seat};

output! {
    /// A legal action, and the state that it leads to.
    pub struct Choice {
        pub action: usize,
        pub state: Vec<u8>,
        /// For the first player, with perfect play from there.
        pub value: f64,
    }
}

list_output! {
    /// The actions of a random strategy and of a perfect one.
    pub struct Replies {
        pub random: usize,
        pub perfect: usize,
    }
}

output! {
    pub struct Position {
        pub state: Vec<u8>,
        /// Nobody moves in a final state.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub mover: Option<Seat>,
        pub value: f64,
        pub choices: Vec<Choice>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "types", ts(as = "Option<[usize; 2]>"))]
        pub replies: Option<Replies>,
    }
}

impl<G: Automaton<State = Vec<u8>, Payoff = f64>> Graph<G> {
    /// The start, then the position after each action.
    pub fn walk(&self, actions: &[usize], seed: u64) -> Result<Vec<Position>, Problem> {
        let values = self.solve();
        let mut random = Random::new(seed);
        let mut node = self.start();
        let mut positions = vec![self.position(node, &values, &mut random)];
        for &action in actions {
            let illegal = || Problem::new(RuleCode::IllegalAction).with("found", action);
            node = self.after(node, action).ok_or_else(illegal)?;
            positions.push(self.position(node, &values, &mut random));
        }
        Ok(positions)
    }

    fn position(&self, node: usize, values: &[BySeat<f64>], random: &mut Random) -> Position {
        let edges = self.edges(node);
        let mover = self.nodes[node].mover();
        let choice = |edge: &Edge<f64>| Choice {
            action: edge.action,
            state: self.nodes[edge.to].state.clone(),
            value: values[edge.to].first,
        };
        let replies = mover.is_some().then(|| Replies {
            random: edges[random.below(edges.len())].action,
            perfect: random.pick(&self.best_actions(node, values)),
        });
        Position {
            state: self.nodes[node].state.clone(),
            mover,
            value: values[node].first,
            choices: edges.iter().map(choice).collect(),
            replies,
        }
    }
}
