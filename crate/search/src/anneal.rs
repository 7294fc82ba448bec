//! Simulated annealing, for losses that are cheap and rugged.

use crate::moves::Moves;
use crate::{Meter, Random, Space};

/// A rise of more temperatures than this is refused without a draw, since it would almost never be taken.
const STEEPEST_RISE: f64 = 12.0;

/// A loss that is updated move by move.
pub trait Landscape {
    /// The loss of `point`, which the landscape may improve in place. Only what differs from the last kept point needs work.
    fn attempt(&mut self, point: &mut [f64]) -> f64;

    /// Makes the last attempt the kept point. Returns whether the search is over.
    fn keep(&mut self, point: &[f64]) -> bool;

    /// What the attempts have cost since the last call.
    fn work(&mut self) -> f64;
}

/// The temperature falls from `hot` to `cold` by the same factor at each move.
#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub moves: usize,
    pub hot: f64,
    pub cold: f64,
}

pub struct Annealer<'a> {
    moves: Moves<'a>,
    meter: &'a Meter,
}

impl<'a> Annealer<'a> {
    /// It moves the variables in `kinds`, where each list holds the same quantity of different groups.
    /// With a `home`, some moves send a variable back there.
    pub fn new(space: &'a Space, kinds: &'a [Vec<usize>], home: Option<&'a [f64]>, meter: &'a Meter) -> Self {
        Self { moves: Moves::new(space, kinds, home), meter }
    }

    /// Anneals from `point`. Returns whether the landscape ended the search.
    pub async fn run(
        &self,
        landscape: &mut impl Landscape,
        mut point: Vec<f64>,
        schedule: Schedule,
        random: &mut Random,
    ) -> bool {
        let cooling = libm::exp(libm::log(schedule.cold / schedule.hot) / schedule.moves as f64);
        let attempts = if self.moves.is_empty() { 1 } else { schedule.moves };
        let mut loss = f64::INFINITY;
        let mut temperature = schedule.hot;
        let mut trial = point.clone();
        for _ in 0..attempts {
            self.meter.evaluation().await;
            let trial_loss = landscape.attempt(&mut trial);
            let rise = (trial_loss - loss) / temperature;
            if trial_loss <= loss || (rise < STEEPEST_RISE && random.chance(libm::exp(-rise))) {
                loss = trial_loss;
                point.copy_from_slice(&trial);
                if landscape.keep(&point) {
                    return true;
                }
            }
            self.meter.work(landscape.work()).await;
            temperature *= cooling;
            self.moves.propose(&point, &mut trial, random);
        }
        false
    }
}
