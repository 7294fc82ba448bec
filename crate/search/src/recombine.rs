//! The best combination of changes around a point, where steps are too coarse for any one variable to do alone.
//!
//! A few values of each variable are measured one at a time. Their effects are taken to add up, so that an annealer can
//! try thousands of combinations for the cost of one measure. What it proposes is measured, and corrects the sums.

use crate::line_search::LocalFit;
use crate::order::sorted_by;
use crate::{Band, ChangeBudget, Model, Random, Space, Trial};

/// The most variables that one round may move.
const MOST_VARIABLES: usize = 48;
/// A grid with no more steps than this is measured whole. On a finer one, values are these multiples of a stride apart.
const MOST_STEPS_OF_WHOLE_GRID: f64 = 8.0;
const STRIDES: [f64; 6] = [-1.0, 1.0, -2.0, 2.0, -4.0, 4.0];
/// As a share of the value.
const STRIDE: f64 = 0.025;
/// How many proposals are measured in a round.
const PROPOSALS: usize = 10;

const MOVES_PER_VARIABLE: usize = 400;
const HOT: f64 = 0.25;
const COLD: f64 = 0.03;
/// The share of moves that also change a second variable of the same group, and of choices that undo a change.
const DOUBLE_SHARE: f64 = 0.5;
const UNDO_SHARE: f64 = 0.2;
/// What a change costs once the goal is met. Each proposal draws its own.
const CHEAPEST_CHANGE: f64 = 0.05;
const DEAREST_CHANGE: f64 = 0.5;
/// What a broken margin costs, or a change too many.
const FAULT: f64 = 0.6;
const WORK_PER_SHIFT: f64 = 12.0;

/// The values that one variable may take in a round. The first is the nearest to its origin.
struct Menu {
    variable: usize,
    choices: Vec<Choice>,
    /// The other menus of its group.
    siblings: Vec<usize>,
}

struct Choice {
    value: f64,
    /// What it does to the residuals of the round's centre.
    shifts: Vec<Shift>,
}

struct Shift {
    row: usize,
    amount: f64,
}

impl<M: Model> LocalFit<'_, '_, M> {
    /// Plays rounds until `patience` of them in a row bring nothing better, or `is_enough` says so of the best.
    pub async fn recombine(&mut self, mut best: Trial, patience: usize, is_enough: impl Fn(&Trial) -> bool) -> Trial {
        let mut centre = best.clone();
        let mut idle_rounds = 0;
        while idle_rounds < patience && !is_enough(&best) && centre.loss < f64::INFINITY {
            let menus = self.menus_around(&centre).await;
            let mut tried = vec![centre.point.clone(), best.point.clone()];
            idle_rounds += 1;
            for _ in 0..if menus.is_empty() { 0 } else { PROPOSALS } {
                let point = self.propose(&menus, &centre, best.met).await;
                if tried.contains(&point) {
                    continue;
                }
                tried.push(point.clone());
                let Some(trial) = self.fit.probe(point, f64::INFINITY).await else { continue };
                self.fit.keep(&trial);
                centre = trial;
                if self.is_better(&centre, &best) {
                    idle_rounds = if self.is_progress(&centre, &best) { 0 } else { idle_rounds };
                    best = centre.clone();
                }
                if is_enough(&best) {
                    break;
                }
            }
            if idle_rounds == 0 {
                centre = best.clone();
            }
        }
        best
    }

    fn strain(&self, trial: &Trial) -> f64 {
        Band::total_strain(self.fit.model.bands(), &trial.residuals) + self.budget.strain(&trial.point)
    }

    fn is_better(&self, trial: &Trial, best: &Trial) -> bool {
        match (trial.met, best.met) {
            (true, true) => self.budget.price(self.space, &trial.point) < self.budget.price(self.space, &best.point),
            (false, false) => self.strain(trial) < self.strain(best),
            (is_met, _) => is_met,
        }
    }

    /// Whether a better trial is better by enough to be worth more rounds.
    fn is_progress(&self, trial: &Trial, best: &Trial) -> bool {
        const SHARE_OF_STRAIN_LEFT: f64 = 0.97;
        if best.met {
            self.budget.count(&trial.point) < self.budget.count(&best.point)
        } else {
            trial.met || self.strain(trial) < SHARE_OF_STRAIN_LEFT * self.strain(best)
        }
    }

