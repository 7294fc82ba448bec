//! The search for better numbers.

mod advice;
mod board;
mod certain;
mod coordinator;
mod island;
mod report;
mod score_search;
mod target_search;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use duelab_input::{Path, Problem, Problems};
use duelab_search::{ChangeBudget, Meter, Random, Space};

pub use advice::{Advice, Freedom, FreedomKind};
pub use coordinator::{Balance, BalanceOptions};
pub use island::{Island, IslandReport};
pub use report::{Change, Report, Status, TracePoint};

use crate::plan::Goal;
use crate::{DuelCode, Matchup, Project};

/// The best point of a search, with the pairs that miss their bands there.
type Best = duelab_search::Best<Vec<Matchup>>;

/// What a search is given.
struct Brief<'a> {
    plan: &'a Project,
    space: &'a Space,
    thrift: &'a ChangeBudget,
    standing: &'a RefCell<Best>,
    meter: &'a Meter,
}

impl Project {
    fn thrift(&self) -> ChangeBudget {
        ChangeBudget {
            origin: self.constraints.origin(),
            most: self.max_changes.unwrap_or(usize::MAX),
            fewest: self.fewest_changes,
        }
    }

    fn space(&self) -> Result<Space, Problems> {
        let space = self.constraints.space(&self.roster)?;
        let thrift = self.thrift();
        let forced = thrift.changed(&space.nearest_feasible(&thrift.origin)).len();
        if forced > thrift.most {
            let problem = Problem::new(DuelCode::TooFewChanges).with("max", thrift.most).with("least", forced);
            return Err(problem.at(&Path::Root.key("goal").key("maxChanges")).into());
        }
        Ok(space)
    }

    /// Searches from `start` until the goal is met, or for a number of rounds.
    async fn search(
        &self,
        space: &Space,
        start: Vec<f64>,
        rounds: usize,
        random: Random,
        standing: &RefCell<Best>,
        meter: &Meter,
    ) -> Result<(), Problem> {
        let brief = Brief { plan: self, space, thrift: &self.thrift(), standing, meter };
        match &self.goal {
            Goal::Score(score) => Box::pin(score_search::run(&brief, *score, start, rounds, random)).await,
            Goal::Targets(targets) => Box::pin(target_search::run(&brief, targets, start, rounds, random)).await?,
        }
        Ok(())
    }
}

impl Project {
    /// The constraints that can't all hold. They are what makes a search `infeasible`.
    pub fn contradictions(&self) -> Vec<Problem> {
        self.space().err().map_or(Vec::new(), |contradictions| contradictions.0)
    }

    /// The outcome of a search that has seen `point` alone.
    async fn judge_point(&self, point: &[f64], meter: &Meter) -> Result<Best, Problem> {
        let roster = self.roster_at(point);
        let evaluation = self.judge(&roster, &crate::MatchupCache::default().tallies(&roster, meter).await?);
        let mut best = Best::new(point.to_vec());
        record(&mut best, point, [0.0; 2], evaluation, 0);
        Ok(best)
    }
}

fn record(
    best: &mut Best,
    point: &[f64],
    [distance, price]: [f64; 2],
    mut evaluation: crate::Evaluation,
    evaluations: u64,
) {
    let rank = duelab_search::Rank { distance, price };
    evaluation.pairs.retain(|pair| !pair.misses.is_empty());
    best.record(
        point,
        duelab_search::Merit { rank, objective: evaluation.objective, met: evaluation.met },
        evaluation.pairs,
        evaluations,
    );
}
