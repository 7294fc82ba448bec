//! The old model, in which a hidden bar fills with time and then has the desire drawn again.

use super::desire::drawn_desire;
use crate::pair::Pair;
use crate::state::World;
use crate::vocabulary::Direction;

const FULL_BAR: f64 = 100.0;

impl World<'_> {
    /// Bars start at random, so that they do not all fill in the same month.
    pub(super) fn start_bars(&mut self) {
        for tie in self.ties.values_mut() {
            tie.bar = self.random.between(0.0, FULL_BAR);
        }
    }

    pub(super) fn fill_bars(&mut self) {
        let speed = self.constants().bar_speed;
        for pair in self.pairs() {
            let tie = &mut self.ties[pair];
            tie.bar += speed;
            if tie.bar >= FULL_BAR {
                tie.bar = 0.0;
                self.reconsider(pair);
            }
        }
    }

    /// An old pact makes the present desire more likely to stay.
    fn reconsider(&mut self, pair: Pair) {
        let constants = self.constants();
        let has_old_pact = self.pact_years(pair).is_some_and(|years| years >= constants.bar_pact_years);
        let stay = if has_old_pact { constants.bar_stay + constants.bar_pact_stay } else { constants.bar_stay };
        let draw = self.draw_desire(pair, Direction::Any, stay);
        if let Some(desire) = drawn_desire(&draw)
            && desire != self.ties[pair].desire
        {
            self.react(pair, desire, None);
        }
    }
}
