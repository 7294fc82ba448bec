//! A fit for a model whose every measure is dear and noisy, such as one that is sampled.
//!
//! It measures each variable on both sides of the start, and from then on only the points that a [`Surrogate`] likes
//! best. Where changes matter, it allows one, then two, and so on, and gives up on each number once it looks hopeless.

use crate::linear::{LinearModel, Slope, Slopes};
use crate::order::sorted_by;
use crate::surrogate::Surrogate;
use crate::{Band, ChangeBudget, Fit, Model, Space, Trial};

/// The first measures move each variable by about this factor.
const FIRST_FACTOR: f64 = 1.35;
/// How many points are measured with one number of changes: at least, and at most.
const FEWEST_TRIES: usize = 2;
const MOST_TRIES: usize = 12;
/// A number of changes is hopeless if the best guess for it has a greater loss.
const HOPEFUL_LOSS: f64 = 0.05;
/// How many points are measured for a smaller patch, once the goal is met, and how much smaller it must be.
const THINNING_TRIES: usize = 6;
const LEAST_SAVING: f64 = 0.01;
/// A round has this many tries. Between rounds, all but the best few measures are forgotten.
const TRIES_PER_ROUND: usize = 40;
const MOST_REMEMBERED: usize = 120;
/// How many descents on the surrogate a try chooses among, and from how many of the best measures they start.
const DESCENTS: usize = 32;
const LEADERS: usize = 6;
const STEPS_OF_DESCENT: usize = 4;
const SWEEPS: usize = 80;
/// As a share of the loss. It grows by this factor after a step that does not help.
const FIRST_DAMPING: f64 = 0.05;
const DAMPING_GROWTH: f64 = 20.0;
/// As a share of a variable's scale.
const DIFFERENCE_WIDTH: f64 = 0.04;
/// What the burden of its changes adds to the loss of a guess.
const BURDEN_WEIGHT: f64 = 0.02;
/// As a share of each variable's range.
const SHAKE: f64 = 0.1;

struct FrugalFit<'a, 'm, M> {
    fit: &'a mut Fit<'m, M>,
    space: &'a Space,
    budget: &'a ChangeBudget,
    start: Vec<f64>,
    surrogate: Surrogate<'a>,
    /// What the surrogate has learnt.
    trials: Vec<Trial>,
    tried: Vec<Vec<f64>>,
    /// The cheapest point that has met the goal.
    result: Option<Vec<f64>>,
}

impl<M: Model> Fit<'_, M> {
    /// Searches from a feasible `start` until the goal is met, or for `rounds` rounds.
    pub async fn solve_frugally(&mut self, space: &Space, budget: &ChangeBudget, start: Vec<f64>, rounds: usize) {
        let surrogate = Surrogate::new(space, &start);
        let mut search = FrugalFit {
            fit: self,
            space,
            budget,
            start,
            surrogate,
            trials: Vec::new(),
            tried: Vec::new(),
            result: None,
        };
        search.run(rounds).await;
    }
}

impl<M: Model> FrugalFit<'_, '_, M> {
    async fn run(&mut self, rounds: usize) {
        self.try_point(self.start.clone()).await;
        if self.result.is_some() || self.trials.is_empty() || self.space.free.is_empty() {
            return;
        }
        self.survey().await;
        let forced = self.budget.count(&self.start);
        let most = self.budget.most.unwrap_or(usize::MAX).min(forced + self.space.free.len());
        let mut allowed = forced + 1;
        while self.budget.fewest && allowed < most && self.result.is_none() {
            self.try_with(allowed).await;
            allowed += allowed.div_ceil(3);
        }
        for _ in 0..rounds {
            if self.result.is_some() || !self.play_round(most).await {
                break;
            }
        }
        if self.budget.fewest {
            self.thin().await;
        }
    }

    fn remember(&mut self, trial: Trial) {
        self.surrogate.learn(&trial.point, &trial.residuals);
        self.trials.push(trial);
    }

