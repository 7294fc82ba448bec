//! The search for the score's ceiling.
//!
//! The score is flat almost everywhere, so the annealer is guided by something else: the health with which a class would
//! fall on the last turn is a window for each opponent, and the ceiling is reached when it lies in all of them. Health is
//! not searched but fitted to the windows after each move. Where the ceiling is out of reach, later rounds aim at earlier
//! turns, and at the score itself.

mod certain;
mod guide;
mod objective;
mod pair_table;
#[cfg(test)]
mod tests;
mod window;

use duelab_search::{Annealer, Random, Schedule};

use super::Search;
use crate::Project;
use crate::goal::Score;
use guide::{Guide, GuideSetup, is_health};
use objective::Objective;

/// The moves of the shortest round for each free variable, and how many times a round's length may double.
const MOVES_PER_VARIABLE: usize = 60;
const MOST_DOUBLINGS: u32 = 7;
/// After this many rounds the ceiling may be out of reach, and a share of the rounds settle for less.
const HOPEFUL_ROUNDS: usize = 8;
const SETTLING_SHARE: f64 = 0.3;
/// The share of those that anneal the score itself. The others aim at an earlier turn.
const DIRECT_SHARE: f64 = 0.6;
/// The temperatures at which the score is annealed, for a roster of the given size, and how many times they cool.
const DIRECT_HEATS: [f64; 3] = [0.03, 0.1, 0.3];
const DIRECT_HEAT_CLASSES: f64 = 3.0;
const DIRECT_COOLING: f64 = 10.0;
/// A guided round starts at a temperature of 1 for each opponent, and ends at this share of it.
const GUIDED_COLD: f64 = 0.3;
/// Where changes matter, this share of the rounds start from the current numbers, and the others from the best.
const FRESH_SHARE: f64 = 0.5;
/// At the ceiling, this many rounds in a row without a cheaper point end the search.
const PATIENCE: usize = 12;

pub(super) async fn search(search: Search<'_>, score: Score, start: Vec<f64>, rounds: usize, random: Random) {
    let mut objective = Objective::new(search, score);
    search.meter.evaluation().await;
    if objective.offer(&start) || search.space.free.is_empty() {
        return;
    }
    let mut annealing = Annealing::new(search, objective, start, random);
    let mut idle_rounds = 0;
    for round in 0..rounds {
        let before = search.best_merit();
        let is_over = annealing.play_round(round).await;
        let is_idle = before.met && search.best_merit().rank == before.rank;
        idle_rounds = if is_idle { idle_rounds + 1 } else { 0 };
        if is_over || idle_rounds == PATIENCE {
            return;
        }
    }
}

/// In about nanoseconds. Most moves change one class, and so its pairs with each of the others.
pub(super) fn work_per_evaluation(project: &Project) -> f64 {
    guide::work_of_attempt(project, project.roster.classes.len() - 1)
}

/// What lasts from one round to the next.
struct Annealing<'a> {
    search: Search<'a>,
    objective: Objective<'a>,
    guide_setup: GuideSetup,
    random: Random,
    start: Vec<f64>,
    /// Where changes matter, the feasible point with the fewest.
    home: Option<Vec<f64>>,
    /// The variables of each stat that can change, and the same without health.
    kinds: Vec<Vec<usize>>,
    guided_kinds: Vec<Vec<usize>>,
}

impl<'a> Annealing<'a> {
    fn new(search: Search<'a>, objective: Objective<'a>, start: Vec<f64>, random: Random) -> Self {
        let Search { project, space, .. } = search;
        let budget = &project.change_budget;
        let kinds = variables_by_stat(search);
        let is_guided = |kind: &&Vec<usize>| !is_health(&project.constraints.variables[kind[0]]);
        Self {
            search,
            guide_setup: GuideSetup::new(search, project.earliest_blows(&objective.score)),
            objective,
            random,
            start,
            home: budget.is_binding().then(|| space.nearest_feasible(&budget.origin)),
            guided_kinds: kinds.iter().filter(is_guided).cloned().collect(),
            kinds,
        }
    }

