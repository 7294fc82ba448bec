//! The search for numbers that put every pair and every class inside its bands.

mod battles;
mod model;
mod reach;
mod residual;
#[cfg(test)]
mod tests;

use duelab_input::Problem;
use duelab_search::{Fit, Random, Rank, Space, Trial};

use super::{Search, record};
use crate::evaluate::Listing;
use crate::evaluator::Changed;
use crate::goal::Targets;
use crate::side::BySide;
use crate::{MatchupCache, Project};
pub(super) use model::TargetModel;

/// The rounds that a search still plays once its goal is known to be out of reach.
const HOPELESS_ROUNDS: usize = 2;
/// The noise between two rounds against the field, as a share of each variable's range.
const FIELD_SHAKE: f64 = 0.15;
/// The cost of an evaluation is judged from at most this many pairs, and no more once they have taken this much work.
const SAMPLED_PAIRS: usize = 5;
const SAMPLING_WORK: f64 = 1e6;
/// What an evaluation takes beyond its estimates, in about nanoseconds.
const WORK_PER_EVALUATION: f64 = 5000.0;

pub(super) async fn search(
    search: Search<'_>,
    targets: &Targets,
    start: Vec<f64>,
    rounds: usize,
    random: Random,
) -> Result<(), Problem> {
    let Search { project, space, best, meter } = search;
    // The start is judged in full, so that a fight that is too large is refused here rather than avoided.
    let cache = MatchupCache::default();
    let mean_duration = project.judge(&project.roster, Listing::Missed, &cache, meter).await?.overall_duration();
    let mut evaluation = project.judge(&project.roster_at(&start), Listing::Missed, &cache, meter).await?;
    evaluation.met &= targets.keeps_length(mean_duration, evaluation.overall_duration());
    let rank = if evaluation.met {
        Rank { distance: 0.0, price: project.change_budget.price(space, &start) }
    } else {
        Rank { distance: f64::MAX, price: 0.0 }
    };
    record(&mut best.borrow_mut(), &start, rank, evaluation, meter);

    let mut fit = Fit::new(TargetModel::new(search, targets, cache, mean_duration), random, meter);
    let budget = &project.change_budget;
    let is_sparse = is_sparse(project, space);
    let start = if is_sparse { space.nearest_feasible(&budget.origin) } else { start };
    if targets.is_about_battles_alone() {
        fit.solve_frugally(space, budget, start, rounds).await;
        return Ok(());
    }
    if targets.field.is_empty() && !is_sparse {
        let rounds = rounds_left(search, targets, rounds).await;
        fit.solve(space, start, rounds - 1).await;
        return Ok(());
    }
    let first = solve_locally(search, &mut fit, start).await;
    // Battles are too dear to look further for a smaller patch.
    if first.met && !targets.battles.is_empty() {
        return Ok(());
    }
    let rounds = rounds_left(search, targets, rounds).await;
    if targets.field.is_empty() {
        fit.solve_sparsely(space, budget, first, rounds).await;
    } else if best.borrow().detail.reasons.is_empty() {
        refit_field(search, &mut fit, first, rounds - 1).await;
    }
    Ok(())
}

/// Its result is offered again, since the model may have passed over a small gain on the way.
async fn solve_locally(search: Search<'_>, fit: &mut Fit<'_, TargetModel<'_>>, start: Vec<f64>) -> Trial {
    let trial = fit.solve_locally(search.space, &search.project.change_budget, start).await;
    fit.model.quiet_until = 0;
    if trial.met { trial } else { fit.visit(trial.point).await }
}

/// Fits all the variables at once, which pushes a whole chain of ordered classes along, and takes changes off again.
async fn refit_field(search: Search<'_>, fit: &mut Fit<'_, TargetModel<'_>>, mut last: Trial, rounds: usize) {
    let Search { project, space, .. } = search;
    let budget = &project.change_budget;
    for round in 0..rounds {
        if search.best_merit().met || space.free.is_empty() {
            return;
        }
        let start = if budget.most.is_some() {
            space.nearest_feasible(&budget.origin)
        } else {
            let shaken = fit.shaken(space, &last.point, if round == 0 { 0.0 } else { FIELD_SHAKE });
            fit.descend(space, shaken).await.point
        };
        last = solve_locally(search, fit, start).await;
    }
}

/// Looks for proof that the goal is out of reach, unless it is met. With one, few rounds are worth playing.
async fn rounds_left(search: Search<'_>, targets: &Targets, rounds: usize) -> usize {
    if search.best_merit().met {
        return rounds;
    }
    let reasons = reach::reasons(search, targets).await;
    let rounds = if reasons.is_empty() { rounds } else { rounds.min(HOPELESS_ROUNDS) };
    search.best.borrow_mut().detail.reasons.extend(reasons);
    rounds
}

/// Whether the search has to choose which variables to change.
pub(super) fn is_sparse(project: &Project, space: &Space) -> bool {
    let budget = &project.change_budget;
    budget.fewest || budget.most.is_some_and(|most| most < space.free.len())
}

/// In about nanoseconds. Most moves change one class, and so its pairs with each of the others.
pub(super) fn work_per_evaluation(project: &Project, targets: &Targets) -> f64 {
    let of_battles = battles::USUAL_WORK_PER_ESTIMATE * (targets.battles.len() * project.levels.len().max(1)) as f64;
    if targets.is_about_battles_alone() {
        return of_battles;
    }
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
    WORK_PER_EVALUATION + of_battles + opponents * work / sampled
}
