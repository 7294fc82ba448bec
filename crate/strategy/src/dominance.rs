//! How much better one strategy can do than another, over all opponents, including those that remember the history.
//!
//! Until the two strategies first differ, the opponent faces one game. From there it can treat the two branches apart,
//! so the greatest lead of `a` is its best case minus the worst case of `b`.

use num_traits::Zero;

use crate::analysis::{Objective, Strategy};
use crate::automaton::{Automaton, Turn};
use crate::graph::Graph;
use crate::seat::Seat;

/// For each node, the values that the opponent who most favours `a` over `b` goes by.
pub(crate) struct Lead<P> {
    /// The greatest `payoff(a) − payoff(b)`. The opponent maximises it for as long as the two have not differed.
    pub difference: Vec<P>,
    /// The opponent maximises this once it knows that it faces `a`.
    pub best_of_a: Vec<P>,
    /// The opponent minimises this once it knows that it faces `b`.
    pub worst_of_b: Vec<P>,
}

impl<G: Automaton> Graph<G> {
    /// Both strategies sit in `seat`.
    pub(crate) fn lead(&self, seat: Seat, a: Strategy, b: Strategy) -> Lead<G::Payoff> {
        let best_of_a = self.scores_against(seat, a, Objective::Maximise);
        let worst_of_b = self.scores_against(seat, b, Objective::Minimise);
        let difference = self.backwards(|node, differences: &[G::Payoff]| match self.nodes[node].turn {
            Turn::Final(_) => G::Payoff::zero(),
            Turn::Chance => self.expectation(node, |next| differences[next].clone()),
            Turn::Player(mover) if mover != seat => {
                let best = self.best_next(node, Objective::Maximise, |next| &differences[next]);
                differences[best].clone()
            }
            Turn::Player(_) => {
                let after_a = self.follow(node, a);
                let after_b = self.follow(node, b);
                if after_a == after_b {
                    differences[after_a].clone()
                } else {
                    best_of_a[after_a].clone() - worst_of_b[after_b].clone()
                }
            }
        });
        Lead { difference, best_of_a, worst_of_b }
    }
}
