//! The bands of every pair and class, as a model to fit. It estimates only the pairs that a move touches, and confirms in full
//! any point that may be a result.

use std::ops::Range;

use duelab_search::{Band, Meter, Model, Owners, Rank};

use super::battles::FittedBattle;
use super::residual::{band, residual};
use crate::balance::shortfall::Reason;
use crate::balance::{Search, record};
use crate::evaluate::Listing;
use crate::evaluator::{Changed, Estimator, Failure};
use crate::goal::{Figures, Records, Target, Targets};
use crate::side::Pair;
use crate::{BattleStanding, MatchupCache, Measure, Roster};

/// A point that misses the goal is worth confirming if its distance is below this share of the best.
const PROGRESS: f64 = 0.99;
/// While a search is still coming down fast, only larger gains are.
const EARLY_PROGRESS: f64 = 0.5;
const EVALUATIONS_BETWEEN_CONFIRMATIONS: u64 = 60;
/// This keeps the distance of a point that misses the goal above that of one that meets it.
const LEAST_LOSS: f64 = 1e-9;
/// It is above the price of any patch.
const PRICE_OF_DOUBT: f64 = 1e6;

// What each part of the work takes beyond the estimates, in about nanoseconds.
const WORK_PER_ESTIMATE: f64 = 200.0;
const WORK_PER_MEASURE: f64 = 200.0;
const WORK_PER_PAIR: f64 = 20.0;

/// A pair that has bands, or that counts towards those of the whole roster.
pub(super) struct TargetPair<'a> {
    /// Their fighters, at one level.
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
    /// For each pair, where the roster has bands of its own.
    figures: Vec<Figures>,
    /// For each battle, whether it seems to be outside a band.
    missed_battles: Vec<bool>,
    missed_classes: usize,
    keeps_length: bool,
}

pub(in crate::balance) struct TargetModel<'a> {
    search: Search<'a>,
    targets: &'a Targets,
    pub(super) pairs: Vec<TargetPair<'a>>,
    battles: Vec<FittedBattle<'a>>,
    /// Those of the pairs, then of the battles, then of each class, then that of the mean length.
    bands: Vec<Band>,
    first_roster_row: usize,
    /// The mean length of the project's own fights.
    mean_duration: f64,
    /// Its fighters are at the last point measured.
    roster: Roster,
    last: Measurement,
    kept: Option<Measurement>,
    /// How each class of the last point differs from the kept one.
    changed: Vec<Changed>,
    estimator: Box<dyn Estimator>,
    /// For confirmations.
    cache: MatchupCache,
    /// Until this many evaluations, a small gain is not confirmed.
    pub quiet_until: u64,
}

impl<'a> TargetModel<'a> {
    pub fn new(search: Search<'a>, targets: &'a Targets, cache: MatchupCache, mean_duration: f64) -> Self {
        let roster = search.project.search_roster();
        let mut pairs = Vec::new();
        let mut bands = Vec::new();
        let needs_every_pair = !targets.field.is_empty() || targets.length_shift.is_some();
        let count = roster.classes.len();
        let of_level = |first: usize| {
            roster.pairs().into_iter().map(move |pair| pair.map(|class| first + class)).zip(&targets.pairs)
        };
        for (classes, target) in (0..roster.fighters.len()).step_by(count).flat_map(of_level) {
            if needs_every_pair || !target.is_empty() {
                let first_row = bands.len();
                let owners = Owners::Two(classes.a % count, classes.b % count);
                bands.extend(target.bands.iter().map(|&(measure, interval)| band(measure, interval, owners)));
                pairs.push(TargetPair { classes, target, rows: first_row..bands.len() });
            }
        }
        let mut battles = Vec::new();
        for first in (0..roster.fighters.len()).step_by(count) {
            let with_bands = targets.battles.iter().filter(|goal| !goal.target.is_empty());
            battles.extend(with_bands.map(|goal| FittedBattle::new(goal, first..first + count, &mut bands)));
        }
        let first_roster_row = bands.len();
        for class in (0..roster.fighters.len()).map(|fighter| fighter % count) {
            bands.extend(
                targets.field.bands.iter().map(|&(measure, interval)| band(measure, interval, Owners::One(class))),
            );
        }
        if let Some(interval) = targets.length_band(mean_duration) {
            // No number of classes is worth breaking it for.
            bands.push(Band { stake: roster.fighters.len() as f64, ..band(Measure::Duration, interval, Owners::All) });
        }
        let last = Measurement {
            point: search.project.constraints.origin(),
            residuals: vec![0.0; bands.len()],
            misses: vec![false; pairs.len()],
            figures: vec![Figures::default(); if needs_every_pair { pairs.len() } else { 0 }],
            missed_battles: vec![false; battles.len()],
            missed_classes: 0,
            keeps_length: true,
        };
        let changed = vec![Changed::EVERYTHING; roster.fighters.len()];
        let estimator = roster.evaluator().estimator(pairs.len());
        Self {
            search,
            targets,
            pairs,
            battles,
            bands,
            first_roster_row,
            mean_duration,
            roster,
            last,
            kept: None,
            changed,
            estimator,
            cache,
            quiet_until: 0,
        }
    }

    /// Moves the fighters to `point`, and starts its measurement as a copy of the kept one.
    fn move_to(&mut self, point: &[f64]) {
        let variables = &self.search.project.constraints.variables;
        let count = self.roster.classes.len();
        for ((variable, held), &value) in variables.iter().zip(&mut self.last.point).zip(point) {
            if *held != value {
                *held = value;
                for fighter in self.roster.fighters[variable.class..].iter_mut().step_by(count) {
                    fighter.set(&variable.place, value, &self.roster.rules);
                }
            }
        }
        let Some(kept) = &self.kept else { return };
        self.last.residuals.copy_from_slice(&kept.residuals);
        self.last.misses.copy_from_slice(&kept.misses);
        self.last.figures.copy_from_slice(&kept.figures);
        self.last.missed_battles.copy_from_slice(&kept.missed_battles);
        self.changed.fill(Changed::NOTHING);
        for ((variable, kept), value) in variables.iter().zip(&kept.point).zip(point) {
            if kept != value {
                for changed in self.changed[variable.class..].iter_mut().step_by(count) {
                    changed.add(variable.stat.field);
                }
            }
        }
    }