    /// Those of the groups that are to blame come first, then those of groups that have changed.
    fn variables_to_move(&mut self, centre: &Trial) -> Vec<usize> {
        let blames = self.blames(&centre.residuals);
        let has_changed = |variable: &usize| centre.point[*variable] != self.budget.origin[*variable];
        let groups = sorted_by(0..blames.len(), |group| {
            let urgency = f64::from(blames[group] > 0.0) + f64::from(self.space.groups[group].iter().any(has_changed));
            self.fit.random.between(0.0, 1.5) - urgency
        });
        groups.into_iter().flat_map(|group| &self.space.groups[group]).copied().take(MOST_VARIABLES).collect()
    }

    fn values_to_try(&mut self, variable: usize, present: f64) -> Vec<f64> {
        let grid = &self.space.grids[variable];
        let mut values = vec![grid.nearest(self.budget.origin[variable]), present];
        if grid.steps() <= MOST_STEPS_OF_WHOLE_GRID {
            values.extend((0..=grid.steps() as u32).map(|position| grid.at(f64::from(position))));
        } else {
            let stride = (self.fit.jittered(STRIDE) * present.abs() / grid.step()).max(1.0);
            values.extend(STRIDES.map(|strides| grid.shift(present, strides * stride)));
        }
        let mut distinct = Vec::new();
        for value in values {
            if !distinct.contains(&value) {
                distinct.push(value);
            }
        }
        distinct
    }

    async fn menus_around(&mut self, centre: &Trial) -> Vec<Menu> {
        self.fit.return_to(&centre.point).await;
        let variables = self.variables_to_move(centre);
        let mut menus = Vec::new();
        for &variable in &variables {
            let mut choices = Vec::new();
            for value in self.values_to_try(variable, centre.point[variable]) {
                choices.extend(self.measured_choice(centre, variable, value).await);
            }
            let is_sibling =
                |other: usize| other != variable && self.space.group_of[other] == self.space.group_of[variable];
            let siblings = (0..variables.len()).filter(|&menu| is_sibling(variables[menu])).collect();
            menus.push(Menu { variable, choices, siblings });
        }
        menus
    }

    async fn measured_choice(&mut self, centre: &Trial, variable: usize, value: f64) -> Option<Choice> {
        if value == centre.point[variable] {
            return Some(Choice { value, shifts: Vec::new() });
        }
        let mut point = centre.point.clone();
        point[variable] = value;
        let residuals = self.fit.measure(&point, f64::INFINITY).await?;
        let amounts = residuals.iter().zip(&centre.residuals).map(|(now, before)| now - before).enumerate();
        let shifts = amounts.filter(|(_, amount)| *amount != 0.0).map(|(row, amount)| Shift { row, amount });
        Some(Choice { value, shifts: shifts.collect() })
    }

    /// The best combination that annealing finds. The sums are exact at `from`, whose values are all on the menus.
    async fn propose(&mut self, menus: &[Menu], from: &Trial, is_met: bool) -> Vec<f64> {
        let fit = &mut *self.fit;
        let dearest = if is_met { DEAREST_CHANGE } else { CHEAPEST_CHANGE };
        let cost_of_change = if self.budget.is_binding() { fit.random.between(CHEAPEST_CHANGE, dearest) } else { 0.0 };
        let mut combination = Combination::new(menus, self.space, self.budget, fit.model.bands(), from, cost_of_change);
        let mut best = from.point.clone();
        let mut best_rank = combination.rank();
        let cooling = libm::pow(COLD / HOT, 1.0 / MOVES_PER_VARIABLE as f64);
        let mut temperature = HOT;
        for _ in 0..MOVES_PER_VARIABLE {
            for _ in 0..menus.len() {
                let has_moved = combination.try_move(temperature, &mut fit.random);
                if has_moved && combination.faults() == 0 && combination.rank() < best_rank {
                    best_rank = combination.rank();
                    best.copy_from_slice(&combination.point);
                }
            }
            temperature *= cooling;
            fit.meter.work(WORK_PER_SHIFT * std::mem::take(&mut combination.shifts_made) as f64).await;
        }
        best
    }
}

/// Less is better. A combination that misses nothing comes before any that does.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct CombinationRank {
    is_missed: bool,
    cost: f64,
}

