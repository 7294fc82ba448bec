//! A fit that changes few variables: it grows a set of them greedily, prunes it, then tries swaps.

use crate::linear::{Linear, ranked};
use crate::{Fit, Model, Space, Trial};

/// How dear it is to leave the current numbers.
#[derive(Clone, Debug)]
pub struct ChangeBudget {
    pub origin: Vec<f64>,
    /// The most variables that may change.
    pub most: usize,
    /// Whether to go on looking for fewer and smaller changes once the goal is met.
    pub fewest: bool,
}

impl ChangeBudget {
    pub fn changed(&self, point: &[f64]) -> Vec<usize> {
        (0..point.len()).filter(|&variable| point[variable] != self.origin[variable]).collect()
    }

    /// The number of changes, and their mean relative size: below 1, so that it only breaks ties.
    pub fn cost(&self, space: &Space, point: &[f64]) -> (usize, f64) {
        let mut count = 0;
        let mut size = 0.0;
        for ((to, from), grid) in point.iter().zip(&self.origin).zip(&space.grids).filter(|((to, from), _)| to != from)
        {
            count += 1;
            size += (to - from).abs() / ((to - from).abs() + from.abs() + 0.1 * grid.span() + grid.step());
        }
        (count, size / count.max(1) as f64)
    }

    /// A tenth for each change, and the square of each one's logarithmic size.
    pub fn burden(&self, space: &Space, point: &[f64]) -> f64 {
        let changes = point.iter().zip(&self.origin).zip(&space.grids).filter(|((to, from), _)| to != from);
        changes
            .map(|((to, from), grid)| {
                0.1 + libm::log(1.0 + (to - from).abs() / (to.abs().min(from.abs()) + grid.step())).powi(2)
            })
            .sum()
    }

    pub fn price(&self, space: &Space, point: &[f64]) -> f64 {
        let (count, size) = self.cost(space, point);
        count as f64 + size
    }
}

