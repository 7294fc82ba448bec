//! An AI that changes its mind only when something happens, and so can always say why.
//!
//! ```text
//! action ─▶ event ─▶ catalyst ─┬─▶ lobby
//!                              └─▶ desire ─(with the score)─▶ attitude ─▶ the AI's own actions
//! ```
//!
//! A [`ScenarioInput`] is checked once, into a [`Scenario`]. A [`World`] then plays it month by month, and records each
//! decision as it takes it.
//!
//! ```
//! use duelab_diplomacy::{Campaign, Scenario, World};
//! use duelab_input::Value;
//!
//! # let json = include_str!("../../../www/engine/examples/concert.json");
//! let scenario = Scenario::open(&Value::parse(json)?)?;
//! let history = World::new(&scenario, &Campaign::default())?.history()?;
//! assert!(history.changes.iter().all(|change| change.cause.is_some()));
//! # Ok::<(), duelab_input::Problems>(())
//! ```
//!
//! Each folder imports only those above it:
//!
//! | Folder     | Holds                                                         |
//! | ---------- | ------------------------------------------------------------- |
//! | `scenario` | what a designer writes, and its checking                      |
//! | `state`    | a world at one moment, what follows from it, and its records  |
//! | `month`    | the steps that change a world                                 |
//! | `report`   | histories, snapshots, offers and studies, for a reader to see |

mod code;
mod month;
mod pair;
mod report;
mod scenario;
mod state;
mod vocabulary;

pub use code::DiplomacyCode;
pub use report::{AttitudeExplanation, History, Offer, Snapshot, Study, Tally};
pub use scenario::{Action, Band, ByBand, Campaign, NameKind, RulesInput, RunOptions, Scenario, ScenarioInput};
pub use state::{Cause, Deed, Entry, Lobby, Prospect, Reaction, World};
pub use vocabulary::{Attitude, Desire, Direction, MONTHS_PER_YEAR, Model, Stance, Verb};
