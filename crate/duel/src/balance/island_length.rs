//! How many evaluations an island gets.
//!
//! Short islands spread better over cores, but each starts afresh, so one that is too short never gets as far as a single
//! search would. The lengths here depend on the project and the budget alone, never on a clock or a number of cores.

use duelab_search::Space;

use super::{score, targets};
use crate::Project;
use crate::goal::Goal;

/// The evaluations for each free variable after which starting afresh does about as well as going on.
const SCORE_RUN: u64 = 20_000;
const TARGETS_RUN: u64 = 1000;
/// A search for few changes has first to meet the goal, and then to prune its changes one by one.
const SPARSE_RUN: u64 = 4000;

/// In about nanoseconds. An island is at least this long, so that handing it to a worker costs next to nothing.
const LEAST_WORK: f64 = 2e8;
/// A budget of fewer full runs than this is still cut into as many islands, if each then has this much work.
const FEWEST_ISLANDS: u64 = 2;
const LEAST_WORK_OF_SHORT_RUN: f64 = 8e8;
/// Without a budget, each core keeps busy however long the islands are, so they last more than one full run.
const RUNS_WITHOUT_BUDGET: u64 = 2;

pub(super) fn island_length(project: &Project, space: &Space, budget: Option<u64>) -> u64 {
    let (run_per_variable, work_per_evaluation) = match &project.goal {
        Goal::Score(_) => (SCORE_RUN, score::work_per_evaluation(project)),
        Goal::Targets(goal) => {
            let run = if targets::is_sparse(project, space) { SPARSE_RUN } else { TARGETS_RUN };
            (run, targets::work_per_evaluation(project, goal))
        }
    };
    let evaluations_in = |work: f64| (work / work_per_evaluation).ceil() as u64;
    let full_run = (run_per_variable * space.free.len() as u64).max(evaluations_in(LEAST_WORK));
    let Some(budget) = budget else { return RUNS_WITHOUT_BUDGET * full_run };
    let short_runs = budget / evaluations_in(LEAST_WORK_OF_SHORT_RUN);
    let islands = (budget / full_run).max(short_runs.min(FEWEST_ISLANDS));
    // An odd island would leave one of two cores idle.
    let even_islands = islands - islands % 2;
    budget.div_ceil(even_islands.max(1))
}
