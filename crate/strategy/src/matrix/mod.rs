//! Games in normal form, for two players.

mod cells;
mod elimination;
mod equilibria;
mod game;
mod hybrid;
mod survey;
mod tableau;
mod vertices;

pub use elimination::{Dominance, Domination};
pub use equilibria::{Equilibrium, EquilibriumSearch};
pub use game::{Cell, MAX_STRATEGIES, MatrixGame};
pub use survey::{CellSurvey, Corner, Survey};

pub(crate) use game::check_size;
