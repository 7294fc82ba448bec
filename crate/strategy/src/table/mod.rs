//! Games in normal form, for one to six players.

mod deviation;
mod elimination;
mod game;
mod survey;

pub use deviation::Deviation;
pub use elimination::{TableDominance, TableDomination};
pub use game::TableGame;
pub use survey::TableSurvey;

pub(crate) use game::{Profile, count_profiles};
