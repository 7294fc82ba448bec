//! The constraints that a project's current numbers break.

use duelab_input::{choice, output};

use super::{Constraints, SLACK, Variable};
use crate::Roster;
use crate::limit::tidy;

choice! {
    pub enum ViolationKind { Bound "bound", Step "step", Lead "lead", }
}

output! {
    /// A constraint that the current numbers break.
    pub struct Violation {
        pub kind: ViolationKind,
        pub class: String,
        pub stat: String,
        pub value: f64,
        /// The nearest value that would do.
        pub needs: f64,
    }
}

impl Constraints {
    pub fn violations(&self, roster: &Roster) -> Vec<Violation> {
        let origin = self.origin();
        let mut violations = Vec::new();
        for (index, variable) in self.variables.iter().enumerate() {
            let violation = |kind, needs| Violation {
                kind,
                class: roster.classes[variable.class].name.clone(),
                stat: variable.stat.name(),
                value: variable.origin,
                needs,
            };
            if let Some(kind) = variable.grid_violation() {
                violations.push(violation(kind, variable.grid.nearest(variable.origin)));
            }
            let broken = self.margins.iter().filter(|margin| margin.leader == index && !margin.holds(&origin));
            if let Some(needs) = broken.map(|margin| origin[margin.follower] + margin.gap).reduce(f64::max) {
                violations.push(violation(ViolationKind::Lead, tidy(needs)));
            }
        }
        violations
    }
}

impl Variable {
    fn grid_violation(&self) -> Option<ViolationKind> {
        let bounds = self.bounds.as_ref()?;
        if (self.grid.nearest(self.origin) - self.origin).abs() <= SLACK {
            None
        } else if (bounds.min..=bounds.max).contains(&self.origin) {
            Some(ViolationKind::Step)
        } else {
            Some(ViolationKind::Bound)
        }
    }
}
