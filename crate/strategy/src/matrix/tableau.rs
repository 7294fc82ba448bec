//! A simplex tableau over the integers. Each pivot divides exactly by the one before, so entries stay determinants.
//!
//! Up to about 110 bits, an entry is its low 64 bits beside its nearest double. Wrapping multiplications give the low
//! bits of a pivot's results, and floating point the high ones, within a proved error: both stay exact without big
//! integers. A pivot whose error bound is too wide is done again with them.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::{FromPrimitive, One, Signed, ToPrimitive, Zero};

const TWO_64: f64 = 18_446_744_073_709_551_616.0;
/// Bounds the relative error of the few roundings between exact entries and a pivot's estimate.
const ERROR: f64 = 16.0 * f64::EPSILON;
const SMALL_BITS: u64 = 108;

#[derive(Clone, Copy, Debug, Default)]
struct Small {
    low: i64,
    near: f64,
}

impl Small {
    fn new(number: &BigInt) -> Option<Self> {
        let wide = number.to_i128().filter(|_| number.bits() <= SMALL_BITS)?;
        Some(Self { low: wide as i64, near: wide as f64 })
    }

    fn big(self) -> BigInt {
        (BigInt::from_f64(((self.near - self.low as f64) / TWO_64).round_ties_even()).unwrap_or_default() << 64)
            + self.low
    }

    fn negated(self) -> Self {
        Self { low: self.low.wrapping_neg(), near: -self.near }
    }
}

/// The cells row by row, then the last pivot.
#[derive(Clone, Debug)]
enum Cells {
    Small(Vec<Small>),
    Big(Vec<BigInt>),
}

impl Cells {
    fn new(cells: Vec<BigInt>) -> Self {
        cells.iter().map(Small::new).collect::<Option<_>>().map_or(Self::Big(cells), Self::Small)
    }
}

/// Row `r` reads `pivot × basic[r] + Σ cell(r, c) × free[c] = cell(r, last)`. The last row is the objective, which
/// rises with the variables whose cell there is negative. Variables are the unknowns, then each row's slack.
#[derive(Clone, Debug)]
pub(super) struct Tableau {
    cells: Cells,
    pub basic: Vec<u8>,
    pub free: Vec<u8>,
}

fn small_pivot(cells: &[Small], width: usize, row: usize, column: usize) -> Option<Vec<Small>> {
    let (&divisor, body) = cells.split_last()?;
    let pivot_row = &body[row * width..][..width];
    let pivot = body[row * width + column];
    // Dividing by a power of two loses as many of the low bits.
    let lost = Some(divisor.low.trailing_zeros()).filter(|&lost| lost < 60)?;
    let odd = (divisor.low >> lost) as u64;
    let inverse =
        (0..6).fold(odd, |inverse, _| inverse.wrapping_mul(2_u64.wrapping_sub(odd.wrapping_mul(inverse)))) as i64;
    let period = TWO_64 / (1_u64 << lost) as f64;
    let scale = 1.0 / divisor.near;
    let per_period = 1.0 / period;
    let mut widest = 0.0;
    let mut next = Vec::with_capacity(cells.len());
    for (index, line) in body.chunks_exact(width).enumerate() {
        if index == row {
            next.extend_from_slice(line);
            next[index * width + column] = divisor;
            continue;
        }
        let factor = line[column];
        next.extend(line.iter().zip(pivot_row).map(|(cell, above)| {
            let kept = cell.near * pivot.near;
            let taken = factor.near * above.near;
            let size = kept.abs() + taken.abs();
            widest = if size > widest { size } else { widest };
            let low =
                cell.low.wrapping_mul(pivot.low).wrapping_sub(factor.low.wrapping_mul(above.low)).wrapping_mul(inverse)
                    >> lost;
            let periods = (((kept - taken) * scale - low as f64) * per_period).round_ties_even();
            Small { low: low.wrapping_add((periods as i64) << 1 << (63 - lost)), near: periods * period + low as f64 }
        }));
        next[index * width + column] = factor.negated();
    }
    next.push(pivot);
    (widest * scale.abs() * ERROR < period / 4.0).then_some(next)
}

fn big_pivot(cells: &[BigInt], width: usize, row: usize, column: usize) -> Vec<BigInt> {
    let divisor = &cells[cells.len() - 1];
    let pivot = &cells[row * width + column];
    let entry = |index: usize| match (index / width == row, index % width == column) {
        (true, true) => divisor.clone(),
        (true, false) => cells[index].clone(),
        (false, true) => -&cells[index],
        (false, false) => {
            (&cells[index] * pivot - &cells[index - index % width + column] * &cells[row * width + index % width])
                / divisor
        }
    };
    (0..cells.len() - 1).map(entry).chain([pivot.clone()]).collect()
}

impl Tableau {
    /// Maximises `objective · x` where `x ≥ 0` and each row's terms are at most its last number, which is not negative.
    pub fn new(rows: Vec<Vec<BigInt>>, objective: Vec<BigInt>) -> Self {
        let height = rows.len() as u8;
        let count = objective.len() as u8;
        let cells = rows
            .into_iter()
            .flatten()
            .chain(objective.into_iter().map(|gain| -gain))
            .chain([BigInt::zero(), BigInt::one()]);
        Self {
            cells: Cells::new(cells.collect()),
            basic: (count..count + height).collect(),
            free: (0..count).collect(),
        }
    }

