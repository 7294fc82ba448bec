//! What changes about a country. Its name, neighbours and interest groups stay in the scenario.

use crate::scenario::{CountrySetup, MIN_POWER};

/// The autonomy of a free country, which is the most that a subject can have.
pub const FULL_AUTONOMY: f64 = 100.0;

#[derive(Clone)]
pub struct CountryState {
    pub power: f64,
    /// What its power recovers to.
    pub potential: f64,
    pub infamy: f64,
    pub ideology: usize,
    pub strategy: usize,
    pub overlord: Option<usize>,
    pub autonomy: f64,
    pub rivals: Vec<usize>,
    /// The month of its last bankruptcy.
    pub last_bankruptcy: Option<u32>,
}

impl CountryState {
    pub fn new(setup: &CountrySetup) -> Self {
        Self {
            power: setup.power,
            potential: setup.power,
            infamy: setup.infamy,
            ideology: setup.ideology,
            strategy: setup.strategy,
            overlord: setup.overlord,
            autonomy: setup.autonomy,
            rivals: setup.rivals.clone(),
            last_bankruptcy: None,
        }
    }

    pub fn lose_power(&mut self, percent: f64) {
        self.power = (self.power * (1.0 - percent / 100.0)).max(MIN_POWER);
    }
}
