//! Odds from battles that are played one by one.

use std::hash::BuildHasher;

use duelab_search::{Meter, Random};
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::clash::{Clash, Played};
use super::lineup::Battlefield;
use super::state::State;
use super::tally::Tally;
use crate::FightOutcome;
use crate::sampling::draws_of;

// In about nanoseconds.
const WORK_PER_BATTLE: f64 = 100.0;
/// Between two pauses.
const WORK_OF_BATCH: f64 = 2e5;
/// States seem few when no more than this share of those that a survey meets are new.
const SHARE_OF_NEW_STATES: f64 = 0.6;
const GOES_SURVEYED: f64 = 20_000.0;
const FEWEST_SURVEYED: u32 = 2;
const MOST_SURVEYED: u32 = 1000;

pub(super) struct Sampler<'a> {
    pub clash: Clash<'a>,
    pub tally: Tally,
    pub battles: u32,
    /// In about nanoseconds.
    pub work: f64,
    seed: u64,
}

impl<'a> Sampler<'a> {
    pub fn new(field: &'a Battlefield<'a>, seed: u64) -> Played<Self> {
        Ok(Self { clash: Clash::new(field)?, tally: Tally::new(field), battles: 0, work: 0.0, seed })
    }

    /// Plays the first few battles, and says whether they keep coming back to the same states.
    pub async fn has_few_states(&mut self, meter: &Meter) -> Played<bool> {
        let mut states = FxHashSet::default();
        let mut turns = 0.0;
        let turns_to_survey = GOES_SURVEYED / self.clash.profiles.len() as f64;
        while (turns < turns_to_survey && self.battles < MOST_SURVEYED) || self.battles <= FEWEST_SURVEYED {
            let work = self.play_one(&mut |state| {
                states.insert(FxBuildHasher.hash_one(state));
                turns += 1.0;
            })?;
            meter.work(work).await;
        }
        Ok(states.len() as f64 <= SHARE_OF_NEW_STATES * turns)
    }

    /// Plays on until it has this many battles, or has done this much work in all. It plays at least one.
    pub async fn play_until(&mut self, battles: u32, most_work: f64, meter: &Meter) -> Played {
        let goes_on = |sampler: &Self| sampler.battles == 0 || (sampler.battles < battles && sampler.work < most_work);
        while goes_on(self) {
            let mut work = 0.0;
            while work < WORK_OF_BATCH && goes_on(self) {
                work += self.play_one(&mut |_| {})?;
            }
            meter.work(work).await;
        }
        Ok(())
    }

    /// Gives the work that it took.
    #[inline(never)]
    pub fn play_one(&mut self, after_turn: &mut dyn FnMut(&State)) -> Played<f64> {
        let field = self.clash.field;
        let mut random: Random = draws_of(self.seed, self.battles);
        self.clash.start(&mut random);
        let mut turn = 0;
        while turn < field.rules.turns && self.clash.outcome().is_none() {
            self.clash.play(&mut random)?;
            after_turn(&self.clash.state);
            turn += 1;
            turn += self.clash.skip_lull(field.rules.turns - turn);
        }
        self.tally.end(self.clash.outcome().unwrap_or(FightOutcome::Timeout), turn, 1.0);
        self.tally.leave(field, &self.clash.state.hp, 1.0);
        self.battles += 1;
        self.tally.samples = Some(f64::from(self.battles));
        let work = WORK_PER_BATTLE + self.clash.take_work();
        self.work += work;
        Ok(work)
    }
}
