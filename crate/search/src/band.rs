//! Where a residual should be.

/// What a residual that misses its target adds to the strain, however near it is.
const STRAIN_OF_MISS: f64 = 0.3;
const SAFE_SLACK: f64 = 0.9;

/// A residual costs nothing inside its band, and the square of its weighted distance outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub low: f64,
    pub high: f64,
    pub weight: f64,
    /// The band lies a little inside its target, which still holds up to this weighted distance.
    pub slack: f64,
    /// How many residuals its strain counts for.
    pub stake: f64,
    pub owners: Owners,
}

/// The groups that a residual is about. Others may move it too, but less.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owners {
    /// It is about the whole, and no group is to blame for it.
    All,
    /// Any one group may be able to put it right.
    Any,
    One(usize),
    /// No other group moves it at all.
    Two(usize, usize),
}

impl Owners {
    /// Among `count` groups.
    pub(crate) fn groups(self, count: usize) -> impl Iterator<Item = usize> {
        let ranges = match self {
            Self::All => [0..0, 0..0],
            Self::Any => [0..count, 0..0],
            Self::One(group) => [group..group + 1, 0..0],
            Self::Two(first, second) => [first..first + 1, second..second + 1],
        };
        ranges.into_iter().flatten().filter(move |&group| group < count)
    }
}

impl Band {
    /// The weighted distance from the band, which is negative below it.
    #[inline]
    pub(crate) fn excess(&self, value: f64) -> f64 {
        let distance = if value < self.low {
            value - self.low
        } else if value > self.high {
            value - self.high
        } else {
            0.0
        };
        distance * self.weight
    }

    #[inline]
    pub fn loss(&self, value: f64) -> f64 {
        let excess = self.excess(value);
        excess * excess
    }

    pub fn total_loss(bands: &[Self], residuals: &[f64]) -> f64 {
        bands.iter().zip(residuals).map(|(band, &residual)| band.loss(residual)).sum()
    }

    #[inline]
    pub(crate) fn is_missed(&self, value: f64) -> bool {
        self.excess(value).abs() > self.slack
    }

    /// The loss near the band, but growing ever more slowly, so that one hopeless residual can't outweigh the others.
    #[inline]
    pub(crate) fn strain(&self, value: f64) -> f64 {
        let excess = self.excess(value);
        if excess == 0.0 {
            return 0.0;
        }
        let of_miss = if excess.abs() > self.slack { STRAIN_OF_MISS } else { 0.0 };
        self.stake * ((1.0 + 4.0 * excess * excess).sqrt().sqrt() - 1.0 + of_miss)
    }

    pub fn total_strain(bands: &[Self], residuals: &[f64]) -> f64 {
        bands.iter().zip(residuals).map(|(band, &residual)| band.strain(residual)).sum()
    }

    /// Whether every target holds, with a little to spare for the error of an estimate.
    pub(crate) fn all_hold(bands: &[Self], residuals: &[f64]) -> bool {
        bands.iter().zip(residuals).all(|(band, &residual)| band.excess(residual).abs() <= SAFE_SLACK * band.slack)
    }
}
