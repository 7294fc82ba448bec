//! What each action of an attacker does to a distribution of health.

use std::ops::Range;

use super::coarse;
use super::precision::{Forecast, Precision};
use super::simd::{Real, Tap};
use crate::combat::{Duel, Fighter, Outcome};
use crate::side::Side;

/// The most cells that a distribution may have.
pub(super) const WIDEST: i64 = 4_000_000;
/// A range with more sides than this is never listed roll by roll.
const MOST_EXACT_ROLLS: u32 = 200_000;
/// What running sums leave of a range, at best.
const FEWEST_TAPS: usize = 2;
/// Running sums are looked for where they can save this many multiplications, and up to this period.
const LEAST_WORK_FOR_SUMS: f64 = 2e5;
const LONGEST_PERIOD: i64 = 32;
/// A running sum costs about as much as this many taps.
const TAPS_PER_SUM: usize = 12;
/// Two chances that differ by this share of their size differ only by rounding.
const SAME_CHANCE: f64 = 1e-13;

#[derive(Clone)]
pub(super) struct Kernel {
    pub least_damage: i64,
    /// How many cells further the heaviest blow goes.
    pub reach: usize,
    /// Where its taps are among all the taps.
    pub taps: Range<usize>,
    /// With a period, each tap is a chance less the one that many cells before it, and a running sum restores them.
    /// The chances of a range repeat, so that few taps are left.
    pub period: Option<usize>,
}

/// They are of the blows that the side seated first takes.
#[derive(Clone, Default)]
pub(super) struct Kernels<T> {
    /// One for each action of the attacker.
    pub list: Vec<Kernel>,
    pub taps: Vec<Tap<T>>,
    /// The health between two cells.
    pub stride: i64,
    /// Where the stride is a coarse unit: a health this many cells from 0 may lie on the wrong side of it.
    pub doubt: Option<f64>,
}

impl<T: Real> Kernels<T> {
    /// `outcomes` is room to work in, with a list for each action of the attacker.
    pub fn make(&mut self, duel: Duel, precision: &Precision, outcomes: &mut [Vec<Outcome>]) {
        let forecast = Forecast::new(duel);
        let unit = precision.coarse_unit(&forecast).max(1);
        let most_rolls = duel.fighters.b.actions.iter().map(|action| action.roll_count()).max().unwrap_or(1);
        // Rolls that are far apart, as after a product of round numbers, are exact on a wide stride.
        let may_be_sparse = forecast.roll_width == 0.0 || unit as f64 <= forecast.roll_spacing;
        let may_be_cheap = precision.allows(&forecast, forecast.roll_spacing as i64, FEWEST_TAPS);
        if most_rolls <= MOST_EXACT_ROLLS && (may_be_sparse || may_be_cheap) {
            self.make_exact(duel, &forecast, outcomes);
            let most_taps = self.list.iter().map(|kernel| kernel.taps.len()).max().unwrap_or(0);
            if unit <= self.stride || precision.allows(&forecast, self.stride, most_taps) {
                return;
            }
        }
        self.start(unit, Some(coarse::doubt(&forecast, unit, duel.fighters.a.heal_stride() > 0)));
        for (action, outcomes) in outcomes.iter_mut().enumerate() {
            coarse::list_outcomes(&duel.blow(Side::B, action), unit, outcomes);
            self.add(outcomes, None);
        }
    }

    fn make_exact(&mut self, duel: Duel, forecast: &Forecast, outcomes: &mut [Vec<Outcome>]) {
        for (action, outcomes) in outcomes.iter_mut().enumerate() {
            duel.blow(Side::B, action).list_outcomes(outcomes);
        }
        self.start(widest_stride(duel, outcomes), None);
        for outcomes in outcomes {
            let is_dear = T::TAKES_RUNNING_SUMS && forecast.work(self.stride, outcomes.len()) > LEAST_WORK_FOR_SUMS;
            let differences = is_dear.then(|| Differences::fewest(outcomes, self.stride)).flatten();
            self.add(outcomes, differences);
        }
    }

