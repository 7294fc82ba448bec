//! The single steps that take a project off its goal.

use duelab_input::{Problems, output};
use duelab_search::Meter;

use crate::evaluate::Listing;
use crate::{MatchupCache, Project};

output! {
    pub struct BreakingStep {
        pub class: String,
        pub stat: String,
        pub change: f64,
        /// The objective after it.
        pub objective: f64,
    }
}

output! {
    pub struct Fragility {
        /// How many single steps were tried.
        pub steps: usize,
        /// Those after which the goal is not met, the worst first.
        pub breaking: Vec<BreakingStep>,
    }
}

impl Project {
    /// Tries one step each way on every number that the solver may change.
    pub async fn fragility(&self, meter: &Meter) -> Result<Fragility, Problems> {
        let cache = MatchupCache::default();
        let mut fragility = Fragility::default();
        for variable in self.constraints.variables.iter().filter(|variable| !variable.grid.is_single()) {
            for change in [-variable.grid.step(), variable.grid.step()] {
                let value = variable.origin + change;
                let Some(variant) = self.variant(variable.class, &variable.stat, value) else { continue };
                let evaluation = self.judge(&variant, Listing::Missed, &cache, meter).await?;
                fragility.steps += 1;
                if !evaluation.met {
                    fragility.breaking.push(BreakingStep {
                        class: variant.classes[variable.class].name.clone(),
                        stat: variable.stat.name(),
                        change,
                        objective: evaluation.objective,
                    });
                }
            }
        }
        fragility.breaking.sort_by(|left, right| left.objective.total_cmp(&right.objective));
        Ok(fragility)
    }
}
