//! Values with their chances.

use crate::arithmetic::snap;
use crate::code::Fallible;
use crate::histogram::Histogram;
use crate::meter::Meter;

/// No step of a formula may have more different values than this.
pub const MAX_OUTCOMES: usize = 500_000;
/// A finished list gives back its spare room past this, so that its length says what memory it takes.
const MOST_SPARE_ROOM: usize = 4096;
const TAIL: f64 = 1e-15;
/// Two ways to one value, such as `0.1 * 3` and `0.3`, differ by less than this share of it.
const SAME_VALUE: f64 = 1e-14;
const WORK_OF_AN_OUTCOME: f64 = 8.0;
const WORK_OF_A_COMPARISON: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub value: f64,
    /// A fraction, from 0 to 1.
    pub chance: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Distribution {
    /// By rising value, each value once. A tail whose whole chance is under 1e-15 is dropped.
    pub outcomes: Vec<Outcome>,
    /// About how many nanoseconds it took. It is a count, which is the same on every machine.
    pub work: f64,
}

impl Distribution {
    pub(crate) fn new(mut outcomes: Vec<Outcome>, work: f64) -> Self {
        for outcome in &mut outcomes {
            outcome.value = snap(outcome.value);
        }
        merge_neighbours(&mut outcomes);
        outcomes.truncate(outcomes.len() - length_of_tail(outcomes.iter().rev()));
        outcomes.drain(..length_of_tail(outcomes.iter()));
        // Rounding must not leave what is certain a little above or below 1.
        let total: f64 = outcomes.iter().map(|outcome| outcome.chance).sum();
        for outcome in outcomes.iter_mut().filter(|outcome| outcome.chance > 0.5) {
            outcome.chance /= total;
        }
        Self { outcomes, work }
    }

    pub fn mean(&self) -> f64 {
        let mean: f64 = self.outcomes.iter().map(|outcome| outcome.value * outcome.chance).sum();
        mean.clamp(f64::MIN, f64::MAX)
    }

    /// The standard deviation.
    pub fn deviation(&self) -> f64 {
        // Values are scaled down first, since the square of a finite value may not be finite.
        let scale = self.outcomes.iter().fold(1.0, |scale, outcome| outcome.value.abs().max(scale));
        let mean = self.mean() / scale;
        let share_of_variance = |outcome: &Outcome| {
            let distance = outcome.value / scale - mean;
            distance * distance * outcome.chance
        };
        self.outcomes.iter().map(share_of_variance).sum::<f64>().sqrt().min(1.0) * scale
    }
}

fn length_of_tail<'a>(mut outcomes: impl Iterator<Item = &'a Outcome>) -> usize {
    let mut chance = 0.0;
    let ends_the_tail = |outcome: &Outcome| {
        chance += outcome.chance;
        chance >= TAIL
    };
    outcomes.position(ends_the_tail).unwrap_or(0)
}

fn merge_neighbours(outcomes: &mut Vec<Outcome>) {
    outcomes.dedup_by(|next, kept| {
        let is_same = next.value - kept.value <= (SAME_VALUE * kept.value.abs()).min(1e-9);
        if is_same {
            kept.chance += next.chance;
        }
        is_same
    });
}

/// Gathers outcomes in any order and with repeats.
#[derive(Default)]
pub struct Tally {
    outcomes: Vec<Outcome>,
}

impl Tally {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { outcomes: Vec::with_capacity(capacity.min(MAX_OUTCOMES)) }
    }

    pub fn reserve(&mut self, more: usize) {
        self.outcomes.reserve(more.min(MAX_OUTCOMES));
    }

    #[inline]
    pub fn add(&mut self, value: f64, chance: f64, meter: &mut Meter) -> Fallible<()> {
        if chance > 0.0 {
            self.outcomes.push(Outcome { value, chance });
        }
        if self.outcomes.len() == 2 * MAX_OUTCOMES {
            self.merge(meter)?;
        }
        meter.pay(WORK_OF_AN_OUTCOME)
    }

    pub fn add_all(&mut self, outcomes: &[Outcome], weight: f64, meter: &mut Meter) -> Fallible<()> {
        outcomes.iter().try_for_each(|outcome| self.add(outcome.value, weight * outcome.chance, meter))
    }

    /// By rising value, each value once.
    pub fn finish(mut self, meter: &mut Meter) -> Fallible<Vec<Outcome>> {
        self.merge(meter)?;
        if self.outcomes.capacity() - self.outcomes.len() > MOST_SPARE_ROOM {
            self.outcomes.shrink_to_fit();
        }
        Ok(self.outcomes)
    }

    /// How many outcomes it has room for.
    pub fn capacity(&self) -> usize {
        self.outcomes.capacity()
    }

    fn merge(&mut self, meter: &mut Meter) -> Fallible<()> {
        if self.outcomes.is_sorted_by(|first, second| first.value <= second.value) {
            merge_neighbours(&mut self.outcomes);
        } else if let Some(histogram) = Histogram::of(&self.outcomes) {
            self.outcomes.clear();
            self.outcomes.extend(histogram.outcomes());
        } else {
            meter.pay(WORK_OF_A_COMPARISON * self.outcomes.len() as f64 * f64::from(self.outcomes.len().ilog2()))?;
            self.outcomes.sort_by(|first, second| first.value.total_cmp(&second.value));
            merge_neighbours(&mut self.outcomes);
        }
        if self.outcomes.len() > MAX_OUTCOMES { Err(meter.refusal()) } else { Ok(()) }
    }
}
