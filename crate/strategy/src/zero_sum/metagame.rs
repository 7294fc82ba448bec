//! What rational players would pick, when each chooses a row without knowing the other's.

use duelab_input::{Problems, output};

use super::solve::{payoffs_against, solve, solve_zero_sum};

/// A gain within this of zero is no gain, and no loss.
const TOLERANCE: f64 = 1e-9;

output! {
    pub struct Metagame {
        /// How often a rational player picks each row.
        pub picks: Vec<f64>,
        /// Each row's payoff against the other player's mix.
        pub payoffs: Vec<f64>,
        /// For each row, the shares of a mix of the others that never does worse, and sometimes better.
        pub dominated: Vec<Option<Vec<f64>>>,
    }
}

pub fn metagame(matrix: &[Vec<f64>]) -> Result<Metagame, Problems> {
    let solution = solve_zero_sum(matrix)?;
    let mut dominated = Vec::new();
    for (own, &share) in matrix.iter().zip(&solution.row) {
        let gains = gains_over(own, matrix);
        // No mix strictly dominates a row that is picked, which spares most of the linear programs.
        let is_picked = share != 0.0;
        dominated.push(dominating_row(&gains).or_else(|| if is_picked { None } else { dominating_mix(&gains) }));
    }
    let payoffs = payoffs_against(matrix, &solution.col).collect();
    Ok(Metagame { picks: solution.row, payoffs, dominated })
}

/// How much better each row does than `own`, against each column.
fn gains_over(own: &[f64], matrix: &[Vec<f64>]) -> Vec<Vec<f64>> {
    let gain = |(rival, own): (&f64, &f64)| (rival - own).clamp(f64::MIN, f64::MAX);
    matrix.iter().map(|rival| rival.iter().zip(own).map(gain).collect()).collect()
}

/// Of the rows that never lose and sometimes gain, the one that gains the most in all, as a mix.
fn dominating_row(gains: &[Vec<f64>]) -> Option<Vec<f64>> {
    let never_loses = |row: usize| gains[row].iter().all(|&gain| gain > -TOLERANCE);
    let sometimes_gains = |row: usize| gains[row].iter().any(|&gain| gain > TOLERANCE);
    let total = |row: usize| gains[row].iter().sum::<f64>();
    let dominating = (0..gains.len()).filter(|&row| never_loses(row) && sometimes_gains(row));
    let best = dominating.max_by(|&one, &other| total(one).total_cmp(&total(other)))?;
    Some((0..gains.len()).map(|row| f64::from(row == best)).collect())
}

/// A mix gains against every column exactly when the game of the gains has a positive value.
fn dominating_mix(gains: &[Vec<f64>]) -> Option<Vec<f64>> {
    let solution = solve(gains);
    (solution.value > TOLERANCE).then_some(solution.row)
}
