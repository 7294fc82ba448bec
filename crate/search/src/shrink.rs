//! The last step of a patch: each change comes as near to its origin as the goal allows.

use crate::line_search::LocalFit;
use crate::{Band, Model, Trial};

/// A second pass uses the room that the first has made.
const PASSES: usize = 2;
/// So few changes are cheap to confirm at each step, which lets them reach the very end of a band.
const FEW_CHANGES: usize = 2;

impl<M: Model> LocalFit<'_, '_, M> {
    /// A large patch's steps are judged by their residuals alone, and only the end is offered. If that fails, each step is.
    pub async fn shrink(&mut self, best: Trial) -> Trial {
        let is_small = self.budget.count(&best.point) <= FEW_CHANGES;
        let point = self.shrunk(best.point.clone(), is_small).await;
        if point == best.point {
            return best;
        }
        let trial = self.fit.visit(point).await;
        if trial.met {
            return trial;
        }
        let point = self.shrunk(best.point, true).await;
        self.fit.visit(point).await
    }

    async fn shrunk(&mut self, mut point: Vec<f64>, offers_steps: bool) -> Vec<f64> {
        for _ in 0..PASSES {
            let before = point.clone();
            for variable in self.budget.changed(&point) {
                self.fit.return_to(&point).await;
                point[variable] = self.nearest_that_holds(&point, variable, offers_steps).await;
            }
            if point == before {
                break;
            }
        }
        point
    }

    /// It tries the origin, then one step, and then halves the interval.
    async fn nearest_that_holds(&mut self, point: &[f64], variable: usize, offers_steps: bool) -> f64 {
        let room = self.space.room(point, variable);
        let from = point[variable];
        let way = (room.nearest(self.budget.origin[variable]) - from) / room.step();
        let value_after = |steps: f64| room.shift(from, steps.copysign(way));
        let whole_way = way.abs().round_ties_even();
        let mut holding = 0.0;
        let mut failing = whole_way + 1.0;
        while failing - holding > 1.0 {
            let steps = match holding {
                _ if failing > whole_way => whole_way,
                0.0 => 1.0,
                _ => ((holding + failing) / 2.0_f64).floor(),
            };
            let mut nearer = point.to_vec();
            nearer[variable] = value_after(steps);
            if self.holds(nearer, offers_steps).await {
                holding = steps;
            } else {
                failing = steps;
            }
        }
        if holding == 0.0 { from } else { value_after(holding) }
    }

    async fn holds(&mut self, point: Vec<f64>, is_offered: bool) -> bool {
        if is_offered {
            return self.fit.probe(point, f64::INFINITY).await.is_some_and(|trial| trial.met);
        }
        let residuals = self.fit.measure(&point, f64::INFINITY).await;
        residuals.is_some_and(|residuals| Band::all_hold(self.fit.model.bands(), &residuals))
    }
}
