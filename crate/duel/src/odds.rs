//! The odds of one duel.

use duelab_input::{Problem, output};

use crate::combat::Duel;
use crate::evaluator::Tally;
use crate::side::{Pair, Side};
use crate::{Roster, Ties};

output! {
    /// For the first fighter. All but the duration and the win rate are fractions.
    pub struct Odds {
        pub win: f64,
        pub loss: f64,
        pub double_ko: f64,
        pub timeout: f64,
        /// In turns, or in seconds where the rules count them.
        pub mean_duration: f64,
        /// The expected share of its health that the first keeps, minus the second's.
        pub hp_edge: f64,
        /// In percent. A fight that neither wins counts for half.
        pub win_rate: f64,
        /// A bound on the error of `win`. It is 0 when the odds are exact.
        pub error: f64,
    }
}

/// In percent. A draw counts half.
pub(crate) fn win_rate(win: f64, loss: f64) -> f64 {
    50.0 + 50.0 * (win - loss)
}

impl Odds {
    fn new(tally: &Tally, duel: Duel) -> Self {
        let double_ko = if duel.rules.ties == Ties::First { 0.0 } else { tally.fall_together };
        let ties_won = tally.fall_together - double_ko;
        let win = (tally.falls_alone.b + ties_won).min(1.0);
        let loss = tally.falls_alone.a.min(1.0);
        let left = tally.hp_left_when_led_by(Side::A, duel.rules.ties);
        Self {
            win,
            loss,
            double_ko,
            timeout: tally.timeout,
            mean_duration: duel.rules.time(tally.rows),
            hp_edge: left.a / duel.fighters.a.hp as f64 - left.b / duel.fighters.b.hp as f64,
            win_rate: win_rate(win, loss),
            error: tally.error.min(1.0),
        }
    }
}

impl Roster {
    /// The odds of the first class against the second.
    pub fn odds(&self) -> Result<Odds, Problem> {
        let tally = self.tally(Pair::FIRST, &mut *self.evaluator())?;
        Ok(Odds::new(&tally, self.duel_of(Pair::FIRST)))
    }
}
