//! Levenberg-Marquardt for residuals that are smooth from afar and stepped up close.
//!
//! Slopes come from wide, randomised central differences, which see the trend through the steps. Near the goal, where
//! rounding matters more than the trend, small joint moves of each group are ranked by the linear model and tried.

use crate::linear::{Linear, Slopes, ranked};
use crate::{Band, Meter, Random, Space};

/// The joint moves that a polish draws for a group, and how many of the most promising it measures.
const DRAWN: usize = 120;
const TRIED: usize = 4;
/// How far a joint move jumps, and how far a restart does, as shares of a variable's range.
const REACH: f64 = 0.012;
const SHAKE: f64 = 0.05;
/// The idle iterations that end a descent.
const PATIENCE: usize = 2;

/// Residuals that should each lie in a band.
#[expect(async_fn_in_trait, reason = "searches stay on one thread")]
pub trait Model {
    fn bands(&self) -> &[Band];

    /// Writes the residuals of `point`. Only what differs from the last kept point needs work.
    /// May give up, returning `false`, once the loss is sure to be above `limit`.
    async fn measure(&mut self, point: &[f64], values: &mut [f64], limit: f64, meter: &Meter) -> bool;

    /// Makes the last measured point the kept one.
    fn keep(&mut self);

    /// Offers the last measured point as a result. Returns whether it meets the goal.
    async fn offer(&mut self, point: &[f64], loss: f64, meter: &Meter) -> bool;
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub point: Vec<f64>,
    pub(crate) values: Vec<f64>,
    pub loss: f64,
    pub met: bool,
}

pub struct Fit<'a, M> {
    pub model: M,
    pub random: Random,
    pub meter: &'a Meter,
    /// The model's kept point.
    kept: Vec<f64>,
    damping: f64,
}

impl<'a, M: Model> Fit<'a, M> {
    pub fn new(model: M, random: Random, meter: &'a Meter) -> Self {
        Self { model, random, meter, kept: Vec::new(), damping: 1.0 }
    }

    async fn measure(&mut self, point: &[f64], limit: f64) -> Option<Vec<f64>> {
        self.meter.evaluation().await;
        let mut values = vec![0.0; self.model.bands().len()];
        self.model.measure(point, &mut values, limit, self.meter).await.then_some(values)
    }

    /// Measures a point, and keeps and offers it unless its loss is `limit` or more.
    async fn attempt(&mut self, point: Vec<f64>, limit: f64) -> Option<Trial> {
        let values = Box::pin(self.measure(&point, limit)).await?;
        let loss = self.model.bands().iter().zip(&values).map(|(band, &value)| band.loss(value)).sum();
        let met = Box::pin(self.model.offer(&point, loss, self.meter)).await;
        if loss >= limit && !met {
            return None;
        }
        self.model.keep();
        self.kept.clone_from(&point);
        Some(Trial { point, values, loss, met })
    }

    pub async fn visit(&mut self, point: Vec<f64>) -> Trial {
        let trial = self.attempt(point.clone(), f64::INFINITY).await;
        trial.unwrap_or(Trial { point, values: vec![0.0; self.model.bands().len()], loss: f64::INFINITY, met: false })
    }

    /// The slopes at `at`, from differences of about `width` times each variable's range.
    pub(crate) async fn slopes(&mut self, space: &Space, at: &Trial, width: f64) -> Slopes {
        if self.kept != at.point {
            self.visit(at.point.clone()).await;
        }
        let (mut slopes, mut point) = (vec![Vec::new(); at.point.len()], at.point.clone());
        for &variable in &space.free {
            let (grid, value) = (&space.grids[variable], at.point[variable]);
            let steps = (grid.steps() * width * self.random.between(0.5, 1.5)).round_ties_even().max(1.0);
            let ends = [grid.shift(value, -steps), grid.shift(value, steps)];
            let mut sides = [None, None];
            for (side, end) in sides.iter_mut().zip(ends).filter(|(_, end)| *end != value) {
                point[variable] = end;
                *side = self.measure(&point, f64::INFINITY).await;
            }
            point[variable] = value;
            let [below, above] = [0, 1].map(|side| sides[side].as_ref().unwrap_or(&at.values));
            let rises = below.iter().zip(above).map(|(below, above)| (above - below) / (ends[1] - ends[0]));
            slopes[variable] = rises.enumerate().filter(|(_, slope)| *slope != 0.0).collect();
        }
        slopes
    }

