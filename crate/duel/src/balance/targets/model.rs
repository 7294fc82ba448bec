//! The bands of every pair, as a model to fit. It estimates only the pairs that a move touches, and confirms in full
//! any point that may be a result.

use std::ops::Range;

use duelab_search::{Band, Meter, Model, Rank};

use super::residual::{band, residual};
use crate::balance::{Search, record};
use crate::evaluator::{Changed, Estimator, TooLarge};
use crate::goal::{Figures, Target};
use crate::side::Pair;
use crate::{MatchupCache, Roster};

/// A point that misses the goal is worth confirming if its distance is below this share of the best.
const PROGRESS: f64 = 0.99;
/// This keeps the distance of a point that misses the goal above that of one that meets it.
const LEAST_LOSS: f64 = 1e-9;

// What each part of the work takes beyond the estimates, in about nanoseconds.
const WORK_PER_ESTIMATE: f64 = 200.0;
const WORK_PER_MEASURE: f64 = 200.0;
const WORK_PER_PAIR: f64 = 20.0;

/// A pair that has bands.
pub(super) struct TargetPair<'a> {
    pub classes: Pair,
    pub target: &'a Target,
    /// Where its residuals are among all of them.
    pub rows: Range<usize>,
}

impl TargetPair<'_> {
    fn loss(&self, bands: &[Band], residuals: &[f64]) -> f64 {
        Band::total_loss(&bands[self.rows.clone()], &residuals[self.rows.clone()])
    }
}

#[derive(Clone)]
struct Measurement {
    point: Vec<f64>,
    residuals: Vec<f64>,
    /// For each pair, whether it is surely outside a band.
    misses: Vec<bool>,
}

pub(super) struct TargetModel<'a> {
    search: Search<'a>,
    pub pairs: Vec<TargetPair<'a>>,
    bands: Vec<Band>,
    /// Its fighters are at the last point measured.
    roster: Roster,
    last: Measurement,
    kept: Option<Measurement>,
    /// How each class of the last point differs from the kept one.
    changed: Vec<Changed>,
    estimator: Box<dyn Estimator>,
    /// For confirmations.
    cache: MatchupCache,
}

impl<'a> TargetModel<'a> {
    pub fn new(search: Search<'a>, targets: &'a [Target], cache: MatchupCache) -> Self {
        let roster = search.project.search_roster();
        let mut pairs = Vec::new();
        let mut bands = Vec::new();
        for (classes, target) in roster.pairs().into_iter().zip(targets).filter(|(_, target)| !target.is_empty()) {
            let first_row = bands.len();
            bands.extend(target.bands.iter().map(|&(measure, interval)| band(measure, interval)));
            pairs.push(TargetPair { classes, target, rows: first_row..bands.len() });
        }
        let last = Measurement {
            point: search.project.constraints.origin(),
            residuals: vec![0.0; bands.len()],
            misses: vec![false; pairs.len()],
        };
        let changed = vec![Changed::EVERYTHING; roster.classes.len()];
        let estimator = roster.evaluator().estimator(pairs.len());
        Self { search, pairs, bands, roster, last, kept: None, changed, estimator, cache }
    }

    /// Moves the fighters to `point`, and starts its measurement as a copy of the kept one.
    fn move_to(&mut self, point: &[f64]) {
        let variables = &self.search.project.constraints.variables;
        for ((variable, held), &value) in variables.iter().zip(&mut self.last.point).zip(point) {
            if *held != value {
                *held = value;
                self.roster.fighters[variable.class].set(variable.slots.clone(), value, &self.roster.rules);
            }
        }
        let Some(kept) = &self.kept else { return };
        self.last.residuals.copy_from_slice(&kept.residuals);
        self.last.misses.copy_from_slice(&kept.misses);
        self.changed.fill(Changed::NOTHING);
        for ((variable, kept), value) in variables.iter().zip(&kept.point).zip(point) {
            if kept != value {
                self.changed[variable.class].add(variable.stat.field);
            }
        }
    }

    fn is_touched(&self, number: usize) -> bool {
        self.pairs[number].classes.any(|&class| self.changed[class].anything)
    }

    fn estimate(&mut self, number: usize) -> Result<(), TooLarge> {
        let TargetPair { classes, target, ref rows } = self.pairs[number];
        let duel = self.roster.duel_of(classes);
        let tally = self.estimator.estimate(number, duel, classes.map(|class| self.changed[class]))?;
        let figures = Figures::new(&tally, duel);
        for (value, &(measure, _)) in self.last.residuals[rows.clone()].iter_mut().zip(&target.bands) {
            *value = residual(measure, &figures);
        }
        self.last.misses[number] = target.misses(&figures, self.estimator.tolerance()).next().is_some();
        Ok(())
    }

    /// It ranks the points that miss the goal. There, a large patch has to earn its size.
    fn distance(&self, point: &[f64], loss: f64, missed_pairs: usize) -> f64 {
        let budget = &self.search.project.change_budget;
        let burden = if budget.fewest { budget.burden(self.search.space, point) } else { 0.0 };
        (loss + LEAST_LOSS) * (1 + missed_pairs) as f64 * (1.0 + burden)
    }
}

impl Model for TargetModel<'_> {
    fn bands(&self) -> &[Band] {
        &self.bands
    }

    async fn measure(&mut self, point: &[f64], bands: &[Band], limit: f64, meter: &Meter) -> Option<Vec<f64>> {
        self.move_to(point);
        let mut loss = 0.0;
        let mut misses = false;
        // The pairs that cost nothing come first, so that the limit is passed as early as it can be.
        for number in (0..self.pairs.len()).filter(|&number| !self.is_touched(number)) {
            loss += self.pairs[number].loss(bands, &self.last.residuals);
            misses |= self.last.misses[number];
        }
        for number in 0..self.pairs.len() {
            if !self.is_touched(number) {
                continue;
            }
            let estimated = self.estimate(number);
            meter.work(WORK_PER_ESTIMATE + self.estimator.take_work()).await;
            estimated.ok()?;
            loss += self.pairs[number].loss(bands, &self.last.residuals);
            misses |= self.last.misses[number];
            if misses && loss > limit {
                return None;
            }
        }
        meter.work(WORK_PER_MEASURE + WORK_PER_PAIR * self.pairs.len() as f64).await;
        Some(self.last.residuals.clone())
    }

    fn keep(&mut self) {
        for number in 0..self.pairs.len() {
            if self.is_touched(number) {
                self.estimator.keep(number);
            }
        }
        self.kept = Some(self.last.clone());
    }

    async fn offer(&mut self, point: &[f64], loss: f64, meter: &Meter) -> bool {
        let Search { project, space, best, .. } = self.search;
        let is_allowed = project.change_budget.allows(point);
        let missed_pairs = self.last.misses.iter().filter(|&&misses| misses).count();
        let distance = self.distance(point, loss, missed_pairs);
        let is_progress = is_allowed && distance < PROGRESS * self.search.best_merit().rank.distance;
        if missed_pairs > 0 && !is_progress {
            return false;
        }
        let Ok(evaluation) = project.judge(&project.roster_at(point), &self.cache, meter).await else { return false };
        let met = evaluation.met;
        if is_allowed {
            let rank = if met {
                Rank { distance: 0.0, price: project.change_budget.price(space, point) }
            } else {
                Rank { distance, price: 0.0 }
            };
            record(&mut best.borrow_mut(), point, rank, evaluation, meter);
        }
        met
    }
}
