//! Minimises a loss that the caller computes, which may be noisy.
//!
//! An evolution strategy is restarted with a growing population, and each run is finished by single steps.
//! A space that turns out small beside the evaluations spent is enumerated.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::contenders::Contenders;
use crate::evolution::Evolution;
use crate::{Meter, Progress, Random, Space, Task};

/// The first size of mutations, as a share of each variable's range.
const FIRST_SIGMA: f64 = 0.3;
const LARGEST_POPULATION: usize = 256;
/// A restart keeps this share of the range away from each bound.
const RESTART_MARGIN: f64 = 0.1;
/// A run has converged when no variable's deviation is above this many steps.
const CONVERGED_STEPS: f64 = 0.25;
/// A run may go this long without a new best: some generations, and some samples for each variable.
const IDLE_GENERATIONS: usize = 10;
const IDLE_SAMPLES_PER_VARIABLE: usize = 30;
/// Under noise, the mean of each generation is tried a few times, and once more for each few members.
const TRIALS_OF_MEAN: usize = 2;
const MEMBERS_PER_TRIAL_OF_MEAN: usize = 8;
/// The passes of single steps without noise, and the trials of each step with it.
const MOST_STEP_PASSES: usize = 50;
const TRIALS_OF_NOISY_STEP: usize = 4;
/// A space is enumerated once it has at most this many points for each evaluation spent.
const ENUMERATION_RATIO: f64 = 4.0;
/// The best of an enumeration is tried again this many times, in case the loss is noisy after all.
const CONFIRMATIONS: usize = 3;

/// What the search and its caller pass each other.
#[derive(Default)]
struct Mailbox {
    question: Cell<Option<Vec<f64>>>,
    answer: Cell<f64>,
    contenders: RefCell<Contenders>,
}

/// Ask for a point, tell its loss, and so on.
pub struct Optimizer {
    task: Task<()>,
    mailbox: Rc<Mailbox>,
    asked: Vec<f64>,
}

impl Optimizer {
    pub fn new(space: Space, seed: u64, budget: u64) -> Self {
        let mailbox = Rc::new(Mailbox::default());
        let shared = mailbox.clone();
        let search = |meter| Search { space, random: Random::new(seed), mailbox: shared, meter }.run();
        Self { task: Task::new(budget, search), mailbox, asked: Vec::new() }
    }

    /// The next point to try, unless the budget is spent or every point is known.
    pub fn ask(&mut self) -> Option<Vec<f64>> {
        if self.task.step(f64::MAX) != Progress::Running {
            return None;
        }
        self.asked = self.mailbox.question.take()?;
        Some(self.asked.clone())
    }

    /// Gives the loss of the last point asked for. Infinity rules a point out.
    pub fn tell(&mut self, loss: f64) {
        self.mailbox.answer.set(loss);
        self.mailbox.contenders.borrow_mut().record(&self.asked, loss);
    }

    /// The best point so far, and its mean loss.
    pub fn best(&self) -> Option<(Vec<f64>, f64)> {
        self.mailbox.contenders.borrow().best().map(|best| (best.point.clone(), best.mean_loss))
    }
}

struct Search {
    space: Space,
    random: Random,
    mailbox: Rc<Mailbox>,
    meter: Rc<Meter>,
}

impl Search {
    async fn loss(&self, point: &[f64]) -> f64 {
        self.meter.evaluation().await;
        self.mailbox.question.set(Some(point.to_vec()));
        self.meter.pause().await;
        self.mailbox.answer.get()
    }

    fn is_noisy(&self) -> bool {
        self.mailbox.contenders.borrow().is_noisy()
    }

    fn best(&self) -> Vec<f64> {
        self.mailbox.contenders.borrow().best().map(|best| best.point.clone()).unwrap_or_default()
    }

    /// The point at a place in the unit cube of the free variables.
    fn point_at(&self, shares: &[f64]) -> Vec<f64> {
        let mut point: Vec<f64> = self.space.grids.iter().map(|grid| grid.min()).collect();
        for (&variable, share) in self.space.free.iter().zip(shares) {
            let grid = &self.space.grids[variable];
            point[variable] = grid.at((share * (grid.steps() + 1.0)).floor());
        }
        point
    }

