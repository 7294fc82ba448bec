//! Annealing over combinations of measured choices, whose effects are taken to add up.

use crate::{Band, ChangeBudget, Meter, Random, Space, Trial};

const MOVES_PER_VARIABLE: usize = 400;
const MOVES_OF_CORRECTION: usize = 100;
const HEAT_OF_CORRECTION: f64 = 0.15;
/// A few variables can be melted and frozen again in one run, and many can't. The first temperature is drawn
/// between two limits, is at most the square of this over their number, and falls this many times.
const HEAT: f64 = 20.0;
const LEAST_HEAT: f64 = 0.25;
const MOST_HEAT: f64 = 1.2;
const COOLING: f64 = 6.0;
/// The share of moves that also change a second variable of the same group, and of choices that undo a change.
const DOUBLE_SHARE: f64 = 0.5;
const UNDO_SHARE: f64 = 0.2;
/// What a change costs, as a share of the first temperature. Each run draws its own.
const CHEAPEST_CHANGE: f64 = 0.1;
const DEAREST_CHANGE: f64 = 0.55;
/// What a broken margin costs, or a change too many.
const FAULT: f64 = 0.9;
const WORK_PER_ROW: f64 = 8.0;

/// A fresh combination may lie far off, where the sums are poor. A correction stays near the point that they are exact at.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Run {
    Fresh,
    Correction,
}

/// The values that one variable may take in a round. The first is the nearest to its origin.
pub(crate) struct Menu {
    pub variable: usize,
    pub choices: Vec<Choice>,
    /// The other menus of its group.
    pub siblings: Vec<usize>,
}

pub(crate) struct Choice {
    pub value: f64,
    /// What it does to the residuals of the round's centre.
    pub shifts: Vec<Shift>,
}

pub(crate) struct Shift {
    pub row: usize,
    pub amount: f64,
}

/// Less is better. A combination that misses nothing comes before any that does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct CombinationRank {
    is_missed: bool,
    cost: f64,
}

/// A choice from each menu, and the residuals that their sum foretells.
pub(crate) struct Combination<'a> {
    menus: &'a [Menu],
    space: &'a Space,
    budget: &'a ChangeBudget,
    bands: &'a [Band],
    cost_of_change: f64,
    chosen: Vec<usize>,
    point: Vec<f64>,
    residuals: Vec<f64>,
    /// Room for the residuals of a move.
    trial: Vec<f64>,
    strain: f64,
    changes: usize,
    broken_margins: usize,
    rows_worked: usize,
}

impl<'a> Combination<'a> {
    pub fn new(menus: &'a [Menu], space: &'a Space, budget: &'a ChangeBudget, bands: &'a [Band], from: &Trial) -> Self {
        let chosen = |menu: &Menu| menu.choices.iter().position(|choice| choice.value == from.point[menu.variable]);
        Self {
            menus,
            space,
            budget,
            bands,
            cost_of_change: 0.0,
            chosen: menus.iter().map(|menu| chosen(menu).unwrap_or(0)).collect(),
            point: from.point.clone(),
            residuals: from.residuals.clone(),
            trial: from.residuals.clone(),
            strain: Band::total_strain(bands, &from.residuals),
            changes: budget.count(&from.point),
            broken_margins: 0,
            rows_worked: 0,
        }
    }

    /// The best point without a fault that it comes across, or else its start.
    pub async fn anneal(mut self, run: Run, random: &mut Random, meter: &Meter) -> Vec<f64> {
        let variables = self.menus.len() as f64;
        let fresh_heat = random.between(LEAST_HEAT, MOST_HEAT).min((HEAT / variables).powi(2)).max(LEAST_HEAT);
        let mut temperature = if run == Run::Fresh { fresh_heat } else { HEAT_OF_CORRECTION };
        let moves = if run == Run::Fresh { MOVES_PER_VARIABLE } else { MOVES_OF_CORRECTION };
        if self.budget.is_binding() {
            self.cost_of_change = temperature * random.between(CHEAPEST_CHANGE, DEAREST_CHANGE);
        }
        let mut best = self.point.clone();
        let mut best_rank = (self.faults() == 0).then(|| self.rank());
        let cooling = libm::pow(1.0 / COOLING, 1.0 / moves as f64);
        for _ in 0..moves {
            for _ in 0..self.menus.len() {
                if !self.try_move(temperature, random) || self.faults() > 0 {
                    continue;
                }
                let rank = self.rank();
                if best_rank.is_none_or(|best_rank| rank < best_rank) {
                    best_rank = Some(rank);
                    best.copy_from_slice(&self.point);
                }
            }
            temperature *= cooling;
            meter.work(WORK_PER_ROW * std::mem::take(&mut self.rows_worked) as f64).await;
        }
        best
    }

