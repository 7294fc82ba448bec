//! The inner loops of the odds, four numbers at a time. They are written out because the module is built for size,
//! and the compiler then neither unrolls nor vectorises.

use std::ops::{Add, Mul};

use wide::{f32x4, f64x4};

pub(crate) const BLOCK: usize = 16;

/// `f64` for answers; `f32`, twice as fast, for searches.
pub(crate) trait Real: Copy + Default + Add<Output = Self> + Into<f64> {
    type Four: Copy + Default + Add<Output = Self::Four> + Mul<Output = Self::Four> + From<[Self; 4]> + Into<[Self; 4]>;

    /// A chance that is dropped.
    const NEGLIGIBLE: f64;

    fn of(value: f64) -> Self;
}

impl Real for f64 {
    type Four = f64x4;
    const NEGLIGIBLE: f64 = 1e-15;

    fn of(value: f64) -> Self {
        value
    }
}

impl Real for f32 {
    type Four = f32x4;
    const NEGLIGIBLE: f64 = 1e-5;

    fn of(value: f64) -> Self {
        value as f32
    }
}

/// `padded` has a block of zeros on either side. `taps` are rising shifts, each with its chance.
#[inline(never)]
pub(crate) fn convolve<T: Real>(padded: &[T], taps: &[(usize, T)], output: &mut [T]) {
    let length = padded.len() - 2 * BLOCK;
    let mut first = 0;
    let mut last = 0;
    for (index, block) in output.as_chunks_mut::<4>().0.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let position = index * BLOCK;
        while last < taps.len() && taps[last].0 < position + BLOCK {
            last += 1;
        }
        while first < last && taps[first].0 + length <= position {
            first += 1;
        }
        let mut sums = [T::Four::default(); 4];
        for &(shift, chance) in &taps[first..last] {
            let (from, chance) = (position + BLOCK - shift, T::Four::from([chance, chance, chance, chance]));
            let [a, b, c, d] = padded[from..from + BLOCK].as_chunks::<4>().0 else { continue };
            let add = |sum, cells: &[T; 4]| sum + T::Four::from(*cells) * chance;
            sums = [add(sums[0], a), add(sums[1], b), add(sums[2], c), add(sums[3], d)];
        }
        *block = [sums[0].into(), sums[1].into(), sums[2].into(), sums[3].into()];
    }
}

/// The sum of the cells, and the sum of each times its position. Their number is a multiple of four.
#[inline(never)]
pub(crate) fn moments<T: Real>(cells: &[T]) -> (f64, f64) {
    let mut total = T::Four::default();
    let mut depth = T::Four::default();
    // Adding up running totals from the end weighs each cell by its position, without a multiplication.
    for four in cells.as_chunks::<4>().0.iter().rev() {
        depth = depth + total;
        total = total + T::Four::from(*four);
    }
    let [a, b, c, d]: [T; 4] = total.into();
    let [e, f, g, h]: [T; 4] = depth.into();
    let a: f64 = a.into();
    let b: f64 = b.into();
    let c: f64 = c.into();
    let d: f64 = d.into();
    (a + b + c + d, 4.0 * (e.into() + f.into() + g.into() + h.into()) + b + 2.0 * c + 3.0 * d)
}
