//! Bradley-Terry: the ratings under which all the games together are the most likely, by Newton's method with conjugate
//! gradients. A team is the mean of its players, and a draw is half a win each.

use duelab_input::{Problem, excerpt};
use duelab_search::Meter;

use crate::systems::{ELO_SCALE, ELO_START};
use crate::{RatingCode, Standings, logistic};

/// In a larger pool, each error bar takes the other players' ratings as known.
const LARGEST_EXACT_POOL: usize = 400;

struct Games<'a> {
    sides: Vec<[&'a [u32]; 2]>,
    scores: Vec<f64>,
}

/// The players of a game, each with its share in the first side's lead.
fn terms([a, b]: [&[u32]; 2]) -> impl Iterator<Item = (usize, f64)> {
    let own = 1.0 / a.len() as f64;
    let other = -1.0 / b.len() as f64;
    a.iter().map(move |&player| (player as usize, own)).chain(b.iter().map(move |&player| (player as usize, other)))
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

impl Games<'_> {
    /// Adds, to each player's total, its share of what `pull` makes of each game's lead.
    async fn spread(&self, values: &[f64], totals: &mut [f64], mut pull: impl FnMut(usize, f64) -> f64, meter: &Meter) {
        for (chunk, sides) in self.sides.chunks(1 << 15).enumerate() {
            for (index, &sides) in (chunk << 15..).zip(sides) {
                if let [&[a], &[b]] = sides {
                    let pull = pull(index, values[a as usize] - values[b as usize]);
                    totals[a as usize] += pull;
                    totals[b as usize] -= pull;
                } else {
                    let pull = pull(index, terms(sides).map(|(player, share)| values[player] * share).sum());
                    terms(sides).for_each(|(player, share)| totals[player] += pull * share);
                }
            }
            meter.work(20.0 * sides.len() as f64).await;
        }
    }

    /// Without a prior, a fit exists only if a chain of wins or draws leads from each player of a pool to each other.
    fn unbounded(&self, roots: &[usize]) -> Option<usize> {
        [1.0, 0.0].into_iter().find_map(|direction| {
            let mut beaten = vec![Vec::new(); roots.len()];
            for (&[a, b], &score) in self.sides.iter().zip(&self.scores) {
                let edges =
                    [(a, b, score != 1.0 - direction), (b, a, score != direction)].into_iter().filter(|edge| edge.2);
                edges.for_each(|(from, to, _)| from.iter().for_each(|&player| beaten[player as usize].push(to)));
            }
            let mut is_reached: Vec<bool> = (0..roots.len()).map(|player| roots[player] == player).collect();
            let mut pending: Vec<usize> = (0..roots.len()).filter(|&player| is_reached[player]).collect();
            while let Some(player) = pending.pop() {
                let others = beaten[player].iter().copied().flatten().map(|&other| other as usize);
                pending.extend(others.filter(|&other| !std::mem::replace(&mut is_reached[other], true)));
            }
            is_reached.iter().position(|is_reached| !is_reached)
        })
    }
}

/// The variance of each rating around the pool's mean, from the curvature of the likelihood.
async fn variances(mut matrix: Vec<Vec<f64>>, meter: &Meter) -> Vec<f64> {
    let count = matrix.len() as f64;
    // Pinning the mean makes the matrix invertible.
    matrix.iter_mut().flatten().for_each(|cell| *cell += 1.0 / count);
    // With the matrix as L Lᵀ, each row of L⁻¹ follows from those above. Only the inverse's diagonal and sums are needed.
    let mut factor = Vec::<Vec<f64>>::new();
    let mut diagonal = vec![0.0; matrix.len()];
    let mut sums = vec![0.0; matrix.len()];
    for (index, line) in matrix.iter().enumerate() {
        let lower: Vec<f64> = factor.iter().map(|inverse| dot(inverse, line)).collect();
        let pivot = (line[index] - dot(&lower, &lower)).max(1e-12).sqrt();
        let mut inverse = vec![0.0; index + 1];
        inverse[index] = 1.0 / pivot;
        for (above, share) in factor.iter().zip(lower) {
            let share = share / pivot;
            inverse.iter_mut().zip(above).for_each(|(cell, above)| *cell -= share * above);
        }
        let total: f64 = inverse.iter().sum();
        for (column, cell) in inverse.iter().enumerate() {
            diagonal[column] += cell * cell;
            sums[column] += cell * total;
        }
        factor.push(inverse);
        meter.work(count * count).await;
    }
    let overall = sums.iter().sum::<f64>() / (count * count);
    diagonal.iter().zip(sums).map(|(own, sum)| (own - 2.0 * sum / count + overall).max(0.0)).collect()
}

