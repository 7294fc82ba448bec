//! The changes of a patch in the order of what they buy, so that its beginnings are smaller patches.

use crate::line_search::{LocalFit, Sample};
use crate::{ChangeBudget, Fit, Model, Space};

/// A feasible point on the way to a patch.
#[derive(Clone, Debug)]
pub struct Stage {
    pub point: Vec<f64>,
    pub changes: usize,
}

struct Candidate {
    variable: usize,
    /// What it took off the strain when it was last measured.
    gain: f64,
}

impl<M: Model> Fit<'_, M> {
    /// From the origin to `patch`, each stage making the change that helps most. It makes several where margins tie them.
    pub async fn stages(&mut self, space: &Space, origin: &[f64], patch: &[f64]) -> Vec<Stage> {
        let budget = ChangeBudget { origin: origin.to_vec(), most: None, fewest: false };
        let mut local = LocalFit { fit: self, space, budget: &budget };
        let mut stages = Vec::new();
        let mut start = origin.to_vec();
        // What the constraints force is in every patch.
        for (variable, value) in space.nearest_feasible(origin).into_iter().enumerate() {
            if value != origin[variable] {
                start[variable] = patch[variable];
            }
        }
        let Some(mut at) = local.sample(with_margins_kept(space, start, patch)).await else { return stages };
        let unmeasured = |variable| Candidate { variable, gain: f64::INFINITY };
        let mut candidates: Vec<Candidate> = budget.changed(patch).into_iter().map(unmeasured).collect();
        while let Some(next) = local.best_next(&at, patch, &mut candidates).await {
            at = next;
            stages.push(Stage { point: at.point.clone(), changes: budget.count(&at.point) });
        }
        stages
    }
}

impl<M: Model> LocalFit<'_, '_, M> {
    /// Gains mostly shrink as others are made, so a candidate whose fresh gain tops the old gains of the rest is the best.
    async fn best_next(&mut self, at: &Sample, patch: &[f64], candidates: &mut Vec<Candidate>) -> Option<Sample> {
        self.fit.return_to(&at.point).await;
        candidates.retain(|candidate| at.point[candidate.variable] != patch[candidate.variable]);
        candidates.sort_by(|left, right| right.gain.total_cmp(&left.gain));
        let mut best = None;
        let mut best_gain = f64::NEG_INFINITY;
        for candidate in candidates {
            if candidate.gain <= best_gain {
                break;
            }
            let mut point = at.point.clone();
            point[candidate.variable] = patch[candidate.variable];
            let Some(sample) = self.sample(with_margins_kept(self.space, point, patch)).await else { continue };
            let added = self.budget.count(&sample.point).saturating_sub(self.budget.count(&at.point)).max(1);
            candidate.gain = (at.strain - sample.strain) / added as f64;
            if candidate.gain > best_gain {
                best_gain = candidate.gain;
                best = Some(sample);
            }
        }
        best
    }
}

/// Makes the other changes of `patch` without which a margin would break.
fn with_margins_kept(space: &Space, mut point: Vec<f64>, patch: &[f64]) -> Vec<f64> {
    loop {
        let broken = space.margins.iter().filter(|margin| !margin.holds(&point));
        let mut ends = broken.flat_map(|margin| [margin.leader, margin.follower]);
        let Some(variable) = ends.find(|&variable| point[variable] != patch[variable]) else { return point };
        point[variable] = patch[variable];
    }
}
