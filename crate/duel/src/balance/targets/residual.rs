//! A pair's figures and bands, on scales where they are roughly linear in the stats.

use duelab_search::{Band, Owners};

use crate::goal::{BEST_TRADE, Figures};
use crate::{Interval, Measure};

/// In percent. It keeps the logit of a certain win finite.
const WIN_RATE_PADDING: f64 = 0.5;
const LEAST_POSITIVE: f64 = 1e-6;
/// How much the health left adds to a win rate of 0 or 100, and how sharply that fades towards 50.
const LOPSIDED_WEIGHT: f64 = 6.0;
const LOPSIDED_POWER: i32 = 8;
/// How much the health left adds to a certain timeout.
const STALEMATE_WEIGHT: f64 = 2.0;
/// Overheal counts up to this many times the starting health.
const MOST_HEALTH: f64 = 2.0;

/// How the band of a measure is fitted. Widths are half widths, on the measure's stretched scale.
struct Tuning {
    /// A band weighs the inverse of its width, but counts as no narrower and no wider than these.
    narrowest: f64,
    widest: f64,
    /// The fit aims this share of the width inside the band, so that a fit that is nearly there is there.
    inset: f64,
    weight: f64,
}

impl Tuning {
    fn of(measure: Measure) -> Self {
        match measure {
            Measure::WinRate | Measure::AnyFalls => Self { narrowest: 0.04, widest: 0.5, inset: 0.2, weight: 1.0 },
            Measure::Duration => Self { narrowest: 0.1, widest: 0.7, inset: 0.05, weight: 10.0 },
            Measure::HpEdge => Self { narrowest: 0.02, widest: 0.15, inset: 0.2, weight: 1.0 },
            Measure::Trade => Self { narrowest: 0.02, widest: 0.4, inset: 0.2, weight: 1.0 },
            Measure::Timeout => Self { narrowest: 0.05, widest: 0.05, inset: 0.2, weight: 0.3 },
        }
    }
}

fn stretch(measure: Measure, value: f64) -> f64 {
    match measure {
        Measure::WinRate | Measure::AnyFalls => {
            libm::log((value + WIN_RATE_PADDING) / (100.0 + WIN_RATE_PADDING - value))
        }
        Measure::Duration | Measure::Trade => libm::log(value.max(LEAST_POSITIVE)),
        Measure::HpEdge | Measure::Timeout => value,
    }
}

/// The least and the most that a measure can be.
fn extremes(measure: Measure) -> Interval {
    match measure {
        Measure::WinRate | Measure::AnyFalls => Interval(0.0, 100.0),
        Measure::Duration | Measure::Timeout => Interval(0.0, f64::INFINITY),
        Measure::HpEdge => Interval(f64::NEG_INFINITY, f64::INFINITY),
        Measure::Trade => Interval(1.0 / BEST_TRADE, BEST_TRADE),
    }
}

pub(super) fn residual(measure: Measure, Interval(low, high): Interval, figures: &Figures) -> f64 {
    let value = figures.get(measure);
    // A pair that always ends the same way has a flat figure, so the health left shows which way to go.
    let slope = match measure {
        Measure::WinRate | Measure::AnyFalls => {
            let lopsidedness = (value / 50.0 - 1.0).powi(LOPSIDED_POWER);
            // Inside the band, the figure alone counts.
            let share_beyond =
                if value > high { (value - high) / (100.0 - high) } else { ((low - value) / low).max(0.0) };
            let share_lost = 1.0 - figures.share_kept.a;
            let lead = match measure {
                Measure::WinRate => figures.hp_edge(),
                _ if value > high => share_lost + figures.share_kept.b,
                _ => share_lost - 1.0,
            };
            LOPSIDED_WEIGHT * lopsidedness * share_beyond * lead.clamp(-MOST_HEALTH, MOST_HEALTH)
        }
        Measure::Timeout => {
            let weaker_health = figures.share_kept.a.min(figures.share_kept.b);
            STALEMATE_WEIGHT * (value - high).max(0.0) * weaker_health.min(MOST_HEALTH)
        }
        Measure::Duration | Measure::HpEdge | Measure::Trade => 0.0,
    };
    stretch(measure, value) + slope
}

/// An end that the measure can't pass is left open.
pub(super) fn band(measure: Measure, Interval(low, high): Interval, owners: Owners) -> Band {
    let Tuning { narrowest, widest, inset, weight } = Tuning::of(measure);
    let Interval(least, most) = extremes(measure);
    let low = if low <= least { f64::NEG_INFINITY } else { stretch(measure, low) };
    let high = if high >= most { f64::INFINITY } else { stretch(measure, high) };
    let width = ((high - low) / 2.0).min(widest);
    let weight = weight / width.max(narrowest);
    Band {
        low: low + inset * width,
        high: high - inset * width,
        weight,
        slack: inset * width * weight,
        stake: 1.0,
        owners,
    }
}
