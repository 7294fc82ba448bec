//! Odds by convolution. No action depends on health, so the two fighters' fates are independent until one of them falls.

use super::health::{HealthDistribution, Scratch, Survival};
use super::precision::Precision;
use super::simd::Real;
use super::{Changed, Estimator, Evaluator, Failure, Observer, Tally};
use crate::combat::Duel;
use crate::side::{BySide, Side};
use crate::{Endings, Ties};

/// In bytes, for all the distributions that one search keeps.
const CACHE_SIZE: usize = 64 << 20;
const SINGLE_PRECISION_TOLERANCE: f64 = 2e-4;
const WORK_PER_TALLIED_ROW: f64 = 8.0;

/// Works in double precision, and reuses its memory from one duel to the next.
pub(super) struct Convolution {
    healths: BySide<HealthDistribution<f64>>,
    scratch: Scratch<f64>,
    precision: Precision,
}

impl Convolution {
    pub fn new(precision: Precision) -> Self {
        Self { healths: BySide::default(), scratch: Scratch::new(precision), precision }
    }

    /// Works a duel out, and again in a coarse unit if it turns out dearer than was foreseen.
    fn attempt<R>(&mut self, duel: Duel, work: impl Fn(&mut Self) -> Result<R, Failure>) -> Result<R, Failure> {
        let usual = self.precision;
        let mut run = |precision| {
            self.scratch.precision = precision;
            self.start(duel);
            work(self)
        };
        run(usual).or_else(|_| run(Precision::COARSE))
    }

    fn start(&mut self, duel: Duel) {
        for side in Side::BOTH {
            self.healths[side].start(duel.led_by(side), &mut self.scratch);
        }
    }

    /// Reports the health of `side` as it stands, in the fights that have the chance `weight` of ending so.
    fn observe_survivor(&self, side: Side, weight: f64, observer: &mut dyn Observer) {
        for (hp, chance) in self.healths[side].chances() {
            observer.survivor(side, hp, chance * weight);
        }
    }
}

impl Evaluator for Convolution {
    fn tally(&mut self, duel: Duel) -> Result<Tally, Failure> {
        self.attempt(duel, |this| tally(this.healths.as_mut(), duel, &mut this.scratch))
    }

    fn observe(&mut self, duel: Duel, observer: &mut dyn Observer) -> Result<(), Failure> {
        let first_wins_ties = duel.rules.ties == Ties::First || duel.first == Some(Side::A);
        let mut before = BySide { a: 1.0, b: 1.0 };
        // This settles the precision, since an observer can't be told to start again.
        self.tally(duel)?;
        self.start(duel);
        for row in 1..=duel.rules.turns {
            let unstruck: Option<Vec<(i64, f64)>> = first_wins_ties.then(|| self.healths.a.chances().collect());
            let alive = survivals(&mut self.healths.as_mut(), row, duel, &mut self.scratch)?.map(|now| now.alive);
            let falls = BySide::from_fn(|side| before[side] - alive[side]);
            let double_ko = if first_wins_ties { 0.0 } else { falls.a * falls.b };
            observer.turn(row, Endings { win: falls.b * before.a - double_ko, loss: falls.a * alive.b, double_ko });
            match unstruck {
                _ if falls.b <= f64::NEGLIGIBLE => {}
                None => self.observe_survivor(Side::A, falls.b, observer),
                Some(unstruck) => {
                    for (hp, chance) in unstruck {
                        let healed = (hp + self.healths.a.last_heal).min(duel.hp_cap(Side::A));
                        observer.survivor(Side::A, healed, chance * falls.b);
                    }
                }
            }
            if falls.a > f64::NEGLIGIBLE {
                self.observe_survivor(Side::B, falls.a, observer);
            }
            if alive.a * alive.b <= f64::NEGLIGIBLE {
                return Ok(());
            }
            before = alive;
        }
        for side in Side::BOTH {
            self.observe_survivor(side, before[side.other()], observer);
        }
        Ok(())
    }

    fn median_falls(&mut self, duel: Duel) -> Result<BySide<usize>, Failure> {
        self.attempt(duel, |Self { healths, scratch, .. }| {
            let mut falls = BySide::default();
            for side in Side::BOTH {
                let mut row = 1;
                while row <= duel.rules.turns && healths[side].survival(row, duel.led_by(side), scratch)?.alive > 0.5 {
                    row += 1;
                }
                falls[side] = row;
            }
            Ok(falls)
        })
    }

    fn take_work(&mut self) -> f64 {
        std::mem::take(&mut self.scratch.work)
    }

    fn estimator(&self, duels: usize) -> Box<dyn Estimator> {
        // A duel has two sides, each with a kept distribution and a trial one.
        let largest_kept = CACHE_SIZE / (4 * duels).max(1);
        let duels = vec![BySide::default(); duels];
        Box::new(CachedConvolution { duels, largest_kept, scratch: Scratch::new(Precision::ESTIMATE) })
    }
}

