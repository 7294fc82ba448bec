//! What formulas and dice mean: their values, their exact distributions and their rolls.
//!
//! ```
//! use duelab_formula::{Formula, NoNames};
//!
//! let attack = Formula::compile("roll = d20; roll + 5 >= 16 ? 2d6 + 4 : 0", &mut NoNames)?;
//! let damage = attack.distribution(&NoNames)?;
//! assert!((damage.mean() - 5.5).abs() < 1e-9);
//! # Ok::<(), duelab_input::Problem>(())
//! ```
//!
//! A formula is data. It reads nothing but the [`Values`] that it is given, and it always ends.

mod arithmetic;
mod chances;
mod code;
mod compile;
mod dice;
mod distribution;
mod exact;
mod formula;
mod histogram;
mod meter;
mod pool;
mod roll;
mod scope;
mod term;

pub use arithmetic::round_half_up;
pub use code::FormulaCode;
pub use compile::FUNCTIONS;
pub use distribution::{Distribution, Outcome};
pub use formula::Formula;
pub use roll::{OpenRoll, RolledDice};
pub use scope::{Kind, NoNames, Scope, Values, Variable};
