//! The search for better numbers.
//!
//! A [`Balance`] cuts it into [`Island`]s, each of which runs the [`Search`] that suits the goal.

mod advice;
mod choices;
mod coordinator;
mod freedom;
mod island;
mod island_length;
mod report;
mod score;
mod shortfall;
mod targets;

use std::cell::RefCell;

use duelab_input::Problem;
use duelab_search::{Merit, Meter, Random, Rank, Space};

pub use advice::Advice;
pub use choices::{Counter, Patch, PatchChoices};
pub use coordinator::{Balance, BalanceOptions};
pub use freedom::{Freedom, FreedomKind};
pub use island::{Island, IslandReport};
pub use report::{Change, Report, Status, TracePoint};

use crate::evaluate::Listing;
use crate::goal::Goal;
use crate::{Evaluation, MatchupCache, Project};
use shortfall::Shortfall;

/// The best point of a search, with what still misses the goal there.
type Best = duelab_search::Best<Shortfall>;

/// What every part of a search works with.
#[derive(Clone, Copy)]
struct Search<'a> {
    project: &'a Project,
    space: &'a Space,
    /// It is shared, so that it can be read while the search is paused.
    best: &'a RefCell<Best>,
    meter: &'a Meter,
}

impl Search<'_> {
    /// Searches from `start` until nothing is left to look for, or for a number of rounds.
    async fn run(self, start: Vec<f64>, rounds: usize, random: Random) -> Result<(), Problem> {
        match &self.project.goal {
            Goal::Score(score) => score::search(self, *score, start, rounds, random).await,
            Goal::Targets(targets) => targets::search(self, targets, start, rounds, random).await?,
        }
        Ok(())
    }

    fn best_merit(self) -> Merit {
        self.best.borrow().merit
    }
}

impl Project {
    /// The outcome of a search that has seen `point` alone.
    async fn judge_point(&self, point: &[f64], meter: &Meter) -> Result<Best, Problem> {
        let evaluation = self.judge(&self.roster_at(point), Listing::Missed, &MatchupCache::default(), meter).await?;
        let mut best = Best::new(point.to_vec());
        record(&mut best, point, Rank { distance: 0.0, price: 0.0 }, evaluation, meter);
        Ok(best)
    }
}

fn record(best: &mut Best, point: &[f64], rank: Rank, evaluation: Evaluation, meter: &Meter) {
    let merit = Merit { rank, objective: evaluation.objective, met: evaluation.met };
    let shortfall = Shortfall::new(evaluation, best.detail.reasons.clone());
    best.record(point, merit, shortfall, meter.evaluations());
}