    /// Tries the steps of three dampings, and keeps the best.
    async fn step(&mut self, space: &Space, slopes: &Slopes, best: &mut Trial) {
        let from = best.clone();
        let start = Linear::new(space, self.model.bands(), slopes, &from.point, &from.values);
        let (middle, mut tried) = (self.damping, vec![from.point.clone()]);
        self.damping = (middle * 8.0).min(1e3);
        for damping in [middle, middle / 6.0, middle * 6.0] {
            let mut linear = start.clone();
            let pull = damping * (from.loss + 1.0);
            for _ in 0..10 {
                linear.solve(&space.free, pull, 6);
                self.meter.work(std::mem::take(&mut linear.work)).await;
            }
            linear.round(pull);
            self.meter.work(linear.work).await;
            if best.met || tried.contains(&linear.point) {
                continue;
            }
            tried.push(linear.point.clone());
            if let Some(better) = self.attempt(linear.point, best.loss).await {
                (*best, self.damping) = (better, damping.max(1e-3));
            }
        }
    }

    /// For each group, tries the small joint moves that the linear model likes best.
    async fn polish(&mut self, space: &Space, slopes: &Slopes, best: &mut Trial) {
        let first = self.random.below(space.groups.len());
        for group in space.groups.iter().cycle().skip(first).take(space.groups.len()).filter(|group| !group.is_empty())
        {
            let from = best.point.clone();
            let mut linear = Linear::new(space, self.model.bands(), slopes, &from, &best.values);
            let (mut moves, mut gains, mut change) = (Vec::<Vec<f64>>::new(), Vec::new(), 0.0);
            for _ in 0..DRAWN.min(12 * group.len() * group.len()) {
                // One variable jumps, and another answers it as the model advises.
                for &variable in group {
                    let grid = &space.grids[variable];
                    let reach = if self.random.chance(2.0 / group.len() as f64) {
                        (REACH * grid.steps()).max(1.2)
                    } else {
                        0.0
                    };
                    change += linear.set(variable, grid.shift(from[variable], self.random.normal() * reach));
                }
                let (answer, before) = (self.random.pick(group), linear.point.clone());
                linear.solve(&[answer], 1e-3, 2);
                let to = space.grids[answer].nearest(linear.point[answer]);
                linear.set(answer, before[answer]);
                change += if self.random.chance(0.7) { linear.set(answer, to) } else { 0.0 };
                if linear.point != from && !moves.contains(&linear.point) {
                    moves.push(linear.point.clone());
                    gains.push(change);
                }
            }
            self.meter.work(linear.work + 5e4).await;
            for index in ranked(gains.into_iter()).into_iter().take(TRIED) {
                let mut point = std::mem::take(&mut moves[index]);
                space.repair(&mut point, |variable| group.contains(&variable));
                if best.met {
                    return;
                } else if let Some(better) = self.attempt(point, best.loss).await {
                    *best = better;
                }
            }
        }
    }

    /// Goes downhill until the goal is met, or `patience` iterations in a row gain less than 5%.
    pub async fn descend(&mut self, space: &Space, start: Vec<f64>, patience: usize) -> Trial {
        let mut best = self.visit(start).await;
        let mut idle = 0;
        self.damping = 1.0;
        while !best.met && idle < patience && !space.free.is_empty() {
            let before = best.loss;
            let width = if idle == 1 { 0.04 } else { 0.12 };
            let slopes = Box::pin(self.slopes(space, &best, width)).await;
            Box::pin(self.step(space, &slopes, &mut best)).await;
            if best.loss > 0.6 * before && best.loss < 0.3 * self.model.bands().len() as f64 {
                for _ in 0..4 {
                    let loss = best.loss;
                    Box::pin(self.polish(space, &slopes, &mut best)).await;
                    if best.loss > 0.95 * loss {
                        break;
                    }
                }
            }
            idle = if best.loss < 0.95 * before { 0 } else { idle + 1 };
        }
        best
    }

    /// Descends from `start`, then up to `restarts` more times from around the best point.
    pub async fn solve(&mut self, space: &Space, start: Vec<f64>, restarts: usize) -> Trial {
        let mut best = Box::pin(self.descend(space, start, PATIENCE)).await;
        for restart in 1..=if space.free.is_empty() { 0 } else { restarts } {
            if best.met {
                break;
            }
            let share = if restart % 8 == 0 { 0.3 } else { SHAKE * self.random.between(0.3, 1.7) };
            let start = space.shaken(&best.point, share, &mut self.random);
            let trial = Box::pin(self.descend(space, start, PATIENCE)).await;
            if trial.met || trial.loss < best.loss * 3.0 {
                best = trial;
            }
        }
        best
    }
}
