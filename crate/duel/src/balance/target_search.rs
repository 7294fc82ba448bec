//! The bands of every pair, as residuals to fit.

use duelab_input::Problem;
use duelab_search::{Band, Fit, Meter, Model, Random};

use super::Brief;
use crate::odds::Tally;
use crate::pass::{Pass, Scratch};
use crate::targets::{BEST_TRADE, Figures, Target};
use crate::{Field, Interval, MatchupCache, Measure, Roster};

/// In bytes, for all the cached passes.
const CACHE: usize = 64 << 20;

/// The scale on which a measure is roughly linear in the stats.
fn stretch(measure: Measure, value: f64) -> f64 {
    match measure {
        Measure::WinRate => libm::log((value + 0.5) / (100.5 - value)),
        Measure::Duration | Measure::Trade => libm::log(value.max(1e-6)),
        Measure::HpEdge | Measure::Timeout => value,
    }
}

/// A pair that always ends the same way has a flat figure, so the health left shows which way to go.
fn residual(measure: Measure, figures: Figures, kept: [f64; 2]) -> f64 {
    let value = figures.get(measure);
    stretch(measure, value)
        + match measure {
            Measure::WinRate => 6.0 * (value / 50.0 - 1.0).powi(8) * figures.get(Measure::HpEdge).clamp(-2.0, 2.0),
            Measure::Timeout => 2.0 * value * kept[0].min(kept[1]).min(2.0),
            Measure::Duration | Measure::HpEdge | Measure::Trade => 0.0,
        }
}

/// Aims a little inside the band, so that a fit that is nearly there is there.
fn band(measure: Measure, Interval(low, high): Interval) -> Band {
    let (is_open, widths, inside, weight) = match measure {
        Measure::WinRate => ([low <= 0.0, high >= 100.0], [0.04, 0.5], 0.2, 1.0),
        Measure::Duration => ([low <= 0.0, false], [0.1, 0.7], 0.05, 10.0),
        Measure::HpEdge => ([false; 2], [0.02, 0.15], 0.2, 1.0),
        Measure::Trade => ([low <= 1.0 / BEST_TRADE, high >= BEST_TRADE], [0.02, 0.4], 0.2, 1.0),
        Measure::Timeout => ([true, false], [0.05, 0.05], 0.2, 0.3),
    };
    let low = stretch(measure, low);
    let high = stretch(measure, high);
    let half = if is_open == [false; 2] { (high - low) / 2.0 } else { widths[1] }.min(widths[1]);
    Band {
        low: if is_open[0] { f64::NEG_INFINITY } else { low + inside * half },
        high: if is_open[1] { f64::INFINITY } else { high - inside * half },
        weight: weight / half.max(widths[0]),
    }
}

/// Whether a field changes what its class takes, and what it deals.
fn effects(field: Field) -> [bool; 2] {
    match field {
        Field::Hp | Field::Heal | Field::Armor | Field::Dodge | Field::Ac => [true, false],
        Field::Range | Field::Speed | Field::Cooldown | Field::Mana | Field::ManaRegen => [true, true],
        Field::Cost => [false, false],
        _ => [false, true],
    }
}

/// A pair with a target.
struct Pair {
    classes: [usize; 2],
    target: Target,
    /// Where its residuals start.
    row: usize,
    kept: [Pass<f32>; 2],
    trial: [Pass<f32>; 2],
    /// For each side, whether the last measure used its trial pass.
    is_fresh: [bool; 2],
    /// At the kept point, and at the last one measured.
    misses: [bool; 2],
}

struct Matchups<'a> {
    brief: &'a Brief<'a>,
    roster: Roster,
    pairs: Vec<Pair>,
    bands: Vec<Band>,
    /// The last point measured and its residuals, then the kept ones.
    last: (Vec<f64>, Vec<f64>),
    kept: (Vec<f64>, Vec<f64>),
    /// For each class: whether it differs from the kept point at all, then in its [`effects`].
    touched: Vec<[bool; 3]>,
    scratch: Scratch<f32>,
    memo: MatchupCache,
}