/// A choice from each menu, and the residuals that their sum foretells.
struct Combination<'a> {
    menus: &'a [Menu],
    space: &'a Space,
    budget: &'a ChangeBudget,
    bands: &'a [Band],
    cost_of_change: f64,
    chosen: Vec<usize>,
    point: Vec<f64>,
    residuals: Vec<f64>,
    strains: Vec<f64>,
    strain: f64,
    changes: usize,
    broken_margins: usize,
    shifts_made: usize,
}

impl<'a> Combination<'a> {
    fn new(
        menus: &'a [Menu],
        space: &'a Space,
        budget: &'a ChangeBudget,
        bands: &'a [Band],
        from: &Trial,
        cost_of_change: f64,
    ) -> Self {
        let chosen = |menu: &Menu| menu.choices.iter().position(|choice| choice.value == from.point[menu.variable]);
        let strains: Vec<f64> = bands.iter().zip(&from.residuals).map(|(band, &value)| band.strain(value)).collect();
        Self {
            menus,
            space,
            budget,
            bands,
            cost_of_change,
            chosen: menus.iter().map(|menu| chosen(menu).unwrap_or(0)).collect(),
            point: from.point.clone(),
            residuals: from.residuals.clone(),
            strain: strains.iter().sum(),
            strains,
            changes: budget.count(&from.point),
            broken_margins: 0,
            shifts_made: 0,
        }
    }

    fn faults(&self) -> usize {
        self.broken_margins + self.budget.most.map_or(0, |most| self.changes.saturating_sub(most))
    }

    fn energy(&self) -> f64 {
        self.strain + self.cost_of_change * self.changes as f64 + FAULT * self.faults() as f64
    }

    fn rank(&self) -> CombinationRank {
        let is_missed = !Band::all_hold(self.bands, &self.residuals);
        let cost = match is_missed {
            false if self.budget.fewest => self.budget.price(self.space, &self.point),
            _ => self.strain + self.budget.strain(&self.point),
        };
        CombinationRank { is_missed, cost }
    }

    /// Returns whether the move was kept.
    fn try_move(&mut self, temperature: f64, random: &mut Random) -> bool {
        let limit = self.energy() - temperature * libm::log(random.unit());
        let first = random.below(self.menus.len());
        let siblings = &self.menus[first].siblings;
        let second = (!siblings.is_empty() && random.chance(DOUBLE_SHARE)).then(|| random.pick(siblings));
        let first_before = self.choose_at_random(first, random);
        let second_before = second.map(|menu| self.choose_at_random(menu, random));
        if self.energy() < limit {
            return self.chosen[first] != first_before || second.map(|menu| self.chosen[menu]) != second_before;
        }
        if let Some((menu, before)) = second.zip(second_before) {
            self.choose(menu, before);
        }
        self.choose(first, first_before);
        false
    }

    /// Gives the choice that it replaces.
    fn choose_at_random(&mut self, menu: usize, random: &mut Random) -> usize {
        let before = self.chosen[menu];
        let choice = if random.chance(UNDO_SHARE) { 0 } else { random.below(self.menus[menu].choices.len()) };
        self.choose(menu, choice);
        before
    }

    fn choose(&mut self, menu: usize, choice: usize) {
        let Menu { variable, ref choices, .. } = self.menus[menu];
        let before = std::mem::replace(&mut self.chosen[menu], choice);
        if before == choice {
            return;
        }
        let old = &choices[before];
        let new = &choices[choice];
        let origin = self.budget.origin[variable];
        self.changes = self.changes + usize::from(new.value != origin) - usize::from(old.value != origin);
        self.broken_margins -= self.space.broken_margins(&self.point, variable);
        self.point[variable] = new.value;
        self.broken_margins += self.space.broken_margins(&self.point, variable);
        for shift in &old.shifts {
            self.residuals[shift.row] -= shift.amount;
        }
        for shift in &new.shifts {
            self.residuals[shift.row] += shift.amount;
        }
        for &Shift { row, .. } in old.shifts.iter().chain(&new.shifts) {
            let strain = self.bands[row].strain(self.residuals[row]);
            self.strain += strain - std::mem::replace(&mut self.strains[row], strain);
        }
        self.shifts_made += old.shifts.len() + new.shifts.len();
    }
}
