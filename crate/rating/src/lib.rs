//! Elo and its successors, match logs, populations and matchmaking.
//!
//! ```
//! use duelab_rating::{EloGame, elo};
//!
//! let update = elo(&EloGame { a: 1200.0, b: 1600.0, score: 1.0, k: None })?;
//! assert!((update.a - 1227.27).abs() < 0.01);
//! # Ok::<(), duelab_input::Problems>(())
//! ```

mod bradley_terry;
mod code;
mod leaderboard;
mod log;
mod pairing;
mod population;
mod ranking;
mod read;
mod standings;
mod systems;

pub use code::RatingCode;
pub use leaderboard::{Duel, Entry, History, Page};
pub use log::{Log, Summary};
pub use pairing::{Pairings, Rated, pair_players};
pub use population::{Frame, Population, PopulationSettings};
pub use ranking::{Ranking, rank_things};
pub use read::{DateOrder, read_list, read_log};
pub use standings::{Forecast, RateOptions, Standings, System};
pub use systems::{EloGame, EloSeries, EloUpdate, Glicko, GlickoPeriod, K, Skill, TeamGame, elo, glicko2, rate_teams};

use duelab_input::{Problem, within};

/// Any rating, on any system's scale.
const RATINGS: [f64; 2] = [-1e9, 1e9];

fn check_score(score: f64) -> Result<f64, Problem> {
    [0.0, 0.5, 1.0]
        .contains(&score)
        .then_some(score)
        .ok_or_else(|| Problem::new(RatingCode::BadScore).with("found", score))
}

fn logistic(lead: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-lead))
}

/// The chance that a standard normal number is below `x`.
fn normal_below(x: f64) -> f64 {
    libm::erfc(-x / std::f64::consts::SQRT_2) / 2.0
}

/// The positions of `keys`, from the greatest down. Equal keys keep their order.
fn descending(keys: &[f64]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by(|&one, &other| keys[other].total_cmp(&keys[one]));
    order
}