    fn faults(&self) -> usize {
        self.broken_margins + self.budget.most.map_or(0, |most| self.changes.saturating_sub(most))
    }

    fn cost(&self) -> f64 {
        self.cost_of_change * self.changes as f64 + FAULT * self.faults() as f64
    }

    fn rank(&self) -> CombinationRank {
        let is_missed = !Band::all_hold(self.bands, &self.residuals);
        let cost = match is_missed {
            false if self.budget.fewest => self.budget.price(self.space, &self.point),
            _ => self.strain + self.budget.strain(&self.point),
        };
        CombinationRank { is_missed, cost }
    }

    /// Returns whether the move was kept. Most moves fail on their changes and faults alone, before any residual moves.
    fn try_move(&mut self, temperature: f64, random: &mut Random) -> bool {
        let limit = self.strain + self.cost() - temperature * libm::log(random.unit());
        let first = random.below(self.menus.len());
        let siblings = &self.menus[first].siblings;
        let second = (!siblings.is_empty() && random.chance(DOUBLE_SHARE)).then(|| random.pick(siblings));
        let swaps = [Some(first), second].map(|menu| self.swap_at_random(menu?, random));
        let swaps = swaps.iter().flatten();
        if swaps.clone().next().is_none() {
            return false;
        }
        let is_kept = self.cost() < limit && self.shift_within(swaps.clone(), limit - self.cost());
        if !is_kept {
            for swap in swaps {
                self.choose(swap.menu, swap.from);
            }
        }
        is_kept
    }

    fn swap_at_random(&mut self, menu: usize, random: &mut Random) -> Option<Swap> {
        let from = self.chosen[menu];
        let to = if random.chance(UNDO_SHARE) { 0 } else { random.below(self.menus[menu].choices.len()) };
        (from != to).then(|| {
            self.choose(menu, to);
            Swap { menu, from, to }
        })
    }

    /// It leaves the residuals as they are.
    fn choose(&mut self, menu: usize, choice: usize) {
        let variable = self.menus[menu].variable;
        let origin = self.budget.origin[variable];
        self.changes -= usize::from(self.point[variable] != origin);
        self.broken_margins -= self.space.broken_margins(&self.point, variable);
        self.chosen[menu] = choice;
        self.point[variable] = self.menus[menu].choices[choice].value;
        self.changes += usize::from(self.point[variable] != origin);
        self.broken_margins += self.space.broken_margins(&self.point, variable);
    }

    /// Brings the residuals up to date with some swaps, unless the strain would then reach `limit`.
    fn shift_within<'s>(&mut self, swaps: impl Iterator<Item = &'s Swap>, limit: f64) -> bool {
        self.trial.copy_from_slice(&self.residuals);
        for &Swap { menu, from, to } in swaps {
            let choices = &self.menus[menu].choices;
            for shift in &choices[from].shifts {
                self.trial[shift.row] -= shift.amount;
            }
            for shift in &choices[to].shifts {
                self.trial[shift.row] += shift.amount;
            }
        }
        self.rows_worked += self.trial.len();
        let mut strain = 0.0;
        for (band, &residual) in self.bands.iter().zip(&self.trial) {
            strain += band.strain(residual);
            if strain >= limit {
                return false;
            }
        }
        self.strain = strain;
        std::mem::swap(&mut self.residuals, &mut self.trial);
        true
    }
}

/// One menu going from a choice to another.
struct Swap {
    menu: usize,
    from: usize,
    to: usize,
}
