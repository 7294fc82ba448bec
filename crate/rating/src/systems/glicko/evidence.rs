//! One rating period of one player, step by step as in Glickman's "Example of the Glicko-2 system".
//!
//! It departs from him only where his formulas would divide by zero or grow without end.

use std::f64::consts::PI;

use crate::curves::logistic;

/// The rating points in one unit of Glickman's inner scale.
const SCALE: f64 = 173.7178;
/// A result that was thought certain carries no information, and would divide by zero.
const LEAST_INFORMATION: f64 = 1e-30;
/// The update is one step of Newton's method, which overshoots when the results were thought impossible. So a period
/// moves a rating by at most this many points, or this many of its deviations if that is more.
const LONGEST_MOVE: f64 = 1000.0;
const MOST_DEVIATIONS_MOVED: f64 = 3.0;
/// Glickman's ε.
const ROOT_TOLERANCE: f64 = 1e-6;
const MOST_ROOT_STEPS: usize = 200;
const MOST_BRACKET_STEPS: u32 = 99;

/// What Glicko-2 holds of a player, in rating points.
#[derive(Clone, Copy, Debug)]
pub(super) struct Estimate {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Estimate {
    pub const NEWCOMER: Self = Self { rating: 1500.0, deviation: 350.0, volatility: 0.06 };

    /// Periods without a game widen the deviation, but never beyond a newcomer's.
    pub fn rest(&mut self, periods: f64) {
        let widened = (self.deviation * self.deviation + periods * (SCALE * self.volatility).powi(2)).sqrt();
        self.deviation = widened.min(Self::NEWCOMER.deviation.max(self.deviation));
    }
}

/// Glickman's g: the less is known of an opponent, the less a lead over it means.
fn discount(deviation: f64) -> f64 {
    1.0 / (1.0 + 3.0 * (deviation / SCALE / PI).powi(2)).sqrt()
}

/// Glickman's E.
pub(super) fn expected_score(lead: f64, deviation: f64) -> f64 {
    logistic(discount(deviation) * lead / SCALE)
}

pub(super) struct Update {
    pub estimate: Estimate,
    /// Glickman's formulas would have gone further.
    pub is_bounded: bool,
}

/// What the games of a rating period say of a player.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Evidence {
    /// The inverse of Glickman's v.
    information: f64,
    /// How much more the player scored than was expected, with each game discounted.
    surprise: f64,
    games: f64,
    /// The totals of what the player scored, and of what was expected of it.
    scored: f64,
    expected: f64,
}

impl Evidence {
    pub fn has_games(&self) -> bool {
        self.games > 0.0
    }

    pub fn add(&mut self, lead: f64, opponent_deviation: f64, score: f64) {
        let weight = discount(opponent_deviation);
        let expected = expected_score(lead, opponent_deviation);
        self.information += weight * weight * expected * (1.0 - expected);
        self.surprise += weight * (score - expected);
        self.games += 1.0;
        self.scored += score;
        self.expected += expected;
    }

    /// How many points lie between the odds that were expected and those that came about.
    fn points_off(&self) -> f64 {
        let log_odds =
            |score: f64| libm::log(score.max(LEAST_INFORMATION) / (self.games - score).max(LEAST_INFORMATION));
        // Half a game keeps a perfect score from being infinitely far off.
        let scored = (self.scored + 0.5) * self.games / (self.games + 1.0);
        SCALE * (log_odds(scored) - log_odds(self.expected)).abs()
    }

    /// The player at the end of the period. `tau` limits how fast its volatility can change.
    pub fn apply(&self, before: Estimate, tau: f64, highest_volatility: f64) -> Update {
        let old_variance = (before.deviation / SCALE).powi(2);
        let free_volatility = if self.has_games() {
            self.next_volatility(old_variance, before.volatility, tau)
        } else {
            before.volatility
        };
        let volatility = free_volatility.min(highest_volatility);
        let variance = 1.0 / (1.0 / (old_variance + volatility * volatility) + self.information);
        let free_move = SCALE * variance * self.surprise;
        let mut longest_move = LONGEST_MOVE.max(MOST_DEVIATIONS_MOVED * before.deviation);
        // Two players who each close the whole gap swap places for ever, so a runaway player closes half of it.
        if free_volatility > volatility {
            longest_move = longest_move.min(self.points_off() / 2.0);
        }
        let rating = before.rating + free_move.clamp(-longest_move, longest_move);
        Update {
            estimate: Estimate { rating, deviation: SCALE * variance.sqrt(), volatility },
            is_bounded: free_volatility > volatility || free_move.abs() > longest_move,
        }
    }

    /// Glickman's step 5, in his letters. The root of `f` is the logarithm of the new volatility squared.
    fn next_volatility(&self, phi_squared: f64, volatility: f64, tau: f64) -> f64 {
        let v = 1.0 / self.information.max(LEAST_INFORMATION);
        let delta_squared = (v * self.surprise).powi(2);
        let start = libm::log(volatility * volatility);
        let f = |x: f64| {
            let exp_x = libm::exp(x);
            let fit = exp_x * (delta_squared - phi_squared - v - exp_x) / (2.0 * (phi_squared + v + exp_x).powi(2));
            fit - (x - start) / (tau * tau)
        };
        let other_end = if delta_squared > phi_squared + v {
            libm::log(delta_squared - phi_squared - v)
        } else {
            let mut lower_ends = (1..=MOST_BRACKET_STEPS).map(|steps| start - f64::from(steps) * tau);
            lower_ends.find(|&x| f(x) >= 0.0).unwrap_or(start)
        };
        let root = illinois_root(f, start, other_end);
        libm::exp(root / 2.0)
    }
}

/// The root of `f` between two ends, by false position. An end that stays has its value halved, so that it moves soon.
fn illinois_root(f: impl Fn(f64) -> f64, mut kept: f64, mut latest: f64) -> f64 {
    let mut at_kept = f(kept);
    let mut at_latest = f(latest);
    for _ in 0..MOST_ROOT_STEPS {
        if (latest - kept).abs() <= ROOT_TOLERANCE || at_kept == at_latest {
            break;
        }
        let next = kept + (kept - latest) * at_kept / (at_latest - at_kept);
        let at_next = f(next);
        if at_next * at_latest <= 0.0 {
            kept = latest;
            at_kept = at_latest;
        } else {
            at_kept /= 2.0;
        }
        latest = next;
        at_latest = at_next;
    }
    kept
}
