//! A whole search, as its caller sees it. The work itself is done by islands, wherever the caller runs them.

use duelab_input::{Problem, Problems};
use duelab_search::{IslandOrder, IslandPlan, Islands, Merged, Progress, Random, Task};

use super::island_length::island_length;
use super::{Best, IslandReport, Report, Shortfall, Status, TracePoint};
use crate::goal::Goal;
use crate::{DuelCode, Project};

/// The noise that takes a search elsewhere, as a share of each variable's range.
const ELSEWHERE: f64 = 0.15;
/// The most work, in about nanoseconds, that a report spends on judging a start that no island has judged yet.
const START_FUEL: f64 = 3e7;

#[derive(Clone, Copy, Debug, Default)]
pub struct BalanceOptions {
    pub seed: u64,
    /// The budget of all the islands together. Without one, the search goes on until its job is done.
    pub evaluations: Option<u64>,
    /// Whether to start away from the current numbers, so as to find another solution.
    pub elsewhere: bool,
    /// Whether any island that finishes the job ends the search. It is sooner, but the seed no longer fixes the result.
    pub race: bool,
}

/// A search in progress.
pub struct Balance {
    project: Project,
    islands: Islands<Shortfall>,
    is_feasible: bool,
    /// The contradictions, or why nothing can change.
    problems: Vec<Problem>,
}

impl Balance {
    pub fn new(project: Project, options: BalanceOptions) -> Self {
        let mut plan = IslandPlan {
            seed: options.seed,
            start: project.constraints.origin(),
            budget: options.evaluations,
            length: 1,
            race: options.race,
        };
        let space = project.space();
        let is_feasible = space.is_ok();
        let mut problems = Vec::new();
        match space {
            Ok(space) => {
                plan.start = space.nearest_feasible(&plan.start);
                plan.length = island_length(&project, &space, options.evaluations);
                if space.free.is_empty() {
                    problems.push(Problem::new(DuelCode::NothingToChange));
                    // One island is enough to judge the only point.
                    plan.budget = Some(plan.length);
                } else if options.elsewhere && project.change_budget.most.is_none() {
                    plan.start = space.shaken(&plan.start, ELSEWHERE, &mut Random::new(options.seed));
                }
            }
            Err(Problems(contradictions)) => {
                problems = contradictions;
                plan.budget = Some(0);
            }
        }
        Self { project, islands: Islands::new(plan), is_feasible, problems }
    }

    /// The next island to run, unless none may start now. A report that comes in may let another start.
    pub fn next_island(&mut self) -> Option<IslandOrder> {
        self.islands.next_island()
    }

    /// Takes an interim or a final report of an island, in any order.
    pub fn receive(&mut self, report: IslandReport) {
        self.islands.receive(report.0);
    }

    /// Whether the islands that still run can be stopped.
    pub fn is_over(&self) -> bool {
        self.islands.is_over()
    }

    /// The best so far.
    pub fn report(&self) -> Report {
        let Merged { mut best, evaluations } = self.islands.merged();
        if best.is_blank() {
            best = self.judge_start(&best.point).unwrap_or(best);
        }
        let status = self.status(best.merit.met);
        let is_success = matches!(status, Status::Optimal | Status::Met);
        let trace = best.trace.iter().map(|improvement| TracePoint {
            evaluations: improvement.evaluations as f64,
            objective: improvement.merit.objective,
        });
        let problems = self.problems.iter().cloned().chain(best.detail.problems(&self.project.roster)).collect();
        Report {
            status,
            classes: self.project.classes_at(&best.point),
            objective: best.merit.objective,
            ceiling: self.project.ceiling,
            evaluations: evaluations as f64,
            changes: self.project.changes_at(&best.point),
            problems: if is_success { Vec::new() } else { problems },
            notes: self.project.notes.clone(),
            trace: trace.collect(),
            missed: best.detail.pairs,
            missed_classes: best.detail.classes,
            battles: Some(best.detail.battles).filter(|battles| !battles.is_empty()),
        }
    }

    fn status(&self, is_met: bool) -> Status {
        match self.project.goal {
            _ if !self.is_feasible => Status::Infeasible,
            Goal::Score(_) if is_met => Status::Optimal,
            Goal::Targets(_) if is_met => Status::Met,
            _ => Status::BestFound,
        }
    }

    /// It gives up on a start that would hold up the caller's thread.
    fn judge_start(&self, start: &[f64]) -> Option<Best> {
        let project = self.project.clone();
        let start = start.to_vec();
        let mut task = Task::new(0, |meter| async move { project.judge_point(&start, &meter).await });
        match task.step(START_FUEL) {
            Progress::Done(judged) => judged.ok(),
            Progress::Running | Progress::Spent => None,
        }
    }
}
