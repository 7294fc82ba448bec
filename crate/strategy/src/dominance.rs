//! How much better one strategy can do than another, over all opponents, including those that remember the history.
//!
//! Until the two strategies first differ, the opponent faces one game. From there it can treat the two branches apart,
//! so the greatest lead of `a` is its best case minus the worst case of `b`.

use num_traits::zero;

use crate::analysis::{Aim, Strategy};
use crate::{Automaton, Graph, Seat, Turn};

/// For each state, the values that the opponent who most favours `a` over `b` goes by.
pub(crate) struct Lead<P> {
    /// While the two have not differed: the greatest `payoff(a) − payoff(b)`. It goes for the most.
    pub gap: Vec<P>,
    /// Once it knows that it faces `a`, it goes for the most of these; facing `b`, for the least of those.
    pub best_of_a: Vec<P>,
    pub worst_of_b: Vec<P>,
}

impl<G: Automaton> Graph<G> {
    pub(crate) fn lead(&self, seat: Seat, a: Strategy, b: Strategy) -> Lead<G::Payoff> {
        let best_of_a = self.against(seat, a, Aim::Most);
        let worst_of_b = self.against(seat, b, Aim::Least);
        let gap = self.backwards(|node, gaps: &[G::Payoff]| match self.nodes[node].turn {
            Turn::Final(_) => zero(),
            Turn::Chance => self.mean(node, |next| gaps[next].clone()),
            Turn::Player(mover) if mover != seat => gaps[self.extreme(node, Aim::Most, |next| &gaps[next])].clone(),
            Turn::Player(_) => match (self.chosen(node, a), self.chosen(node, b)) {
                (of_a, of_b) if of_a == of_b => gaps[of_a].clone(),
                (of_a, of_b) => best_of_a[of_a].clone() - worst_of_b[of_b].clone(),
            },
        });
        Lead { gap, best_of_a, worst_of_b }
    }
}