    async fn try_point(&mut self, point: Vec<f64>) {
        self.tried.push(point.clone());
        let Some(trial) = self.fit.probe(point, f64::INFINITY).await else { return };
        if trial.met && self.budget.allows(&trial.point) {
            self.result = Some(trial.point.clone());
        }
        self.remember(trial);
    }

    /// These points are not offered, since a nearer one will be.
    async fn survey(&mut self) {
        for &variable in &self.space.free {
            let from = self.start[variable];
            let grid = &self.space.grids[variable];
            for factor in [1.0 / FIRST_FACTOR, FIRST_FACTOR] {
                let steps = self.surrogate.scale(variable, from) * (factor - 1.0) / grid.step();
                let mut point = self.start.clone();
                self.space.push(&mut point, variable, grid.shift(from, steps.abs().round().max(1.0).copysign(steps)));
                if point == self.start {
                    continue;
                }
                if let Some(residuals) = self.fit.measure(&point, f64::INFINITY).await {
                    self.remember(self.trial_of(point, residuals));
                }
            }
        }
    }

    async fn try_with(&mut self, allowed: usize) {
        for tries in 0..MOST_TRIES {
            let Some(guess) = self.best_guess(allowed).await else { return };
            if tries >= FEWEST_TRIES && guess.loss > HOPEFUL_LOSS {
                return;
            }
            self.try_point(guess.point).await;
            if self.result.is_some() {
                return;
            }
        }
    }

    /// It says whether it found any point that had not been tried.
    async fn play_round(&mut self, allowed: usize) -> bool {
        self.forget_the_worst();
        let tried_before = self.tried.len();
        for tries in 0..TRIES_PER_ROUND {
            // Where nothing looks hopeful, every other try goes somewhere new.
            let guess = self.best_guess(allowed).await.filter(|guess| guess.loss < HOPEFUL_LOSS || tries % 2 == 0);
            let point = guess.map_or_else(|| self.elsewhere(allowed), |guess| guess.point);
            if !self.tried.contains(&point) {
                self.try_point(point).await;
            }
            if self.result.is_some() {
                break;
            }
        }
        self.tried.len() > tried_before
    }

    fn elsewhere(&mut self, allowed: usize) -> Vec<f64> {
        let leader = self.leader(allowed);
        let variables = self.variables_around(&leader, allowed);
        let shaken = self.fit.shaken(self.space, &leader, SHAKE);
        self.with_only(&variables, &shaken)
    }

    fn forget_the_worst(&mut self) {
        let trials = std::mem::take(&mut self.trials);
        self.surrogate = Surrogate::new(self.space, &self.start);
        for index in sorted_by(0..trials.len(), |index| trials[index].loss).into_iter().take(MOST_REMEMBERED) {
            self.remember(trials[index].clone());
        }
    }

    /// Looks for a result with fewer or smaller changes.
    async fn thin(&mut self) {
        for _ in 0..THINNING_TRIES {
            let Some(result) = self.result.clone() else { return };
            let count = self.budget.count(&result);
            let mut guesses = self.guesses(count - 1).await;
            guesses.extend(self.guesses(count).await);
            let price = |point: &[f64]| self.budget.price(self.space, point);
            guesses.retain(|guess| {
                Band::all_hold(self.fit.model.bands(), &guess.residuals)
                    && price(&guess.point) < price(&result) - LEAST_SAVING
            });
            let cheapest = guesses.into_iter().min_by(|one, other| price(&one.point).total_cmp(&price(&other.point)));
            let Some(cheapest) = cheapest else { return };
            self.try_point(cheapest.point).await;
        }
    }