impl<'a> Matchups<'a> {
    fn new(brief: &'a Brief<'a>, targets: &[Target], memo: MatchupCache) -> Self {
        let plan = brief.plan;
        let mut pairs = Vec::new();
        let mut bands = Vec::new();
        for (classes, &target) in plan.roster.pairs().into_iter().zip(targets).filter(|(_, target)| !target.is_empty())
        {
            let (kept, trial) = Default::default();
            pairs.push(Pair {
                classes,
                target,
                row: bands.len(),
                kept,
                trial,
                is_fresh: [false; 2],
                misses: [false; 2],
            });
            bands.extend(target.bands().map(|(measure, interval)| band(measure, interval)));
        }
        let last = (brief.thrift.origin.clone(), vec![0.0; bands.len()]);
        let touched = vec![[true; 3]; plan.roster.classes.len()];
        let roster = plan.search_roster();
        let kept = Default::default();
        let scratch = Scratch::default();
        Self { brief, roster, pairs, bands, last, kept, touched, scratch, memo }
    }
}

impl Pair {
    fn loss(&self, bands: &[Band], values: &[f64]) -> f64 {
        (self.row..).zip(self.target.bands()).map(|(row, _)| bands[row].loss(values[row])).sum()
    }

    /// Fails when the fight is too large.
    fn measure(
        &mut self,
        roster: &Roster,
        touched: &[[bool; 3]],
        values: &mut [f64],
        scratch: &mut Scratch<f32>,
        room: usize,
    ) -> Option<()> {
        let [a, b] = roster.pair(self.classes);
        let rules = &roster.rules;
        let [own, other] = self.classes.map(|class| touched[class]);
        self.is_fresh = [own[1] || other[2], other[1] || own[2]];
        let [kept_a, kept_b] = &mut self.kept;
        let [trial_a, trial_b] = &mut self.trial;
        let mut passes =
            [if self.is_fresh[0] { trial_a } else { kept_a }, if self.is_fresh[1] { trial_b } else { kept_b }];
        for ((pass, is_fresh), pair) in passes.iter_mut().zip(self.is_fresh).zip([[a, b], [b, a]]) {
            if is_fresh || pass.levels.is_empty() {
                pass.start(pair, rules, scratch);
            }
        }
        let tally = Tally::new(passes.each_mut().map(|pass| &mut **pass), [a, b], rules, scratch);
        passes.into_iter().filter(|pass| tally.is_err() || pass.size() > room).for_each(|pass| *pass = Pass::default());
        let tally = tally.ok()?;
        let figures = Figures::new(&tally, [a, b], rules);
        let kept = tally.kept([a, b], rules);
        for (value, (measure, _)) in values[self.row..].iter_mut().zip(self.target.bands()) {
            *value = residual(measure, figures, kept);
        }
        // Single precision only has to tell what is worth confirming.
        self.misses[1] = self.target.misses(figures, 2e-4).next().is_some();
        Some(())
    }
}

