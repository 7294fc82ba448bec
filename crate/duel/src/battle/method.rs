//! Chooses how a battle is worked out: exactly where that is quick, and else by sampling until the error is small enough.

use duelab_search::Meter;

use super::clash::Played;
use super::lineup::Battlefield;
use super::sampler::Sampler;
use super::tally::Tally;
use super::{attrition, chain, single};

/// Sampling looks at its error after this many battles, and then whenever it has this many times as many.
const FIRST_LOOK: u32 = 1000;
const MOST_GROWTH: f64 = 2.0;
/// It plays a few more battles than it seems to need, so that it seldom has to look again.
const MARGIN: f64 = 1.005;
/// It also looks whenever it has done this much more work, in about nanoseconds.
const WORK_BETWEEN_LOOKS: f64 = 2e7;
/// Attrition is worth this many times the work of a chain, since it serves large armies, whose samples are slow too.
const WORK_OF_ATTRITION: f64 = 5.0;

/// It differs from that of answers, which so confirm an estimate on fresh draws.
const SEED_OF_ESTIMATES: u64 = 2;

#[derive(Clone, Copy, Debug)]
pub struct BattleEffort {
    /// The error at which sampling stops.
    pub error: f64,
    pub most_battles: u32,
    /// In about nanoseconds: what listing the states may take, and what sampling may.
    pub exact_work: f64,
    pub sampling_work: f64,
    pub seed: u64,
}

impl BattleEffort {
    pub const ANSWER: Self =
        Self { error: 0.005, most_battles: u32::MAX, exact_work: 6e7, sampling_work: 3e9, seed: 1 };
    /// For one of the many battles of a curve or a matrix.
    pub(crate) const SKETCH: Self = Self { error: 0.02, exact_work: 2e6, sampling_work: 2e7, ..Self::ANSWER };

    /// For a caller who says how many battles to play, where the odds can't be exact.
    pub fn of_battles(most_battles: u32) -> Self {
        Self { error: 0.0, most_battles, sampling_work: f64::INFINITY, ..Self::ANSWER }
    }
}

impl Battlefield<'_> {
    /// `show` gets the figures so far, while they are sampled.
    pub async fn tally(&self, effort: BattleEffort, show: &dyn Fn(&Tally), meter: &Meter) -> Played<Tally> {
        // One battle comes first, so that there is something to show however soon the work is stopped.
        let mut sampler = Sampler::new(self, effort.seed)?;
        sampler.play_one(&mut |_| {})?;
        show(&sampler.tally);
        if let Some(tally) = single::duel_tally(self, meter).await? {
            return Ok(tally);
        }
        if let Some(tally) = attrition::exact_tally(self, WORK_OF_ATTRITION * effort.exact_work, meter).await? {
            return Ok(tally);
        }
        if sampler.has_few_states(meter).await? {
            show(&sampler.tally);
            if let Some(tally) = chain::exact_tally(&mut sampler.clash, effort.exact_work, meter).await? {
                return Ok(tally);
            }
        }
        while sampler.tally.error() > effort.error
            && sampler.work < effort.sampling_work
            && sampler.battles < effort.most_battles
        {
            show(&sampler.tally);
            let growth = (MARGIN * (sampler.tally.error() / effort.error).powi(2)).min(MOST_GROWTH);
            let battles =
                ((f64::from(sampler.battles) * growth).ceil() as u32).max(FIRST_LOOK).min(effort.most_battles);
            sampler.play_until(battles, effort.sampling_work.min(sampler.work + WORK_BETWEEN_LOOKS), meter).await?;
        }
        Ok(sampler.tally)
    }

    /// From a fixed number of battles, or fewer if they take more than `most_work`. Every call meets the same draws.
    pub async fn estimate(&self, battles: u32, most_work: f64, meter: &Meter) -> Played<Tally> {
        let mut sampler = Sampler::new(self, SEED_OF_ESTIMATES)?;
        sampler.play_until(battles, most_work, meter).await?;
        Ok(sampler.tally)
    }
}
