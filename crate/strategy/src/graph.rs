//! The graph of an automaton's reachable states. A node goes by its index.

use std::ops::Range;

use crate::automaton::{Automaton, Turn};
use crate::fast_map::FastMap;
use crate::seat::Seat;

pub(crate) struct Edge<P> {
    pub action: usize,
    pub to: usize,
    pub chance: P,
}

pub(crate) struct Node<G: Automaton> {
    pub state: G::State,
    pub turn: Turn<G::Payoff>,
    edges: Range<usize>,
}

impl<G: Automaton> Node<G> {
    /// The player who moves, if one does.
    pub fn mover(&self) -> Option<Seat> {
        match self.turn {
            Turn::Player(seat) => Some(seat),
            Turn::Chance | Turn::Final(_) => None,
        }
    }
}

/// Every reachable state, each after those that it leads to. The start is the last.
pub struct Graph<G: Automaton> {
    pub(crate) nodes: Vec<Node<G>>,
    edges: Vec<Edge<G::Payoff>>,
}

impl<G: Automaton> Graph<G> {
    pub fn explore(game: &G) -> Self {
        let mut graph = Self { nodes: Vec::new(), edges: Vec::new() };
        graph.visit(game, game.start(), &mut FastMap::default());
        graph
    }

    /// Adds a state and all that follows it, unless it is known. Gives its node.
    fn visit(&mut self, game: &G, state: G::State, known: &mut FastMap<G::State, usize>) -> usize {
        if let Some(&node) = known.get(&state) {
            return node;
        }
        let turn = game.turn(&state);
        let actions = if matches!(turn, Turn::Final(_)) { 0 } else { game.actions(&state) };
        let mut edges = Vec::new();
        for action in 0..actions {
            if let Some(next) = game.next(&state, action) {
                let to = self.visit(game, next, known);
                edges.push(Edge { action, to, chance: game.chance(&state, action) });
            }
        }
        let node = self.nodes.len();
        let first_edge = self.edges.len();
        self.edges.append(&mut edges);
        known.insert(state.clone(), node);
        self.nodes.push(Node { state, turn, edges: first_edge..self.edges.len() });
        node
    }

    pub(crate) fn start(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(crate) fn edges(&self, node: usize) -> &[Edge<G::Payoff>] {
        &self.edges[self.nodes[node].edges.clone()]
    }

    /// Where an action leads, if it is legal.
    pub(crate) fn after(&self, node: usize, action: usize) -> Option<usize> {
        self.edges(node).iter().find(|edge| edge.action == action).map(|edge| edge.to)
    }

    /// The nodes at which a player moves.
    pub(crate) fn decisions(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len()).filter(|&node| self.nodes[node].mover().is_some())
    }

    /// Works out a value for each node, from the values of the nodes that it leads to.
    pub(crate) fn backwards<T>(&self, mut value_of: impl FnMut(usize, &[T]) -> T) -> Vec<T> {
        let mut values = Vec::with_capacity(self.nodes.len());
        for node in 0..self.nodes.len() {
            let value = value_of(node, &values);
            values.push(value);
        }
        values
    }
}