    fn is_touched(&self, number: usize) -> bool {
        self.pairs[number].classes.any(|&class| self.changed[class].anything)
    }

    fn estimate(&mut self, number: usize) -> Result<(), Failure> {
        let TargetPair { classes, target, ref rows } = self.pairs[number];
        let duel = self.roster.duel_of(classes);
        let tally = self.estimator.estimate(number, duel, classes.map(|class| self.changed[class]))?;
        let figures = Figures::new(&tally, duel);
        for (value, &(measure, interval)) in self.last.residuals[rows.clone()].iter_mut().zip(&target.bands) {
            *value = residual(measure, interval, &figures);
        }
        self.last.misses[number] = target.misses(&figures, self.estimator.tolerance()).next().is_some();
        if let Some(kept) = self.last.figures.get_mut(number) {
            *kept = figures;
        }
        Ok(())
    }

    /// Works out the residuals of the classes and of the mean length from the figures of every pair.
    fn measure_roster(&mut self) {
        let mut records = Records::new(self.roster.fighters.len());
        for (pair, figures) in self.pairs.iter().zip(&self.last.figures) {
            records.add(pair.classes, figures);
        }
        let field = &self.targets.field;
        self.last.residuals.truncate(self.first_roster_row);
        self.last.missed_classes = 0;
        for mean in records.0.iter().map(|record| record.mean()) {
            self.last
                .residuals
                .extend(field.bands.iter().map(|&(measure, interval)| residual(measure, interval, &mean)));
            self.last.missed_classes += usize::from(field.misses(&mean, self.estimator.tolerance()).next().is_some());
        }
        if let Some(interval) = self.targets.length_band(self.mean_duration) {
            let duration = records.mean_duration();
            self.last.residuals.push(residual(
                Measure::Duration,
                interval,
                &Figures { duration, ..Figures::default() },
            ));
            self.last.keeps_length = self.targets.keeps_length(self.mean_duration, duration);
        }
    }

    fn note_skipped_fight(&self) {
        let reasons = &mut self.search.best.borrow_mut().detail.reasons;
        if !reasons.contains(&Reason::FightsSkipped) {
            reasons.insert(0, Reason::FightsSkipped);
        }
    }

    /// It ranks the points that miss the goal. There, a large patch has to earn its size.
    fn distance(&self, point: &[f64], loss: f64, missed_pairs: usize) -> f64 {
        let budget = &self.search.project.change_budget;
        if !self.targets.field.is_empty() {
            return LEAST_LOSS + Band::total_strain(&self.bands, &self.last.residuals) + budget.strain(point);
        }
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
            estimated.inspect_err(|_| self.note_skipped_fight()).ok()?;
            loss += self.pairs[number].loss(bands, &self.last.residuals);
            misses |= self.last.misses[number];
            if misses && loss > limit {
                return None;
            }
        }
        for (battle, is_missed) in self.battles.iter().zip(&mut self.last.missed_battles) {
            if battle.classes().any(|class| self.changed[class].anything) {
                *is_missed = battle.estimate(&self.roster, &mut self.last.residuals, meter).await?;
            }
            loss += Band::total_loss(&bands[battle.rows.clone()], &self.last.residuals[battle.rows.clone()]);
            misses |= *is_missed;
            if misses && loss > limit {
                return None;
            }
        }
        if !self.last.figures.is_empty() {
            self.measure_roster();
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
        let missed_pairs = self.last.misses.iter().chain(&self.last.missed_battles).filter(|&&misses| misses).count();
        let distance = self.distance(point, loss, missed_pairs);
        let progress = if meter.evaluations() < self.quiet_until { EARLY_PROGRESS } else { PROGRESS };
        let is_progress = is_allowed && distance < progress * self.search.best_merit().rank.distance;
        let is_missed = missed_pairs + self.last.missed_classes > 0;
        if !self.last.keeps_length || (is_missed && !is_progress) {
            return false;
        }
        let best_merit = self.search.best_merit();
        if !is_missed && best_merit.met && project.change_budget.price(space, point) >= best_merit.rank.price {
            return true;
        }
        if !self.targets.field.is_empty() || !self.battles.is_empty() {
            self.quiet_until = meter.evaluations() + EVALUATIONS_BETWEEN_CONFIRMATIONS;
        }
        let Ok(evaluation) = project.judge(&project.roster_at(point), Listing::Missed, &self.cache, meter).await else {
            self.note_skipped_fight();
            return false;
        };
        if !self.targets.keeps_length(self.mean_duration, evaluation.overall_duration()) {
            return false;
        }
        let met = evaluation.met;
        // A result that luck alone may have put inside its bands is kept only until there is a surer one.
        let surely_holds = |standing: &BattleStanding| self.targets.battles[standing.index].surely_holds(standing);
        let is_sure = evaluation.goal_battles().into_iter().all(surely_holds);
        if is_allowed {
            let rank = if met {
                let doubt = if is_sure { 0.0 } else { PRICE_OF_DOUBT };
                Rank { distance: 0.0, price: project.change_budget.price(space, point) + doubt }
            } else {
                Rank { distance, price: 0.0 }
            };
            record(&mut best.borrow_mut(), point, rank, evaluation, meter);
        }
        met && is_sure
    }
}
