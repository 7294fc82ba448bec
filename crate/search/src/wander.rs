//! The end of a fit, where rounding matters more than the trend.
//!
//! One group at a time is kicked along the valley of the linear model, measured, and corrected by what the measure shows.
//! Slightly worse points are accepted, and the residuals that stay out of their bands gain weight, so that a local
//! minimum does not hold. The constants come from racing their values against each other on rosters with dice.

use crate::linear::{LinearModel, Slopes};
use crate::{Band, Fit, Model, Space, Trial};

/// The width of differences, as a share of a variable's range.
const DIFFERENCE_WIDTH: f64 = 0.04;
const ROUNDS_PER_SLOPES: usize = 3;
/// The damping of the step that opens each round.
const STEP_DAMPING: f64 = 0.1;
/// A round counts as progress if it leaves less than this share of the best loss.
const PROGRESS: f64 = 0.99;

const KICKS_PER_VARIABLE: usize = 2;
/// The deviation of a kick, as a share of a variable's range, and the least that it is in steps.
const KICK_REACH: f64 = 0.04;
const LEAST_KICK_STEPS: f64 = 0.8;
/// The group to kick is the worst of a few: one, and one more for each few variables.
const VARIABLES_PER_SUSPECT: usize = 4;
const MOST_SUSPECTS: usize = 5;
/// How often a kick is measured, and how much worse it may be while it can still be corrected.
const MEASURES_PER_KICK: usize = 4;
const LEEWAY: f64 = 150.0;
/// The mean rise in the loss that a kick may bring.
const TEMPERATURE: f64 = 0.4;
const SETTLE_DAMPING: f64 = 1e-3;

/// A band's stress is what its squared weight has gained. Each round keeps a share of it, and adds some for the excess.
const STRESS_KEPT: f64 = 0.5;
const STRESS_PER_EXCESS: f64 = 20.0;
const MOST_STRESSING_EXCESS: f64 = 1.2;

/// What it costs to make a linear model, in about nanoseconds.
pub(crate) const WORK_PER_RESIDUAL: f64 = 20.0;

