//! Two-player blackjack: strategies written as rules, and all that can be proved about them.

mod check;
mod compare;
mod deal;
mod game;
mod rules;
mod tokens;
mod writer;

pub use check::{Check, Exploitability, Match, Optimum, Table};
pub use compare::{Comparison, Gap, Verdict, Witness};
pub use deal::{Deal, Player, Step};
pub use game::{Action, Settings, Situation};
pub use writer::Language;
