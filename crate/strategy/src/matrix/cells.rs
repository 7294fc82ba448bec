//! The numbers of a tableau, and integer pivoting.
//!
//! Each pivot divides exactly by the one before, so that every cell stays a determinant of the first tableau and grows
//! no further. A pivot is tried on [`Hybrid`] numbers, and done again with big integers if those can't vouch for it.

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_traits::One;

use super::hybrid::{Determinant, Divider, Hybrid};

/// These estimate the time that a pivot takes, in nanoseconds.
const HYBRID_PIVOT_WORK: f64 = 200.0;
const HYBRID_CELL_WORK: f64 = 8.0;
const BIG_CELL_WORK: f64 = 400.0;
/// Multiplying big integers takes about the square of their bits over this.
const BITS_PER_ROOT_OF_WORK: f64 = 16.0;

/// Two rows and two columns.
#[derive(Clone, Copy)]
pub(super) struct Minor {
    pub top: usize,
    pub bottom: usize,
    pub left: usize,
    pub right: usize,
}

#[derive(Clone, Debug)]
pub(super) enum Cells {
    Hybrid(Grid<Hybrid>),
    Big(Grid<BigInt>),
}

#[derive(Clone, Debug)]
pub(super) struct Grid<T> {
    /// Row by row.
    cells: Vec<T>,
    width: usize,
    last_pivot: T,
}

impl Cells {
    pub fn new(cells: Vec<BigInt>, width: usize) -> Self {
        Self::narrowest(Grid { cells, width, last_pivot: BigInt::one() })
    }

    fn narrowest(grid: Grid<BigInt>) -> Self {
        grid.to_hybrid().map_or(Self::Big(grid), Self::Hybrid)
    }

    pub fn get(&self, row: usize, column: usize) -> BigInt {
        match self {
            Self::Hybrid(grid) => grid.at(row, column).to_big(),
            Self::Big(grid) => grid.at(row, column).clone(),
        }
    }

    /// How a cell compares with 0.
    #[inline]
    pub fn sign(&self, row: usize, column: usize) -> Ordering {
        match self {
            Self::Hybrid(grid) => grid.at(row, column).sign(),
            Self::Big(grid) => grid.at(row, column).sign().cmp(&Sign::NoSign),
        }
    }

    /// How the determinant of a minor compares with 0.
    #[inline]
    pub fn determinant_sign(&self, minor: Minor) -> Ordering {
        if let Self::Hybrid(grid) = self
            && let Some(sign) = grid.determinant(minor).sign()
        {
            return sign;
        }
        self.big_determinant_sign(minor)
    }

    fn big_determinant_sign(&self, Minor { top, bottom, left, right }: Minor) -> Ordering {
        let added = self.get(top, left) * self.get(bottom, right);
        let subtracted = self.get(top, right) * self.get(bottom, left);
        added.cmp(&subtracted)
    }

    pub fn pivoted(&self, row: usize, column: usize) -> Self {
        match self {
            Self::Hybrid(grid) => match grid.pivoted(row, column) {
                Some(next) => Self::Hybrid(next),
                None => Self::narrowest(grid.to_big().pivoted(row, column)),
            },
            Self::Big(grid) => Self::narrowest(grid.pivoted(row, column)),
        }
    }

    /// About the nanoseconds that a pivot takes.
    pub fn pivot_work(&self) -> f64 {
        match self {
            Self::Hybrid(grid) => HYBRID_PIVOT_WORK + HYBRID_CELL_WORK * grid.cells.len() as f64,
            Self::Big(grid) => {
                let multiplication = (grid.last_pivot.bits() as f64 / BITS_PER_ROOT_OF_WORK).powi(2);
                grid.cells.len() as f64 * (BIG_CELL_WORK + multiplication)
            }
        }
    }
}

impl<T> Grid<T> {
    #[inline(always)]
    fn at(&self, row: usize, column: usize) -> &T {
        &self.cells[row * self.width + column]
    }
}

