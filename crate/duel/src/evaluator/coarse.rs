//! Health counted in a coarser unit than the fight's own, and how wrong that can make a chance.
//!
//! A damage that lies between two multiples of the unit is shared between them, which keeps its mean. Sharing adds
//! variance, so the rolls are first drawn towards their mean by as much. A cell then stands for all the health within
//! half a unit of it.

use super::precision::Forecast;
use crate::combat::{Blow, Outcome};

/// How many rolls of a wide range are sampled for each cell that it covers, and the fewest and the most in all.
const ROLLS_PER_CELL: f64 = 8.0;
const FEWEST_ROLLS: f64 = 256.0;
const MOST_ROLLS: f64 = 65_536.0;
/// What sharing adds to the variance of a blow, in squared units.
const VARIANCE_OF_SHARING: f64 = 1.0 / 6.0;

// The parts of the doubt, in cells. The tests hold them against exact odds.
/// Three deviations of the noise of one shared blow. Dice that are wider than a cell smooth it away.
const DOUBT_OF_SHARING: f64 = 1.5;
/// The ends of a range are corners, which a cell rounds off. They fade as blows add up.
const DOUBT_OF_CORNERS: f64 = 0.5;
/// The fallen part of the last cell heals with the rest, and cells that heal up to the cap lie off it.
const DOUBT_OF_HEALING: f64 = 0.4;
const LEAST_DOUBT: f64 = 0.04;

/// Replaces `outcomes` with those of a blow, spaced by multiples of `unit`, from the least up.
pub(super) fn list_outcomes(blow: &Blow, unit: i64, outcomes: &mut Vec<Outcome>) {
    let action = blow.action;
    let damages = |roll| {
        [false, true]
            .into_iter()
            .filter(|&is_crit| blow.chance_to_land(is_crit) > 0.0)
            .map(move |is_crit| blow.damage(roll, is_crit))
    };
    let lightest = damages(0).min().unwrap_or(0);
    let heaviest = damages(action.roll_count() - 1).max().unwrap_or(0);
    let cells = (heaviest - lightest) as f64 / unit as f64;
    let most_rolls = ((ROLLS_PER_CELL * cells).clamp(FEWEST_ROLLS, MOST_ROLLS) as u32).next_multiple_of(2);
    let least = if blow.accuracy < 1.0 { 0 } else { lightest };

    outcomes.clear();
    if blow.accuracy < 1.0 {
        outcomes.push(Outcome { damage: 0, chance: 1.0 - blow.accuracy });
    }
    for is_crit in [false, true] {
        let landings: Vec<Outcome> = blow.landings(is_crit, most_rolls).collect();
        share_between_cells(&landings, least, unit, outcomes);
    }
    outcomes.sort_by_key(|outcome| outcome.damage);
    outcomes.dedup_by(|later, earlier| {
        let is_same = later.damage == earlier.damage;
        if is_same {
            earlier.chance += later.chance;
        }
        is_same
    });
}

/// `landings` rise, and cells count from the damage `least`.
fn share_between_cells(landings: &[Outcome], least: i64, unit: i64, shared: &mut Vec<Outcome>) {
    let position = |outcome: &Outcome| (outcome.damage - least) as f64 / unit as f64;
    let total: f64 = landings.iter().map(|outcome| outcome.chance).sum();
    let average = |figure: &dyn Fn(f64) -> f64| {
        landings.iter().map(|outcome| outcome.chance * figure(position(outcome))).sum::<f64>() / total
    };
    let mean = average(&|position| position);
    let variance = average(&|position| (position - mean).powi(2));
    let spread_kept = (1.0 - VARIANCE_OF_SHARING / variance).max(0.0).sqrt();
    let first = shared.len();
    for outcome in landings {
        let position = mean + (position(outcome) - mean) * spread_kept;
        let cell = position.floor();
        let upper_share = position - cell;
        let damage = least + cell as i64 * unit;
        for (damage, share) in [(damage, 1.0 - upper_share), (damage + unit, upper_share)] {
            let chance = outcome.chance * share;
            match shared[first..].iter_mut().rev().take(2).find(|known| known.damage == damage) {
                Some(known) => known.chance += chance,
                None if chance > 0.0 => shared.push(Outcome { damage, chance }),
                None => {}
            }
        }
    }
}

/// In cells: a health this near to 0 may lie on the wrong side of it.
pub(super) fn doubt(forecast: &Forecast, unit: i64, heals: bool) -> f64 {
    let unit = unit as f64;
    let lumpiness = (unit / forecast.roll_width).min(1.0).powi(3);
    let of_sharing = DOUBT_OF_SHARING * forecast.blows.sqrt() * lumpiness;
    let of_corners = DOUBT_OF_CORNERS / forecast.blows.max(1.0);
    let of_spacing = (forecast.roll_spacing - 1.0).min(forecast.roll_width) / unit;
    let of_healing = if heals { DOUBT_OF_HEALING } else { 0.0 };
    LEAST_DOUBT + of_sharing + of_corners + of_spacing + of_healing
}
