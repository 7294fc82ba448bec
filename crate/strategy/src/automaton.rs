//! A game as G = (A, S, s₀, δ, F, ω), with chance moves added, and the graph of its reachable states.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};
use std::ops::{Index, Not, Range};

use num_traits::Num;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

/// A score or a probability: floating point, or an exact fraction.
pub trait Payoff: Num + Clone + PartialOrd {}

impl<T: Num + Clone + PartialOrd> Payoff for T {}

/// Who acts in a state.
#[derive(Clone, Debug, PartialEq)]
pub enum Turn<P> {
    Player(Seat),
    Chance,
    /// A state of F, with ω.
    Final([P; 2]),
}

/// A finite game for two, of perfect information, in which no state comes back.
pub trait Automaton {
    type State: Clone + Eq + Hash;
    type Payoff: Payoff;

    /// s₀.
    fn start(&self) -> Self::State;

    fn turn(&self, state: &Self::State) -> Turn<Self::Payoff>;

    /// A: actions are numbered from 0 up to this.
    fn actions(&self, state: &Self::State) -> usize;

    /// δ, which gives nothing for an action that is not legal.
    fn next(&self, state: &Self::State, action: usize) -> Option<Self::State>;

    /// The probability of an action of chance.
    fn chance(&self, _state: &Self::State, _action: usize) -> Self::Payoff {
        num_traits::one()
    }
}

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

/// Every reachable state, each after those that it leads to. The start is the last.
pub struct Graph<G: Automaton> {
    pub(crate) nodes: Vec<Node<G>>,
    edges: Vec<Edge<G::Payoff>>,
}

/// States are a few small numbers made by the game itself, which need no defence against chosen keys.
#[derive(Default)]
pub(crate) struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(31);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(crate) type Lookup<K, V> = HashMap<K, V, BuildHasherDefault<Mixer>>;

impl<G: Automaton> Graph<G> {
    pub fn explore(game: &G) -> Self {
        let mut graph = Self { nodes: Vec::new(), edges: Vec::new() };
        graph.visit(game, game.start(), &mut Lookup::default());
        graph
    }

    fn visit(&mut self, game: &G, state: G::State, known: &mut Lookup<G::State, usize>) -> usize {
        if let Some(&node) = known.get(&state) {
            return node;
        }
        let turn = game.turn(&state);
        let mut edges = Vec::new();
        for action in 0..if matches!(turn, Turn::Final(_)) { 0 } else { game.actions(&state) } {
            if let Some(next) = game.next(&state, action) {
                edges.push(Edge { action, to: self.visit(game, next, known), chance: game.chance(&state, action) });
            }
        }
        known.insert(state.clone(), self.nodes.len());
        self.nodes.push(Node { state, turn, edges: self.edges.len()..self.edges.len() + edges.len() });
        self.edges.append(&mut edges);
        self.start()
    }

    pub(crate) fn start(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(crate) fn edges(&self, node: usize) -> &[Edge<G::Payoff>] {
        &self.edges[self.nodes[node].edges.clone()]
    }

    /// Where a legal action leads.
    pub(crate) fn after(&self, node: usize, action: usize) -> Option<usize> {
        self.edges(node).iter().find(|edge| edge.action == action).map(|edge| edge.to)
    }

    /// Works out something for each state, from what is known of those after it.
    pub(crate) fn backwards<T>(&self, mut of: impl FnMut(usize, &[T]) -> T) -> Vec<T> {
        let mut known = Vec::with_capacity(self.nodes.len());
        (0..self.nodes.len()).for_each(|node| known.push(of(node, &known)));
        known
    }
}
