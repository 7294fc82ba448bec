//! The end of a fit, where rounding matters more than the trend.
//!
//! One group at a time is kicked along the valley of the linear model, measured, and corrected by what the measure shows.
//! Slightly worse points are accepted, and the residuals that stay out of their bands gain weight, so that a local
//! minimum does not hold. The constants come from racing their values against each other on rosters with dice.

use crate::linear::{Linear, Slopes};
use crate::{Band, Fit, Model, Space, Trial};

/// The widths of differences and of kicks, as shares of a variable's range.
const WIDTH: f64 = 0.04;
const REACH: f64 = 0.04;
/// The rounds for which slopes are kept, and the kicks in a round for each two variables.
const SLOPES_LAST: usize = 3;
const KICKS: usize = 4;
/// How often a kick is measured, and how much worse it may be while it can still be corrected.
const STAGES: usize = 4;
const LEEWAY: f64 = 150.0;
const TEMPERATURE: f64 = 0.4;

impl Linear<'_> {
    /// Moves a variable to the value of its grid that the model likes best, and gives the change in the loss.
    fn settle(&mut self, space: &Space, variable: usize) -> f64 {
        let from = self.point[variable];
        self.solve(&[variable], 1e-3, 1);
        let to = space.grids[variable].nearest(self.point[variable]);
        self.set(variable, from);
        self.set(variable, to)
    }

    /// The best change of one variable of a group, with at most one step of another, and what it does to the loss.
    fn correction(&mut self, space: &Space, group: &[usize], avoided: &[f64]) -> (Vec<f64>, f64) {
        let at = self.point.clone();
        let mut best = (at.clone(), 0.0);
        for &settled in group {
            for &stepped in group {
                for &steps in if stepped == settled { &[0.0][..] } else { &[-1.0, 1.0] } {
                    let change =
                        self.set(stepped, space.grids[stepped].shift(at[stepped], steps)) + self.settle(space, settled);
                    if change < best.1 && self.point != avoided {
                        best = (self.point.clone(), change);
                    }
                    self.set(settled, at[settled]);
                    self.set(stepped, at[stepped]);
                }
            }
        }
        best
    }
}

impl<M: Model> Fit<'_, M> {
    /// Of a few groups drawn at random, the one that bears the most loss.
    fn culprit<'s>(&mut self, space: &'s Space, slopes: &Slopes, now: &Trial) -> &'s [usize] {
        let mut culprit = &[][..];
        let mut most = -1.0;
        for _ in 0..1 + space.free.len().min(16) / 4 {
            let group = &space.groups[space.group_of[self.random.pick(&space.free)]];
            let rows = group.iter().flat_map(|&variable| &slopes[variable]);
            let blame: f64 = rows.map(|&(row, _)| self.bands[row].loss(now.values[row])).sum();
            if blame > most {
                (culprit, most) = (group, blame);
            }
        }
        culprit
    }

    async fn kick(&mut self, space: &Space, slopes: &Slopes, now: &mut Trial) {
        let group = self.culprit(space, slopes, now);
        let mut linear = Linear::of_group(space, group, &self.bands, slopes, &now.point, &now.values);
        let reach = REACH * self.random.between(0.3, 1.7);
        for &variable in group {
            let grid = &space.grids[variable];
            linear
                .set(variable, grid.shift(now.point[variable], self.random.normal() * (reach * grid.steps()).max(0.8)));
        }
        // A lone variable would only settle back where it was.
        if group.len() > 1 {
            linear.settle(space, self.random.pick(group));
            group.iter().for_each(|&variable| _ = linear.settle(space, variable));
        }
        let mut point = linear.point;
        let mut work = linear.work;
        let limit = now.loss - now.loss.min(TEMPERATURE) * libm::log(self.random.unit() + 1e-9);
        for stage in 1..=STAGES {
            self.meter.work(work + 20.0 * now.values.len() as f64).await;
            space.repair(&mut point, |variable| group.contains(&variable));
            let leeway = if stage < STAGES { LEEWAY } else { 0.0 };
            let probed = if point == now.point { None } else { Box::pin(self.probe(point, limit + leeway)).await };
            let Some(trial) = probed else { return };
            if trial.met || trial.loss < limit {
                self.keep(&trial);
                *now = trial;
                return;
            }
            let mut linear = Linear::of_group(space, group, &self.bands, slopes, &trial.point, &trial.values);
            let (corrected, change) = linear.correction(space, group, &now.point);
            if trial.loss + change >= limit {
                return;
            }
            (point, work) = (corrected, linear.work);
        }
    }

    /// Each weight falls back towards the model's own, and rises with its residual's excess.
    fn reweigh(&mut self, now: &mut Trial) {
        for ((band, own), &value) in self.bands.iter_mut().zip(self.model.bands()).zip(&now.values) {
            let stress = 0.5 * ((band.weight / own.weight).powi(2) - 1.0) + 20.0 * own.loss(value).sqrt().min(1.2);
            band.weight = own.weight * (1.0 + stress).sqrt();
        }
        now.loss = Band::total(&self.bands, &now.values);
    }

    /// Wanders from `best` until the goal is met, or `patience` rounds in a row find nothing better.
    pub(crate) async fn wander(&mut self, space: &Space, mut best: Trial, patience: usize) -> Trial {
        let mut now = best.clone();
        let mut slopes = Vec::new();
        let mut idle = 0;
        for round in 0.. {
            if best.met || idle == patience || space.free.is_empty() || best.loss == f64::INFINITY {
                break;
            }
            if round % SLOPES_LAST == 0 {
                slopes = Box::pin(self.slopes(space, &now, WIDTH)).await;
            }
            self.reweigh(&mut now);
            self.damping = 0.1;
            Box::pin(self.step(space, &slopes, &mut now)).await;
            for _ in 0..KICKS * space.free.len() / 2 {
                if !now.met {
                    Box::pin(self.kick(space, &slopes, &mut now)).await;
                }
            }
            let loss = Band::total(self.model.bands(), &now.values);
            idle = if loss < 0.99 * best.loss { 0 } else { idle + 1 };
            if now.met || loss < best.loss {
                best = Trial { loss, ..now.clone() };
            }
        }
        self.bands.copy_from_slice(self.model.bands());
        best
    }
}
