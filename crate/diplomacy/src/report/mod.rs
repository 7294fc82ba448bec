//! What a reader is shown: a history, the world in one month, the reasons for an attitude, and many histories at once.

mod explanation;
mod history;
mod offer;
mod snapshot;
mod study;

pub use explanation::AttitudeExplanation;
pub use history::History;
pub use offer::Offer;
pub use snapshot::Snapshot;
pub use study::{Study, Tally};
