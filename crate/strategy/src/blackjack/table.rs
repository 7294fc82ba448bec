//! The game with its settings, explored and solved once.

use duelab_input::Problems;

use super::game::{Action, Blackjack, Settings, Situation};
use crate::graph::Graph;

/// A difference of payoffs within this of zero is zero.
pub(super) const TOLERANCE: f64 = 1e-12;

/// A blackjack table. Every question about a strategy is asked of one.
pub struct Table {
    pub(super) game: Blackjack,
    pub(super) graph: Graph<Blackjack>,
    /// Those that some play reaches. A situation goes by its index here.
    pub(super) situations: Vec<Situation>,
    /// The situation of each node at which a player moves.
    pub(super) situation_of: Vec<Option<usize>>,
    /// For each situation, how much better it is to hit than to stand, with perfect play afterwards.
    pub(super) margins: Vec<f64>,
    /// To the first player.
    pub(super) value: f64,
}

impl Table {
    pub fn new(settings: &Settings) -> Result<Self, Problems> {
        let game = Blackjack::new(settings)?;
        let graph = Graph::explore(&game);
        let values = graph.solve();
        let situations = reachable_situations(&graph);
        let mut situation_of = vec![None; graph.nodes.len()];
        let mut margins = vec![0.0; situations.len()];
        for node in graph.decisions() {
            let state = graph.nodes[node].state;
            let situation = situations.partition_point(|other| grid_order(other) < grid_order(&state.situation()));
            let worth = |action: Action| values[graph.edges(node)[action as usize].to][state.mover];
            let margin = worth(Action::Hit) - worth(Action::Stand);
            situation_of[node] = Some(situation);
            margins[situation] = if margin.abs() < TOLERANCE { 0.0 } else { margin };
        }
        let value = values[graph.start()].first;
        Ok(Self { game, graph, situations, situation_of, margins, value })
    }

    /// The number of reachable states in which a player moves.
    pub fn decision_states(&self) -> usize {
        self.graph.decisions().count()
    }

    /// Turns an action for each situation into a strategy over the graph.
    pub(super) fn strategy<'a>(&'a self, actions: &'a [Option<Action>]) -> impl Fn(usize) -> Option<usize> {
        |node| {
            let situation = self.situation_of[node]?;
            actions[situation].map(|action| action as usize)
        }
    }
}

fn reachable_situations(graph: &Graph<Blackjack>) -> Vec<Situation> {
    let mut situations: Vec<Situation> = graph.decisions().map(|node| graph.nodes[node].state.situation()).collect();
    situations.sort_unstable_by_key(grid_order);
    situations.dedup();
    situations
}

/// Situations are listed as the page draws them: a grid for while the opponent plays, then one for once it has stood.
fn grid_order(situation: &Situation) -> impl Ord + use<> {
    (situation.opponent_stood, situation.me, situation.opponent)
}
