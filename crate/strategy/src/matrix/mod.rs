//! Games in normal form, for two players.

mod cases;
mod cells;
mod constant_sum;
mod correlated;
mod elimination;
mod equilibria;
mod game;
mod hybrid;
mod replicator;
mod survey;
mod tableau;
mod vertices;

pub use correlated::Correlated;
pub use elimination::{Dominance, Domination};
pub use equilibria::{Equilibrium, EquilibriumSearch};
pub use game::{Cell, MAX_STRATEGIES, MatrixGame};
pub use replicator::{Dynamics, RestPoint, Stability};
pub use survey::{CellSurvey, Corner, Survey};

pub(crate) use game::{check_length, check_size, shares};
pub(crate) use tableau::{Constraint, Tableau, Variable};
