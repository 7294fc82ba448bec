//! A symmetric matrix whose cells lie near its diagonal, and the diagonal of its inverse.
//!
//! It is factored as L D Lᵀ, which stays within the band. Takahashi's equations then give the cells of the inverse
//! within the band, from the last column back, without those outside it.

use duelab_search::Meter;

use crate::fit::{add_scaled, add_scaled_and_dot, dot};

/// Rounding may leave a pivot at or below zero.
const LEAST_PIVOT: f64 = 1e-12;

/// Each column is kept from the diagonal down, and ends no higher than the one before it.
pub(super) struct Band {
    pub columns: Vec<Vec<f64>>,
}

pub(super) struct Inverse {
    pub diagonal: Vec<f64>,
    pub row_sums: Vec<f64>,
}

impl Band {
    pub async fn invert(mut self, meter: &Meter) -> Inverse {
        self.factor(meter).await;
        let row_sums = self.solve_for_ones();
        self.invert_factors(meter).await;
        Inverse { diagonal: self.columns.iter().map(|column| column[0]).collect(), row_sums }
    }

    /// Leaves D on the diagonal and L under it.
    async fn factor(&mut self, meter: &Meter) {
        for index in 0..self.columns.len() {
            let (done, later) = self.columns.split_at_mut(index + 1);
            let (pivot, below) = done[index].split_first_mut().expect("a column has its diagonal");
            *pivot = pivot.max(LEAST_PIVOT);
            for (offset, next) in later[..below.len()].iter_mut().enumerate() {
                if below[offset] != 0.0 {
                    add_scaled(next, -below[offset] / *pivot, &below[offset..]);
                }
            }
            below.iter_mut().for_each(|cell| *cell /= *pivot);
            meter.work(below.len().pow(2) as f64 / 4.0).await;
        }
    }

    fn solve_for_ones(&self) -> Vec<f64> {
        let mut answer = vec![1.0; self.columns.len()];
        for (index, column) in self.columns.iter().enumerate() {
            let own = answer[index];
            add_scaled(&mut answer[index + 1..], -own, &column[1..]);
        }
        for (index, column) in self.columns.iter().enumerate().rev() {
            answer[index] = answer[index] / column[0] - dot(&column[1..], &answer[index + 1..]);
        }
        answer
    }

    /// Puts the cells of the inverse in the place of the factors.
    async fn invert_factors(&mut self, meter: &Meter) {
        for index in (0..self.columns.len()).rev() {
            let (before, inverted) = self.columns.split_at_mut(index + 1);
            let column = &before[index];
            let factors = &column[1..];
            let mut below = vec![0.0; factors.len()];
            for (offset, next) in inverted[..factors.len()].iter().enumerate() {
                let under = offset + 1;
                let from_under =
                    add_scaled_and_dot(&mut below[under..], -factors[offset], &next[1..], &factors[under..]);
                below[offset] -= next[0] * factors[offset] + from_under;
            }
            before[index][0] = 1.0 / column[0] - dot(factors, &below);
            before[index][1..].copy_from_slice(&below);
            meter.work(below.len().pow(2) as f64 / 2.0).await;
        }
    }
}