impl Grid<BigInt> {
    fn to_hybrid(&self) -> Option<Grid<Hybrid>> {
        let last_pivot = Hybrid::new(&self.last_pivot)?;
        let cells = self.cells.iter().map(Hybrid::new).collect::<Option<_>>()?;
        Some(Grid { cells, width: self.width, last_pivot })
    }

    /// This is the definition of a pivot, which that of hybrid numbers is tested against.
    fn pivoted(&self, pivot_row: usize, pivot_column: usize) -> Self {
        let pivot = self.at(pivot_row, pivot_column);
        let mut cells = Vec::with_capacity(self.cells.len());
        for (index, cell) in self.cells.iter().enumerate() {
            let row = index / self.width;
            let column = index % self.width;
            cells.push(match (row == pivot_row, column == pivot_column) {
                (true, true) => self.last_pivot.clone(),
                (true, false) => cell.clone(),
                (false, true) => -cell,
                (false, false) => {
                    (cell * pivot - self.at(row, pivot_column) * self.at(pivot_row, column)) / &self.last_pivot
                }
            });
        }
        Self { cells, width: self.width, last_pivot: pivot.clone() }
    }
}

impl Grid<Hybrid> {
    fn to_big(&self) -> Grid<BigInt> {
        let cells = self.cells.iter().map(|cell| cell.to_big()).collect();
        Grid { cells, width: self.width, last_pivot: self.last_pivot.to_big() }
    }

    #[inline(always)]
    fn determinant(&self, Minor { top, bottom, left, right }: Minor) -> Determinant {
        Determinant::new(*self.at(top, left), *self.at(top, right), *self.at(bottom, left), *self.at(bottom, right))
    }

    /// Gives nothing if the numbers have grown too large for the result to be certain.
    fn pivoted(&self, pivot_row: usize, pivot_column: usize) -> Option<Self> {
        let mut divider = Divider::new(self.last_pivot)?;
        let pivot_line = &self.cells[pivot_row * self.width..][..self.width];
        let pivot = pivot_line[pivot_column];
        let mut cells = self.cells.clone();
        for (row, line) in cells.chunks_exact_mut(self.width).enumerate() {
            if row == pivot_row {
                line[pivot_column] = self.last_pivot;
                continue;
            }
            let in_pivot_column = line[pivot_column];
            for (cell, &in_pivot_row) in line.iter_mut().zip(pivot_line) {
                *cell = divider.divide(Determinant::new(*cell, in_pivot_column, in_pivot_row, pivot));
            }
            line[pivot_column] = in_pivot_column.negated();
        }
        divider.was_exact().then_some(Self { cells, width: self.width, last_pivot: pivot })
    }
}

#[cfg(test)]
mod tests {
    use num_traits::Zero;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const SIZE: usize = 7;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn machine_pivots_are_those_of_big_integers(
            entries in vec((any::<i64>(), 0..12_u32), SIZE * SIZE),
            bits in 2..60_u32,
            pivots in vec((0..SIZE - 1, 0..SIZE - 1), 10),
        ) {
            let entries: Vec<BigInt> =
                entries.into_iter().map(|(entry, twos)| BigInt::from(entry >> (64 - bits)) << twos).collect();
            let mut fast = Cells::new(entries.clone(), SIZE);
            let mut plain = Grid { cells: entries, width: SIZE, last_pivot: BigInt::one() };
            for (row, column) in pivots {
                if !plain.at(row, column).is_zero() {
                    fast = fast.pivoted(row, column);
                    plain = plain.pivoted(row, column);
                }
                let found: Vec<BigInt> = (0..SIZE * SIZE).map(|index| fast.get(index / SIZE, index % SIZE)).collect();
                prop_assert_eq!(&found, &plain.cells);
                let sign = (plain.at(0, 0) * plain.at(1, 1)).cmp(&(plain.at(0, 1) * plain.at(1, 0)));
                prop_assert_eq!(fast.determinant_sign(Minor { top: 0, bottom: 1, left: 0, right: 1 }), sign);
            }
        }
    }
}