impl Model for Matchups<'_> {
    fn bands(&self) -> &[Band] {
        &self.bands
    }

    async fn measure(&mut self, point: &[f64], values: &mut [f64], bands: &[Band], limit: f64, meter: &Meter) -> bool {
        self.touched.fill([self.kept.1.is_empty(); 3]);
        for (index, variable) in self.brief.plan.constraints.variables.iter().enumerate() {
            if std::mem::replace(&mut self.last.0[index], point[index]) != point[index] {
                self.roster.fighters[variable.class].set(variable.slots.clone(), point[index], &self.roster.rules);
            }
            if self.kept.0.get(index) != Some(&point[index]) {
                let [_, took, dealt] = self.touched[variable.class];
                let [takes, deals] = effects(variable.stat.field);
                self.touched[variable.class] = [true, took || takes, dealt || deals];
            }
        }
        values[..self.kept.1.len()].copy_from_slice(&self.kept.1);
        let is_touched = |pair: &Pair| pair.classes.iter().any(|&class| self.touched[class][0]);
        let mut loss = 0.0;
        let mut misses = false;
        let room = CACHE / (4 * self.pairs.len()).max(1);
        for pair in self.pairs.iter_mut().filter(|pair| !is_touched(pair)) {
            (pair.is_fresh, pair.misses[1]) = ([false; 2], pair.misses[0]);
            (loss, misses) = (loss + pair.loss(bands, values), misses || pair.misses[0]);
        }
        for pair in self.pairs.iter_mut().filter(|pair| is_touched(pair)) {
            let measured = pair.measure(&self.roster, &self.touched, values, &mut self.scratch, room);
            meter.work(200.0 + std::mem::take(&mut self.scratch.work)).await;
            (loss, misses) = (loss + pair.loss(bands, values), misses || pair.misses[1]);
            if measured.is_none() || (misses && loss > limit) {
                return false;
            }
        }
        self.last.1.copy_from_slice(values);
        meter.work(200.0 + 20.0 * self.pairs.len() as f64).await;
        true
    }

    fn keep(&mut self) {
        self.kept.clone_from(&self.last);
        for pair in &mut self.pairs {
            for side in (0..2).filter(|&side| std::mem::take(&mut pair.is_fresh[side])) {
                std::mem::swap(&mut pair.kept[side], &mut pair.trial[side]);
            }
            pair.misses[0] = pair.misses[1];
        }
    }

    async fn offer(&mut self, point: &[f64], loss: f64, meter: &Meter) -> bool {
        let Brief { plan, space, thrift, standing, .. } = *self.brief;
        let is_allowed = thrift.cost(space, point).0 <= thrift.most;
        let missed = self.pairs.iter().filter(|pair| pair.misses[1]).count();
        // Short of the goal, a large patch has to earn its size.
        let burden = if thrift.fewest { 1.0 + thrift.burden(space, point) } else { 1.0 };
        let distance = (loss + 1e-9) * (1 + missed) as f64 * burden;
        if missed > 0 && !(is_allowed && distance < 0.99 * standing.borrow().merit.rank.distance) {
            return false;
        }
        let roster = plan.roster_at(point);
        let Ok(tallies) = self.memo.tallies(&roster, meter).await else { return false };
        let evaluation = plan.judge(&roster, &tallies);
        let met = evaluation.met;
        if is_allowed {
            let rank = if met { [0.0, thrift.price(space, point)] } else { [distance, 0.0] };
            super::record(&mut standing.borrow_mut(), point, rank, evaluation, meter.evaluations());
        }
        met
    }
}

pub(super) async fn run(
    brief: &Brief<'_>,
    targets: &[Target],
    start: Vec<f64>,
    rounds: usize,
    random: Random,
) -> Result<(), Problem> {
    let Brief { plan, space, thrift, standing, meter } = *brief;
    // The first standing is exact, and a fight that is too large is refused here rather than avoided.
    let memo = MatchupCache::default();
    let roster = plan.roster_at(&start);
    let evaluation = plan.judge(&roster, &memo.tallies(&roster, meter).await?);
    let rank = if evaluation.met { [0.0, thrift.price(space, &start)] } else { [f64::MAX, 0.0] };
    super::record(&mut standing.borrow_mut(), &start, rank, evaluation, 0);
    let mut fit = Fit::new(Matchups::new(brief, targets, memo), random, meter);
    if thrift.fewest || thrift.most < space.free.len() {
        Box::pin(fit.solve_sparsely(space, thrift, rounds)).await;
    } else {
        Box::pin(fit.solve(space, start, rounds - 1)).await;
    }
    Ok(())
}

#[cfg(test)]
mod tests;
