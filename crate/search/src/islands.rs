//! One search as a sequence of independent ones, called islands, which may run at the same time.
//!
//! An island's seed, length and start follow from its index and from islands well before it. Reports are merged in the
//! order of the indices, and the search ends with the first island in that order that finishes the job. So the result
//! is the same however many islands run at once, and whichever reports first.

use std::collections::{BTreeMap, VecDeque};

use rand::{Rng, SeedableRng};
use rand_xoshiro::SplitMix64;
use serde::{Deserialize, Serialize};

use crate::Best;

/// An island starts from the best of those at least this far before it, so this many can run at once.
const LAG: usize = 32;
/// Once the goal is met, this many islands in a row without a better point end the search.
const PATIENCE: usize = 2;
/// Seeds fit in the 53 bits that a JavaScript number holds.
const SEED_MASK: u64 = (1 << 53) - 1;

/// How a search is cut into islands.
#[derive(Clone, Debug)]
pub struct IslandPlan {
    pub seed: u64,
    /// Where the first islands start.
    pub start: Vec<f64>,
    /// The evaluations of all the islands together.
    pub budget: Option<u64>,
    /// The most evaluations of one island.
    pub length: u64,
    /// Whether any island that finishes the job ends the search at once. The result then depends on timing.
    pub race: bool,
}

/// All that an island needs to know, apart from the problem itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct IslandOrder {
    pub index: usize,
    #[cfg_attr(feature = "types", ts(type = "number"))]
    pub seed: u64,
    /// The most evaluations that it may use.
    #[cfg_attr(feature = "types", ts(type = "number"))]
    pub evaluations: u64,
    pub start: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum IslandState {
    Running,
    /// It has used all its evaluations.
    Spent,
    /// It sees nothing left to look for.
    Finished,
}

/// What an island has found so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "IslandFindings"))]
pub struct IslandReport<Detail> {
    pub index: usize,
    pub state: IslandState,
    #[cfg_attr(feature = "types", ts(type = "number"))]
    pub evaluations: u64,
    #[cfg_attr(feature = "types", ts(inline))]
    pub best: Best<Detail>,
}

/// What several islands have found together.
#[derive(Clone, Debug, PartialEq)]
pub struct Merged<Detail> {
    pub best: Best<Detail>,
    pub evaluations: u64,
}

impl<Detail: Clone + Default> Merged<Detail> {
    /// Returns whether the island brought a better point.
    fn add(&mut self, report: &IslandReport<Detail>) -> bool {
        let is_better = self.best.merge(&report.best, self.evaluations);
        self.evaluations += report.evaluations;
        is_better
    }
}

/// Hands out islands and merges their reports. It does no searching itself.
pub struct Islands<Detail> {
    plan: IslandPlan,
    /// How many islands have been handed out, and the evaluations that they may use.
    ordered: usize,
    ordered_evaluations: u64,
    /// The starts that are known of the islands to come.
    starts: VecDeque<Vec<f64>>,
    /// The islands before this index are over, and in `merged`.
    settled: usize,
    merged: Merged<Detail>,
    /// The latest report of each island that is not settled.
    unsettled: BTreeMap<usize, IslandReport<Detail>>,
    /// How many settled islands in a row have not improved on a point that meets the goal.
    idle: usize,
    is_finished: bool,
}

impl<Detail: Clone + Default> Islands<Detail> {
    pub fn new(plan: IslandPlan) -> Self {
        Self {
            ordered: 0,
            ordered_evaluations: 0,
            starts: vec![plan.start.clone(); LAG].into(),
            settled: 0,
            merged: Merged { best: Best::new(plan.start.clone()), evaluations: 0 },
            unsettled: BTreeMap::new(),
            idle: 0,
            is_finished: false,
            plan,
        }
    }

    /// The next island, unless none is needed or it has to wait for earlier ones.
    pub fn next_island(&mut self) -> Option<IslandOrder> {
        if self.is_finished || self.has_unsettled_finisher() || self.is_all_ordered() {
            return None;
        }
        let start = self.starts.pop_front()?;
        let index = self.ordered;
        let left = self.plan.budget.map_or(u64::MAX, |budget| budget - self.ordered_evaluations);
        let evaluations = self.plan.length.max(1).min(left);
        self.ordered += 1;
        self.ordered_evaluations += evaluations;
        Some(IslandOrder { index, seed: island_seed(self.plan.seed, index), evaluations, start })
    }

    /// Takes an interim or a final report. One that is older than what is known changes nothing.
    pub fn receive(&mut self, report: IslandReport<Detail>) {
        let is_expected = (self.settled..self.ordered).contains(&report.index);
        let fits = report.best.point.len() == self.plan.start.len();
        let is_stale = self.unsettled.get(&report.index).is_some_and(|known| {
            known.state != IslandState::Running
                || known.evaluations > report.evaluations
                || known.best.merit.rank < report.best.merit.rank
        });
        if is_expected && fits && !is_stale && !self.is_finished {
            self.unsettled.insert(report.index, report);
            self.settle();
        }
    }

    pub fn is_over(&self) -> bool {
        let is_spent = self.is_all_ordered() && self.settled == self.ordered;
        self.is_finished || is_spent || (self.plan.race && self.has_unsettled_finisher())
    }

    /// The best of every report that counts.
    pub fn merged(&self) -> Merged<Detail> {
        let mut merged = self.merged.clone();
        for report in self.unsettled.values() {
            merged.add(report);
        }
        merged
    }

    /// Merges the islands that are over, as far as they follow on without a gap.
    fn settle(&mut self) {
        while let Some(first) = self.unsettled.first_entry() {
            if *first.key() != self.settled || first.get().state == IslandState::Running {
                return;
            }
            let report = first.remove();
            let is_better = self.merged.add(&report);
            self.settled += 1;
            self.starts.push_back(self.merged.best.point.clone());
            self.idle = if is_better || !self.merged.best.merit.met { 0 } else { self.idle + 1 };
            if report.state == IslandState::Finished || self.idle == PATIENCE {
                self.is_finished = true;
                // On one core the later islands would never have run. Only a race may profit from them.
                if !self.plan.race {
                    self.unsettled.clear();
                }
                return;
            }
        }
    }

    /// There is always a first island, so that even a search without a budget judges its start.
    fn is_all_ordered(&self) -> bool {
        self.ordered > 0 && self.plan.budget == Some(self.ordered_evaluations)
    }

    fn has_unsettled_finisher(&self) -> bool {
        self.unsettled.values().any(|report| report.state == IslandState::Finished)
    }
}

/// The seeds of later islands are scrambled, so that searches with neighbouring seeds share no island.
fn island_seed(seed: u64, index: usize) -> u64 {
    if index == 0 {
        return seed & SEED_MASK;
    }
    let scrambled = SplitMix64::seed_from_u64(seed).next_u64();
    SplitMix64::seed_from_u64(scrambled.wrapping_add(index as u64)).next_u64() & SEED_MASK
}
