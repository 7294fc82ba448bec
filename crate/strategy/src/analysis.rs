//! What can be asked of any automaton: its size, its value, and what strategies are worth in it.

use duelab_input::output;
use num_traits::{One, Zero};

use crate::automaton::{Automaton, Turn};
use crate::graph::Graph;
use crate::seat::{BySeat, Seat};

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

/// Gives the action to take at a node. Where it has none, the first legal one is taken.
pub(crate) type Strategy<'a> = &'a dyn Fn(usize) -> Option<usize>;

/// What a player does with a value when it has the choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Objective {
    Minimise,
    Maximise,
}

impl Objective {
    fn prefers<P: PartialOrd>(self, one: &P, other: &P) -> bool {
        match self {
            Self::Minimise => one < other,
            Self::Maximise => one > other,
        }
    }
}

impl<G: Automaton> Graph<G> {
    /// The node that a strategy moves to.
    pub(crate) fn follow(&self, node: usize, strategy: Strategy) -> usize {
        strategy(node).and_then(|action| self.after(node, action)).unwrap_or(self.edges(node)[0].to)
    }

    /// The mean value of the nodes that chance may lead to.
    pub(crate) fn expectation(&self, node: usize, value_of: impl Fn(usize) -> G::Payoff) -> G::Payoff {
        let mut sum = G::Payoff::zero();
        for edge in self.edges(node) {
            sum = sum + edge.chance.clone() * value_of(edge.to);
        }
        sum
    }

    /// The next node whose value best meets an objective. A tie goes to the first action.
    pub(crate) fn best_next<'v>(
        &self,
        node: usize,
        objective: Objective,
        value_of: impl Fn(usize) -> &'v G::Payoff,
    ) -> usize
    where
        G::Payoff: 'v,
    {
        let edges = self.edges(node);
        let mut best = edges[0].to;
        for edge in &edges[1..] {
            if objective.prefers(value_of(edge.to), value_of(best)) {
                best = edge.to;
            }
        }
        best
    }

    /// Backward induction: both scores from each node, when each player takes what is best for itself.
    pub(crate) fn solve(&self) -> Vec<BySeat<G::Payoff>> {
        self.backwards(|node, values: &[BySeat<G::Payoff>]| match &self.nodes[node].turn {
            Turn::Final(payoffs) => payoffs.clone(),
            Turn::Chance => BySeat::from_fn(|seat| self.expectation(node, |next| values[next][seat].clone())),
            &Turn::Player(seat) => {
                let best = self.best_next(node, Objective::Maximise, |next| &values[next][seat]);
                values[best].clone()
            }
        })
    }

    /// The actions that are best for the player who moves, by the `values` that [`Self::solve`] gave.
    pub(crate) fn best_actions(&self, node: usize, values: &[BySeat<G::Payoff>]) -> Vec<usize> {
        let Some(seat) = self.nodes[node].mover() else { return Vec::new() };
        let best_edges = self.edges(node).iter().filter(|edge| values[edge.to][seat] == values[node][seat]);
        best_edges.map(|edge| edge.action).collect()
    }

    /// A strategy's score from each node, against an opponent that minimises that score or that maximises it.
    pub(crate) fn scores_against(&self, seat: Seat, strategy: Strategy, opponent: Objective) -> Vec<G::Payoff> {
        self.backwards(|node, scores: &[G::Payoff]| match &self.nodes[node].turn {
            Turn::Final(payoffs) => payoffs[seat].clone(),
            Turn::Chance => self.expectation(node, |next| scores[next].clone()),
            Turn::Player(mover) if *mover == seat => scores[self.follow(node, strategy)].clone(),
            Turn::Player(_) => scores[self.best_next(node, opponent, |next| &scores[next])].clone(),
        })
    }

    /// The chance that a game between two strategies goes through each node.
    pub(crate) fn visit_chances(&self, strategies: BySeat<Strategy>) -> Vec<G::Payoff> {
        let mut chances = vec![G::Payoff::zero(); self.nodes.len()];
        chances[self.start()] = G::Payoff::one();
        for node in (0..self.nodes.len()).rev() {
            let here = chances[node].clone();
            if let Some(seat) = self.nodes[node].mover() {
                let next = self.follow(node, strategies[seat]);
                chances[next] = chances[next].clone() + here;
            } else {
                for edge in self.edges(node) {
                    chances[edge.to] = chances[edge.to].clone() + here.clone() * edge.chance.clone();
                }
            }
        }
        chances
    }

    /// The nodes at which a player must move and a strategy gives no legal action.
    pub(crate) fn gaps<'a>(&'a self, strategy: Strategy<'a>) -> impl Iterator<Item = usize> {
        self.decisions().filter(|&node| strategy(node).and_then(|action| self.after(node, action)).is_none())
    }
}

impl<G: Automaton<Payoff = f64>> Graph<G> {
    pub fn census(&self) -> Census {
        let plays = self.backwards(|node, plays: &[f64]| match self.edges(node) {
            [] => 1.0,
            edges => edges.iter().map(|edge| plays[edge.to]).sum(),
        });
        Census {
            states: self.nodes.len(),
            final_states: self.nodes.iter().filter(|node| matches!(node.turn, Turn::Final(_))).count(),
            plays: plays[self.start()],
            // Adding 0 turns −0 into 0.
            value: self.solve()[self.start()].first + 0.0,
        }
    }
}
