//! An AI that changes its mind only when something happens, and so can always say why.
//!
//! ```text
//! action ─▶ event ─▶ catalyst ─┬─▶ lobby
//!                              └─▶ desire ─(with the score)─▶ attitude ─▶ the AI's own actions
//! ```
//!
//! A [`ScenarioInput`] is checked once, into a [`Scenario`]. A [`World`] then plays it month by month, and records each decision
//! as it takes it.

mod act;
mod ai;
mod attitude;
mod catalyst;
mod check;
mod chronicle;
mod code;
mod condition;
mod desire;
mod edit;
mod fact;
mod glance;
mod lobby;
mod obstacle;
mod play;
mod rules;
mod scenario;
mod stage;
mod study;
mod vocabulary;
mod world;

pub use attitude::AttitudeExplanation;
pub use catalyst::{Cause, Prospect, Reaction};
pub use chronicle::{Campaign, Deed, Entry, History, RunOptions};
pub use code::DiplomacyCode;
pub use edit::NameKind;
pub use glance::{Offer, Snapshot};
pub use lobby::Lobby;
pub use rules::Rules;
pub use scenario::{Action, ScenarioInput};
pub use stage::Scenario;
pub use study::{Study, Tally};
pub use vocabulary::{Attitude, Desire, Model, Stance, Verb};
pub use world::World;
