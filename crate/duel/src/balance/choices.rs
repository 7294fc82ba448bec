//! A patch beside smaller ones, with what each buys and the hard counters that it leaves.

use std::cell::RefCell;

use duelab_input::{Problems, output};
use duelab_search::{Fit, Meter, Random};

use super::targets::TargetModel;
use super::{Best, Change, Search};
use crate::evaluate::Listing;
use crate::goal::{Goal, Targets};
use crate::{Class, Interval, Matchup, MatchupCache, Measure, PairGoal, Project, Standing};

/// The smaller patches have about these shares of the changes of the whole.
const SHARES: [f64; 2] = [0.3, 0.6];
/// A pair is a hard counter from this win rate, or from this lead in health where win rates are all or nothing.
const HARD_WIN_RATE: f64 = 90.0;
const HARD_HP_EDGE: f64 = 0.5;
/// Softening a counter asks it for this much less than it has, or than what makes it hard.
const SOFTER_WIN_RATE: f64 = 5.0;
const SOFTER_HP_EDGE: f64 = 0.1;
const MOST_COUNTERS: usize = 5;

output! {
    pub struct PatchChoices {
        /// The project as it is.
        pub before: Patch,
        /// From the smallest to the whole.
        pub patches: Vec<Patch>,
    }
}

output! {
    pub struct Patch {
        pub changes: Vec<Change>,
        pub objective: f64,
        pub ceiling: f64,
        pub field: Vec<Standing>,
        pub mean_duration: f64,
        /// The hardest few, and how many there are in all.
        pub counters: Vec<Counter>,
        pub counter_count: usize,
    }
}

output! {
    /// A pair that is lopsided, although no target asks for that.
    pub struct Counter {
        pub winner: String,
        pub loser: String,
        pub measure: Measure,
        pub value: f64,
        /// A target that would soften it.
        pub softer: PairGoal,
    }
}

impl Counter {
    fn of(pair: &Matchup, measure: Measure) -> Option<Self> {
        let is_on_wins = measure == Measure::WinRate;
        let lead = if is_on_wins { pair.win_rate - 50.0 } else { pair.hp_edge };
        let (winner, loser) = if lead > 0.0 { (&pair.a, &pair.b) } else { (&pair.b, &pair.a) };
        let value = if is_on_wins { 50.0 + lead.abs() } else { lead.abs() };
        let mut softer = PairGoal { a: winner.clone(), b: loser.clone(), ..PairGoal::default() };
        if is_on_wins {
            softer.win_rate = Some(Interval(50.0, HARD_WIN_RATE - SOFTER_WIN_RATE));
        } else {
            softer.hp_edge = Some(Interval(0.0, HARD_HP_EDGE - SOFTER_HP_EDGE));
        }
        let is_hard = value >= if is_on_wins { HARD_WIN_RATE } else { HARD_HP_EDGE };
        is_hard.then(|| Self { winner: winner.clone(), loser: loser.clone(), measure, value, softer })
    }
}

impl Project {
    /// `solved` are the project's classes with the whole patch.
    pub async fn patch_choices(&self, solved: &[Class], meter: &Meter) -> Result<PatchChoices, Problems> {
        let cache = MatchupCache::default();
        let before = self.patch_at(&self.constraints.origin(), &cache, meter).await?;
        let whole = self.point_of(solved);
        let mut patches = Vec::new();
        for point in self.smaller_points(&whole, meter).await?.iter().chain([&whole]) {
            patches.push(self.patch_at(point, &cache, meter).await?);
        }
        Ok(PatchChoices { before, patches })
    }

    async fn smaller_points(&self, whole: &[f64], meter: &Meter) -> Result<Vec<Vec<f64>>, Problems> {
        let Goal::Targets(targets) = &self.goal else { return Ok(Vec::new()) };
        let targets = Targets { length_shift: None, ..targets.clone() };
        let space = self.space()?;
        let best = RefCell::new(Best::new(whole.to_vec()));
        let search = Search { project: self, space: &space, best: &best, meter };
        let model = TargetModel::new(search, &targets, MatchupCache::default(), 0.0);
        let mut stages = Fit::new(model, Random::new(0), meter).stages(&space, &self.constraints.origin(), whole).await;
        let changes = stages.pop().map_or(0, |last| last.changes) as f64;
        let nearest = |share: f64| {
            let distance = |changes_made: usize| (changes_made as f64 - share * changes).abs();
            let stage = stages.iter().min_by(|left, right| distance(left.changes).total_cmp(&distance(right.changes)));
            stage.map(|stage| stage.point.clone())
        };
        let mut points: Vec<Vec<f64>> = SHARES.into_iter().filter_map(nearest).collect();
        points.dedup();
        Ok(points)
    }

    async fn patch_at(&self, point: &[f64], cache: &MatchupCache, meter: &Meter) -> Result<Patch, Problems> {
        let evaluation = self.judge(&self.roster_at(point), Listing::All, cache, meter).await?;
        let mut counters = self.counters(&evaluation.pairs);
        let counter_count = counters.len();
        counters.truncate(MOST_COUNTERS);
        Ok(Patch {
            changes: self.changes_at(point),
            objective: evaluation.objective,
            ceiling: evaluation.ceiling,
            field: evaluation.field,
            mean_duration: evaluation.mean_duration,
            counters,
            counter_count,
        })
    }

    /// The hardest first. Only a goal against the field leaves counters to name.
    fn counters(&self, pairs: &[Matchup]) -> Vec<Counter> {
        let Goal::Targets(targets) = &self.goal else { return Vec::new() };
        if targets.field.is_empty() {
            return Vec::new();
        }
        let measure = if targets.field.band(Measure::WinRate).is_some() { Measure::WinRate } else { Measure::HpEdge };
        let unasked =
            pairs.iter().zip(&targets.pairs).filter(|(pair, target)| target.is_empty() || !pair.misses.is_empty());
        let mut counters: Vec<Counter> = unasked.filter_map(|(pair, _)| Counter::of(pair, measure)).collect();
        counters.sort_by(|left, right| right.value.total_cmp(&left.value));
        counters
    }
}