    /// Returns whether the search is over.
    async fn play_round(&mut self, round: usize) -> bool {
        // Lengths follow the ruler sequence 1, 2, 1, 4, so that no one length has to suit every project.
        let doublings = (round + 1).trailing_zeros().min(MOST_DOUBLINGS);
        let moves = (MOVES_PER_VARIABLE * self.search.space.free.len()) << doublings;
        let may_settle = round >= HOPEFUL_ROUNDS && !self.search.best_merit().met;
        let settles = may_settle && self.random.chance(SETTLING_SHARE);
        if settles && self.random.chance(DIRECT_SHARE) {
            return self.anneal_score(moves).await;
        }
        let last_turn = if settles { self.earlier_turn() } else { self.ideal_turn(round) };
        let start = self.start_of(round);
        self.anneal_windows(start, last_turn, moves).await
    }

    async fn anneal_score(&mut self, moves: usize) -> bool {
        let Search { project, space, meter, .. } = self.search;
        let hot = self.random.pick(&DIRECT_HEATS) * DIRECT_HEAT_CLASSES / project.roster.classes.len() as f64;
        let schedule = Schedule { moves, hot, cold: hot / DIRECT_COOLING };
        let start = self.best_point();
        let annealer = Annealer::new(space, &self.kinds, self.home.as_deref(), meter);
        annealer.run(&mut self.objective, start, schedule, &mut self.random).await
    }

    async fn anneal_windows(&mut self, start: Vec<f64>, last_turn: usize, moves: usize) -> bool {
        let Search { project, space, meter, .. } = self.search;
        let opponents = (project.roster.classes.len() - 1) as f64;
        let schedule = Schedule { moves, hot: opponents, cold: GUIDED_COLD * opponents };
        let mut guide = Guide::new(self.search, &self.guide_setup, &mut self.objective, last_turn);
        let annealer = Annealer::new(space, &self.guided_kinds, self.home.as_deref(), meter);
        annealer.run(&mut guide, start, schedule, &mut self.random).await
    }

    /// The turn on which every fighter falls in a roster at the ceiling.
    fn ideal_turn(&self, round: usize) -> usize {
        let turns = self.search.project.roster.rules.turns;
        if self.objective.score.use_duration {
            return turns;
        }
        // Nothing rewards a long fight then, and the result should show it, so the rounds try short ones first.
        let eighths = 2 + round % 7;
        (turns * eighths).div_ceil(8)
    }

    /// Any turn may come up, and the late ones most often.
    fn earlier_turn(&mut self) -> usize {
        let turns = self.search.project.roster.rules.turns;
        let share_lost = self.random.unit() * self.random.unit();
        turns - (share_lost * turns as f64) as usize
    }

    fn start_of(&mut self, round: usize) -> Vec<f64> {
        match &self.home {
            _ if round == 0 => self.start.clone(),
            Some(home) if self.random.chance(FRESH_SHARE) => home.clone(),
            Some(_) => self.best_point(),
            None => self.search.space.random_point(&mut self.random),
        }
    }

    fn best_point(&self) -> Vec<f64> {
        self.search.best.borrow().point.clone()
    }
}

/// For each stat that some class can change, its variable in every class.
fn variables_by_stat(search: Search) -> Vec<Vec<usize>> {
    let variables = &search.project.constraints.variables;
    let roster_stats = search.project.roster.stats();
    let mut kinds = Vec::new();
    // A variable may be for a damage type that no class has an armour of its own against.
    for stat in roster_stats.iter().chain(variables.iter().map(|variable| &variable.stat)) {
        let kind: Vec<usize> = (0..variables.len()).filter(|&index| variables[index].stat == *stat).collect();
        let can_change = kind.iter().any(|&variable| !search.space.grids[variable].is_single());
        if can_change && !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}
