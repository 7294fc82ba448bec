//! What can be asked of any automaton: its size, its value, and what strategies are worth in it.

use duelab_input::output;
use num_traits::{one, zero};

use crate::{Automaton, Graph, Seat, Turn};

output! {
    pub struct Census {
        pub states: usize,
        pub final_states: usize,
        /// The paths from the start to a final state.
        pub plays: f64,
        /// The first player's score when both play perfectly.
        pub value: f64,
    }
}

/// Gives the action for a state, by its position in the graph. Where it has none, the first legal one is taken.
pub(crate) type Strategy<'a> = &'a dyn Fn(usize) -> Option<usize>;

/// What an opponent is after: the least, or the most, for the player that it faces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Aim {
    Least,
    Most,
}

impl<G: Automaton> Graph<G> {
    pub(crate) fn chosen(&self, node: usize, strategy: Strategy) -> usize {
        strategy(node).and_then(|action| self.after(node, action)).unwrap_or(self.edges(node)[0].to)
    }

    pub(crate) fn mean(&self, node: usize, value: impl Fn(usize) -> G::Payoff) -> G::Payoff {
        self.edges(node).iter().fold(zero(), |sum: G::Payoff, edge| sum + edge.chance.clone() * value(edge.to))
    }

    /// The next state with the least or the most value. A tie goes to the first action.
    pub(crate) fn extreme<'v>(&self, node: usize, aim: Aim, value: impl Fn(usize) -> &'v G::Payoff) -> usize
    where
        G::Payoff: 'v,
    {
        let beats = |one, other| if aim == Aim::Most { value(one) > value(other) } else { value(one) < value(other) };
        let edges = self.edges(node);
        edges.iter().fold(edges[0].to, |best, edge| if beats(edge.to, best) { edge.to } else { best })
    }

    /// Backward induction: both scores from each state, when each player takes what is best for itself.
    pub(crate) fn solve(&self) -> Vec<[G::Payoff; 2]> {
        self.backwards(|node, values: &[[G::Payoff; 2]]| match &self.nodes[node].turn {
            Turn::Final(payoffs) => payoffs.clone(),
            Turn::Chance => Seat::BOTH.map(|seat| self.mean(node, |next| values[next][seat].clone())),
            &Turn::Player(seat) => values[self.extreme(node, Aim::Most, |next| &values[next][seat])].clone(),
        })
    }

    /// A strategy's score from each state against its best reply (`Least`), or against the kindest opponent (`Most`).
    pub(crate) fn against(&self, seat: Seat, strategy: Strategy, aim: Aim) -> Vec<G::Payoff> {
        self.backwards(|node, values: &[G::Payoff]| match &self.nodes[node].turn {
            Turn::Final(payoffs) => payoffs[seat].clone(),
            Turn::Chance => self.mean(node, |next| values[next].clone()),
            Turn::Player(mover) if *mover == seat => values[self.chosen(node, strategy)].clone(),
            Turn::Player(_) => values[self.extreme(node, aim, |next| &values[next])].clone(),
        })
    }

    /// The chance that a game between two strategies goes through each state.
    pub(crate) fn reach(&self, strategies: [Strategy; 2]) -> Vec<G::Payoff> {
        let mut reach: Vec<G::Payoff> = vec![zero(); self.nodes.len()];
        reach[self.start()] = one();
        for node in (0..self.nodes.len()).rev() {
            let here = reach[node].clone();
            let mut add = |next: usize, chance| reach[next] = reach[next].clone() + chance;
            match self.nodes[node].turn {
                Turn::Player(seat) => add(self.chosen(node, strategies[seat]), here),
                _ => self.edges(node).iter().for_each(|edge| add(edge.to, here.clone() * edge.chance.clone())),
            }
        }
        reach
    }

    /// The states in which a player must move and a strategy gives no legal action.
    pub(crate) fn gaps<'a>(&'a self, strategy: Strategy<'a>) -> impl Iterator<Item = usize> {
        let is_gap = |&node: &usize| strategy(node).and_then(|action| self.after(node, action)).is_none();
        (0..self.nodes.len()).filter(|&node| matches!(self.nodes[node].turn, Turn::Player(_))).filter(is_gap)
    }
}

impl<G: Automaton<Payoff = f64>> Graph<G> {
    pub fn census(&self) -> Census {
        let plays = self
            .backwards(|node, plays: &[f64]| self.edges(node).iter().map(|edge| plays[edge.to]).sum::<f64>().max(1.0));
        Census {
            states: self.nodes.len(),
            final_states: self.nodes.iter().filter(|node| matches!(node.turn, Turn::Final(_))).count(),
            plays: plays[self.start()],
            value: self.solve()[self.start()][Seat::First] + 0.0,
        }
    }
}
