//! The landscape that guides the score search: how far each class's health is from its windows.

use duelab_search::{ChangeCost, Grid, Landscape};

use super::objective::Objective;
use super::pair_table::PairTable;
use super::window::{Window, Windows, windows};
use crate::balance::Search;
use crate::combat::Duel;
use crate::constraint::Variable;
use crate::side::Pair;
use crate::{Field, Project, Ties};

/// A miss of this share of a typical class's health counts as one point of loss, unless that is less than the least.
const UNITS_PER_TYPICAL_HP: f64 = 100.0;
const LEAST_UNIT: f64 = 0.3;
/// The loss for each turn by which a first blow is later than it could be.
const LATE_BLOW_LOSS: f64 = 3.0;
/// The loss for each change beyond those allowed, and for each one at all where the fewest are wanted.
const EXCESS_CHANGE_LOSS: f64 = 5.0;
const CHANGE_LOSS: f64 = 0.7;
/// The true score is measured only where the miss is at most this share of the last one at which it was.
const PROGRESS: f64 = 0.9;

// What each part of the work takes, in about nanoseconds.
const WORK_PER_ATTEMPT: usize = 200;
const WORK_PER_WINDOW: usize = 60;
const WORK_PER_PAIR: usize = 15;

/// The work of an attempt that changes the windows of this many pairs.
pub(super) fn work_of_attempt(project: &Project, changed_pairs: usize) -> f64 {
    (WORK_PER_ATTEMPT + WORK_PER_WINDOW * changed_pairs + WORK_PER_PAIR * project.roster.pair_count()) as f64
}

pub(super) fn is_health(variable: &Variable) -> bool {
    variable.stat.field == Field::Hp
}

/// What every guide of one search needs to know of the project.
pub(super) struct GuideSetup {
    /// The variable that holds each class's health, if it has one.
    health_variables: Vec<Option<usize>>,
    /// For each pair.
    earliest_blows: Vec<usize>,
    /// The health that counts as one point of loss.
    unit: f64,
}

impl GuideSetup {
    pub fn new(search: Search, earliest_blows: Vec<usize>) -> Self {
        let classes = &search.project.roster.classes;
        let position = |class| search.project.constraints.position(class, &Field::Hp.into());
        let health_variables: Vec<Option<usize>> = (0..classes.len()).map(position).collect();
        let typical_hp = |class: usize| match health_variables[class] {
            Some(variable) => search.space.grids[variable].max() / 2.0,
            None => classes[class].hp,
        };
        let mean_hp = (0..classes.len()).map(typical_hp).sum::<f64>() / classes.len() as f64;
        Self { health_variables, earliest_blows, unit: (mean_hp / UNITS_PER_TYPICAL_HP).max(LEAST_UNIT) }
    }
}

pub(super) struct Guide<'a, 'b> {
    search: Search<'a>,
    setup: &'b GuideSetup,
    objective: &'b mut Objective<'a>,
    /// The turn on which every fighter should fall.
    last_turn: usize,
    windows: PairTable<'a, Windows>,
    /// For each class, what its windows against all the others share. They may share nothing.
    shared: Vec<Window>,
    /// At the last attempt, and at the last point whose true score was measured.
    miss: f64,
    measured_miss: f64,
    work: f64,
}

impl<'a, 'b> Guide<'a, 'b> {
    pub fn new(search: Search<'a>, setup: &'b GuideSetup, objective: &'b mut Objective<'a>, last_turn: usize) -> Self {
        Self {
            search,
            setup,
            objective,
            last_turn,
            windows: PairTable::new(search.project),
            shared: vec![Window::ANY; setup.health_variables.len()],
            miss: 0.0,
            measured_miss: f64::INFINITY,
            work: 0.0,
        }
    }

    fn intersect_windows(&mut self) {
        self.shared.fill(Window::ANY);
        for (pair, windows) in self.windows.pairs.iter().zip(&self.windows.entries) {
            self.shared[pair.a].narrow(windows.sides.a);
            self.shared[pair.b].narrow(windows.sides.b);
        }
    }

