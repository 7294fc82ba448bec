//! The constraints that keep each class itself: no number moves far, and no class overtakes another.

use duelab_input::{Path, Problem, Problems};
use duelab_search::Margin;

use super::{Constraints, SLACK};
use crate::limit::{SHIFT, tidy};
use crate::{DuelCode, GoalInput, Roster, Stat};

/// A variable as a designer reads it, with the mean of its dice.
#[derive(Clone, Copy)]
struct Amount {
    variable: usize,
    dice: f64,
    total: f64,
}

impl Constraints {
    pub(super) fn keep_identities(&mut self, goal: &GoalInput, roster: &Roster, problems: &mut Problems) {
        if let Some(percent) = goal.max_shift {
            self.cap_shifts(SHIFT.check(percent, &Path::Root.key("goal").key("maxShift"), problems), roster);
        }
        if goal.keep_order == Some(true) {
            for stat in self.bounded_stats() {
                self.keep_order_in(&stat, roster);
            }
            self.check_leads_against_order(roster);
        }
    }

    pub(super) fn bounded_stats(&self) -> Vec<Stat> {
        let mut stats = Vec::new();
        for variable in self.variables.iter().filter(|variable| variable.bounds.is_some()) {
            if !stats.contains(&variable.stat) {
                stats.push(variable.stat.clone());
            }
        }
        stats
    }

    fn amount(&self, variable: usize, roster: &Roster) -> Amount {
        let own = &self.variables[variable];
        let dice = own.stat.mean_of_dice(&roster.classes[own.class]);
        Amount { variable, dice, total: tidy(own.origin + dice) }
    }

    fn cap_shifts(&mut self, percent: f64, roster: &Roster) {
        for index in 0..self.variables.len() {
            let reach = self.amount(index, roster).total.abs() * percent / 100.0;
            let variable = &mut self.variables[index];
            match variable.grid.within(variable.origin - reach, variable.origin + reach) {
                Some(grid) => variable.grid = grid,
                None => {
                    let problem = roster.about(DuelCode::ShiftTooSmall, variable.class, &variable.stat);
                    let problem =
                        problem.with("value", variable.origin).with("needs", variable.grid.nearest(variable.origin));
                    self.contradictions
                        .add(problem.with("percent", percent).at(&Path::Root.key("goal").key("maxShift")));
                }
            }
        }
    }

    /// Each class stays at or above those of the next level down. Classes that start level are free to part.
    fn keep_order_in(&mut self, stat: &Stat, roster: &Roster) {
        let of_stat = (0..self.variables.len()).filter(|&index| self.variables[index].stat == *stat);
        let mut amounts: Vec<Amount> = of_stat.map(|index| self.amount(index, roster)).collect();
        amounts.sort_by(|left, right| left.total.total_cmp(&right.total));
        let levels: Vec<&[Amount]> = amounts.chunk_by(|left, right| left.total == right.total).collect();
        for (lower, upper) in levels.iter().zip(levels.iter().skip(1)) {
            for below in *lower {
                for above in *upper {
                    self.orders.push(Margin {
                        leader: above.variable,
                        follower: below.variable,
                        gap: below.dice - above.dice,
                    });
                }
            }
        }
    }

    fn check_leads_against_order(&mut self, roster: &Roster) {
        for (margin, &lead) in self.margins.iter().zip(&self.lead_of) {
            let leader = self.amount(margin.leader, roster);
            let follower = self.amount(margin.follower, roster);
            let least_gap = margin.gap + leader.dice - follower.dice;
            if leader.total < follower.total && least_gap > SLACK {
                let problem = self.about_margin(DuelCode::LeadAgainstOrder, margin, roster);
                self.contradictions.add(problem.at(&Path::Root.key("leads").index(lead)));
            }
        }
    }

    /// The problem of a margin that bounds, locks and the order of the classes leave no room for.
    pub(super) fn broken_order(&self, margin: &Margin, roster: &Roster) -> Problem {
        self.about_margin(DuelCode::OrderImpossible, margin, roster).at(&Path::Root.key("goal").key("keepOrder"))
    }

    fn about_margin(&self, code: DuelCode, margin: &Margin, roster: &Roster) -> Problem {
        let leader = &self.variables[margin.leader];
        let rival = &roster.classes[self.variables[margin.follower].class];
        roster.about(code, leader.class, &leader.stat).with("rival", rival.name.as_str())
    }
}
