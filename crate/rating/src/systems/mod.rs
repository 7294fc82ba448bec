//! The systems that rate game by game.

mod elo;
mod glicko;
mod teams;
mod trueskill;
mod weng_lin;

pub(crate) use elo::{ELO_SCALE, ELO_START, expected};
pub use elo::{EloGame, EloSeries, EloUpdate, K, elo};
pub(crate) use glicko::{Evidence, GLICKO_START};
pub use glicko::{Glicko, GlickoPeriod, glicko2};
pub(crate) use teams::{SKILL_START, Team};
pub use teams::{Skill, TeamGame, rate_teams};
