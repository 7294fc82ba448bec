//! One equilibrium of any game, with its regret as the certificate. It works on the tree, and never lists strategies.
//!
//! A _move_ is an action at an information set. With perfect recall, a player's last move tells all its earlier ones, so a
//! strategy is a chance for each move, and a payoff is a sum over the leaves: the sequence form.

mod fractions;
mod lemke;
mod logit;
mod moves;
mod quantal;
mod regret_matching;
mod report;
mod search;
mod sequence_form;

pub use report::{Figure, Found, Method, RegretPoint, SetPlay};
pub use search::Finder;
