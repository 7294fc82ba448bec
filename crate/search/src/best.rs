//! The best point that a search has found, and how it got there.

use serde::{Deserialize, Serialize};

/// A longer trace loses every other entry.
const LONGEST_TRACE: usize = 128;

/// Less is better: the distance decides, and the price breaks ties.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Rank {
    /// How far the point is from the goal.
    pub distance: f64,
    /// What its changes cost.
    pub price: f64,
}

impl Rank {
    pub const WORST: Self = Self { distance: f64::INFINITY, price: f64::INFINITY };
}

/// What a point is worth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "PointMerit"))]
pub struct Merit {
    #[cfg_attr(feature = "types", ts(inline))]
    pub rank: Rank,
    /// The figure that the user sees.
    pub objective: f64,
    /// Whether the point meets the goal.
    pub met: bool,
}

/// A point that was better than all before it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Improvement {
    /// The evaluations that it took to get there.
    #[cfg_attr(feature = "types", ts(type = "number"))]
    pub evaluations: u64,
    pub merit: Merit,
}

/// `Detail` is whatever else the caller wants to know of the best point.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Best<Detail> {
    pub point: Vec<f64>,
    pub merit: Merit,
    pub detail: Detail,
    pub trace: Vec<Improvement>,
}

impl<Detail: Clone + Default> Best<Detail> {
    /// Stands at `point` until any point is recorded.
    pub fn new(point: Vec<f64>) -> Self {
        let merit = Merit { rank: Rank::WORST, objective: 0.0, met: false };
        Self { point, merit, detail: Detail::default(), trace: Vec::with_capacity(LONGEST_TRACE) }
    }

    /// Whether nothing has been recorded yet.
    pub fn is_blank(&self) -> bool {
        self.trace.is_empty()
    }

    /// Takes a point if it ranks better. It does not allocate.
    pub fn record(&mut self, point: &[f64], merit: Merit, detail: Detail, evaluations: u64) {
        if merit.rank < self.merit.rank {
            self.point.copy_from_slice(point);
            self.merit = merit;
            self.detail = detail;
            self.extend_trace(Improvement { evaluations, merit });
        }
    }

    /// Takes in a search that comes after `evaluations` others. Returns whether it brought a better point.
    pub(crate) fn merge(&mut self, later: &Self, evaluations: u64) -> bool {
        let rank = self.merit.rank;
        for improvement in later.trace.iter().filter(|improvement| improvement.merit.rank < rank) {
            self.extend_trace(Improvement { evaluations: evaluations + improvement.evaluations, ..*improvement });
        }
        let is_better = later.merit.rank < rank;
        if is_better {
            self.point.clone_from(&later.point);
            self.merit = later.merit;
            self.detail.clone_from(&later.detail);
        }
        is_better
    }

    fn extend_trace(&mut self, improvement: Improvement) {
        if self.trace.len() == LONGEST_TRACE {
            let mut is_kept = false;
            self.trace.retain(|_| {
                is_kept = !is_kept;
                is_kept
            });
        }
        self.trace.push(improvement);
    }
}
