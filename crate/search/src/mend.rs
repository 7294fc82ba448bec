//! A quick first fit, as a designer would go about it: find the group that is most to blame, give the one variable that
//! suits it best its best value, and go on to the next. A group gets a second change only when one has proved too few.

use crate::line_search::{LocalFit, Sample};
use crate::{Band, Model, Trial};

/// How much a group's blame counts for each treatment. One that adds no change goes first.
const PRIORITY_OF_RETUNING: f64 = 3.0;
const PRIORITY_OF_EXTENDING: f64 = 0.3;
/// A group's treatments start over once others have moved its blame by this share.
const BLAME_SHIFT: f64 = 0.25;
const PRIORITY_OF_REFITTING: f64 = 0.25;
const PATIENCE_OF_REFIT: usize = 3;
const MOST_TREATMENTS_PER_GROUP: usize = 8;

#[derive(Clone, Copy, Default, PartialEq)]
enum Treatment {
    /// As many changes as it has, or a first one.
    #[default]
    Retune,
    /// One more change, which may push other groups along.
    Extend,
    /// All its variables together, for a group with so many residuals that no one variable can follow them.
    Refit,
    LeaveAlone,
}

#[derive(Clone, Copy, Default)]
struct History {
    next: Treatment,
    /// After its last treatment.
    blame: f64,
}

impl<M: Model> LocalFit<'_, '_, M> {
    pub async fn mend(&mut self, start: Trial) -> Trial {
        let mut histories = vec![History::default(); self.space.groups.len()];
        let mut best = start;
        for _ in 0..MOST_TREATMENTS_PER_GROUP * histories.len() {
            if best.met || best.loss == f64::INFINITY {
                break;
            }
            let at = self.sample_of(best.point.clone(), best.residuals.clone());
            let Some(group) = self.next_group(&at, &mut histories) else { break };
            let treatment = histories[group].next;
            let treated = match treatment {
                Treatment::Retune => self.retune(&at, group).await,
                Treatment::Extend => self.extend(&at, group).await,
                Treatment::Refit | Treatment::LeaveAlone => self.refit(&at, group).await,
            };
            let is_better = treated.strain < at.strain;
            if is_better {
                best = self.fit.visit(treated.point).await;
            }
            let next = match treatment {
                Treatment::Retune => Treatment::Extend,
                Treatment::Extend if self.has_more_residuals_than_variables(group) => Treatment::Refit,
                Treatment::Extend if is_better => Treatment::Extend,
                _ => Treatment::LeaveAlone,
            };
            histories[group] = History { next, blame: self.blames(&best.residuals)[group] };
        }
        best
    }

    /// For each group, the strain of its own residuals that are missed.
    pub fn blames(&self, residuals: &[f64]) -> Vec<f64> {
        let mut blames = vec![0.0; self.space.groups.len()];
        let rows = self.fit.model.bands().iter().zip(residuals);
        for (band, &residual) in rows.filter(|(band, residual)| band.is_missed(**residual)) {
            for group in band.owners.groups(self.space.groups.len()) {
                blames[group] += Band::strain(band, residual);
            }
        }
        blames
    }

    fn next_group(&self, at: &Sample, histories: &mut [History]) -> Option<usize> {
        let mut chosen = None;
        let mut highest = 0.0;
        for (group, (blame, history)) in self.blames(&at.residuals).into_iter().zip(histories).enumerate() {
            if (blame - history.blame).abs() > BLAME_SHIFT * history.blame {
                history.next = Treatment::Retune;
            }
            let weight = match history.next {
                _ if self.space.groups[group].is_empty() => 0.0,
                Treatment::Retune if self.changed_in(&at.point, group).is_empty() => 1.0,
                Treatment::Retune => PRIORITY_OF_RETUNING,
                Treatment::Extend => PRIORITY_OF_EXTENDING,
                Treatment::Refit => PRIORITY_OF_REFITTING,
                Treatment::LeaveAlone => 0.0,
            };
            if weight * blame > highest {
                chosen = Some(group);
                highest = weight * blame;
            }
        }
        chosen
    }

    fn changed_in(&self, point: &[f64], group: usize) -> Vec<usize> {
        self.space.groups[group]
            .iter()
            .copied()
            .filter(|&variable| point[variable] != self.budget.origin[variable])
            .collect()
    }

    async fn retune(&mut self, at: &Sample, group: usize) -> Sample {
        let changed = self.changed_in(&at.point, group);
        let mut best = self.tune_each(at.clone(), &changed).await;
        let unchanged = match changed[..] {
            [] => Some(at.clone()),
            [variable] => self.undone(at, variable).await,
            _ => None,
        };
        let Some(unchanged) = unchanged else { return best };
        for &variable in self.space.groups[group].iter().filter(|variable| !changed.contains(variable)) {
            let tuned = self.tune_each(unchanged.clone(), &[variable]).await;
            if tuned.strain < best.strain {
                best = tuned;
            }
        }
        best
    }

    async fn undone(&mut self, at: &Sample, variable: usize) -> Option<Sample> {
        let origin = self.budget.origin[variable];
        if self.space.room(&at.point, variable).nearest(origin) != origin {
            return None;
        }
        let mut point = at.point.clone();
        point[variable] = origin;
        self.sample(point).await
    }

    async fn extend(&mut self, at: &Sample, group: usize) -> Sample {
        let changed = self.changed_in(&at.point, group);
        let mut best = at.clone();
        for &variable in &self.space.groups[group] {
            let values = self.space.grids[variable];
            if changed.contains(&variable) && values == self.space.room(&at.point, variable) {
                continue;
            }
            let moved = self.search_line(at, variable, values).await;
            if moved.strain < best.strain {
                best = self.tune_each(moved, &changed).await;
            }
        }
        best
    }

    fn has_more_residuals_than_variables(&self, group: usize) -> bool {
        let own = self
            .fit
            .model
            .bands()
            .iter()
            .filter(|band| band.owners.groups(self.space.groups.len()).any(|owner| owner == group));
        own.count() > self.space.groups[group].len()
    }

    async fn refit(&mut self, at: &Sample, group: usize) -> Sample {
        let Some(narrow) = self.space.restricted(&at.point, &self.space.groups[group]) else { return at.clone() };
        let bottom = self.fit.descend(&narrow, at.point.clone()).await;
        let Trial { point, residuals, .. } = self.fit.wander(&narrow, bottom, PATIENCE_OF_REFIT).await;
        if self.budget.allows(&point) { self.sample_of(point, residuals) } else { at.clone() }
    }

    /// Gives each variable in turn its best value, within the room that the others leave it.
    async fn tune_each(&mut self, mut sample: Sample, variables: &[usize]) -> Sample {
        for &variable in variables {
            sample = self.search_line(&sample, variable, self.space.room(&sample.point, variable)).await;
        }
        sample
    }
}
