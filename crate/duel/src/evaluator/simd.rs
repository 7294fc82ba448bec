//! The inner loops of the odds, four numbers at a time. They are written out because the module is built for size,
//! and the compiler then neither unrolls nor vectorises.

use std::ops::{Add, Mul};

use wide::{f32x4, f64x4};

/// How many numbers are worked at once, and how many make the block that a convolution writes at a time.
pub(super) const LANES: usize = 4;
pub(super) const BLOCK: usize = LANES * LANES;

/// `f64` for answers; `f32`, twice as fast, for searches.
pub(super) trait Real: Copy + Default + Add<Output = Self> + Into<f64> {
    type Four: Copy + Default + Add<Output = Self::Four> + Mul<Output = Self::Four> + From<[Self; 4]> + Into<[Self; 4]>;

    /// A chance that is dropped.
    const NEGLIGIBLE: f64;
    /// Whether what a running sum loses to rounding is negligible.
    const TAKES_RUNNING_SUMS: bool;

    fn of(value: f64) -> Self;
}

impl Real for f64 {
    type Four = f64x4;
    const NEGLIGIBLE: f64 = 1e-15;
    const TAKES_RUNNING_SUMS: bool = true;

    fn of(value: f64) -> Self {
        value
    }
}

impl Real for f32 {
    type Four = f32x4;
    const NEGLIGIBLE: f64 = 1e-5;
    const TAKES_RUNNING_SUMS: bool = false;

    fn of(value: f64) -> Self {
        value as f32
    }
}

/// One term of a convolution: it moves every cell down the window, with a chance.
#[derive(Clone, Copy)]
pub(super) struct Tap<T> {
    pub shift: usize,
    pub chance: T,
}

/// `padded` has a block of zeros on either side. The shifts of `taps` rise.
#[inline(never)]
pub(super) fn convolve<T: Real>(padded: &[T], taps: &[Tap<T>], output: &mut [T]) {
    let length = padded.len() - 2 * BLOCK;
    let (fours, _) = output.as_chunks_mut::<LANES>();
    let (blocks, _) = fours.as_chunks_mut::<LANES>();
    // Only the taps in `first..last` bring anything to the current block.
    let mut first = 0;
    let mut last = 0;
    for (index, block) in blocks.iter_mut().enumerate() {
        let position = index * BLOCK;
        while last < taps.len() && taps[last].shift < position + BLOCK {
            last += 1;
        }
        while first < last && taps[first].shift + length <= position {
            first += 1;
        }
        let mut sums = [T::Four::default(); LANES];
        for &Tap { shift, chance } in &taps[first..last] {
            let from = position + BLOCK - shift;
            let chance = T::Four::from([chance, chance, chance, chance]);
            let ([a, b, c, d], _) = padded[from..from + BLOCK].as_chunks::<LANES>() else { continue };
            let add = |sum, cells: &[T; LANES]| sum + T::Four::from(*cells) * chance;
            sums = [add(sums[0], a), add(sums[1], b), add(sums[2], c), add(sums[3], d)];
        }
        *block = [sums[0].into(), sums[1].into(), sums[2].into(), sums[3].into()];
    }
}

/// Adds to each cell the new value of the one `period` cells before it.
#[inline(never)]
pub(super) fn sum_along<T: Real>(cells: &mut [T], period: usize) {
    for index in period..cells.len() {
        cells[index] = cells[index] + cells[index - period];
    }
}

pub(super) struct Moments {
    /// The sum of the cells.
    pub total: f64,
    /// The sum of each cell times its position.
    pub depth: f64,
}

/// The number of cells is a multiple of [`LANES`].
#[inline(never)]
pub(super) fn moments<T: Real>(cells: &[T]) -> Moments {
    let (fours, _) = cells.as_chunks::<LANES>();
    let mut totals = T::Four::default();
    let mut depths = T::Four::default();
    // Adding up running totals from the end weighs each four by its position, without a multiplication.
    for four in fours.iter().rev() {
        depths = depths + totals;
        totals = totals + T::Four::from(*four);
    }
    let totals = widened::<T>(totals);
    let depths = widened::<T>(depths);
    let depth_in_fours = depths[0] + depths[1] + depths[2] + depths[3];
    Moments {
        total: totals[0] + totals[1] + totals[2] + totals[3],
        depth: LANES as f64 * depth_in_fours + totals[1] + 2.0 * totals[2] + 3.0 * totals[3],
    }
}

#[inline(always)]
fn widened<T: Real>(four: T::Four) -> [f64; LANES] {
    let [a, b, c, d] = four.into();
    [a.into(), b.into(), c.into(), d.into()]
}
