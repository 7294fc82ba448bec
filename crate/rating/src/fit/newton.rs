//! The peak of a likelihood, by Newton's method.
//!
//! The matrix of second derivatives would have a cell for each two players, so it is never built. Each step is solved
//! by conjugate gradients, which only multiply by it, and that takes one pass over the games.

use duelab_search::Meter;

use super::{add_scaled, dot};

const MOST_NEWTON_STEPS: usize = 100;
const MOST_GRADIENT_STEPS: usize = 500;
/// A step is solved until its squared residual falls to a share of what it was. Far from the peak a rough step will
/// do, so that share lies between these two.
const TIGHTEST_RESIDUAL: f64 = 1e-4;
const LOOSEST_RESIDUAL: f64 = 1e-2;
/// The curvature holds only nearby, so a step moves no game's lead further than this, and no value twice as far.
const LONGEST_MOVE: f64 = 1.5;

/// A concave log-likelihood. Its curvature is the opposite of its second derivatives, at the last point visited.
pub(crate) trait Surface {
    /// Gives the gradient at a point.
    async fn visit(&mut self, point: &[f64], meter: &Meter) -> Vec<f64>;

    /// The curvature along each value, with the others held still.
    fn diagonal(&self) -> &[f64];

    async fn curvature_times(&self, direction: &[f64], meter: &Meter) -> Vec<f64>;

    /// The most that a step changes the lead of one side over another, in any game.
    fn widest_lead(&self, step: &[f64]) -> f64;
}

/// The step that each value would take if the others were held still. It is also the solver's preconditioner.
fn lone_steps(surface: &impl Surface, gradient: &[f64]) -> Vec<f64> {
    gradient.iter().zip(surface.diagonal()).map(|(slope, curvature)| slope / curvature).collect()
}

fn largest(values: &[f64]) -> f64 {
    values.iter().fold(0.0, |largest, value| largest.max(value.abs()))
}

/// Solves "curvature times answer equals `target`", until the squared residual is `share` of what it was.
pub(crate) async fn solve(surface: &impl Surface, target: Vec<f64>, share: f64, meter: &Meter) -> Vec<f64> {
    let mut residual = target;
    let mut answer = vec![0.0; residual.len()];
    let mut direction = lone_steps(surface, &residual);
    let mut error = dot(&residual, &direction);
    let small_enough = error * share;
    for _ in 0..MOST_GRADIENT_STEPS {
        let curved = surface.curvature_times(&direction, meter).await;
        let length = error / dot(&direction, &curved).max(f64::MIN_POSITIVE);
        add_scaled(&mut answer, length, &direction);
        add_scaled(&mut residual, -length, &curved);

        let mut next_direction = lone_steps(surface, &residual);
        let next_error = dot(&residual, &next_direction);
        if next_error <= small_enough {
            break;
        }
        add_scaled(&mut next_direction, next_error / error, &direction);
        direction = next_direction;
        error = next_error;
    }
    answer
}

/// Moves `point` up until no value would move by `tolerance` with the others held still. Says whether it got there.
pub(crate) async fn climb(surface: &mut impl Surface, point: &mut [f64], tolerance: f64, meter: &Meter) -> bool {
    let mut gradient = surface.visit(point, meter).await;
    for _ in 0..MOST_NEWTON_STEPS {
        let lone = lone_steps(surface, &gradient);
        if largest(&lone) < tolerance {
            return true;
        }
        let share = dot(&gradient, &lone).clamp(TIGHTEST_RESIDUAL, LOOSEST_RESIDUAL);
        let step = solve(surface, gradient, share, meter).await;
        let reach = LONGEST_MOVE.max(surface.widest_lead(&step)).max(largest(&step) / 2.0);
        add_scaled(point, LONGEST_MOVE / reach, &step);
        gradient = surface.visit(point, meter).await;
    }
    largest(&lone_steps(surface, &gradient)) < tolerance
}
