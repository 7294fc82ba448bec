//! The score itself, as a landscape. It is also what records the best point.

use duelab_search::{Landscape, Merit, Rank};

use super::certain::ending;
use super::pair_table::PairTable;
use crate::balance::Search;
use crate::goal::{Ending, Score};

/// These keep the logarithm of a score of 0 finite.
const LEAST_SCORE: f64 = 1e-4;
const LEAST_OBJECTIVE: f64 = 1e-8;
/// The objective counts for this much beside the mean pair.
const OBJECTIVE_WEIGHT: f64 = 0.5;

// What each part of the work takes, in about nanoseconds.
const WORK_PER_FIGHT: usize = 60;
const WORK_PER_TURN: usize = 15;
const WORK_PER_SCORE: usize = 40;

pub(super) struct Objective<'a> {
    search: Search<'a>,
    pub score: Score,
    endings: PairTable<'a, Ending>,
    /// At the last point measured.
    value: f64,
    work: f64,
}

impl<'a> Objective<'a> {
    pub fn new(search: Search<'a>, score: Score) -> Self {
        Self { search, score, endings: PairTable::new(search.project), value: 0.0, work: 0.0 }
    }

    /// Measures a point and keeps it. Returns whether the search is over.
    pub fn offer(&mut self, point: &[f64]) -> bool {
        self.measure(point);
        self.keep(point)
    }

    fn measure(&mut self, point: &[f64]) {
        let fights = self.endings.update(point, |_| true, ending);
        self.value = self.score.objective(self.scores());
        let work_per_fight = WORK_PER_FIGHT + WORK_PER_TURN * self.endings.roster.rules.turns;
        self.work += (fights * work_per_fight + WORK_PER_SCORE * self.endings.pairs.len()) as f64;
    }

    fn scores(&self) -> impl Iterator<Item = f64> {
        self.endings.entries.iter().map(|ending| self.score.of_pair(ending))
    }
}

impl Landscape for Objective<'_> {
    fn attempt(&mut self, point: &mut [f64]) -> f64 {
        self.measure(point);
        let excess_changes = self.search.project.change_budget.excess(point) as f64;
        // The mean of the logarithms rewards progress on every pair, not only on the lowest.
        let logarithms = self.scores().map(|score| libm::log(score + LEAST_SCORE));
        let mean_pair = logarithms.sum::<f64>() / self.endings.pairs.len() as f64;
        excess_changes - OBJECTIVE_WEIGHT * libm::log(self.value + LEAST_OBJECTIVE) - mean_pair
    }

    fn keep(&mut self, point: &[f64]) -> bool {
        self.endings.keep();
        let Search { project, space, best, meter } = self.search;
        let budget = &project.change_budget;
        let mut best = best.borrow_mut();
        let distance = -self.value;
        if distance <= best.merit.rank.distance && budget.allows(point) {
            let price = if budget.fewest { budget.price(space, point) } else { 0.0 };
            let met = self.value >= project.ceiling;
            let merit = Merit { rank: Rank { distance, price }, objective: self.value, met };
            best.record(point, merit, Default::default(), meter.evaluations());
        }
        best.merit.met && best.merit.rank.price == 0.0
    }

    fn work(&mut self) -> f64 {
        std::mem::take(&mut self.work)
    }
}
