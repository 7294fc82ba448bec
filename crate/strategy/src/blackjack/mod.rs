//! Two-player blackjack: strategies written as rules, and all that can be proved about them.

mod check;
mod compare;
mod cover;
mod deal;
mod game;
mod odds;
mod optimum;
mod region;
mod table;
mod vocabulary;
mod witness;
mod writer;

pub use check::{Check, RuleLines};
pub use compare::{Comparison, Gap, Verdict};
pub use deal::{Deal, Player, Step};
pub use game::{Action, Settings, Situation};
pub use odds::{Exploitability, Match};
pub use optimum::Optimum;
pub use table::Table;
pub use witness::{OpponentRules, Witness, WitnessDeals};

pub use crate::rule_language::Language;
