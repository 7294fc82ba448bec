//! The simplex method in floating point, on a game whose payoffs all lie from 1 to 2.
//!
//! It maximises `Σ y` where `payoffs · y ≤ 1` and `y ≥ 0`. Scaled to add up to 1, `y` is the column player's optimal
//! mix, and the prices of the constraints are the row player's.

/// A gain or a weight below this is rounding error.
const NEGLIGIBLE: f64 = 1e-11 / 10.0;
/// Dividing by less than this would lose too much precision.
const MIN_PIVOT: f64 = 1e-9;
/// Rows whose limits differ by less than this are tied.
const TIE: f64 = 1e-14;
/// The method stops after this many pivots for each strategy, in case it cycles.
const MAX_PIVOTS_PER_STRATEGY: usize = 50;
/// The fractional parts of its multiples all differ, and are evenly spread.
const INVERSE_GOLDEN_RATIO: f64 = 0.618_033_988_749_895;

pub(super) struct Mixes {
    pub row: Vec<f64>,
    pub col: Vec<f64>,
}

/// `perturbation` gives each row a little room of its own, so that no two tie and the method does not cycle.
pub(super) fn optimal_mixes(payoffs: &[Vec<f64>], perturbation: f64) -> Mixes {
    let mut tableau = Tableau::new(payoffs, perturbation);
    for _ in 0..MAX_PIVOTS_PER_STRATEGY * (tableau.width + tableau.height) {
        let Some(column) = tableau.entering_column() else { break };
        let Some(row) = tableau.leaving_row(column) else { break };
        tableau.pivot(row, column);
    }
    tableau.mixes()
}

#[derive(Clone, Copy)]
enum Variable {
    /// The weight of one of the column player's strategies.
    Weight(usize),
    /// The slack in the constraint of one of the row player's strategies.
    Slack(usize),
}

struct Tableau {
    width: usize,
    height: usize,
    /// The constraints, then the objective. Each has `width` coefficients, its true limit, and its perturbed limit.
    /// Pivots are chosen by the perturbed limits, and the answer is read from the true ones.
    rows: Vec<Vec<f64>>,
    /// The variable of each row.
    basic: Vec<Variable>,
    /// The variable of each column.
    nonbasic: Vec<Variable>,
}

impl Tableau {
    fn new(payoffs: &[Vec<f64>], perturbation: f64) -> Self {
        let height = payoffs.len();
        let width = payoffs[0].len();
        let mut rows = Vec::with_capacity(height + 1);
        for (row, line) in payoffs.iter().enumerate() {
            let room = perturbation * (0.5 + (row as f64 * INVERSE_GOLDEN_RATIO).fract());
            rows.push([line.as_slice(), &[1.0, 1.0 + room]].concat());
        }
        let mut objective = vec![-1.0; width];
        objective.extend([0.0, 0.0]);
        rows.push(objective);
        let basic = (0..height).map(Variable::Slack).collect();
        let nonbasic = (0..width).map(Variable::Weight).collect();
        Self { width, height, rows, basic, nonbasic }
    }

    fn objective(&self) -> &[f64] {
        &self.rows[self.height][..self.width]
    }

    fn true_limit(&self, row: usize) -> f64 {
        self.rows[row][self.width]
    }

    fn perturbed_limit(&self, row: usize) -> f64 {
        self.rows[row][self.width + 1]
    }

    /// The column that raises the objective the fastest, unless the optimum is reached.
    fn entering_column(&self) -> Option<usize> {
        let objective = self.objective();
        let mut steepest = 0;
        for (column, &coefficient) in objective.iter().enumerate() {
            if coefficient < objective[steepest] {
                steepest = column;
            }
        }
        (objective[steepest] < -NEGLIGIBLE).then_some(steepest)
    }

    /// The row that first stops a column from rising. Among tied rows, the largest pivot loses the least precision.
    fn leaving_row(&self, column: usize) -> Option<usize> {
        let pivot = |row: usize| self.rows[row][column];
        let ratio = |row: usize, allowance: f64| (self.perturbed_limit(row).max(0.0) + allowance) / pivot(row);
        let candidates = (0..self.height).filter(|&row| pivot(row) > MIN_PIVOT);
        let least_ratio = candidates.clone().map(|row| ratio(row, TIE)).fold(f64::INFINITY, f64::min);
        let tied = candidates.filter(|&row| ratio(row, 0.0) <= least_ratio);
        tied.max_by(|&one, &other| pivot(one).total_cmp(&pivot(other)))
    }

    fn pivot(&mut self, row: usize, column: usize) {
        // The row is taken out while the others are worked on, which leaves it empty in the loop below.
        let mut pivot_row = std::mem::take(&mut self.rows[row]);
        let pivot = std::mem::replace(&mut pivot_row[column], 1.0);
        for cell in &mut pivot_row {
            *cell /= pivot;
        }
        for line in self.rows.iter_mut().filter(|line| !line.is_empty()) {
            let factor = std::mem::replace(&mut line[column], 0.0);
            for (cell, in_pivot_row) in line.iter_mut().zip(&pivot_row) {
                *cell -= factor * in_pivot_row;
            }
        }
        self.rows[row] = pivot_row;
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
    }

    fn mixes(&self) -> Mixes {
        let mut row_weights = vec![0.0; self.height];
        for (&variable, &price) in self.nonbasic.iter().zip(self.objective()) {
            if let Variable::Slack(strategy) = variable {
                row_weights[strategy] = price;
            }
        }
        let mut col_weights = vec![0.0; self.width];
        for (row, &variable) in self.basic.iter().enumerate() {
            if let Variable::Weight(strategy) = variable {
                col_weights[strategy] = self.true_limit(row);
            }
        }
        Mixes { row: shares(&row_weights), col: shares(&col_weights) }
    }
}

/// Weights scaled to add up to 1, without those that are only rounding error.
fn shares(weights: &[f64]) -> Vec<f64> {
    let kept = weights.iter().map(|&weight| if weight > NEGLIGIBLE { weight } else { 0.0 });
    let total: f64 = kept.clone().sum();
    kept.map(|weight| weight / total).collect()
}
