//! A simplex tableau over the integers.

use std::cmp::Ordering;

use duelab_search::Meter;
use num_bigint::BigInt;
use num_traits::Zero;

use super::cells::{Cells, Minor};

/// The unknowns are numbered from 0, and the slack of each constraint after them.
pub(crate) type Variable = u16;

/// `coefficients · x ≤ limit`, for a limit that is not negative.
pub(crate) struct Constraint {
    pub coefficients: Vec<BigInt>,
    pub limit: BigInt,
}

/// Row `r` reads `pivot × basic[r] + Σ cell(r, c) × nonbasic[c] = cell(r, last)`. One more row holds the objective,
/// which rises with the variables whose cell there is negative.
#[derive(Clone, Debug)]
pub(crate) struct Tableau {
    cells: Cells,
    /// The variable of each row.
    pub basic: Vec<Variable>,
    /// The variable of each column. These are 0 at the tableau's point.
    pub nonbasic: Vec<Variable>,
}

impl Tableau {
    /// The tableau at the origin, for maximising `objective · x` where `x ≥ 0`.
    pub fn new(constraints: Vec<Constraint>, objective: Vec<BigInt>) -> Self {
        let unknowns = objective.len();
        let variables = unknowns + constraints.len();
        let mut cells = Vec::new();
        for constraint in constraints {
            cells.extend(constraint.coefficients);
            cells.push(constraint.limit);
        }
        cells.extend(objective.into_iter().map(|gain| -gain));
        cells.push(BigInt::zero());
        Self {
            cells: Cells::new(cells, unknowns + 1),
            basic: (unknowns as Variable..variables as Variable).collect(),
            nonbasic: (0..unknowns as Variable).collect(),
        }
    }

    /// The number of rows, without that of the objective.
    pub fn height(&self) -> usize {
        self.basic.len()
    }

    /// The number of columns, without that of the values.
    pub fn width(&self) -> usize {
        self.nonbasic.len()
    }

    pub fn objective_row(&self) -> usize {
        self.height()
    }

    pub fn value_column(&self) -> usize {
        self.width()
    }

    /// How a cell compares with 0.
    #[inline]
    pub fn sign(&self, row: usize, column: usize) -> Ordering {
        self.cells.sign(row, column)
    }

    #[inline]
    pub(super) fn determinant_sign(&self, minor: Minor) -> Ordering {
        self.cells.determinant_sign(minor)
    }

    /// The tableau in which the variables of a row and of a column have changed places.
    pub fn pivoted(&self, row: usize, column: usize) -> Self {
        let mut basic = self.basic.clone();
        let mut nonbasic = self.nonbasic.clone();
        std::mem::swap(&mut basic[row], &mut nonbasic[column]);
        Self { cells: self.cells.pivoted(row, column), basic, nonbasic }
    }

    /// About the nanoseconds that a pivot takes.
    pub fn pivot_work(&self) -> f64 {
        self.cells.pivot_work()
    }

    /// The simplex method. It gives nothing if the objective has no bound.
    pub async fn optimum(mut self, meter: &Meter) -> Option<Self> {
        while let Some(column) = self.entering_column() {
            self = self.pivoted(self.leaving_row(column)?, column);
            meter.work(self.pivot_work()).await;
        }
        Some(self)
    }

    /// The first column whose variable would raise the objective, unless the optimum is reached.
    fn entering_column(&self) -> Option<usize> {
        (0..self.width()).find(|&column| self.sign(self.objective_row(), column).is_lt())
    }

    /// The row whose variable first falls to 0 as that of a column rises.
    pub fn leaving_row(&self, column: usize) -> Option<usize> {
        let mut first: Option<usize> = None;
        for row in 0..self.height() {
            if self.sign(row, column).is_gt() && first.is_none_or(|first| self.falls_sooner(row, first, column)) {
                first = Some(row);
            }
        }
        first
    }

    /// Compares the ratios of two rows' values to their cells in a column.
    #[inline]
    fn falls_sooner(&self, row: usize, rival: usize, column: usize) -> bool {
        match self.determinant_sign(Minor { top: row, bottom: rival, left: self.value_column(), right: column }) {
            Ordering::Less => true,
            Ordering::Greater => false,
            Ordering::Equal => self.wins_tie(row, rival, column),
        }
    }

    /// The lexicographic rule: each constraint has its own vanishing extra room, so that no basis ever comes back.
    fn wins_tie(&self, row: usize, rival: usize, column: usize) -> bool {
        let slacks = self.width() as Variable..(self.width() + self.height()) as Variable;
        for slack in slacks {
            let order = match self.nonbasic.iter().position(|&variable| variable == slack) {
                Some(left) => self.determinant_sign(Minor { top: row, bottom: rival, left, right: column }),
                // The column of a basic variable is positive in its own row, and 0 in the others.
                None => (self.basic[row] == slack).cmp(&(self.basic[rival] == slack)),
            };
            if order.is_ne() {
                return order.is_lt();
            }
        }
        false
    }

    /// The values of the unknowns, each times the last pivot.
    pub fn point(&self) -> Vec<BigInt> {
        let mut point = vec![BigInt::zero(); self.width()];
        for (row, &variable) in self.basic.iter().enumerate() {
            if let Some(coordinate) = point.get_mut(usize::from(variable)) {
                *coordinate = self.cells.get(row, self.value_column());
            }
        }
        point
    }
}
