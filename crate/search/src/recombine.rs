//! The best combination of changes around a point, where steps are too coarse for any one variable to do alone.
//!
//! A few values of each variable are measured one at a time. Their effects are taken to add up, so that an annealer can
//! try thousands of combinations for the cost of one measure. What it proposes is measured, and corrects the sums.

use crate::combination::{Choice, Combination, Menu, Run, Shift};
use crate::line_search::LocalFit;
use crate::order::sorted_by;
use crate::{Band, Fit, Model, Trial};

/// The most variables that one round may move.
const MOST_VARIABLES: usize = 48;
/// A grid with no more steps than this is measured whole. On a finer one, values are these multiples of a stride apart.
const MOST_STEPS_OF_WHOLE_GRID: f64 = 8.0;
const STRIDES: [f64; 6] = [-1.0, 1.0, -2.0, 2.0, -4.0, 4.0];
/// As a share of the value.
const STRIDE: f64 = 0.025;
/// How many proposals are measured in a round.
const PROPOSALS: usize = 24;
/// The others correct a proposal that missed.
const PROPOSALS_PER_FRESH_RUN: usize = 3;

/// Once the goal is met, this share of the proposals must have fewer changes, even if they are foretold to miss it.
const THINNING_SHARE: f64 = 0.9;

impl<M: Model> LocalFit<'_, '_, M> {
    /// Plays rounds until `patience` of them in a row bring nothing better, or `is_enough` says so of the best.
    pub async fn recombine(&mut self, mut best: Trial, patience: usize, is_enough: impl Fn(&Trial) -> bool) -> Trial {
        let mut centre = best.clone();
        let mut idle_rounds = 0;
        while idle_rounds < patience && !is_enough(&best) && centre.loss < f64::INFINITY {
            let menus = self.menus_around(&centre).await;
            let mut tried = vec![centre.point.clone(), best.point.clone()];
            idle_rounds += 1;
            for proposal in 0..if menus.is_empty() { 0 } else { PROPOSALS } {
                let is_fresh = centre.met || (proposal + 1) % PROPOSALS_PER_FRESH_RUN == 0;
                let run = if is_fresh { Run::Fresh } else { Run::Correction };
                let point = self.propose(&menus, &centre, &best, run).await;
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

    /// The sums are exact at `from`, whose values are all on the menus.
    async fn propose(&mut self, menus: &[Menu], from: &Trial, best: &Trial, run: Run) -> Vec<f64> {
        let Fit { model, random, meter, .. } = &mut *self.fit;
        let mut budget = self.budget.clone();
        if best.met && random.chance(THINNING_SHARE) {
            budget.most = Some(budget.count(&best.point).saturating_sub(1));
        }
        Combination::new(menus, self.space, &budget, model.bands(), from).anneal(run, random, meter).await
    }
}
