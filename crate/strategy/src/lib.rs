//! Games as automata, two kinds of blackjack, games in tables and trees, and repeated games.
//!
//! ```
//! use duelab_strategy::{Graph, TicTacToe, blackjack};
//!
//! assert_eq!(Graph::explore(&TicTacToe).census().states, 5478);
//! let table = blackjack::Table::new(&blackjack::Settings::default())?;
//! assert!(table.check("hit if me < 17\nstand if me > 17")?.gaps.iter().all(|gap| gap.me == 17));
//! # Ok::<(), duelab_input::Problems>(())
//! ```

mod analysis;
mod automaton;
pub mod blackjack;
pub mod casino;
mod code;
mod dominance;
pub mod equilibrium;
mod exact;
mod fast_map;
mod format;
mod game;
mod graph;
mod list_output;
mod marks;
pub mod matrix;
mod names;
mod nim;
mod notation;
mod payoff_list;
mod position;
pub mod repeated;
mod rule_language;
mod seat;
pub mod table;
mod tictactoe;
pub mod tree;
mod zero_sum;

pub use analysis::Census;
pub use automaton::{Automaton, Payoff, Turn};
pub use code::{GameCode, RuleCode};
pub use exact::Exact;
pub use format::{Format, read_game, write_game};
pub use game::Game;
pub use graph::Graph;
pub use names::MAX_PLAYERS;
pub use nim::Nim;
pub use notation::Notation;
pub use payoff_list::read_payoffs;
pub use position::{Choice, Position, Replies};
pub use seat::{BySeat, Seat};
pub use tictactoe::TicTacToe;
pub use zero_sum::{Metagame, ZeroSum, metagame, solve_zero_sum};
