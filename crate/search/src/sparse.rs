//! A fit that changes few variables. Mending and recombining come first, and are usually enough.
//! Otherwise, rounds grow a set of variables greedily, prune it, and shrink each change.

use std::collections::BTreeSet;

use crate::cover::MissedLinks;
use crate::line_search::LocalFit;
use crate::linear::LinearModel;
use crate::order::{sorted_by, sorted_by_keys};
use crate::wander::WORK_PER_RESIDUAL;
use crate::{Band, ChangeBudget, Fit, Model, Space, Trial};

/// Recombining ends after this many idle rounds, divided by the groups, and within these limits.
const IDLE_GROUP_ROUNDS: usize = 40;
const MOST_IDLE_RECOMBINATIONS: usize = 4;
/// How many variables are tried for each one that a set gains: in a small set, and in a large one.
const SMALL_SET_BREADTH: usize = 8;
const LARGE_SET_BREADTH: usize = 3;
const SMALL_SET: usize = 3;

/// The width of differences, as a share of a variable's range.
const DIFFERENCE_WIDTH: f64 = 0.1;
/// The damping of the linear model that ranks variables, and the noise on its ranking, as shares of the loss.
const RANKING_DAMPING: f64 = 0.05;
const RANKING_NOISE: f64 = 0.1;
const SWEEPS_OF_SET: usize = 20;
const SWEEPS_OF_CANDIDATE: usize = 8;

/// A descent is worth a wander if its mean loss is below this.
const PROMISING_LOSS: f64 = 0.3;
/// The patience of a wander after a variable is added, and after one is removed.
const GROWING_PATIENCE: usize = 1;
const PRUNING_PATIENCE: usize = 5;
/// The restarts of the full fit within a round.
const RESTARTS: usize = 2;
/// The noise between two fits of all the variables, as a share of each one's range.
const DENSE_SHAKE: f64 = 0.1;
/// A round drops about this many of the best point's changes. Every few rounds, one drops them all.
const FEWEST_DROPPED: f64 = 1.5;
const MOST_DROPPED: f64 = 4.0;
const ROUNDS_PER_FRESH_START: usize = 4;
/// Pruning tries the smallest change first, but each size counts for as little as this share, at random.
const LEAST_PRUNING_WEIGHT: f64 = 0.3;
/// With the goal met, the search ends after this many idle rounds for each change, or after the most.
const IDLE_ROUNDS_PER_CHANGE: usize = 2;
const MOST_IDLE_ROUNDS: usize = 16;
const LAST_ROUNDS: usize = 3;

impl<M: Model> Fit<'_, M> {
    /// Mends and recombines from a feasible `start`. It is quick, and may miss a goal that is hard to meet.
    pub async fn solve_locally(&mut self, space: &Space, budget: &ChangeBudget, start: Vec<f64>) -> Trial {
        let start = self.visit(start).await;
        let floor = Floor::new(space, budget, self.model.bands(), &start);
        let mut local = LocalFit { fit: self, space, budget };
        let mended = local.mend(start).await;
        let patience = (IDLE_GROUP_ROUNDS / space.groups.len().max(1)).clamp(1, MOST_IDLE_RECOMBINATIONS);
        let best = local.recombine(mended, patience, |trial| floor.is_reached(trial)).await;
        if best.met && budget.fewest { local.shrink(best).await } else { best }
    }

    /// Goes on from the result of [`Self::solve_locally`], for `rounds` rounds or until several in a row bring nothing
    /// cheaper. The model sees every point, and must itself prefer the cheap ones and ignore those with too many changes.
    pub async fn solve_sparsely(&mut self, space: &Space, budget: &ChangeBudget, first: Trial, rounds: usize) {
        let least_change = self.visit(space.nearest_feasible(&budget.origin)).await;
        let mut search = SparseFit {
            floor: Floor::new(space, budget, self.model.bands(), &least_change),
            fit: self,
            space,
            budget,
            most: budget.most.unwrap_or(usize::MAX),
            forced: budget.count(&least_change.point),
            last_dense: None,
            least_change: least_change.point,
        };
        search.run(first, rounds).await;
    }
}

/// What shows that a result can't be bettered.
struct Floor<'a> {
    budget: &'a ChangeBudget,
    forced: usize,
    links: MissedLinks,
}

