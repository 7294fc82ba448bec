//! The most likely strengths, by Newton's method.
//!
//! The matrix of second derivatives would have a cell for each two players, so it is never built. Each step is solved
//! by conjugate gradients, which only multiply by it, and that takes one pass over the games.

use duelab_search::Meter;

use super::games::{Games, add_scaled, dot, terms};
use crate::curves::logistic;
use crate::game::DRAW;

const MOST_NEWTON_STEPS: usize = 100;
const MOST_GRADIENT_STEPS: usize = 500;
/// The fit is done once no strength would move by this much, with the others held still.
const TOLERANCE: f64 = 1e-9;
/// This is added to each player's curvature, so that there is some even without a prior or a game.
const RIDGE: f64 = 1e-9;
/// A step is solved until its squared residual falls to a share of what it was. Far from the peak a rough step will
/// do, so that share lies between these two.
const TIGHTEST_RESIDUAL: f64 = 1e-4;
const LOOSEST_RESIDUAL: f64 = 1e-2;
/// The curvature holds only nearby, so a step moves no game's lead further than this, and no strength twice as far.
const LONGEST_MOVE: f64 = 1.5;

/// Where the likelihood is highest.
pub(super) struct Peak {
    pub strengths: Vec<f64>,
    pub curvature: Curvature,
}

/// The second derivatives of the negative log-likelihood, kept as the parts that they are a sum of.
pub(super) struct Curvature {
    /// For each game, along its lead.
    pub of_games: Vec<f64>,
    /// For each player, from its prior.
    pub of_priors: Vec<f64>,
    /// For each player, from its prior and its games together.
    pub diagonal: Vec<f64>,
}

impl Curvature {
    async fn times(&self, direction: &[f64], games: &Games<'_>, meter: &Meter) -> Vec<f64> {
        let mut product: Vec<f64> = direction.iter().zip(&self.of_priors).map(|(step, own)| step * own).collect();
        games.accumulate(direction, &mut product, |game, lead| self.of_games[game] * lead, meter).await;
        product
    }

    /// The step that each player would take if the others were held still. It is also the solver's preconditioner.
    fn lone_steps(&self, gradient: &[f64]) -> Vec<f64> {
        gradient.iter().zip(&self.diagonal).map(|(slope, curvature)| slope / curvature).collect()
    }
}

/// The first and second derivatives of the log-likelihood at some strengths.
struct Derivatives {
    gradient: Vec<f64>,
    curvature: Curvature,
}

impl Derivatives {
    async fn at(strengths: &[f64], games: &Games<'_>, prior: f64, meter: &Meter) -> Self {
        let prior_slope = |&strength: &f64| prior * (DRAW - logistic(strength));
        let prior_curvature = |&strength: &f64| prior * logistic(strength) * logistic(-strength) + RIDGE;
        let mut gradient: Vec<f64> = strengths.iter().map(prior_slope).collect();
        let of_priors: Vec<f64> = strengths.iter().map(prior_curvature).collect();

        let mut of_games = vec![0.0; games.scores.len()];
        let surprise = |game: usize, lead: f64| {
            let chance = logistic(lead);
            of_games[game] = chance * (1.0 - chance);
            games.scores[game] - chance
        };
        games.accumulate(strengths, &mut gradient, surprise, meter).await;

        let mut diagonal = of_priors.clone();
        for (&sides, curvature) in games.sides.iter().zip(&of_games) {
            terms(sides).for_each(|term| diagonal[term.player] += curvature * term.share * term.share);
        }
        Self { gradient, curvature: Curvature { of_games, of_priors, diagonal } }
    }

    fn is_at_peak(&self) -> bool {
        largest(&self.curvature.lone_steps(&self.gradient)) < TOLERANCE
    }

    /// Solves "curvature times step equals gradient", by preconditioned conjugate gradients.
    async fn newton_step(self, games: &Games<'_>, meter: &Meter) -> Vec<f64> {
        let Self { gradient: mut residual, curvature } = self;
        let mut step = vec![0.0; residual.len()];
        let mut direction = curvature.lone_steps(&residual);
        let mut error = dot(&residual, &direction);
        let small_enough = error * error.clamp(TIGHTEST_RESIDUAL, LOOSEST_RESIDUAL);
        for _ in 0..MOST_GRADIENT_STEPS {
            let curved = curvature.times(&direction, games, meter).await;
            let length = error / dot(&direction, &curved).max(f64::MIN_POSITIVE);
            add_scaled(&mut step, length, &direction);
            add_scaled(&mut residual, -length, &curved);

            let mut next_direction = curvature.lone_steps(&residual);
            let next_error = dot(&residual, &next_direction);
            if next_error <= small_enough {
                break;
            }
            add_scaled(&mut next_direction, next_error / error, &direction);
            direction = next_direction;
            error = next_error;
        }
        step
    }
}

fn largest(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |largest, value| largest.max(value.abs()))
}

pub(super) async fn maximise(games: &Games<'_>, players: usize, prior: f64, meter: &Meter) -> Peak {
    let mut strengths = vec![0.0; players];
    let mut derivatives = Derivatives::at(&strengths, games, prior, meter).await;
    for _ in 0..MOST_NEWTON_STEPS {
        if derivatives.is_at_peak() {
            break;
        }
        let step = derivatives.newton_step(games, meter).await;
        let widest_lead = games.widest_lead(&step, meter).await;
        let reach = LONGEST_MOVE.max(widest_lead).max(largest(&step) / 2.0);
        for (strength, change) in strengths.iter_mut().zip(step) {
            *strength += change * LONGEST_MOVE / reach;
        }
        derivatives = Derivatives::at(&strengths, games, prior, meter).await;
    }
    Peak { strengths, curvature: derivatives.curvature }
}