/// Each player's rating and standard error. `roots` names each player's pool, which is centred on its own.
pub(crate) async fn fit(
    standings: &Standings,
    roots: &[usize],
    prior: f64,
    meter: &Meter,
) -> Result<Vec<[f64; 3]>, Problem> {
    let log = &standings.log;
    let count = roots.len();
    let games = Games {
        sides: standings.counted().map(|game| log.sides(game)).collect(),
        scores: standings.counted().map(|game| game.score.into()).collect(),
    };
    let no_fit = |player: usize| {
        Problem::new(RatingCode::NoFiniteFit).with("found", excerpt(&log.players.names[player]).as_str())
    };
    if let Some(player) = (prior == 0.0).then(|| games.unbounded(roots)).flatten() {
        let is_one_sided = |&player: &usize| matches!(standings.records[player], [(1..), 0, 0] | [0, 0, (1..)]);
        return Err(no_fit((0..count).find(is_one_sided).unwrap_or(player)));
    }
    let mut strengths = vec![0.0; count];
    let mut weights = vec![0.0; games.sides.len()];
    let mut own = Vec::new();
    let mut diagonal = Vec::new();
    for iteration in 0.. {
        let mut gradient: Vec<f64> = strengths.iter().map(|&strength| prior * (0.5 - logistic(strength))).collect();
        own = strengths.iter().map(|&strength| prior * logistic(strength) * logistic(-strength) + 1e-9).collect();
        let pull = |game: usize, lead| {
            let chance = logistic(lead);
            weights[game] = chance * (1.0 - chance);
            games.scores[game] - chance
        };
        games.spread(&strengths, &mut gradient, pull, meter).await;
        diagonal.clone_from(&own);
        games.sides.iter().zip(&weights).for_each(|(&sides, weight)| {
            terms(sides).for_each(|(player, share)| diagonal[player] += weight * share * share)
        });
        let scaled = |residual: &[f64]| {
            residual.iter().zip(&diagonal).map(|(residual, diagonal)| residual / diagonal).collect::<Vec<f64>>()
        };
        let mut step = vec![0.0; count];
        let mut direction = scaled(&gradient);
        let mut size = dot(&gradient, &direction);
        let furthest = direction.iter().fold(0.0_f64, |most, change| most.max(change.abs()));
        if furthest < 1e-9 || iteration == 100 {
            break;
        }
        let enough = size * size.clamp(1e-4, 1e-2);
        for _ in 0..500 {
            let mut curved: Vec<f64> = direction.iter().zip(&own).map(|(change, own)| change * own).collect();
            games.spread(&direction, &mut curved, |game, lead| weights[game] * lead, meter).await;
            let length = size / dot(&direction, &curved).max(f64::MIN_POSITIVE);
            step.iter_mut().zip(&direction).for_each(|(step, change)| *step += length * change);
            gradient.iter_mut().zip(&curved).for_each(|(residual, curved)| *residual -= length * curved);
            let next = scaled(&gradient);
            let before = size;
            size = dot(&gradient, &next);
            if size <= enough {
                break;
            }
            direction.iter_mut().zip(next).for_each(|(change, next)| *change = next + size / before * *change);
        }
        // The curvature is only to be trusted while no game's lead moves far.
        let mut widest = 1.5_f64;
        let measure = |_, lead: f64| {
            widest = widest.max(lead.abs());
            0.0
        };
        games.spread(&step, &mut gradient, measure, meter).await;
        widest = step.iter().fold(widest, |widest, change| widest.max(change.abs() / 2.0));
        strengths.iter_mut().zip(step).for_each(|(strength, change)| *strength += change * 1.5 / widest);
    }
    if let Some(player) =
        (0..count).find(|&player| prior == 0.0 && diagonal[player] < 1e-7 && standings.records[player] != [0; 3])
    {
        return Err(no_fit(player));
    }
    let mut pools = vec![(Vec::new(), Vec::new()); count];
    let mut places = vec![0; count];
    for player in 0..count {
        places[player] = pools[roots[player]].0.len();
        pools[roots[player]].0.push(player);
    }
    games.sides.iter().enumerate().for_each(|(game, sides)| pools[roots[sides[0][0] as usize]].1.push(game));
    let mut ratings = vec![[ELO_START, 0.0, 0.0]; count];
    for (players, played) in pools.into_iter().filter(|(players, _)| !players.is_empty()) {
        let mut spreads: Vec<f64> = players.iter().map(|&player| 1.0 / diagonal[player]).collect();
        if (2..=LARGEST_EXACT_POOL).contains(&players.len()) {
            let mut matrix = vec![vec![0.0; players.len()]; players.len()];
            players.iter().for_each(|&player| matrix[places[player]][places[player]] = own[player]);
            for (game, (one, share)) in
                played.into_iter().flat_map(|game| terms(games.sides[game]).map(move |term| (game, term)))
            {
                terms(games.sides[game])
                    .for_each(|(other, part)| matrix[places[one]][places[other]] += weights[game] * share * part);
            }
            spreads = variances(matrix, meter).await;
        }
        let mean = players.iter().map(|&player| strengths[player]).sum::<f64>() / players.len() as f64;
        players.into_iter().zip(spreads).for_each(|(player, variance)| {
            ratings[player] = [ELO_START + ELO_SCALE * (strengths[player] - mean), ELO_SCALE * variance.sqrt(), 0.0]
        });
    }
    Ok(ratings)
}
