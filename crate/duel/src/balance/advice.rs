//! Which constraint stands most in the way of the goal. Each one is freed in turn, for a short search.

use std::cell::RefCell;

use duelab_input::{Problems, output};
use duelab_search::{Merit, Meter, Random};

use super::freedom::{Freed, freedoms};
use super::{Best, Freedom, Search};
use crate::goal::Goal;
use crate::{Project, ProjectInput};

/// The rounds of a short search, for each kind of goal.
const SCORE_ROUNDS: usize = 31;
const TARGETS_ROUNDS: usize = 2;
const SEED: u64 = 1;
/// A smaller gain may be luck.
const LEAST_GAIN: f64 = 0.1;

output! {
    pub struct Advice {
        pub freedom: Freedom,
        /// The project with that freedom.
        pub project: ProjectInput,
        /// What the short search reaches.
        pub objective: f64,
        pub met: bool,
        /// The share of the way to the goal that it gains.
        pub gain: f64,
    }
}

impl Advice {
    /// Fills `found` with the freedoms that help, the most helpful first. `solved` is the project with the best numbers found.
    pub async fn gather(
        input: &ProjectInput,
        solved: &ProjectInput,
        found: &RefCell<Vec<Self>>,
        meter: &Meter,
    ) -> Result<(), Problems> {
        let project = Project::new(input)?;
        let solved = Project::new(solved)?;
        if solved.roster.classes.len() != project.roster.classes.len() {
            return Ok(());
        }
        let Some(baseline) = short_search(project.clone(), &solved, meter).await else { return Ok(()) };
        for ladder in freedoms(input, &project, &baseline) {
            if let Some(advice) = Self::best_of(ladder, &project, &solved, baseline.merit, meter).await {
                let mut found = found.borrow_mut();
                let place = found.partition_point(|other| other.gain >= advice.gain);
                found.insert(place, advice);
            }
        }
        Ok(())
    }

    /// The least of ever wider freedoms that meets the goal, or after which the wider ones gain little.
    async fn best_of(
        ladder: Vec<Freed>,
        project: &Project,
        solved: &Project,
        baseline: Merit,
        meter: &Meter,
    ) -> Option<Self> {
        let mut best: Option<Self> = None;
        for Freed { freedom, project: input } in ladder {
            let Ok(freed) = Project::new(&input) else { continue };
            let Some(Best { merit, .. }) = short_search(freed, solved, meter).await else { continue };
            let gain = 1.0 - way_left(project, merit) / way_left(project, baseline);
            if merit.met && !baseline.met || gain > best.as_ref().map_or(0.0, |best| best.gain) + LEAST_GAIN {
                best = Some(Self { freedom, project: input, objective: merit.objective, met: merit.met, gain });
            }
            if merit.met {
                break;
            }
        }
        best
    }
}

/// How far a result is from the goal of `project`.
fn way_left(project: &Project, merit: Merit) -> f64 {
    match project.goal {
        Goal::Score(_) => (project.ceiling - merit.objective).max(0.0),
        Goal::Targets(_) => merit.rank.distance.sqrt(),
    }
}

/// Where a short search from the `solved` numbers gets, however many changes that takes.
async fn short_search(mut project: Project, solved: &Project, meter: &Meter) -> Option<Best> {
    project.change_budget.fewest = false;
    let space = project.space().ok()?;
    let mut start = project.point_of(&solved.roster.classes);
    space.snap(&mut start);
    let rounds = match project.goal {
        Goal::Score(_) => SCORE_ROUNDS,
        Goal::Targets(_) => TARGETS_ROUNDS,
    };
    let best = RefCell::new(Best::new(start.clone()));
    Search { project: &project, space: &space, best: &best, meter }.run(start, rounds, Random::new(SEED)).await.ok()?;
    Some(best.into_inner())
}