impl<'a> Floor<'a> {
    /// Misses prove something only if `start` has no changes but those that the constraints force.
    fn new(space: &Space, budget: &'a ChangeBudget, bands: &[Band], start: &Trial) -> Self {
        let least_change = space.nearest_feasible(&budget.origin);
        let forced = budget.changed(&least_change);
        let bands = if start.point == least_change { bands } else { &[] };
        let changes_anyway = |group| forced.iter().any(|&variable| space.group_of[variable] == group);
        Self { budget, forced: forced.len(), links: MissedLinks::new(bands, &start.residuals, changes_anyway) }
    }

    fn is_reached(&self, trial: &Trial) -> bool {
        let chosen = || self.budget.count(&trial.point).saturating_sub(self.forced);
        trial.met && self.budget.allows(&trial.point) && (!self.budget.fewest || self.links.need(chosen()))
    }
}

struct SparseFit<'a, 'm, M> {
    fit: &'a mut Fit<'m, M>,
    space: &'a Space,
    budget: &'a ChangeBudget,
    floor: Floor<'a>,
    /// The most changes that are allowed.
    most: usize,
    /// The feasible point with the fewest changes, and how many those are.
    least_change: Vec<f64>,
    forced: usize,
    /// Where the last fit of all the variables ended.
    last_dense: Option<Vec<f64>>,
}

impl<M: Model> SparseFit<'_, '_, M> {
    async fn run(&mut self, mut best: Trial, rounds: usize) {
        let mut idle_rounds = 0;
        for round in 0..rounds {
            if self.space.free.is_empty() || self.is_done(&best, idle_rounds) {
                break;
            }
            let trial = self.play_round(round, &best).await;
            if self.is_better(&trial, &best) {
                best = trial;
                idle_rounds = 0;
            } else {
                idle_rounds += 1;
            }
        }
    }

    fn is_result(&self, trial: &Trial) -> bool {
        trial.met && self.budget.allows(&trial.point)
    }

    fn is_done(&self, best: &Trial, idle_rounds: usize) -> bool {
        let changed = self.budget.changed(&best.point);
        let groups: BTreeSet<usize> = changed.iter().map(|&variable| self.space.group_of[variable]).collect();
        // Where no fewer groups can change, little is left to try.
        let has_fewest_groups = self.forced == 0 && self.floor.links.need(groups.len());
        let patience = if has_fewest_groups {
            LAST_ROUNDS
        } else {
            (IDLE_ROUNDS_PER_CHANGE * changed.len()).min(MOST_IDLE_ROUNDS)
        };
        self.floor.is_reached(best) || (self.is_result(best) && idle_rounds > patience)
    }

    fn is_better(&self, trial: &Trial, best: &Trial) -> bool {
        match (trial.met, best.met) {
            (true, true) => self.budget.price(self.space, &trial.point) < self.budget.price(self.space, &best.point),
            (false, false) => self.budget.allows(&trial.point) && trial.loss < best.loss,
            (is_met, _) => is_met,
        }
    }

    async fn play_round(&mut self, round: usize, best: &Trial) -> Trial {
        // Any solution at all comes first, and pruning then makes it small.
        let mut trial =
            if !best.met && round.is_multiple_of(2) { self.fit_all().await } else { self.regrow(round, best).await };
        // The solution that comes before the first round has not been pruned yet.
        if round == 0 && best.met && !trial.met {
            trial = best.clone();
        }
        if trial.met {
            trial = self.prune(trial).await;
            trial = LocalFit { fit: self.fit, space: self.space, budget: self.budget }.shrink(trial).await;
        }
        trial
    }

    /// Fits with every variable free.
    async fn fit_all(&mut self) -> Trial {
        let start = match &self.last_dense {
            Some(last) => self.space.shaken(last, DENSE_SHAKE, &mut self.fit.random),
            None => self.least_change.clone(),
        };
        let trial = self.fit.solve(self.space, start, RESTARTS).await;
        self.last_dense = Some(trial.point.clone());
        trial
    }

    /// Grows another set from a part of the best one, and fits it in earnest if growing does not meet the goal.
    async fn regrow(&mut self, round: usize, best: &Trial) -> Trial {
        let most = if self.is_result(best) { self.budget.changed(&best.point).len() } else { self.most };
        let is_fresh = round % ROUNDS_PER_FRESH_START == 1;
        let start = if is_fresh { self.least_change.clone() } else { self.part_of(best, most) };
        let breadth = if most <= self.forced + SMALL_SET { SMALL_SET_BREADTH } else { LARGE_SET_BREADTH };
        let grown = self.grow(start, most, breadth).await;
        match self.space.restricted(&grown.point, &self.budget.changed(&grown.point)) {
            Some(narrow) if !grown.met => self.fit.solve(&narrow, grown.point, RESTARTS).await,
            _ => grown,
        }
    }

