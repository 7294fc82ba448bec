//! Zero-sum games in floating point, and the metagame of a table of win rates.

mod metagame;
mod simplex;
mod solve;

pub use metagame::{Metagame, metagame};
pub use solve::{ZeroSum, solve_zero_sum};