/// Works in single precision, and works out a side's health again only when something that bears on it has changed.
struct CachedConvolution {
    duels: Vec<BySide<CachedHealth>>,
    /// In bytes. A larger distribution is forgotten after each use.
    largest_kept: usize,
    scratch: Scratch<f32>,
}

#[derive(Clone, Default)]
struct CachedHealth {
    kept: HealthDistribution<f32>,
    trial: HealthDistribution<f32>,
    /// Whether the last estimate used `trial`.
    is_on_trial: bool,
}

impl CachedHealth {
    fn current(&mut self) -> &mut HealthDistribution<f32> {
        if self.is_on_trial { &mut self.trial } else { &mut self.kept }
    }
}

impl Estimator for CachedConvolution {
    fn estimate(&mut self, number: usize, duel: Duel, changed: BySide<Changed>) -> Result<Tally, Failure> {
        let cached = &mut self.duels[number];
        for side in Side::BOTH {
            let health = &mut cached[side];
            health.is_on_trial = changed[side].defence || changed[side.other()].offence;
            if health.is_on_trial || !health.kept.is_started() {
                health.current().start(duel.led_by(side), &mut self.scratch);
            }
        }
        let tally = tally(cached.as_mut().map(CachedHealth::current), duel, &mut self.scratch);
        for side in Side::BOTH {
            let health = cached[side].current();
            if tally.is_err() || health.size() > self.largest_kept {
                *health = HealthDistribution::default();
            }
        }
        tally
    }

    fn keep(&mut self, number: usize) {
        for side in Side::BOTH {
            let health = &mut self.duels[number][side];
            if health.is_on_trial {
                std::mem::swap(&mut health.kept, &mut health.trial);
                health.is_on_trial = false;
            }
        }
    }

    fn take_work(&mut self) -> f64 {
        std::mem::take(&mut self.scratch.work)
    }

    fn tolerance(&self) -> f64 {
        SINGLE_PRECISION_TOLERANCE
    }
}

#[inline(always)]
fn survivals<T: Real>(
    healths: &mut BySide<&mut HealthDistribution<T>>,
    row: usize,
    duel: Duel,
    scratch: &mut Scratch<T>,
) -> Result<BySide<Survival>, Failure> {
    let a = healths.a.survival(row, duel, scratch)?;
    let b = healths.b.survival(row, duel.led_by(Side::B), scratch)?;
    Ok(BySide { a, b })
}

/// Combines the fates of the two sides, row by row, until the fight is all but sure to be over.
fn tally<T: Real>(
    mut healths: BySide<&mut HealthDistribution<T>>,
    duel: Duel,
    scratch: &mut Scratch<T>,
) -> Result<Tally, Failure> {
    let mut tally = Tally { rows: 1.0, ..Tally::default() };
    let mut before = duel.fighters.map(Survival::unharmed);
    let mut both_alive = 1.0;
    let mut row = 0;
    while row < duel.rules.turns && both_alive > T::NEGLIGIBLE {
        row += 1;
        let now = survivals(&mut healths, row, duel, scratch)?;
        let falls = BySide::from_fn(|side| before[side].alive - now[side].alive);
        tally.add_kill(Side::A, falls.b, now.a);
        tally.add_kill(Side::B, falls.a, now.b);
        tally.fall_together += falls.a * falls.b;
        tally.error += doubt_of_row(before, now, falls);
        both_alive = now.a.alive * now.b.alive;
        tally.rows += both_alive;
        before = now;
    }
    for side in Side::BOTH {
        let left_at_timeout = before[side.other()].alive * before[side].hp;
        tally.hp_left[side] += left_at_timeout;
        tally.hp_left_if_spared[side] += left_at_timeout;
    }
    if row == duel.rules.turns {
        tally.timeout = both_alive;
        tally.error += before.a.doubt * before.b.alive + before.b.doubt * before.a.alive;
    }
    // A kept distribution may have been played further than this duel goes.
    let first_blows = [healths.a.first_blow, healths.b.first_blow].into_iter().flatten();
    tally.first_blow = first_blows.filter(|&first| first < row).min();
    scratch.work += WORK_PER_TALLIED_ROW * row as f64;
    Ok(tally)
}

/// A doubt on whether one side stands matters as far as the other falls at about that time.
#[inline(always)]
fn doubt_of_row(before: BySide<Survival>, now: BySide<Survival>, falls: BySide<f64>) -> f64 {
    let doubts = BySide::from_fn(|side| before[side].doubt.max(now[side].doubt));
    doubts.a * falls.b + doubts.b * falls.a + doubts.a * doubts.b
}

impl Tally {
    /// Counts the chance that `killer` deals its lethal blow on a row where its own state is `survival`.
    #[inline(always)]
    fn add_kill(&mut self, killer: Side, chance: f64, survival: Survival) {
        self.falls_alone[killer.other()] += chance * survival.alive;
        self.hp_left[killer] += chance * survival.hp;
        self.hp_left_if_spared[killer] += chance * survival.hp_if_spared;
    }
}
