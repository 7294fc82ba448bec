//! The search for numbers that put every pair inside its bands.

mod model;
mod residual;
#[cfg(test)]
mod tests;

use duelab_input::Problem;
use duelab_search::{Fit, Random, Rank, Space};

use super::{Search, record};
use crate::evaluator::Changed;
use crate::goal::Target;
use crate::side::BySide;
use crate::{MatchupCache, Project};
use model::TargetModel;

/// The cost of an evaluation is judged from at most this many pairs, and no more once they have taken this much work.
const SAMPLED_PAIRS: usize = 5;
const SAMPLING_WORK: f64 = 1e6;
/// What an evaluation takes beyond its estimates, in about nanoseconds.
const WORK_PER_EVALUATION: f64 = 5000.0;

pub(super) async fn search(
    search: Search<'_>,
    targets: &[Target],
    start: Vec<f64>,
    rounds: usize,
    random: Random,
) -> Result<(), Problem> {
    let Search { project, space, best, meter } = search;
    // The start is judged in full, so that a fight that is too large is refused here rather than avoided.
    let cache = MatchupCache::default();
    let evaluation = project.judge(&project.roster_at(&start), &cache, meter).await?;
    let rank = if evaluation.met {
        Rank { distance: 0.0, price: project.change_budget.price(space, &start) }
    } else {
        Rank { distance: f64::MAX, price: 0.0 }
    };
    record(&mut best.borrow_mut(), &start, rank, evaluation, meter);

    let mut fit = Fit::new(TargetModel::new(search, targets, cache), random, meter);
    if is_sparse(project, space) {
        fit.solve_sparsely(space, &project.change_budget, rounds).await;
    } else {
        fit.solve(space, start, rounds - 1).await;
    }
    Ok(())
}

/// Whether the search has to choose which variables to change.
pub(super) fn is_sparse(project: &Project, space: &Space) -> bool {
    let budget = &project.change_budget;
    budget.fewest || budget.most.is_some_and(|most| most < space.free.len())
}

/// In about nanoseconds. Most moves change one class, and so its pairs with each of the others.
pub(super) fn work_per_evaluation(project: &Project) -> f64 {
    let roster = &project.roster;
    let pairs = roster.pairs();
    let mut estimator = roster.evaluator().estimator(1);
    let mut work = 0.0;
    let mut sampled = 0.0;
    for &pair in pairs.iter().step_by(pairs.len().div_ceil(SAMPLED_PAIRS)) {
        let estimate = estimator.estimate(0, roster.duel_of(pair), BySide::from_fn(|_| Changed::EVERYTHING));
        work += estimator.take_work();
        sampled += 1.0;
        if estimate.is_err() || work > SAMPLING_WORK {
            break;
        }
    }
    let opponents = (roster.classes.len() - 1) as f64;
    WORK_PER_EVALUATION + opponents * work / sampled
}
