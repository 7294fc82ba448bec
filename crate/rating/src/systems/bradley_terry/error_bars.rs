//! How unsure each strength is: the inverse of the likelihood's curvature at its peak.

use duelab_search::Meter;

use super::Pool;
use super::games::{Games, add_scaled, dot, terms};
use super::newton::Curvature;

/// Inverting takes the cube of the players. In a larger pool, each error bar takes the other ratings as known.
const LARGEST_EXACT_POOL: usize = 400;
/// Rounding may leave a squared pivot at or below zero.
const LEAST_SQUARED_PIVOT: f64 = 1e-12;

type Matrix = Vec<Vec<f64>>;

/// The variance of each of a pool's strengths around the pool's mean. `places` has each player's position in its pool.
pub(super) async fn variances(
    pool: &Pool,
    places: &[usize],
    games: &Games<'_>,
    curvature: &Curvature,
    meter: &Meter,
) -> Vec<f64> {
    if !(2..=LARGEST_EXACT_POOL).contains(&pool.players.len()) {
        return pool.players.iter().map(|&player| 1.0 / curvature.diagonal[player]).collect();
    }
    let mut matrix = curvature_matrix(pool, places, games, curvature);
    // The games say nothing of the pool's mean. Pinning it makes the matrix invertible, and centring undoes the pin.
    let pin = 1.0 / matrix.len() as f64;
    for cell in matrix.iter_mut().flatten() {
        *cell += pin;
    }
    centred_variances(&inverse_cholesky_factor(&matrix, meter).await)
}

fn curvature_matrix(pool: &Pool, places: &[usize], games: &Games, curvature: &Curvature) -> Matrix {
    let count = pool.players.len();
    let mut matrix = vec![vec![0.0; count]; count];
    for (row, &player) in pool.players.iter().enumerate() {
        matrix[row][row] = curvature.of_priors[player];
    }
    for &game in &pool.games {
        let sides = games.sides[game];
        for one in terms(sides) {
            let row = &mut matrix[places[one.player]];
            terms(sides).for_each(|other| {
                row[places[other.player]] += curvature.of_games[game] * one.share * other.share;
            });
        }
    }
    matrix
}

/// With the matrix as L Lᵀ, this gives the rows of L⁻¹, each up to its diagonal. Each follows from those above it.
async fn inverse_cholesky_factor(matrix: &Matrix, meter: &Meter) -> Matrix {
    let mut inverse = Matrix::new();
    for (index, row) in matrix.iter().enumerate() {
        let row_of_factor: Vec<f64> = inverse.iter().map(|above| dot(above, row)).collect();
        let pivot = (row[index] - dot(&row_of_factor, &row_of_factor)).max(LEAST_SQUARED_PIVOT).sqrt();
        let mut row_of_inverse = vec![0.0; index + 1];
        row_of_inverse[index] = 1.0 / pivot;
        for (above, cell) in inverse.iter().zip(row_of_factor) {
            add_scaled(&mut row_of_inverse, -cell / pivot, above);
        }
        inverse.push(row_of_inverse);
        meter.work(matrix.len().pow(2) as f64).await;
    }
    inverse
}

/// The covariances are L⁻ᵀ L⁻¹. The variance around the mean needs only their diagonal and the sum of each row.
fn centred_variances(inverse_factor: &Matrix) -> Vec<f64> {
    let mut variances = vec![0.0; inverse_factor.len()];
    let mut row_sums = vec![0.0; inverse_factor.len()];
    for row in inverse_factor {
        for (variance, cell) in variances.iter_mut().zip(row) {
            *variance += cell * cell;
        }
        add_scaled(&mut row_sums, row.iter().sum(), row);
    }
    let count = inverse_factor.len() as f64;
    let variance_of_mean = row_sums.iter().sum::<f64>() / (count * count);
    for (variance, row_sum) in variances.iter_mut().zip(row_sums) {
        *variance = (*variance - 2.0 * row_sum / count + variance_of_mean).max(0.0);
    }
    variances
}
