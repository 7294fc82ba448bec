//! Games in extensive form, for one to six players and chance.

mod checked;
mod game;
mod induction;
mod normal;
mod plan;
mod threats;

pub use checked::Tree;
pub use game::{TreeGame, TreeNode};
pub use induction::{Induction, Resolution, Turning};
pub use normal::NormalForm;
pub use threats::Threat;

pub(crate) use checked::{ROOT, check_node_count};
