//! One part of a search, which can run on any thread.

use std::cell::RefCell;
use std::rc::Rc;

use duelab_input::Problem;
use duelab_search::{IslandOrder, IslandState, Meter, Progress, Random, Task};
use serde::{Deserialize, Serialize};

use super::{Best, Search, Shortfall};
use crate::Project;

/// What an island has found so far. It is for [`Balance::receive`](super::Balance::receive) alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct IslandReport(
    #[cfg_attr(feature = "types", ts(type = "unknown"))] pub(super) duelab_search::IslandReport<Shortfall>,
);

/// An island in progress.
pub struct Island {
    index: usize,
    state: IslandState,
    best: Rc<RefCell<Best>>,
    task: Task<Result<(), Problem>>,
}

impl Island {
    /// `project` is the one that the order was given for.
    pub fn new(project: Project, mut order: IslandOrder) -> Self {
        order.start.resize(project.constraints.variables.len(), 0.0);
        let index = order.index;
        let best = Rc::new(RefCell::new(Best::new(order.start.clone())));
        let shared = best.clone();
        let task = Task::new(order.evaluations, |meter| async move { run(&project, order, &shared, &meter).await });
        Self { index, state: IslandState::Running, best, task }
    }

    /// Works for about `fuel` nanoseconds. Returns whether the island is over.
    pub fn step(&mut self, fuel: f64) -> Result<bool, Problem> {
        if self.state == IslandState::Running {
            self.state = match self.task.step(fuel) {
                Progress::Running => IslandState::Running,
                Progress::Spent => IslandState::Spent,
                Progress::Done(result) => result.map(|()| IslandState::Finished)?,
            };
        }
        Ok(self.state != IslandState::Running)
    }

    pub fn report(&self) -> IslandReport {
        IslandReport(duelab_search::IslandReport {
            index: self.index,
            state: self.state,
            evaluations: self.task.evaluations(),
            best: self.best.borrow().clone(),
        })
    }
}

async fn run(project: &Project, order: IslandOrder, best: &RefCell<Best>, meter: &Meter) -> Result<(), Problem> {
    let Ok(space) = project.space() else {
        // An infeasible project has nothing to search, but its report still tells how its numbers do.
        let judged = project.judge_point(&project.constraints.origin(), meter).await?;
        best.replace(judged);
        return Ok(());
    };
    let mut start = order.start;
    space.snap(&mut start);
    Search { project, space: &space, best, meter }.run(start, usize::MAX, Random::new(order.seed)).await
}
