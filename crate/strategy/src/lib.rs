//! Games as automata, the blackjack strategy checker, and matrix and tree games in exact arithmetic.
//!
//! ```
//! use duelab_strategy::{Graph, TicTacToe, blackjack};
//!
//! assert_eq!(Graph::explore(&TicTacToe).census().states, 5478);
//! let table = blackjack::Table::new(&blackjack::Settings::default())?;
//! assert_eq!(table.check("hit if me < 17\nstand if me > 17")?.gaps.is_empty(), false);
//! # Ok::<(), duelab_input::Problems>(())
//! ```

mod analysis;
mod automaton;
pub mod blackjack;
mod code;
mod dominance;
mod exact;
mod format;
mod game;
pub mod matrix;
mod nim;
mod position;
mod tictactoe;
pub mod tree;
mod zero_sum;

pub use analysis::Census;
pub use automaton::{Automaton, Graph, Payoff, Seat, Turn};
pub use code::{GameCode, RuleCode};
pub use exact::{Exact, read_payoffs};
pub use format::{Format, read_game, write_game};
pub use game::Game;
pub use nim::Nim;
pub use position::{Choice, Position};
pub use tictactoe::TicTacToe;
pub use zero_sum::{Metagame, ZeroSum, metagame, solve_zero_sum};