    /// Health is not searched, but put where the windows want it.
    fn fit_health(&self, point: &mut [f64]) {
        let Search { project, space, .. } = self.search;
        let budget = &project.change_budget;
        for (&variable, &window) in self.setup.health_variables.iter().zip(&self.shared) {
            let Some(variable) = variable else { continue };
            let preferred = if budget.is_binding() { budget.origin[variable] } else { point[variable] };
            point[variable] = nearest_in_window(preferred, window, &space.grids[variable]);
        }
        // A leader in health rises as far as its windows let it; then the others give way.
        for margin in &space.margins {
            let class = space.group_of[margin.leader];
            if self.setup.health_variables[class] == Some(margin.leader) && !margin.holds(point) {
                let needed = (point[margin.follower] + margin.gap).min(self.shared[class].high as f64);
                point[margin.leader] = point[margin.leader].max(space.grids[margin.leader].ceil(needed));
            }
        }
        space.repair(point, |_| true);
    }

    fn total_miss(&self, point: &[f64]) -> f64 {
        let mut miss = 0.0;
        for (position, (&Pair { a, b }, windows)) in self.windows.pairs.iter().zip(&self.windows.entries).enumerate() {
            miss += self.miss_of(a, windows.sides.a, point);
            miss += self.miss_of(b, windows.sides.b, point);
            if self.objective.score.from_first_blow {
                let first_blow = windows.first_blow.unwrap_or(self.last_turn);
                miss += LATE_BLOW_LOSS * first_blow.saturating_sub(self.setup.earliest_blows[position]) as f64;
            }
        }
        miss
    }

    /// The square root makes one window that is hit worth more than two that are nearly hit.
    #[inline(always)]
    fn miss_of(&self, class: usize, window: Window, point: &[f64]) -> f64 {
        let hp = match self.setup.health_variables[class] {
            Some(variable) => point[variable] as i64,
            None => self.windows.roster.fighters[class].hp,
        };
        (window.distance(hp) / self.setup.unit).sqrt()
    }

    fn loss_of_changes(&self, point: &[f64]) -> f64 {
        let budget = &self.search.project.change_budget;
        let mut loss = EXCESS_CHANGE_LOSS * budget.excess(point) as f64;
        if budget.fewest {
            let ChangeCost { count, size } = budget.cost(self.search.space, point);
            loss += count as f64 * (CHANGE_LOSS + size);
        }
        loss
    }
}

impl Landscape for Guide<'_, '_> {
    fn attempt(&mut self, point: &mut [f64]) -> f64 {
        let last_turn = self.last_turn;
        let changed_pairs =
            self.windows.update(point, |variable| !is_health(variable), |duel| best_windows(duel, last_turn));
        self.work += work_of_attempt(self.search.project, changed_pairs);
        self.intersect_windows();
        self.fit_health(point);
        self.miss = self.total_miss(point);
        self.miss + self.loss_of_changes(point)
    }

    fn keep(&mut self, point: &[f64]) -> bool {
        self.windows.keep();
        if self.miss > PROGRESS * self.measured_miss {
            return false;
        }
        self.measured_miss = self.miss;
        self.objective.offer(point)
    }

    fn work(&mut self) -> f64 {
        std::mem::take(&mut self.work) + self.objective.work()
    }
}

/// The health with which each side would score best.
fn best_windows(duel: Duel, last_turn: usize) -> Windows {
    let mut windows = windows(duel, last_turn);
    if duel.rules.ties == Ties::First {
        // The first seat wins, and should do so with one point left.
        windows.sides = windows.sides.map(|Window { low, high }| Window { low, high: high.min(low) });
    }
    windows
}

/// An empty window has its ends crossed, and is missed least between them.
fn nearest_in_window(preferred: f64, window: Window, grid: &Grid) -> f64 {
    let low = window.low as f64;
    let high = window.high as f64;
    if low > high {
        grid.nearest((low + high) / 2.0)
    } else if preferred < low {
        grid.ceil(low)
    } else if preferred > high {
        grid.floor(high)
    } else {
        grid.nearest(preferred)
    }
}