impl<M: Model> Fit<'_, M> {
    /// Wanders from `best` until the goal is met, or `patience` rounds in a row find nothing better.
    pub(crate) async fn wander(&mut self, space: &Space, mut best: Trial, patience: usize) -> Trial {
        if space.free.is_empty() || best.loss == f64::INFINITY {
            return best;
        }
        let mut current = best.clone();
        let mut slopes = Vec::new();
        let mut round = 0;
        let mut idle_rounds = 0;
        while !best.met && idle_rounds < patience {
            if round % ROUNDS_PER_SLOPES == 0 {
                slopes = self.slopes(space, &current, DIFFERENCE_WIDTH).await;
            }
            self.play_round(space, &slopes, &mut current).await;
            let true_loss = Band::total_loss(self.model.bands(), &current.residuals);
            idle_rounds = if true_loss < PROGRESS * best.loss { 0 } else { idle_rounds + 1 };
            if current.met || true_loss < best.loss {
                best = Trial { loss: true_loss, ..current.clone() };
            }
            round += 1;
        }
        self.bands.copy_from_slice(self.model.bands());
        best
    }

    async fn play_round(&mut self, space: &Space, slopes: &Slopes, current: &mut Trial) {
        self.reweigh(current);
        self.step(space, slopes, STEP_DAMPING, current).await;
        for _ in 0..KICKS_PER_VARIABLE * space.free.len() {
            if current.met {
                return;
            }
            if let Some(kicked) = self.kick(space, slopes, current).await {
                self.keep(&kicked);
                *current = kicked;
            }
        }
    }

    /// Each weight falls back towards the model's own, and rises with its residual's excess.
    fn reweigh(&mut self, current: &mut Trial) {
        for ((band, own), &residual) in self.bands.iter_mut().zip(self.model.bands()).zip(&current.residuals) {
            let old_stress = (band.weight / own.weight).powi(2) - 1.0;
            let excess = own.excess(residual).abs().min(MOST_STRESSING_EXCESS);
            let stress = STRESS_KEPT * old_stress + STRESS_PER_EXCESS * excess;
            band.weight = own.weight * (1.0 + stress).sqrt();
        }
        current.loss = Band::total_loss(&self.bands, &current.residuals);
    }

    /// Moves one group at random, and corrects it while that looks worth a measure. Gives the point to move to.
    async fn kick(&mut self, space: &Space, slopes: &Slopes, from: &Trial) -> Option<Trial> {
        let group = self.worst_group(space, slopes, from);
        let mut linear = LinearModel::new(space, group, &self.bands, slopes, from);
        self.throw(&mut linear, group);
        let mut point = linear.point;
        let mut work = linear.work;
        let limit = self.acceptable_loss(from.loss);
        for measure in 1..=MEASURES_PER_KICK {
            self.meter.work(work + WORK_PER_RESIDUAL * from.residuals.len() as f64).await;
            space.repair(&mut point, |variable| group.contains(&variable));
            if point == from.point {
                return None;
            }
            let leeway = if measure < MEASURES_PER_KICK { LEEWAY } else { 0.0 };
            let trial = self.probe(point, limit + leeway).await?;
            if trial.beats(limit) {
                return Some(trial);
            }
            let mut linear = LinearModel::new(space, group, &self.bands, slopes, &trial);
            let correction = linear.best_correction(group, &from.point);
            if trial.loss + correction.loss_change >= limit {
                return None;
            }
            point = correction.point;
            work = linear.work;
        }
        None
    }

    /// Of a few groups drawn at random, the one whose residuals bear the most loss.
    fn worst_group<'s>(&mut self, space: &'s Space, slopes: &Slopes, at: &Trial) -> &'s [usize] {
        let suspects = (1 + space.free.len() / VARIABLES_PER_SUSPECT).min(MOST_SUSPECTS);
        let mut worst: &[usize] = &[];
        let mut worst_loss = f64::NEG_INFINITY;
        for _ in 0..suspects {
            let group = &space.groups[space.group_of[self.random.pick(&space.free)]];
            let own_slopes = group.iter().flat_map(|&variable| &slopes[variable]);
            let loss: f64 = own_slopes.map(|slope| self.bands[slope.row].loss(at.residuals[slope.row])).sum();
            if loss > worst_loss {
                worst = group;
                worst_loss = loss;
            }
        }
        worst
    }

    /// Adds noise to a group, then lets it roll back into the valley of the model.
    fn throw(&mut self, linear: &mut LinearModel, group: &[usize]) {
        let reach = self.jittered(KICK_REACH);
        for &variable in group {
            let grid = &linear.space.grids[variable];
            let steps = self.random.normal() * (reach * grid.steps()).max(LEAST_KICK_STEPS);
            linear.set(variable, grid.shift(linear.point[variable], steps));
        }
        // A lone variable would only settle back where it was.
        if group.len() > 1 {
            linear.settle(self.random.pick(group));
            for &variable in group {
                linear.settle(variable);
            }
        }
    }

    /// This is the Metropolis rule with its draw made first, so that a measure can stop as soon as it is too high.
    fn acceptable_loss(&mut self, loss: f64) -> f64 {
        let draw = self.random.unit() + 1e-9;
        loss - loss.min(TEMPERATURE) * libm::log(draw)
    }
}

struct Correction {
    point: Vec<f64>,
    loss_change: f64,
}

impl LinearModel<'_> {
    /// Moves a variable to the value of its grid that the model likes best, and gives the change in the loss.
    fn settle(&mut self, variable: usize) -> f64 {
        let from = self.point[variable];
        self.improve(variable, SETTLE_DAMPING);
        let to = self.space.grids[variable].nearest(self.point[variable]);
        self.set(variable, from);
        self.set(variable, to)
    }

    /// The best change of one variable of a group, with at most one step of another, that does not lead to `avoided`.
    fn best_correction(&mut self, group: &[usize], avoided: &[f64]) -> Correction {
        let start = self.point.clone();
        let mut best = Correction { point: start.clone(), loss_change: 0.0 };
        for &settled in group {
            for &stepped in group {
                let choices: &[f64] = if stepped == settled { &[0.0] } else { &[-1.0, 1.0] };
                for &steps in choices {
                    let mut loss_change = self.set(stepped, self.space.grids[stepped].shift(start[stepped], steps));
                    loss_change += self.settle(settled);
                    if loss_change < best.loss_change && self.point != avoided {
                        best.point.copy_from_slice(&self.point);
                        best.loss_change = loss_change;
                    }
                    self.set(settled, start[settled]);
                    self.set(stepped, start[stepped]);
                }
            }
        }
        best
    }
}
