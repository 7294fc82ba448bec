//! When health is counted exactly, and how coarsely it is counted otherwise.

use super::MOST_WORK;
use crate::combat::{Blow, Duel};
use crate::side::Side;

/// In multiplications: what the fighters of all the duels of a roster may take together, and the least that one gets.
const WORK_OF_ROSTER: f64 = 2e9;
const LEAST_EXACT_WORK: f64 = 1e5;
/// A range that running sums can't take costs the square of its numbers, so it stays exact for less long.
const MOST_WORK_OF_WIDE_RANGE: f64 = 4e6;
const MOST_TAPS_OF_NARROW_RANGE: usize = 40;
/// What a cell costs in each blow beyond its taps, in multiplications.
const WORK_PER_CELL: f64 = 4.0;
/// How many deviations a distribution spans before its tails are dropped.
const DEVIATIONS_SPANNED: f64 = 16.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Precision {
    /// The multiplications up to which one fighter's fate is worked out exactly.
    exact_work: f64,
    /// A coarse unit goes this many times into the width of a roll, and at least this many times into the health.
    cells_per_roll: f64,
    fewest_cells: f64,
    /// A unit is made coarser still where a distribution would have more cells than this.
    most_cells: f64,
}

impl Precision {
    /// For the trials of a search.
    pub const ESTIMATE: Self = Self { exact_work: 0.0, cells_per_roll: 4.0, fewest_cells: 48.0, most_cells: 2048.0 };
    pub fn exact_work(&self) -> f64 {
        self.exact_work
    }

    /// For an answer that can't be exact.
    pub const COARSE: Self = Self { exact_work: 0.0, cells_per_roll: 8.0, fewest_cells: 256.0, most_cells: 32_768.0 };

    /// For the answers about a roster with this many pairs.
    pub fn among(pairs: usize) -> Self {
        let share = WORK_OF_ROSTER / pairs.max(1) as f64;
        Self { exact_work: share.clamp(LEAST_EXACT_WORK, MOST_WORK), ..Self::COARSE }
    }

    /// The unit in which the fate of a forecast is counted if it is not exact.
    pub fn coarse_unit(&self, forecast: &Forecast) -> i64 {
        let smooth = (forecast.roll_width / self.cells_per_roll).min(forecast.hp / self.fewest_cells);
        let unit = if smooth > forecast.roll_spacing { smooth } else { 0.0 };
        unit.max(forecast.span / self.most_cells) as i64
    }

    /// Whether blows of this many taps, on cells that are `stride` apart, are cheap enough to be exact.
    pub fn allows(&self, forecast: &Forecast, stride: i64, taps: usize) -> bool {
        let is_wide_range = forecast.has_only_ranges && taps > MOST_TAPS_OF_NARROW_RANGE;
        let most = if is_wide_range { self.exact_work.min(MOST_WORK_OF_WIDE_RANGE) } else { self.exact_work };
        forecast.work(stride, taps) <= most
    }
}

/// About what the blows of the second fighter do to the first. Amounts are in units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Forecast {
    pub hp: f64,
    /// How many blows it takes to fall.
    pub blows: f64,
    /// The deviation of the sum of those blows, as a share of its mean.
    pub luck: f64,
    /// How far the distribution of its health spreads.
    pub span: f64,
    /// The width of the narrowest roll, which is 0 for a blow without dice.
    pub roll_width: f64,
    /// The widest gap between two neighbouring rolls.
    pub roll_spacing: f64,
    /// Whether no blow rolls more than one die.
    pub has_only_ranges: bool,
}

impl Forecast {
    pub fn new(duel: Duel) -> Self {
        let hp = duel.fighters.a.hp as f64;
        let mut forecast = Self {
            hp,
            blows: 0.0,
            luck: 0.0,
            span: 0.0,
            roll_width: f64::INFINITY,
            roll_spacing: 1.0,
            has_only_ranges: true,
        };
        let mut attacks = 0.0;
        let mut total = Moments::default();
        let mut most_strikes = 0;
        for (index, action) in duel.fighters.b.actions.iter().enumerate() {
            let blow = duel.blow(Side::B, index);
            if blow.accuracy > 0.0 {
                let moments = forecast.add(&blow);
                total.mean += moments.mean;
                total.square += moments.square;
                attacks += 1.0;
                most_strikes = most_strikes.max(action.strikes);
            }
        }
        if total.mean > 0.0 {
            let mean = total.mean / attacks;
            let variance = (total.square / attacks - mean * mean).max(0.0);
            forecast.blows = (hp / mean).ceil().min(duel.rules.turns as f64 * f64::from(most_strikes));
            forecast.luck = (variance / forecast.blows.max(1.0)).sqrt() / mean;
            forecast.span = hp.min(DEVIATIONS_SPANNED * (forecast.blows * variance).sqrt());
        }
        forecast
    }

    fn add(&mut self, blow: &Blow) -> Moments {
        let mut moments = Moments::default();
        let dice = blow.action.dice.map_or(1, |dice| dice.count);
        if !blow.action.totals.values.is_empty() {
            return self.add_listed(blow);
        }
        self.has_only_ranges &= dice == 1;
        for is_crit in [false, true] {
            let chance = blow.chance_to_land(is_crit);
            if chance == 0.0 {
                continue;
            }
            let rolls = blow.action.roll_count();
            let least = blow.damage(0, is_crit) as f64;
            let most = blow.damage(rolls - 1, is_crit) as f64;
            // Several dice bunch up, and spread like one range of this width.
            let width = (most - least) / f64::from(dice).sqrt();
            let middle = (least + most) / 2.0;
            moments.mean += chance * middle;
            moments.square += chance * (middle * middle + width * width / 12.0);
            self.roll_width = self.roll_width.min(width);
            if 2.0 * chance >= blow.accuracy && rolls > 1 {
                self.roll_spacing = self.roll_spacing.max((most - least) / f64::from(rolls - 1));
            }
        }
        moments
    }

    /// The totals of an expression may have any gaps between them, so they count as lumps.
    fn add_listed(&mut self, blow: &Blow) -> Moments {
        self.has_only_ranges = false;
        self.roll_width = 0.0;
        let mut moments = Moments::default();
        for outcome in [false, true].into_iter().flat_map(|is_crit| blow.landings(is_crit, u32::MAX)) {
            moments.mean += outcome.chance * outcome.damage as f64;
            moments.square += outcome.chance * (outcome.damage as f64).powi(2);
        }
        moments
    }

    /// In multiplications.
    pub fn work(&self, stride: i64, taps: usize) -> f64 {
        self.blows * self.span / stride as f64 * (WORK_PER_CELL + taps as f64)
    }
}

/// The mean of a damage, and the mean of its square.
#[derive(Clone, Copy, Default)]
struct Moments {
    mean: f64,
    square: f64,
}