impl<M: Model> Fit<'_, M> {
    /// Descends with only `free` allowed to move, and wanders if that comes near the goal.
    async fn descend_in(&mut self, space: &Space, point: &[f64], free: &[usize], patience: usize) -> Option<Trial> {
        let narrow = space.restricted(point, free)?;
        let mut start = point.to_vec();
        narrow.snap(&mut start);
        let bottom = Box::pin(self.descend(&narrow, start)).await;
        let is_near = bottom.loss < 0.3 * self.bands.len() as f64;
        Some(Box::pin(self.wander(&narrow, bottom, if is_near { patience } else { 0 })).await)
    }

    /// Frees one more variable at a time, up to `most` changes: the best of the few that the linear model likes.
    async fn grow(
        &mut self,
        space: &Space,
        thrift: &ChangeBudget,
        start: Vec<f64>,
        most: usize,
        breadth: usize,
    ) -> Trial {
        let mut best = self.visit(start).await;
        let mut free = thrift.changed(&best.point);
        while !best.met && free.len() < most {
            let slopes = Box::pin(self.slopes(space, &best, 0.1)).await;
            let others: Vec<usize> = space.free.iter().copied().filter(|variable| !free.contains(variable)).collect();
            let mut base = Linear::new(space, self.model.bands(), &slopes, &best.point, &best.values);
            free.retain(|variable| space.free.contains(variable));
            base.solve(&free, 0.05 * best.loss, 20);
            let mut promises = Vec::new();
            for &variable in &others {
                let mut linear = base.clone();
                linear.solve(&[&[variable], &free[..]].concat(), 0.05 * best.loss, 8);
                promises.push(linear.loss() + 0.1 * best.loss * self.random.unit());
                self.meter.work(linear.work + 20.0 * best.values.len() as f64).await;
            }
            let from = best.point.clone();
            let mut chosen = None;
            free = [thrift.changed(&from), free].concat();
            free = (0..from.len()).filter(|variable| free.contains(variable)).collect();
            for variable in ranked(promises.into_iter()).into_iter().take(breadth).map(|index| others[index]) {
                let wider = [&[variable], &free[..]].concat();
                let Some(trial) = self.descend_in(space, &from, &wider, 1).await else { continue };
                let is_cheaper = || thrift.price(space, &trial.point) < thrift.price(space, &best.point);
                if if best.met { trial.met && is_cheaper() } else { trial.met || trial.loss < best.loss } {
                    (best, chosen) = (trial, Some(variable));
                }
            }
            let Some(variable) = chosen else { break };
            free.push(variable);
        }
        best
    }

    /// Undoes each change in turn, the smallest first, where the other changes can make up for it.
    async fn prune(&mut self, space: &Space, thrift: &ChangeBudget, floor: &[f64], mut best: Trial) -> Trial {
        let changed: Vec<usize> =
            space.free.iter().copied().filter(|&variable| best.point[variable] != floor[variable]).collect();
        let size = |variable: usize| (best.point[variable] - floor[variable]).abs() / space.grids[variable].span();
        let order = ranked(changed.iter().map(|&variable| size(variable) * self.random.between(0.3, 1.0)));
        for variable in order.into_iter().map(|index| changed[index]) {
            let mut point = best.point.clone();
            point[variable] = thrift.origin[variable];
            let is_allowed = space.grids[variable].nearest(point[variable]) == point[variable];
            if point != best.point && is_allowed {
                let trial = self.descend_in(space, &point, &thrift.changed(&point), 5).await;
                best = trial.filter(|trial| trial.met).unwrap_or(best);
            }
        }
        best
    }

    /// Brings each change as near to its origin as the goal allows.
    async fn shrink(&mut self, space: &Space, thrift: &ChangeBudget, mut best: Trial) -> Trial {
        for variable in thrift.changed(&best.point).repeat(2) {
            let grid = &space.grids[variable];
            let mut steps = ((thrift.origin[variable] - best.point[variable]) / grid.step()).trunc();
            while steps != 0.0 {
                let mut point = best.point.clone();
                point[variable] = grid.shift(point[variable], steps);
                let is_new = point != best.point && space.margins.iter().all(|margin| margin.holds(&point));
                let trial = if is_new { Some(self.visit(point).await) } else { None };
                steps = match trial.filter(|trial| trial.met) {
                    Some(trial) => {
                        best = trial;
                        ((thrift.origin[variable] - best.point[variable]) / grid.step()).trunc()
                    }
                    None => (steps * 0.7).trunc(),
                };
            }
        }
        best
    }

    /// Looks for the goal within `thrift`, for `rounds` rounds or until several in a row bring nothing cheaper.
    /// The model sees every point, and must itself prefer the cheap ones and ignore those with too many changes.
    pub async fn solve_sparsely(&mut self, space: &Space, thrift: &ChangeBudget, rounds: usize) {
        let floor = space.nearest_feasible(&thrift.origin);
        let forced = thrift.changed(&floor).len();
        let mut best = Box::pin(self.grow(space, thrift, floor.clone(), thrift.most.min(forced + 2), 6)).await;
        let mut idle = 0;
        let mut dense = floor.clone();
        for round in 0..if space.free.is_empty() { 0 } else { rounds } {
            let count = thrift.changed(&best.point).len();
            let is_result = best.met && count <= thrift.most;
            if is_result && (!thrift.fewest || best.point == floor || idle > 2 * count.min(8)) {
                break;
            }
            let mut trial = if !best.met && round % 2 == 0 {
                // Any solution at all comes first; pruning then makes it small.
                let start = if round == 0 { floor.clone() } else { space.shaken(&dense, 0.1, &mut self.random) };
                let trial = Box::pin(self.solve(space, start, 2)).await;
                dense.clone_from(&trial.point);
                trial
            } else {
                let most = if is_result { count } else { thrift.most };
                let mut start = floor.clone();
                if round % 4 != 1 {
                    let kept = 1.0 - self.random.between(1.5, 4.0) / count.max(1) as f64;
                    let changes = thrift.changed(&best.point).into_iter().filter(|_| self.random.chance(kept));
                    changes
                        .take(most.saturating_sub(forced + 1))
                        .for_each(|variable| start[variable] = best.point[variable]);
                    space.snap(&mut start);
                }
                let breadth = if most <= forced + 3 { 8 } else { 3 };
                let grown = Box::pin(self.grow(space, thrift, start, most, breadth)).await;
                let narrow = space.restricted(&grown.point, &thrift.changed(&grown.point)).filter(|_| !grown.met);
                match narrow {
                    Some(narrow) => Box::pin(self.solve(&narrow, grown.point, 2)).await,
                    None => grown,
                }
            };
            if best.met && round == 0 && !trial.met {
                trial = best.clone();
            }
            if trial.met {
                trial = Box::pin(self.prune(space, thrift, &floor, trial)).await;
                trial = Box::pin(self.shrink(space, thrift, trial)).await;
            }
            let fits = thrift.changed(&trial.point).len() <= thrift.most;
            let is_better = match (trial.met, best.met) {
                (true, true) => thrift.price(space, &trial.point) < thrift.price(space, &best.point),
                (false, false) => fits && trial.loss < best.loss,
                (met, _) => met,
            };
            idle = if is_better { 0 } else { idle + 1 };
            best = if is_better { trial } else { best };
        }
        if best.met && thrift.fewest {
            Box::pin(self.shrink(space, thrift, best)).await;
        }
    }
}
