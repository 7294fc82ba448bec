//! What each wasm module offers.

mod balance;
mod battle;
mod blackjack;
mod boards;
mod casino;
mod common;
mod dice;
mod diplomacy;
mod duel;
mod elo;
mod games;
mod logs;
mod match_columns;
mod minimax;
mod optimize;
mod rating;
mod repeated;
mod roster;
mod solver;

pub use balance::BalanceModule;
pub use blackjack::BlackjackModule;
pub use boards::BoardsModule;
pub use casino::CasinoModule;
pub use common::CommonModule;
pub use dice::DiceModule;
pub use diplomacy::DiplomacyModule;
pub use duel::DuelModule;
pub use elo::EloModule;
pub use games::GamesModule;
pub use minimax::MinimaxModule;
pub use optimize::OptimizeModule;
pub use rating::RatingModule;
pub use repeated::RepeatedModule;
pub use roster::RosterModule;
pub use solver::SolverModule;