    async fn run(mut self) {
        let count = self.space.free.len();
        let size: f64 = self.space.grids.iter().map(|grid| grid.steps() + 1.0).product();
        let mut population = usual_population(count);
        let mut mean = vec![0.5; count];
        for restart in 0.. {
            self.loss(&self.point_at(&mean)).await;
            if count > 0 {
                self.evolve(Evolution::new(mean, FIRST_SIGMA, population), population).await;
                self.step_around().await;
            }
            if !self.is_noisy() && size <= ENUMERATION_RATIO * self.meter.evaluations() as f64 {
                self.enumerate(size as u64).await;
                if !self.is_noisy() {
                    return;
                }
            }
            if restart % 2 == 0 {
                population = (2 * population).min(LARGEST_POPULATION);
            }
            mean = (0..count).map(|_| self.random.between(RESTART_MARGIN, 1.0 - RESTART_MARGIN)).collect();
        }
    }

    async fn evolve(&mut self, mut evolution: Evolution, population: usize) {
        let patience = IDLE_GENERATIONS + IDLE_SAMPLES_PER_VARIABLE * self.space.free.len() / population;
        let mut least_loss = f64::INFINITY;
        let mut idle_generations = 0;
        while idle_generations < patience {
            let loss = self.breed(&mut evolution, population).await;
            // A second trial of the best point is how noise comes to light.
            if loss < least_loss || self.is_noisy() {
                self.loss(&self.best()).await;
            }
            idle_generations = if loss < least_loss { 0 } else { idle_generations + 1 };
            least_loss = least_loss.min(loss);
            if self.has_converged(&evolution) {
                return;
            }
        }
    }

    /// Plays one generation, and gives its least loss.
    async fn breed(&mut self, evolution: &mut Evolution, population: usize) -> f64 {
        let mut losses = Vec::new();
        for _ in 0..population {
            let sample = evolution.sample(&mut self.random);
            losses.push(self.loss(&self.point_at(&sample)).await);
        }
        evolution.learn(&losses);
        if self.is_noisy() {
            // The mean averages the noise of a whole generation, so it is the one that challenges the best.
            for _ in 0..TRIALS_OF_MEAN + population / MEMBERS_PER_TRIAL_OF_MEAN {
                self.loss(&self.point_at(&evolution.mean)).await;
            }
        }
        losses.into_iter().fold(f64::INFINITY, f64::min)
    }

    fn has_converged(&self, evolution: &Evolution) -> bool {
        let values = self.space.free.iter().map(|&variable| self.space.grids[variable].steps() + 1.0);
        !values.enumerate().any(|(index, values)| evolution.spread(index) * values > CONVERGED_STEPS)
    }

    /// Tries one step each way on each variable, until the best point stays the same.
    async fn step_around(&self) {
        let passes = if self.is_noisy() { 1 } else { MOST_STEP_PASSES };
        for _ in 0..passes {
            let start = self.best();
            for &variable in &self.space.free {
                self.try_step(variable, -1.0).await;
                self.try_step(variable, 1.0).await;
            }
            if self.best() == start {
                return;
            }
        }
    }

    async fn try_step(&self, variable: usize, steps: f64) {
        let mut point = self.best();
        point[variable] = self.space.grids[variable].shift(point[variable], steps);
        let trials = if self.is_noisy() { TRIALS_OF_NOISY_STEP } else { 1 };
        for _ in 0..trials {
            self.loss(&point).await;
        }
    }

    async fn enumerate(&self, size: u64) {
        for index in 0..size {
            self.loss(&self.nth_point(index)).await;
        }
        for _ in 0..CONFIRMATIONS {
            self.loss(&self.best()).await;
        }
    }

    /// Reads `index` as a number whose digits are the positions of the variables on their grids.
    fn nth_point(&self, mut index: u64) -> Vec<f64> {
        let mut point = Vec::new();
        for grid in &self.space.grids {
            let values = grid.steps() as u64 + 1;
            point.push(grid.at((index % values) as f64));
            index /= values;
        }
        point
    }
}

/// The default of CMA-ES.
fn usual_population(variables: usize) -> usize {
    4 + (3.0 * libm::log(variables.max(2) as f64)) as usize
}
