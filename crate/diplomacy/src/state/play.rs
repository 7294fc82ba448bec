//! A diplomatic play that is under way.

use super::side::{BySide, Side};
use crate::scenario::Action;

#[derive(Clone)]
pub struct Play {
    pub demand: Action,
    pub leaders: BySide<usize>,
    pub backers: BySide<Vec<usize>>,
    /// The month of the demand.
    pub opened: u32,
}

impl Play {
    pub fn side_led_by(&self, country: usize) -> Option<Side> {
        [Side::Attacker, Side::Defender].into_iter().find(|&side| self.leaders[side] == country)
    }

    pub fn involves(&self, country: usize) -> bool {
        self.side_led_by(country).is_some()
            || self.backers.attacker.contains(&country)
            || self.backers.defender.contains(&country)
    }
}
