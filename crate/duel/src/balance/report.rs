//! What a search tells its caller.

use duelab_input::{Problem, choice, output};

use crate::{BattleStanding, Class, Matchup, Project, Standing};

choice! {
    /// `optimal` is proved; `infeasible` means that constraints contradict each other.
    pub enum Status {
        BestFound "best-found",
        Optimal "optimal",
        Met "met",
        Infeasible "infeasible",
    }
}

output! {
    pub struct Change {
        pub class: String,
        pub stat: String,
        pub from: f64,
        pub to: f64,
    }
}

output! {
    /// A new best objective, with the evaluations that it took.
    pub struct TracePoint {
        pub evaluations: f64,
        pub objective: f64,
    }
}

output! {
    pub struct Report {
        pub status: Status,
        pub classes: Vec<Class>,
        pub objective: f64,
        pub ceiling: f64,
        pub evaluations: f64,
        pub changes: Vec<Change>,
        /// The pairs that are still outside their bands.
        pub missed: Vec<Matchup>,
        /// The classes that are still outside their bands against the field.
        pub missed_classes: Vec<Standing>,
        /// Where the goal has battles: how each now goes, at each of the goal's levels in turn.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub battles: Option<Vec<BattleStanding>>,
        /// The contradictions of an infeasible project, or what is known of why the goal was not met.
        pub problems: Vec<Problem>,
        pub notes: Vec<Problem>,
        pub trace: Vec<TracePoint>,
    }
}

impl Project {
    /// The numbers that differ at `point`, class by class.
    pub(super) fn changes_at(&self, point: &[f64]) -> Vec<Change> {
        let values = self.constraints.variables.iter().zip(point);
        let mut changed: Vec<_> = values.filter(|(variable, value)| variable.origin != **value).collect();
        changed.sort_by_key(|(variable, _)| variable.class);
        let changes = changed.into_iter().map(|(variable, &to)| Change {
            class: self.roster.classes[variable.class].name.clone(),
            stat: variable.stat.name(),
            from: variable.origin,
            to,
        });
        changes.collect()
    }
}