    async fn best_guess(&mut self, allowed: usize) -> Option<Trial> {
        let guesses = self.guesses(allowed).await;
        let cost = |guess: &Trial| guess.loss + BURDEN_WEIGHT * self.budget.burden(self.space, &guess.point);
        guesses.into_iter().min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    /// Points that have not been tried, with at most `allowed` changes and the residuals that the surrogate gives them.
    async fn guesses(&mut self, allowed: usize) -> Vec<Trial> {
        let mut guesses = Vec::new();
        for _ in 0..DESCENTS {
            let leader = self.leader(allowed);
            let variables = self.variables_around(&leader, allowed);
            let from =
                if self.fit.random.chance(0.5) { self.with_only(&variables, &leader) } else { self.start.clone() };
            let mut guess = self.descend(from, &variables).await;
            if self.tried.contains(&guess.point) && !variables.is_empty() {
                let variable = self.fit.random.pick(&variables);
                let next = self.space.grids[variable].shift(guess.point[variable], self.fit.random.pick(&[-1.0, 1.0]));
                self.space.push(&mut guess.point, variable, next);
                guess = self.guess_at(guess.point);
            }
            if self.budget.count(&guess.point) <= allowed && !self.tried.contains(&guess.point) {
                guesses.push(guess);
            }
        }
        guesses
    }

    /// One of the best points measured, of those that have no more than one change too many.
    fn leader(&mut self, allowed: usize) -> Vec<f64> {
        let is_small = |index: &usize| self.budget.count(&self.trials[*index].point) <= allowed.saturating_add(1);
        let ranked = sorted_by((0..self.trials.len()).filter(is_small), |index| self.trials[index].loss);
        let chosen = ranked.get(self.fit.random.below(ranked.len().min(LEADERS)));
        chosen.map_or_else(|| self.start.clone(), |&index| self.trials[index].point.clone())
    }

    /// As many variables as may change, at random. Those that `leader` has changed are the likeliest.
    fn variables_around(&mut self, leader: &[f64], allowed: usize) -> Vec<usize> {
        let random = &mut self.fit.random;
        let is_forced = |variable: &usize| self.start[*variable] != self.budget.origin[*variable];
        let ranked = sorted_by(self.space.free.iter().copied(), |variable| match variable {
            _ if is_forced(&variable) => -1.0,
            _ if leader[variable] != self.start[variable] => random.between(0.0, 0.3),
            _ => random.unit(),
        });
        ranked.into_iter().take(allowed).collect()
    }

    /// The start, with the values that `point` gives to some variables.
    fn with_only(&self, variables: &[usize], point: &[f64]) -> Vec<f64> {
        let mut mixed = self.start.clone();
        for &variable in variables {
            self.space.push(&mut mixed, variable, point[variable]);
        }
        mixed
    }

    fn trial_of(&self, point: Vec<f64>, residuals: Vec<f64>) -> Trial {
        Trial { loss: Band::total_loss(self.fit.model.bands(), &residuals), point, residuals, met: false }
    }

    fn guess_at(&self, point: Vec<f64>) -> Trial {
        let residuals = self.surrogate.guess(&point);
        self.trial_of(point, residuals)
    }

    /// Goes downhill on the surrogate.
    async fn descend(&self, from: Vec<f64>, variables: &[usize]) -> Trial {
        let mut best = self.guess_at(from);
        let mut damping = FIRST_DAMPING;
        for _ in 0..STEPS_OF_DESCENT {
            let slopes = self.slopes_at(&best, variables);
            let mut linear = LinearModel::new(self.space, variables, self.fit.model.bands(), &slopes, &best);
            linear.solve(variables, damping * best.loss, SWEEPS);
            linear.round(damping * best.loss);
            let guesses = (variables.len() + 1) as f64;
            self.fit.meter.work(linear.work + guesses * self.surrogate.work_per_guess()).await;
            let next = self.guess_at(linear.point);
            if next.point == best.point {
                break;
            }
            if next.loss < best.loss { best = next } else { damping *= DAMPING_GROWTH }
        }
        best
    }

    fn slopes_at(&self, at: &Trial, variables: &[usize]) -> Slopes {
        let mut slopes = vec![Vec::new(); at.point.len()];
        for &variable in variables {
            let run = DIFFERENCE_WIDTH * self.surrogate.scale(variable, at.point[variable]);
            let mut point = at.point.clone();
            point[variable] += run;
            let rises =
                self.surrogate.guess(&point).into_iter().zip(&at.residuals).map(|(after, before)| after - before);
            slopes[variable] = rises.enumerate().map(|(row, rise)| Slope { row, rate: rise / run }).collect();
        }
        slopes
    }
}