    /// A point with most of the changes of `best`, and room for at least one more within `most`.
    fn part_of(&mut self, best: &Trial, most: usize) -> Vec<f64> {
        let changed = self.budget.changed(&best.point);
        let random = &mut self.fit.random;
        let kept_share = 1.0 - random.between(FEWEST_DROPPED, MOST_DROPPED) / changed.len().max(1) as f64;
        let kept = changed.into_iter().filter(|_| random.chance(kept_share));
        let mut point = self.least_change.clone();
        for variable in kept.take(most.saturating_sub(self.forced + 1)) {
            point[variable] = best.point[variable];
        }
        self.space.snap(&mut point);
        point
    }

    /// Frees one more variable at a time, up to `most`: the best of the `breadth` that the linear model likes.
    async fn grow(&mut self, start: Vec<f64>, most: usize, breadth: usize) -> Trial {
        let mut best = self.fit.visit(start).await;
        let mut set = self.budget.changed(&best.point);
        while !best.met && set.len() < most {
            let candidates = self.ranked_candidates(&set, &best).await;
            let from = best.point.clone();
            let mut chosen = None;
            for variable in candidates.into_iter().take(breadth) {
                let wider = [&set[..], &[variable]].concat();
                let Some(trial) = self.descend_in(&from, &wider, GROWING_PATIENCE).await else { continue };
                let is_better = if best.met { self.is_better(&trial, &best) } else { trial.beats(best.loss) };
                if is_better {
                    best = trial;
                    chosen = Some(variable);
                }
            }
            let Some(variable) = chosen else { break };
            set.sort_unstable();
            set.push(variable);
        }
        best
    }

    /// The variables outside `set`, from the one with which the linear model gets furthest.
    async fn ranked_candidates(&mut self, set: &[usize], at: &Trial) -> Vec<usize> {
        let space = self.space;
        let slopes = self.fit.slopes(space, at, DIFFERENCE_WIDTH).await;
        let movable: Vec<usize> = set.iter().copied().filter(|variable| space.free.contains(variable)).collect();
        let damping = RANKING_DAMPING * at.loss;
        let mut base = LinearModel::new(space, &space.free, self.fit.model.bands(), &slopes, at);
        base.solve(&movable, damping, SWEEPS_OF_SET);
        let mut promises = Vec::new();
        for &candidate in space.free.iter().filter(|variable| !set.contains(variable)) {
            let mut linear = base.clone();
            linear.solve(&[&[candidate], &movable[..]].concat(), damping, SWEEPS_OF_CANDIDATE);
            let noise = RANKING_NOISE * at.loss * self.fit.random.unit();
            promises.push((linear.loss() + noise, candidate));
            self.fit.meter.work(linear.work + WORK_PER_RESIDUAL * at.residuals.len() as f64).await;
        }
        sorted_by_keys(promises)
    }

    /// Descends with only `set` allowed to move, and wanders if that comes near the goal.
    async fn descend_in(&mut self, point: &[f64], set: &[usize], patience: usize) -> Option<Trial> {
        let narrow = self.space.restricted(point, set)?;
        let mut start = point.to_vec();
        narrow.snap(&mut start);
        let bottom = self.fit.descend(&narrow, start).await;
        let is_promising = bottom.loss < PROMISING_LOSS * bottom.residuals.len() as f64;
        Some(if is_promising { self.fit.wander(&narrow, bottom, patience).await } else { bottom })
    }

    /// Undoes each change in turn, where the other changes can make up for it.
    async fn prune(&mut self, mut best: Trial) -> Trial {
        let space = self.space;
        let size =
            |variable: usize| (best.point[variable] - self.least_change[variable]).abs() / space.grids[variable].span();
        let changed = space.free.iter().copied().filter(|&variable| size(variable) > 0.0);
        let order = sorted_by(changed, |variable| size(variable) * self.fit.random.between(LEAST_PRUNING_WEIGHT, 1.0));
        for variable in order {
            let origin = self.budget.origin[variable];
            if best.point[variable] == origin || space.grids[variable].nearest(origin) != origin {
                continue;
            }
            let mut point = best.point.clone();
            point[variable] = origin;
            let trial = self.descend_in(&point, &self.budget.changed(&point), PRUNING_PATIENCE).await;
            if let Some(pruned) = trial.filter(|trial| trial.met) {
                best = pruned;
            }
        }
        best
    }
}
