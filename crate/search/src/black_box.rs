//! Minimises a loss that the caller computes, which may be noisy.
//!
//! A small space is enumerated. A larger one gets an evolution strategy, restarted with a growing population and
//! finished by single steps. Once a point has given two different losses, the best point is the one with the best
//! average over repeated trials, so that a lucky draw does not win.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use crate::strategy::{Strategy, order};
use crate::{Meter, Progress, Random, Space, Task};

const MOST_CONTENDERS: usize = 48;

struct Contender {
    point: Vec<f64>,
    trials: f64,
    mean: f64,
}

#[derive(Default)]
struct Standings {
    contenders: Vec<Contender>,
    /// The squared deviations of repeated trials, and how many repeats there were.
    scatter: (f64, f64),
}

impl Standings {
    fn is_noisy(&self) -> bool {
        self.scatter.0 > 0.0
    }

    /// The position of the contender with the least (or, by `sign`, the greatest) pessimistic loss.
    fn extreme(&self, sign: f64) -> Option<usize> {
        let doubt = 3.0 * (self.scatter.0 / self.scatter.1.max(1.0)).sqrt();
        let bound = |index: usize| sign * (self.contenders[index].mean + doubt / self.contenders[index].trials.sqrt());
        (0..self.contenders.len()).min_by(|&left, &right| bound(left).total_cmp(&bound(right)))
    }

    fn best(&self) -> Option<&Contender> {
        self.extreme(1.0).map(|index| &self.contenders[index])
    }

    fn record(&mut self, point: &[f64], loss: f64) {
        if let Some(known) = self.contenders.iter_mut().find(|known| known.point == point) {
            known.trials += 1.0;
            let gap = loss - known.mean;
            if gap.is_finite() {
                known.mean += gap / known.trials;
                self.scatter = (self.scatter.0 + (gap * (loss - known.mean)).min(1e300), self.scatter.1 + 1.0);
            } else {
                known.mean = known.mean.max(loss);
            }
            return;
        }
        if let Some(worst) = self.extreme(-1.0).filter(|_| self.contenders.len() == MOST_CONTENDERS) {
            self.contenders.remove(worst);
        }
        self.contenders.push(Contender { point: point.to_vec(), trials: 1.0, mean: loss });
    }
}

#[derive(Default)]
struct Mailbox {
    question: Cell<Option<Vec<f64>>>,
    answer: Cell<f64>,
    standings: RefCell<Standings>,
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
        (self.task.step(f64::MAX) == Progress::Running).then_some(())?;
        self.asked = self.mailbox.question.take()?;
        Some(self.asked.clone())
    }

    /// Gives the loss of the last point asked for. Infinity rules a point out.
    pub fn tell(&mut self, loss: f64) {
        self.mailbox.answer.set(loss);
        self.mailbox.standings.borrow_mut().record(&self.asked, loss);
    }

    /// The best point so far, and its mean loss.
    pub fn best(&self) -> Option<(Vec<f64>, f64)> {
        self.mailbox.standings.borrow().best().map(|best| (best.point.clone(), best.mean))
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
        self.mailbox.standings.borrow().is_noisy()
    }

    fn best(&self) -> Vec<f64> {
        self.mailbox.standings.borrow().best().map(|best| best.point.clone()).unwrap_or_default()
    }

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
        let mut population = 4 + (3.0 * libm::log(count.max(2) as f64)) as usize;
        let mut mean = vec![0.5; count];
        for restart in 0.. {
            self.loss(&self.point_at(&mean)).await;
            if count > 0 {
                Box::pin(self.evolve(Strategy::new(mean, 0.3, population), population)).await;
                Box::pin(self.step_around()).await;
            }
            if !self.is_noisy() && size <= 4.0 * self.meter.evaluations() as f64 {
                Box::pin(self.enumerate(size)).await;
                if !self.is_noisy() {
                    return;
                }
            }
            population = (population * if restart % 2 == 0 { 2 } else { 1 }).min(256);
            mean = (0..count).map(|_| self.random.between(0.1, 0.9)).collect();
        }
    }

    async fn evolve(&mut self, mut strategy: Strategy, population: usize) {
        let count = self.space.free.len();
        let mut record = f64::INFINITY;
        let mut idle = 0;
        while idle < 10 + 30 * count / population {
            let mut losses = Vec::new();
            let mut outside = Vec::new();
            for _ in 0..population {
                let sample = strategy.sample(&mut self.random);
                let beyond = |(variable, share): (usize, &f64)| {
                    ((share - share.clamp(0.0, 1.0)) / strategy.spread(variable)).powi(2)
                };
                outside.push(0.2 * sample.iter().enumerate().map(beyond).sum::<f64>() / (count as f64).sqrt());
                losses.push(self.loss(&self.point_at(&sample)).await);
            }
            strategy.learn(&order(&losses, &outside));
            let level = losses.iter().copied().fold(f64::INFINITY, f64::min);
            if self.is_noisy() {
                // The centre averages the noise of a whole generation, so it is the one that challenges the best.
                for _ in 0..2 + population / 8 {
                    self.loss(&self.point_at(&strategy.mean)).await;
                }
            }
            if level < record || self.is_noisy() {
                self.loss(&self.best()).await;
            }
            (record, idle) = if level < record { (level, 0) } else { (record, idle + 1) };
            let steps =
                |index: usize| strategy.spread(index) * (self.space.grids[self.space.free[index]].steps() + 1.0);
            if !(0..count).any(|index| steps(index) > 0.25) {
                break;
            }
        }
    }

    /// Tries one step each way on each variable, until the best point stays the same.
    async fn step_around(&self) {
        for _ in 0..if self.is_noisy() { 1 } else { 50 } {
            let start = self.best();
            for (&variable, sign) in self.space.free.iter().flat_map(|variable| [(variable, -1.0), (variable, 1.0)]) {
                let mut point = self.best();
                point[variable] = self.space.grids[variable].shift(point[variable], sign);
                for _ in 0..if self.is_noisy() { 4 } else { 1 } {
                    self.loss(&point).await;
                }
            }
            if self.best() == start {
                break;
            }
        }
    }

    async fn enumerate(&self, size: f64) {
        for index in 0..size as u64 {
            let mut rest = index;
            let digit = |grid: &crate::Grid| {
                let values = grid.steps() as u64 + 1;
                let position = rest % values;
                rest /= values;
                grid.at(position as f64)
            };
            self.loss(&self.space.grids.iter().map(digit).collect::<Vec<_>>()).await;
        }
        for _ in 0..3 {
            self.loss(&self.best()).await;
        }
    }
}
