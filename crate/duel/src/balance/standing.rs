//! The best that a search has found.

use crate::{Evaluation, Matchup};

const LONGEST_TRACE: usize = 128;

pub(super) struct Standing {
    pub point: Vec<f64>,
    /// How far it is from the goal, then the price of its changes. Less is better.
    pub rank: [f64; 2],
    pub objective: f64,
    pub met: bool,
    pub missed: Vec<Matchup>,
    pub trace: Vec<[f64; 2]>,
}

impl Standing {
    pub fn new(point: Vec<f64>) -> Self {
        let trace = Vec::with_capacity(LONGEST_TRACE);
        Self { point, rank: [f64::INFINITY; 2], objective: 0.0, met: false, missed: Vec::new(), trace }
    }

    /// Takes a point if it ranks better.
    pub fn record(&mut self, point: &[f64], rank: [f64; 2], evaluation: Evaluation, evaluations: u64) {
        if rank >= self.rank {
            return;
        }
        self.point.copy_from_slice(point);
        (self.rank, self.objective, self.met, self.missed) =
            (rank, evaluation.objective, evaluation.met, evaluation.pairs);
        self.missed.retain(|pair| !pair.misses.is_empty());
        if self.trace.len() == LONGEST_TRACE {
            let mut is_kept = false;
            self.trace.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
        }
        self.trace.push([evaluations as f64, self.objective]);
    }
}
