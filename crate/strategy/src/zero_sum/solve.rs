//! The value of a zero-sum game, and an optimal mix for each player.

use duelab_input::{Path, Problem, Problems, output};

use super::simplex::{Mixes, optimal_mixes};
use crate::code::GameCode;

const MAX_STRATEGIES: usize = 64;
/// Mixes are optimal if what they guarantee differs by less than this, on payoffs scaled to a range of 1.
const TOLERANCE: f64 = 1e-11;
/// A larger perturbation escapes more cycles but costs precision, so it is tried only if the smaller one fails.
const PERTURBATIONS: [f64; 3] = [1e-12, 1e-9, 1e-6];

output! {
    /// The row player maximises.
    pub struct ZeroSum {
        pub value: f64,
        pub row: Vec<f64>,
        pub col: Vec<f64>,
    }
}

pub fn solve_zero_sum(matrix: &[Vec<f64>]) -> Result<ZeroSum, Problems> {
    check_shape(matrix, &Path::Root.key("matrix"))?;
    Ok(solve(matrix))
}

fn check_shape(matrix: &[Vec<f64>], path: &Path) -> Result<(), Problem> {
    let height = matrix.len();
    let width = matrix.first().map_or(0, Vec::len);
    if width == 0 {
        return Err(Problem::new(GameCode::EmptyMatrix).at(path));
    }
    if height.max(width) > MAX_STRATEGIES {
        let problem = Problem::new(GameCode::MatrixTooLarge).with("rows", height).with("cols", width);
        return Err(problem.with("max", MAX_STRATEGIES).at(path));
    }
    if let Some(row) = matrix.iter().position(|line| line.len() != width) {
        let problem = Problem::new(GameCode::WrongLength).with("found", matrix[row].len()).with("count", width);
        return Err(problem.at(&path.index(row)));
    }
    Ok(())
}

/// The matrix must be a rectangle that is not empty.
pub(super) fn solve(matrix: &[Vec<f64>]) -> ZeroSum {
    let scaled = scaled_from_1_to_2(matrix);
    let mut least_gap = f64::INFINITY;
    let mut best = ZeroSum::default();
    for perturbation in PERTURBATIONS {
        let mixes = optimal_mixes(&scaled, perturbation);
        let gap = duality_gap(&scaled, &mixes);
        if gap < least_gap {
            let value = mean(payoffs_against(matrix, &mixes.col), &mixes.row);
            least_gap = gap;
            // Adding 0 turns −0 into 0.
            best = ZeroSum { value: value + 0.0, row: mixes.row, col: mixes.col };
        }
        if gap < TOLERANCE {
            break;
        }
    }
    best
}

fn scaled_from_1_to_2(matrix: &[Vec<f64>]) -> Vec<Vec<f64>> {
    // Payoffs are halved first, so that the difference of the largest two doubles does not overflow.
    let halves = matrix.iter().flatten().map(|payoff| payoff / 2.0);
    let least = halves.clone().fold(f64::INFINITY, f64::min);
    let greatest = halves.fold(least, f64::max);
    let range = if greatest > least { greatest - least } else { 1.0 };
    let scale = |payoff: &f64| 1.0 + (payoff / 2.0 - least) / range;
    matrix.iter().map(|line| line.iter().map(scale).collect()).collect()
}

/// The value lies between what each mix guarantees, so the gap between the two proves how near the optimum both are.
fn duality_gap(matrix: &[Vec<f64>], mixes: &Mixes) -> f64 {
    let against_column = |column: usize| mean(matrix.iter().map(|line| line[column]), &mixes.row);
    let floor = (0..mixes.col.len()).map(against_column).fold(f64::INFINITY, f64::min);
    let ceiling = payoffs_against(matrix, &mixes.col).fold(0.0, f64::max);
    ceiling - floor
}

/// Each row's payoff against a mix of the columns.
pub(super) fn payoffs_against(matrix: &[Vec<f64>], mix: &[f64]) -> impl Iterator<Item = f64> {
    matrix.iter().map(move |line| mean(line.iter().copied(), mix))
}

fn mean(payoffs: impl Iterator<Item = f64>, mix: &[f64]) -> f64 {
    let sum: f64 = payoffs.zip(mix).map(|(payoff, share)| payoff * share).sum();
    // Rounded shares may add up to a little over 1, which would take the largest doubles to infinity.
    sum.clamp(f64::MIN, f64::MAX)
}
