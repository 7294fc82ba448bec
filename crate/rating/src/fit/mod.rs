//! What the fits of players and of classes share: the climb to the most likely values, and arithmetic on lists.

mod newton;

use wide::f64x8;

pub(crate) use self::newton::{Surface, climb, solve};

// Wasm is built for size, which leaves loops without SIMD unless they ask for it.

#[inline]
pub(crate) fn dot(one: &[f64], other: &[f64]) -> f64 {
    let length = one.len().min(other.len());
    let (blocks, rest) = one[..length].as_chunks();
    let (other_blocks, other_rest) = other[..length].as_chunks();
    let mut sums = f64x8::ZERO;
    for (&block, &other_block) in blocks.iter().zip(other_blocks) {
        sums += f64x8::from_array(block) * f64x8::from_array(other_block);
    }
    sums.to_array().iter().sum::<f64>() + rest.iter().zip(other_rest).map(|(one, other)| one * other).sum::<f64>()
}

/// Adds `factor` times `values` to `totals`.
#[inline]
pub(crate) fn add_scaled(totals: &mut [f64], factor: f64, values: &[f64]) {
    let length = totals.len().min(values.len());
    let (total_blocks, total_rest) = totals[..length].as_chunks_mut();
    let (blocks, rest) = values[..length].as_chunks();
    for (total, &block) in total_blocks.iter_mut().zip(blocks) {
        *total = (f64x8::from_array(*total) + f64x8::splat(factor) * f64x8::from_array(block)).to_array();
    }
    for (total, value) in total_rest.iter_mut().zip(rest) {
        *total += factor * value;
    }
}

pub(crate) fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Does the work of [`add_scaled`], and gives the [`dot`] of `values` and `other`, in one pass over `values`.
#[inline]
pub(crate) fn add_scaled_and_dot(totals: &mut [f64], factor: f64, values: &[f64], other: &[f64]) -> f64 {
    let (total_blocks, total_rest) = totals.as_chunks_mut();
    let (blocks, rest) = values[..other.len()].as_chunks();
    let (other_blocks, other_rest) = other.as_chunks();
    let mut sums = f64x8::ZERO;
    for ((total, &block), &other_block) in total_blocks.iter_mut().zip(blocks).zip(other_blocks) {
        let block = f64x8::from_array(block);
        *total = (f64x8::from_array(*total) + f64x8::splat(factor) * block).to_array();
        sums += block * f64x8::from_array(other_block);
    }
    let mut sum = sums.to_array().iter().sum();
    for ((total, value), other) in total_rest.iter_mut().zip(rest).zip(other_rest) {
        *total += factor * value;
        sum += value * other;
    }
    sum
}
