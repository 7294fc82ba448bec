//! One class against another. Beside the gap between their strengths, a matchup has a twist of its own, as in rock,
//! paper, scissors. Twists are drawn towards 0 as far as chance alone would explain them.

use super::bouts::Bouts;
use super::model::ClassFit;
use crate::curves::logistic;
use crate::game::WIN;

const NEWTON_STEPS: usize = 6;
const LONGEST_STEP: f64 = 1.0;

/// From the side of the class of its row.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub games: u32,
    pub score: f64,
    twist: f64,
    /// How much more was scored than the fit and the twist expect, and how much its games tell.
    surprise: f64,
    information: f64,
    /// Between players of equal skill, in log-odds.
    pub lead: f64,
    pub variance: f64,
}

pub(super) type Matrix = Vec<Vec<Cell>>;

fn measure(matrix: &mut Matrix, bouts: &Bouts, fit: &ClassFit) {
    for cell in matrix.iter_mut().flatten() {
        *cell = Cell { twist: cell.twist, ..Cell::default() };
    }
    for (bout, lead) in bouts.all.iter().zip(&fit.leads).filter(|(bout, _)| !bout.is_mirror()) {
        let a = bout.classes.a as usize;
        let b = bout.classes.b as usize;
        let chance = logistic(lead + matrix[a][b].twist);
        let mut add = |row: usize, column: usize, score: f64, surprise: f64| {
            let cell = &mut matrix[row][column];
            cell.games += 1;
            cell.score += score;
            cell.surprise += surprise;
            cell.information += chance * (1.0 - chance);
        };
        add(a, b, bout.score, bout.score - chance);
        add(b, a, WIN - bout.score, chance - bout.score);
    }
}

/// By DerSimonian and Laird's method of moments. The strengths have taken up one degree of freedom each, less one.
fn twist_variance(matrix: &Matrix) -> f64 {
    let cells =
        || matrix.iter().enumerate().flat_map(|(row, cells)| &cells[..row]).filter(|cell| cell.information > 0.0);
    let pairs = cells().count() as f64;
    let freedom = pairs - (matrix.len() - 1) as f64;
    if freedom <= 0.0 {
        return 0.0;
    }
    let excess = cells().map(|cell| cell.surprise.powi(2) / cell.information).sum::<f64>() - freedom;
    excess.max(0.0) / (cells().map(|cell| cell.information).sum::<f64>() * freedom / pairs)
}

pub(super) fn matchups(bouts: &Bouts, fit: &ClassFit) -> Matrix {
    let mut matrix = vec![vec![Cell::default(); bouts.classes]; bouts.classes];
    measure(&mut matrix, bouts, fit);
    let spread = twist_variance(&matrix);
    for _ in (0..NEWTON_STEPS).filter(|_| spread > 0.0) {
        for cell in matrix.iter_mut().flatten() {
            let step = (spread * cell.surprise - cell.twist) / (spread * cell.information + 1.0);
            cell.twist += step.clamp(-LONGEST_STEP, LONGEST_STEP);
        }
        measure(&mut matrix, bouts, fit);
    }
    let covariances = &fit.covariances;
    for (row, cells) in matrix.iter_mut().enumerate() {
        for (column, cell) in cells.iter_mut().enumerate().filter(|&(column, _)| column != row) {
            let of_gap = covariances[row][row] + covariances[column][column]
                - covariances[row][column]
                - covariances[column][row];
            cell.lead = fit.strengths[row] - fit.strengths[column] + fit.stretch * cell.twist;
            cell.variance = of_gap.max(0.0) + fit.stretch.powi(2) * spread / (spread * cell.information + 1.0);
        }
    }
    matrix
}