    fn index(&self, (row, column): (usize, usize)) -> usize {
        row * (self.free.len() + 1) + column
    }

    pub fn cell(&self, place: (usize, usize)) -> BigInt {
        match &self.cells {
            Cells::Small(cells) => cells[self.index(place)].big(),
            Cells::Big(cells) => cells[self.index(place)].clone(),
        }
    }

    #[inline]
    pub fn sign(&self, place: (usize, usize)) -> Ordering {
        match &self.cells {
            Cells::Small(cells) => cells[self.index(place)].near.partial_cmp(&0.0).unwrap_or(Ordering::Equal),
            Cells::Big(cells) => cells[self.index(place)].sign().cmp(&num_bigint::Sign::NoSign),
        }
    }

    /// The sign of the determinant of two rows and two columns.
    #[inline]
    pub fn cross(&self, [top, bottom]: [usize; 2], [left, right]: [usize; 2]) -> Ordering {
        let places = [(top, left), (bottom, right), (top, right), (bottom, left)];
        if let Cells::Small(cells) = &self.cells {
            let a = cells[self.index(places[0])];
            let b = cells[self.index(places[1])];
            let c = cells[self.index(places[2])];
            let d = cells[self.index(places[3])];
            let difference = a.near * b.near - c.near * d.near;
            let error = ERROR * ((a.near * b.near).abs() + (c.near * d.near).abs());
            if difference.abs() > error {
                return if difference > 0.0 { Ordering::Greater } else { Ordering::Less };
            } else if error < TWO_64 / 8.0 {
                return a.low.wrapping_mul(b.low).wrapping_sub(c.low.wrapping_mul(d.low)).cmp(&0);
            }
        }
        let [a, b, c, d] = places.map(|place| self.cell(place));
        (a * b).cmp(&(c * d))
    }

    pub fn pivoted(&self, row: usize, column: usize) -> Self {
        let width = self.free.len() + 1;
        let big = |cells: &[BigInt]| Cells::new(big_pivot(cells, width, row, column));
        let cells = match &self.cells {
            Cells::Small(cells) => small_pivot(cells, width, row, column)
                .map_or_else(|| big(&cells.iter().map(|cell| cell.big()).collect::<Vec<_>>()), Cells::Small),
            Cells::Big(cells) => big(cells),
        };
        let mut basic = self.basic.clone();
        let mut free = self.free.clone();
        std::mem::swap(&mut basic[row], &mut free[column]);
        Self { cells, basic, free }
    }

    /// About the nanoseconds that a pivot takes.
    pub fn work(&self) -> f64 {
        match &self.cells {
            Cells::Small(cells) => 200.0 + 8.0 * cells.len() as f64,
            Cells::Big(cells) => {
                cells.len() as f64 * (400.0 + (cells[cells.len() - 1].abs().bits() as f64 / 16.0).powi(2))
            }
        }
    }

    /// The row that leaves when a column enters. Ties are broken as if each slack had its own vanishing extra room,
    /// so that no basis comes back.
    pub fn leaving(&self, column: usize) -> Option<usize> {
        let count = self.free.len();
        let by_slack = |rows: [usize; 2], slack: u8| match self.free.iter().position(|&free| free == slack) {
            Some(other) => self.cross(rows, [other, column]),
            None => (self.basic[rows[0]] == slack).cmp(&(self.basic[rows[1]] == slack)),
        };
        let order = |rows: [usize; 2]| {
            let mut slacks = (count..count + self.basic.len()).map(|slack| by_slack(rows, slack as u8));
            self.cross(rows, [count, column])
                .then_with(|| slacks.find(|order| order.is_ne()).unwrap_or(Ordering::Equal))
        };
        let rows = (0..self.basic.len()).filter(|&row| self.sign((row, column)).is_gt());
        rows.reduce(|best, row| if order([row, best]).is_lt() { row } else { best })
    }

    /// The unknowns, each times the last pivot.
    pub fn point(&self) -> Vec<BigInt> {
        let value = |unknown| {
            self.basic
                .iter()
                .position(|&basic| basic == unknown)
                .map_or(BigInt::zero(), |row| self.cell((row, self.free.len())))
        };
        (0..self.free.len() as u8).map(value).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn machine_pivots_are_those_of_big_integers(
            entries in vec((any::<i64>(), 0..12_u32), 42), bits in 2..60_u32, pivots in vec((0..6_usize, 0..6_usize), 10),
        ) {
            let mut entries = entries.into_iter().map(|(entry, twos)| BigInt::from(entry >> (64 - bits)) << twos);
            let rows: Vec<Vec<BigInt>> = (0..6).map(|_| entries.by_ref().take(7).collect()).collect();
            let mut plain = [rows.concat(), vec![BigInt::zero(); 7], vec![BigInt::one()]].concat();
            let mut tableau = Tableau::new(rows, vec![BigInt::zero(); 6]);
            for (row, column) in pivots {
                if !plain[row * 7 + column].is_zero() {
                    (tableau, plain) = (tableau.pivoted(row, column), big_pivot(&plain, 7, row, column));
                }
                prop_assert_eq!(&(0..49).map(|index| tableau.cell((index / 7, index % 7))).collect::<Vec<_>>(), &plain[..49]);
                prop_assert_eq!(tableau.cross([0, 1], [0, 1]), (&plain[0] * &plain[8]).cmp(&(&plain[1] * &plain[7])));
            }
        }
    }
}
