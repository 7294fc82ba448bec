//! A project as its designer writes it. [`crate::Project`] checks it.

use duelab_input::{InputCode, Map, Path, Problem, Problems, Read, Value, choice, expected, record};
use serde::Serialize;

use crate::{Class, RulesInput, Squad, TargetingInput};

pub const VERSION: f64 = 1.0;

record! {
    #[cfg_attr(feature = "types", ts(rename = "Project"))]
    pub struct ProjectInput {
        classes "classes": Vec<Class>;
        version "version": f64,
        rules "rules": RulesInput,
        /// The stats that the solver may change, such as `hp` or `armor.melee`.
        #[cfg_attr(feature = "types", ts(as = "Option<std::collections::BTreeMap<String, Bounds>>"))]
        variables "variables": Map<Bounds>,
        cells "cells": Vec<Cell>,
        leads "leads": Vec<Lead>,
        goal "goal": GoalInput,
    }
}

record! {
    /// Steps are 1 unless given. They count from `min`, or from each class's own value with `fromPresent`.
    pub struct Bounds {
        min "min": f64,
        max "max": f64;
        step "step": f64,
        from_present "fromPresent": bool,
    }
}

record! {
    /// Locks one number of one class, or gives it its own bounds.
    pub struct Cell {
        class "class": String,
        stat "stat": String;
        locked "locked": bool,
        min "min": f64,
        max "max": f64,
        step "step": f64,
    }
}

record! {
    /// A class is ahead of every other in a stat, by at least a margin.
    pub struct Lead {
        class "class": String,
        stat "stat": String,
        margin "margin": f64;
    }
}

choice! {
    pub enum GoalKind { Score "score", Targets "targets", }
}

record! {
    /// `score` takes the four switches; `targets` takes the bands, `pairs`, `field`, `battles` and the limits on shifts.
    #[cfg_attr(feature = "types", ts(rename = "Goal"))]
    pub struct GoalInput {
        kind "kind": GoalKind;
        use_duration "useDuration": bool,
        use_lowest "useLowest": bool,
        use_leads "useLeads": bool,
        from_first_blow "fromFirstBlow": bool,
        /// In percent.
        win_rate "winRate": Interval,
        duration "duration": Interval,
        /// As a fraction.
        hp_edge "hpEdge": Interval,
        trade "trade": Interval,
        pairs "pairs": Vec<PairGoal>,
        field "field": FieldGoal,
        battles "battles": Vec<BattleGoal>,
        /// In percent of where each number starts. A damage counts as the mean of a blow.
        max_shift "maxShift": f64,
        /// In percent of the mean length of all the fights at the start.
        max_length_shift "maxLengthShift": f64,
        /// A class that starts above another in a stat never ends below it.
        keep_order "keepOrder": bool,
        /// The targets are to hold at each of these levels.
        levels "levels": Vec<f64>,
        fewest_changes "fewestChanges": bool,
        max_changes "maxChanges": f64,
    }
}

record! {
    /// Bands for each class's mean against all the others.
    pub struct FieldGoal {
        ;
        win_rate "winRate": Interval,
        hp_edge "hpEdge": Interval,
        trade "trade": Interval,
    }
}

record! {
    /// Bands for `a` against `b`. Those left out are the goal's.
    pub struct PairGoal {
        a "a": String,
        b "b": String;
        win_rate "winRate": Interval,
        duration "duration": Interval,
        hp_edge "hpEdge": Interval,
        trade "trade": Interval,
        ignore "ignore": bool,
    }
}

record! {
    /// Bands for the first side of a battle. Chances are in percent.
    pub struct BattleGoal {
        sides "sides": Vec<Vec<Squad>>;
        targeting "targeting": TargetingInput,
        overkill "overkill": bool,
        win_rate "winRate": Interval,
        any_falls "anyFalls": Interval,
        duration "duration": Interval,
    }
}

/// From a low end to a high end, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Interval(pub f64, pub f64);

impl Read for Interval {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        let Value::List(ends) = value else {
            expected(InputCode::ExpectedBand, value, path, problems);
            return Self::default();
        };
        let [Value::Number(low), Value::Number(high)] = ends[..] else {
            expected(InputCode::ExpectedBand, value, path, problems);
            return Self::default();
        };
        if low > high {
            problems.add(Problem::new(InputCode::MinAboveMax).with("min", low).with("max", high).at(path));
        }
        Self(low, high)
    }
}

impl ProjectInput {
    pub fn open(value: &Value) -> Result<Self, Problems> {
        duelab_input::check_version(value, VERSION)?;
        Self::from_value(value, &Path::Root)
    }
}
