//! Where a residual should be.

/// A residual costs nothing inside its band, and the square of its weighted distance outside.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub low: f64,
    pub high: f64,
    pub weight: f64,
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
}
