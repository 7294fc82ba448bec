//! A game as G = (A, S, s₀, δ, F, ω), with chance moves added.

use std::hash::Hash;

use num_traits::Num;

use crate::seat::{BySeat, Seat};

/// A score or a probability: floating point, or an exact fraction.
pub trait Payoff: Num + Clone + PartialOrd {}

impl<T: Num + Clone + PartialOrd> Payoff for T {}

/// Who acts in a state.
#[derive(Clone, Debug, PartialEq)]
pub enum Turn<P> {
    Player(Seat),
    Chance,
    /// A state of F, with ω.
    Final(BySeat<P>),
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
