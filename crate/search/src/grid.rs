//! The values that one variable can take.

use crate::Random;

/// Evenly spaced values. They are counted in a decimal unit, so that three steps of 0.1 give exactly 0.3.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    /// The first value and the step, in units.
    first: f64,
    stride: f64,
    /// How many units make 1.
    per_one: f64,
    /// The number of steps from the first value to the last.
    steps: f64,
}

/// Differences of decimals are not exact.
const SLACK: f64 = 1e-7;
const MOST_DECIMALS: u32 = 9;
/// The relative error that a decimal may have once it is scaled to a whole number.
const DECIMAL_ERROR: f64 = 1e-13;

impl Grid {
    /// Steps count from `min`. Needs `min <= max` and `step > 0`.
    pub fn new(min: f64, max: f64, step: f64) -> Self {
        let is_whole = |value: f64| (value - value.round_ties_even()).abs() <= DECIMAL_ERROR * value.abs();
        let per_one = (0..=MOST_DECIMALS)
            .map(|places| f64::from(10_u32.pow(places)))
            .find(|unit| is_whole(min * unit) && is_whole(step * unit));
        let steps = ((max - min) / step + SLACK).floor();
        match per_one {
            Some(per_one) => Self {
                first: (min * per_one).round_ties_even(),
                stride: (step * per_one).round_ties_even(),
                per_one,
                steps,
            },
            None => Self { first: min, stride: step, per_one: 1.0, steps },
        }
    }

    pub fn single(value: f64) -> Self {
        Self { first: value, stride: 1.0, per_one: 1.0, steps: 0.0 }
    }

    pub fn min(&self) -> f64 {
        self.first / self.per_one
    }

    pub fn max(&self) -> f64 {
        self.at(self.steps)
    }

    pub fn step(&self) -> f64 {
        self.stride / self.per_one
    }

    pub fn steps(&self) -> f64 {
        self.steps
    }

    pub fn span(&self) -> f64 {
        self.steps * self.step()
    }

    pub fn is_single(&self) -> bool {
        self.steps == 0.0
    }

    /// The value at a whole position, or at the nearer end. NaN gives the first value, so that it never enters a point.
    pub fn at(&self, position: f64) -> f64 {
        let position = if position.is_nan() { 0.0 } else { position.clamp(0.0, self.steps) };
        (self.first + position * self.stride) / self.per_one
    }

    fn position(&self, value: f64) -> f64 {
        (value * self.per_one - self.first) / self.stride
    }

    pub fn nearest(&self, value: f64) -> f64 {
        self.at(self.position(value).round_ties_even())
    }

    /// The first value from `value` up, or the last of all.
    pub fn ceil(&self, value: f64) -> f64 {
        self.at((self.position(value) - SLACK).ceil())
    }

    /// The first value from `value` down, or the first of all.
    pub fn floor(&self, value: f64) -> f64 {
        self.at((self.position(value) + SLACK).floor())
    }

    pub fn shift(&self, value: f64, steps: f64) -> f64 {
        self.at((self.position(value) + steps).round_ties_even())
    }

    pub fn random(&self, random: &mut Random) -> f64 {
        self.at((random.unit() * (self.steps + 1.0)).floor())
    }

    /// The values within `low..=high`, if there are any.
    pub fn within(&self, low: f64, high: f64) -> Option<Self> {
        let from = (self.position(low) - SLACK).ceil().max(0.0);
        let to = (self.position(high) + SLACK).floor().min(self.steps);
        (from <= to).then_some(Self { first: self.first + from * self.stride, steps: to - from, ..*self })
    }
}
