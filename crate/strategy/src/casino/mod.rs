//! Blackjack as casinos deal it, by combinatorial analysis.
//!
//! Every value here is a gain in first bets, counted only over the deals in which the dealer has no blackjack. The
//! dealer's second card can then be taken as drawn last, which makes the peek exact and every value a plain sum.

mod advice;
mod best;
mod cards;
mod chart;
mod check;
mod dealer;
mod house;
mod policy;
mod split;
mod table;
mod values;
mod visits;
mod vocabulary;
mod writer;

pub use advice::{ActionValue, DrillHand, DrillLoss, HandRequest};
pub use best::{Solution, Solved};
pub use chart::{Cell, Entry, Row};
pub use check::{Check, Mistake};
pub use house::{HouseRules, HouseRulesInput};
pub use policy::Action;
pub use vocabulary::Situation;
