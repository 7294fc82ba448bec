//! A symmetric game of two moves, repeated between small automata who sometimes slip.

mod chain;
mod contest;
mod population;
mod sample;
mod tournament;

pub use contest::{Contest, Machine, StagePayoffs, State};
pub use population::Evolution;
pub use sample::Round;
pub use tournament::Tournament;
