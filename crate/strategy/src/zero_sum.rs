//! Zero-sum games in floating point, by the simplex method.

use crate::GameCode;
use duelab_input::{Path, Problem, Problems, output};

const MOST_STRATEGIES: usize = 64;
/// On payoffs scaled to a range of 1.
const TOLERANCE: f64 = 1e-11;

output! {
    /// The row player maximises.
    pub struct ZeroSum {
        pub value: f64,
        pub row: Vec<f64>,
        pub col: Vec<f64>,
    }
}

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

/// Both mixes for payoffs from 1 to 2. `nudge` gives each row a little room of its own, against cycling.
fn simplex(payoffs: &[Vec<f64>], nudge: f64) -> [Vec<f64>; 2] {
    let height = payoffs.len();
    let width = payoffs[0].len();
    let room = |row: usize| 1.0 + nudge * (0.5 + (row as f64 * 0.618_033_988_749_895).fract());
    let mut rows: Vec<Vec<f64>> =
        payoffs.iter().enumerate().map(|(row, line)| [line, &[1.0, room(row)][..]].concat()).collect();
    rows.push([vec![-1.0; width], vec![0.0; 2]].concat());
    let mut variables: Vec<usize> = (0..width + height).collect();
    for _ in 0..50 * (width + height) {
        let column =
            (0..width).fold(0, |best, column| if rows[height][column] < rows[height][best] { column } else { best });
        let blockers = || (0..height).filter(|&row| rows[row][column] > 1e-9);
        let ratio = |row: usize, slack: f64| (rows[row][width + 1].max(0.0) + slack) / rows[row][column];
        // Among rows that nearly tie, the largest pivot loses the least precision.
        let limit = blockers().map(|row| ratio(row, 1e-14)).fold(f64::INFINITY, f64::min);
        let row = blockers()
            .filter(|&row| ratio(row, 0.0) <= limit)
            .max_by(|&one, &other| rows[one][column].total_cmp(&rows[other][column]));
        let Some(row) = row.filter(|_| rows[height][column] < -TOLERANCE / 10.0) else { break };
        let pivot = rows[row][column];
        let mut above = rows[row].clone();
        above[column] = 1.0;
        above.iter_mut().for_each(|cell| *cell /= pivot);
        for line in &mut rows {
            let factor = std::mem::take(&mut line[column]);
            line.iter_mut().zip(&above).for_each(|(cell, above)| *cell -= factor * above);
        }
        rows[row] = above;
        variables.swap(column, width + row);
    }
    let mut weights = vec![0.0; width + height];
    (0..width)
        .filter(|&column| variables[column] >= width)
        .for_each(|column| weights[variables[column]] = rows[height][column]);
    (0..height)
        .filter(|&row| variables[width + row] < width)
        .for_each(|row| weights[variables[width + row]] = rows[row][width]);
    [&weights[width..], &weights[..width]].map(|weights| {
        let kept = || weights.iter().map(|&weight| if weight > TOLERANCE / 10.0 { weight } else { 0.0 });
        let total: f64 = kept().sum();
        kept().map(|weight| weight / total).collect()
    })
}

fn dot(line: impl Iterator<Item = f64>, mix: &[f64]) -> f64 {
    line.zip(mix).map(|(payoff, share)| payoff * share).sum()
}

fn solve(matrix: &[Vec<f64>]) -> ZeroSum {
    let all = || matrix.iter().flatten().map(|payoff| payoff / 2.0);
    let low = all().fold(f64::INFINITY, f64::min);
    let span = Some(all().fold(low, f64::max) - low).filter(|&span| span > 0.0).unwrap_or(1.0);
    let scaled: Vec<Vec<f64>> =
        matrix.iter().map(|line| line.iter().map(|payoff| 1.0 + (payoff / 2.0 - low) / span).collect()).collect();
    // What each mix guarantees proves how near the optimum both are.
    let mut least_gap = f64::INFINITY;
    let mut best = ZeroSum::default();
    for nudge in [1e-12, 1e-9, 1e-6] {
        let [row, col] = simplex(&scaled, nudge);
        let floor = (0..col.len())
            .map(|column| dot(scaled.iter().map(|line| line[column]), &row))
            .fold(f64::INFINITY, f64::min);
        let gap = scaled.iter().map(|line| dot(line.iter().copied(), &col)).fold(0.0, f64::max) - floor;
        if gap < least_gap {
            let value = dot(matrix.iter().map(|line| dot(line.iter().copied(), &col)), &row);
            (least_gap, best) = (gap, ZeroSum { value: value + 0.0, row, col });
        }
        if gap < TOLERANCE {
            break;
        }
    }
    best
}

pub fn solve_zero_sum(matrix: &[Vec<f64>]) -> Result<ZeroSum, Problems> {
    let height = matrix.len();
    let width = matrix.first().map_or(0, Vec::len);
    let path = Path::Root.key("matrix");
    let problem = match matrix.iter().position(|line| line.len() != width) {
        _ if width == 0 => Problem::new(GameCode::EmptyMatrix).at(&path),
        _ if height.max(width) > MOST_STRATEGIES => Problem::new(GameCode::MatrixTooLarge)
            .with("rows", height)
            .with("cols", width)
            .with("max", MOST_STRATEGIES)
            .at(&path),
        Some(row) => Problem::new(GameCode::WrongLength)
            .with("found", matrix[row].len())
            .with("count", width)
            .at(&path.index(row)),
        None => return Ok(solve(matrix)),
    };
    Err(problem.into())
}

/// What rational players would pick, when each chooses a row without knowing the other's.
pub fn metagame(matrix: &[Vec<f64>]) -> Result<Metagame, Problems> {
    let ZeroSum { row: picks, col, .. } = solve_zero_sum(matrix)?;
    let dominated = |own: usize| {
        let gain =
            |line: &Vec<f64>| line.iter().zip(&matrix[own]).map(|(rival, own)| rival - own).collect::<Vec<f64>>();
        let gains: Vec<Vec<f64>> = matrix.iter().map(gain).collect();
        let beats = |gain: &Vec<f64>| gain.iter().all(|&gain| gain > -1e-9) && gain.iter().any(|&gain| gain > 1e-9);
        let total = |rival: &usize| gains[*rival].iter().sum::<f64>();
        if let Some(best) = (0..gains.len())
            .filter(|&rival| beats(&gains[rival]))
            .max_by(|one, other| total(one).total_cmp(&total(other)))
        {
            return Some((0..gains.len()).map(|rival| f64::from(rival == best)).collect());
        }
        (picks[own] == 0.0).then(|| solve(&gains)).filter(|mix| mix.value > 1e-9).map(|mix| mix.row)
    };
    let dominated = (0..matrix.len()).map(dominated).collect();
    Ok(Metagame { payoffs: matrix.iter().map(|line| dot(line.iter().copied(), &col)).collect(), picks, dominated })
}