    fn start(&mut self, stride: i64, doubt: Option<f64>) {
        self.stride = stride;
        self.doubt = doubt;
        self.list.clear();
        self.taps.clear();
    }

    fn add(&mut self, outcomes: &[Outcome], differences: Option<Differences>) {
        let least_damage = outcomes[0].damage;
        let stride = self.stride;
        let shift = |outcome: &Outcome| in_strides(outcome.damage - least_damage, stride).min(WIDEST + 1) as usize;
        let first_tap = self.taps.len();
        let terms = differences.as_ref().map_or(outcomes, |differences| &differences.terms);
        self.taps.extend(terms.iter().map(|term| Tap { shift: shift(term), chance: T::of(term.chance) }));
        self.list.push(Kernel {
            least_damage,
            reach: shift(&outcomes[outcomes.len() - 1]),
            taps: first_tap..self.taps.len(),
            period: differences.map(|differences| differences.period),
        });
    }
}

/// Each outcome's chance, less that of the outcome `period` cells lighter, where the two differ.
struct Differences {
    period: usize,
    terms: Vec<Outcome>,
}

impl Differences {
    /// Those of the period that leaves the fewest, if they are worth a running sum.
    fn fewest(outcomes: &[Outcome], stride: i64) -> Option<Self> {
        let mut fewest = None;
        let mut limit = outcomes.len().saturating_sub(TAPS_PER_SUM);
        for period in 1..=LONGEST_PERIOD {
            if let Some(terms) = differences(outcomes, period * stride, limit) {
                limit = terms.len();
                fewest = Some(Self { period: period as usize, terms });
            }
        }
        fewest
    }
}

/// It gives up unless they are fewer than `limit`.
fn differences(outcomes: &[Outcome], gap: i64, limit: usize) -> Option<Vec<Outcome>> {
    let mut terms = Vec::new();
    let mut added = outcomes.iter().copied().peekable();
    let mut removed = outcomes.iter().map(|outcome| Outcome { damage: outcome.damage + gap, ..*outcome }).peekable();
    while let Some(next_removed) = removed.peek() {
        let damage = added.peek().map_or(next_removed.damage, |next| next.damage.min(next_removed.damage));
        let plus = added.next_if(|outcome| outcome.damage == damage).map_or(0.0, |outcome| outcome.chance);
        let minus = removed.next_if(|outcome| outcome.damage == damage).map_or(0.0, |outcome| outcome.chance);
        if (plus - minus).abs() > SAME_CHANCE * plus {
            terms.push(Outcome { damage, chance: plus - minus });
        }
        if terms.len() >= limit {
            return None;
        }
    }
    Some(terms)
}

/// The widest spacing on which every health that the first fighter can have still falls.
fn widest_stride(duel: Duel, outcomes: &[Vec<Outcome>]) -> i64 {
    let heals = duel.fighters.a.heal_stride();
    // Healing up to a cap merges cells, so then every amount has to fall on the stride, not only their differences.
    let is_capped = !duel.rules.overheal && heals > 0;
    let mut stride = if is_capped { heals } else { 0 };
    for outcomes in outcomes {
        let offset = if is_capped { 0 } else { outcomes[0].damage };
        for outcome in outcomes {
            stride = gcd(stride, outcome.damage - offset);
            if stride == 1 {
                return 1;
            }
        }
    }
    stride.max(1)
}

impl Fighter {
    /// The greatest amount that divides all its heals, or 0 without any.
    fn heal_stride(&self) -> i64 {
        self.actions.iter().fold(self.heal, |all, action| gcd(all, action.heal))
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// A division is slow, and the stride is nearly always 1.
#[inline(always)]
pub(super) fn in_strides(hp: i64, stride: i64) -> i64 {
    if stride <= 1 { hp } else { hp / stride }
}
