//! What a result does to a normal belief about the gap between two performances: TrueSkill's v and w.
//!
//! A win cuts off the gaps below the draw margin, and a draw those outside it. Both are worked out from Mills' ratio,
//! by a continued fraction in the tail, so that no upset divides zero by zero.

use crate::curves::{normal_below, normal_density};

/// Below this, the continued fraction is more exact than a ratio of two tiny numbers.
const TAIL: f64 = -5.0;
const FRACTION_TERMS: u32 = 40;

pub(super) struct Truncation {
    /// TrueSkill's v: how far the mean moves, in standard deviations.
    pub shift: f64,
    /// TrueSkill's w: the share of the variance that goes.
    pub shrink: f64,
}

struct Hazard {
    /// The normal density at `x`, over the chance of being below `x`.
    rate: f64,
    /// The rate plus `x`. In the tail these nearly cancel, so their sum is worked out first.
    excess: f64,
}

fn hazard(x: f64) -> Hazard {
    if x < TAIL {
        let excess = (1..=FRACTION_TERMS).rev().fold(0.0, |rest, term| f64::from(term) / (rest - x));
        return Hazard { rate: excess - x, excess };
    }
    let rate = normal_density(x) / normal_below(x);
    Hazard { rate, excess: rate + x }
}

impl Truncation {
    /// The winner's lead and the draw margin are in standard deviations.
    pub fn of_win(lead: f64, margin: f64) -> Self {
        let Hazard { rate, excess } = hazard(lead - margin);
        Self { shift: rate, shrink: rate * excess }
    }

    pub fn of_draw(lead: f64, margin: f64) -> Self {
        let low = -margin - lead.abs();
        let high = margin - lead.abs();
        // Both are divided by the density at `high`, which may itself be too small to hold.
        let density_at_low = libm::exp(-2.0 * margin * lead.abs());
        let chance = 1.0 / hazard(high).rate - density_at_low / hazard(low).rate;
        if chance > 0.0 {
            // Whatever the rounding, the mean stays within the margin, and the variance below the margin's square.
            let shift = ((density_at_low - 1.0) / chance).max(low).min(high);
            let shrink = shift * shift + (high - density_at_low * low) / chance;
            Self { shift: shift * lead.signum(), shrink: shrink.max(1.0 - margin * margin) }
        } else {
            // The margin is lost in the rounding, so a draw means that the two performances were equal.
            Self { shift: -lead, shrink: 1.0 }
        }
    }
}
