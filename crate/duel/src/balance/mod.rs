//! The search for better numbers.

mod advice;
mod board;
mod certain;
mod score_search;
mod standing;
mod target_search;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::rc::Rc;

use duelab_input::{Path, Problem, Problems, choice};
use duelab_search::{Meter, Progress, Random, Space, Task, Thrift};

pub use advice::{Advice, Freedom};
use standing::Standing;

use crate::plan::Aim;
use crate::{Class, DuelCode, Matchup, Plan, output};

choice! {
    /// `optimal` is proved; `infeasible` means that constraints contradict each other.
    pub enum Status {
        BestFound "best-found",
        Optimal "optimal",
        Met "met",
        Infeasible "infeasible",
    }
}

output! {
    pub struct Change {
        pub class: String,
        pub stat: String,
        pub from: f64,
        pub to: f64,
    }
}

output! {
    pub struct Report {
        pub status: Status,
        pub classes: Vec<Class>,
        pub objective: f64,
        pub ceiling: f64,
        pub evaluations: f64,
        pub changes: Vec<Change>,
        /// The pairs that are still outside their bands.
        pub missed: Vec<Matchup>,
        /// The contradictions of an infeasible project, or why nothing could change.
        pub problems: Vec<Problem>,
        /// The objective of each new best, with the evaluations that it took.
        pub trace: Vec<[f64; 2]>,
    }
}

/// What a search is given.
struct Brief<'a> {
    plan: &'a Plan,
    space: &'a Space,
    thrift: &'a Thrift,
    standing: &'a RefCell<Standing>,
    meter: &'a Meter,
}

impl Plan {
    fn thrift(&self) -> Thrift {
        Thrift {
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
        standing: &RefCell<Standing>,
        meter: &Meter,
    ) -> Result<(), Problem> {
        let brief = Brief { plan: self, space, thrift: &self.thrift(), standing, meter };
        match &self.aim {
            Aim::Score(score) => Box::pin(score_search::run(&brief, *score, start, rounds, random)).await,
            Aim::Targets(targets) => Box::pin(target_search::run(&brief, targets, start, rounds, random)).await?,
        }
        Ok(())
    }
}

/// A search in progress.
pub struct Balance {
    plan: Rc<Plan>,
    standing: Rc<RefCell<Standing>>,
    task: Task<Result<(), Problem>>,
    status: Status,
    problems: Vec<Problem>,
}

impl Balance {
    /// With `elsewhere`, the search starts away from the current numbers, so as to find another solution.
    pub fn new(plan: Plan, seed: u64, budget: u64, elsewhere: bool) -> Self {
        let (plan, space) = (Rc::new(plan.clone()), plan.space());
        let origin = plan.constraints.origin();
        let floor = space.as_ref().map_or(origin.clone(), |space| space.nearest_feasible(&origin));
        let (status, problems) = match &space {
            Ok(space) if space.free.is_empty() => (Status::BestFound, vec![Problem::new(DuelCode::NothingToChange)]),
            Ok(_) => (Status::BestFound, Vec::new()),
            Err(contradictions) => (Status::Infeasible, contradictions.0.clone()),
        };
        let standing = Rc::new(RefCell::new(Standing::new(floor.clone())));
        let own_plan = plan.clone();
        let own_standing = standing.clone();
        let task = Task::new(budget, |meter| async move {
            let Ok(space) = space else {
                let evaluation = own_plan.evaluate(&Default::default(), &meter).await?;
                own_standing.borrow_mut().record(&floor, [0.0; 2], evaluation, 0);
                return Ok(());
            };
            let mut random = Random::new(seed);
            let start = if elsewhere && own_plan.max_changes.is_none() {
                space.shaken(&floor, 0.15, &mut random)
            } else {
                floor
            };
            own_plan.search(&space, start, usize::MAX, random, &own_standing, &meter).await
        });
        Self { plan, standing, task, status, problems }
    }

    /// Works for about `fuel` nanoseconds. Returns whether the search is over.
    pub fn step(&mut self, fuel: f64) -> Result<bool, Problem> {
        match self.task.step(fuel) {
            Progress::Running => Ok(false),
            Progress::Spent => Ok(true),
            Progress::Done(result) => result.map(|()| true),
        }
    }

    /// The best so far.
    pub fn report(&self) -> Report {
        let plan = &self.plan;
        let standing = self.standing.borrow();
        let changed =
            plan.constraints.variables.iter().zip(&standing.point).filter(|(variable, to)| variable.origin != **to);
        let mut changes = Vec::new();
        for (class, Class { name, .. }) in plan.roster.classes.iter().enumerate() {
            for (variable, &to) in changed.clone().filter(|(variable, _)| variable.class == class) {
                changes.push(Change { class: name.clone(), stat: variable.stat.name(), from: variable.origin, to });
            }
        }
        let status = match &plan.aim {
            _ if self.status == Status::Infeasible || !standing.met => self.status,
            Aim::Score(_) => Status::Optimal,
            Aim::Targets(_) => Status::Met,
        };
        Report {
            status,
            classes: plan.classes_at(&standing.point),
            objective: standing.objective,
            ceiling: plan.ceiling(),
            evaluations: self.task.evaluations() as f64,
            changes,
            missed: standing.missed.clone(),
            problems: if standing.met && status != Status::Infeasible { Vec::new() } else { self.problems.clone() },
            trace: standing.trace.clone(),
        }
    }
}
