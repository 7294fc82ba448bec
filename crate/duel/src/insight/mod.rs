//! Why a matchup is what it is: what one step of a stat does, what a sweep shows, and which steps break a result.

mod effect;
mod fragility;
mod preview;
mod sweep;

use duelab_input::{Path, Problem, Problems};
use duelab_search::{Grid, Meter};

pub use effect::{Breakpoint, Effect};
pub use fragility::{BreakingStep, Fragility};
pub use preview::{BlowChances, DamageChance, LevelOdds};
pub use sweep::SweepPoint;

use crate::limit::tidy;
use crate::side::Pair;
use crate::{Field, Matchup, Project, Roster, Stat};

/// What making a variant of a roster costs for each class, in about nanoseconds.
const WORK_PER_CLASS: f64 = 2000.0;

impl Project {
    /// `key` is where a problem is reported.
    fn class_named(&self, name: &str, key: &str) -> Result<usize, Problems> {
        let mut problems = Problems::default();
        self.roster.find(name, &Path::Root.key(key), &mut problems).ok_or(problems)
    }

    /// The solver's values for a cell, or proposed ones.
    fn grid_of(&self, class: usize, stat: &Stat) -> Grid {
        let own = self.constraints.find(class, stat).and_then(|variable| variable.bounds.clone());
        let bounds = own.unwrap_or_else(|| self.roster.proposed_bounds(stat));
        let present = stat.value(&self.roster.classes[class]).unwrap_or(0.0);
        bounds.grid_through(present, &Path::Root, &mut Problems::default())
    }

    /// The roster with one number changed, if the stat can take that value.
    fn variant(&self, class: usize, stat: &Stat, value: f64) -> Option<Roster> {
        let value = tidy(value);
        let is_negative_blow =
            stat.field == Field::Damage && value < 0.0 && stat.dice(&self.roster.classes[class]).is_none();
        if is_negative_blow || self.roster.rules.limit(stat.field).problem(value).is_some() {
            return None;
        }
        let mut classes = self.roster.classes.clone();
        stat.set(&mut classes[class], value, &self.roster.damage_types);
        Some(self.roster.with_classes(classes, 0))
    }

    /// The matchup of two classes of a variant, in the roster's order.
    async fn matchup_in(&self, variant: &Roster, pair: Pair, meter: &Meter) -> Result<Matchup, Problem> {
        let mut evaluator = variant.evaluator();
        let tally = variant.tally(pair.ordered(), &mut *evaluator);
        meter.work(evaluator.take_work() + WORK_PER_CLASS * variant.classes.len() as f64).await;
        Ok(self.matchup(variant, pair.ordered(), &tally?))
    }
}
