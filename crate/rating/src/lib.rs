//! Elo and its successors, match logs, populations and matchmaking.
//!
//! ```
//! use duelab_rating::{EloGame, elo};
//!
//! let update = elo(&EloGame { a: 1200.0, b: 1600.0, score: 1.0, k: None })?;
//! assert!((update.a - 1227.27).abs() < 0.01);
//! # Ok::<(), duelab_input::Problems>(())
//! ```
//!
//! [`read_log`] turns a file into a [`Log`], and [`Standings`] rates a log by any [`System`]. Both may take long, so
//! they are `async` and pay a meter:
//!
//! ```
//! use std::rc::Rc;
//!
//! use duelab_rating::{RateOptions, ReadLogOptions, Standings, read_log};
//! use duelab_search::Task;
//!
//! let mut task = Task::new(u64::MAX, |meter| async move {
//!     let log = read_log("winner,loser\nAna,Ben", &ReadLogOptions::default(), &|_| {}, &meter).await?;
//!     Standings::new(Rc::new(log), &RateOptions::default(), &|_| {}, &meter).await
//! });
//! let standings = task.finish().expect("there is no budget to run out")?;
//! assert_eq!(standings.card("ana").map(|card| card.entry.rating), Some(1215.0));
//! # Ok::<(), duelab_input::Problems>(())
//! ```

mod card;
mod classes;
mod code;
mod comparison;
mod curves;
mod fit;
mod forecast;
mod game;
mod leaderboard;
mod log;
mod options;
mod order;
mod pairing;
mod pools;
mod population;
mod ranking;
mod read;
mod replay;
mod standings;
mod systems;
mod table;

pub use card::{Duel, History, PlayerCard};
pub use classes::{ClassRatings, rate_classes};
pub use code::RatingCode;
pub use comparison::{SystemForecast, best_k, compare_systems};
pub use forecast::Forecast;
pub use leaderboard::{Entry, LeaderboardWords, Page, RatedPlayer};
pub use log::{Log, LogDraft, MatchColumns, MatchPage, MatchTitles, Origin, Revision, Summary, check_match_count};
pub use options::{RateOptions, RatingDefaults, rating_defaults};
pub use pairing::{Attendance, PairOptions, Pairings, Rated, RoundOptions, pair_players};
pub use population::{
    Frame, Pairing, PopulationFrames, PopulationSettings, Shape, SimulatedPopulation, population_frames,
    simulate_population,
};
pub use ranking::{Ranking, rank_things};
pub use read::{DateOrder, Meanings, ReadLogOptions, read_list, read_log, read_team};
pub use standings::{RatingSummary, Standings};
pub use systems::System;
pub use systems::elo::{EloGame, EloSeries, EloUpdate, K, SeriesGame, elo};
pub use systems::glicko::{Glicko, GlickoGame, GlickoPeriod, GlickoUpdate, glicko2};
pub use systems::teams::{Skill, TeamGame, rate_teams};
pub use table::TableOptions;
