//! Bands that no numbers can meet, or that may not mean what their author thinks.

use duelab_input::{Path, Problem, Problems};

use super::targets::{Bands, TIMEOUT_BAND, mirrored};
use super::{Measure, Targets};
use crate::rules::Rules;
use crate::{DuelCode, GoalInput, Interval};

/// A band whose mirror image lies within this share of its width is meant to be symmetric, as 0.9 to 1.1 is.
const NEARLY_SYMMETRIC: f64 = 0.15;
/// Fights vary in length, so the rows should be this many times the longest mean that is wanted.
const ROOM_FOR_LUCK: f64 = 2.0;

impl Measure {
    /// The figure of a pair in which neither is ahead, for the measures that take sides.
    pub(crate) fn even(self) -> Option<f64> {
        match self {
            Self::WinRate => Some(50.0),
            Self::HpEdge => Some(0.0),
            Self::Trade => Some(1.0),
            Self::Duration | Self::Timeout | Self::AnyFalls => None,
        }
    }
}

impl Targets {
    pub fn contradictions(&self, rules: &Rules) -> Problems {
        let mut problems = Problems::default();
        let path = Path::Root.key("goal");
        // What one class wins, another loses, so the classes' figures average out to even.
        for &(measure, Interval(low, high)) in &self.field.bands {
            if measure.even().is_some_and(|even| even < low || even > high) {
                let problem = Problem::new(DuelCode::FieldNotEven).with("low", low).with("high", high);
                let problem = problem.with("even", measure.even().unwrap_or_default());
                problems.add(problem.at(&path.key("field").key(measure.word())));
            }
        }
        let Interval(_, most_timeouts) = TIMEOUT_BAND;
        let longest = rules.time(rules.turns as f64 + most_timeouts);
        let mut lengths = self.pairs.iter().filter_map(|target| target.band(Measure::Duration));
        if let Some(Interval(low, high)) = lengths.find(|Interval(low, _)| *low > longest) {
            let needed = (ROOM_FOR_LUCK * high.min(ROOM_FOR_LUCK * low) / rules.time(1.0)).ceil();
            let problem = Problem::new(DuelCode::LengthBeyondRows).with("low", low).with("high", high);
            let problem = problem.with("rows", rules.turns + 1).with("needs", needed.min(crate::MOST_ROWS));
            problems.add(problem.at(&Path::Root.key("rules").key("rows")));
        }
        problems
    }
}

impl GoalInput {
    /// A band for all the pairs is on the earlier class against the later, which matters unless it is symmetric.
    pub(crate) fn notes(&self) -> Vec<Problem> {
        let note = |&measure: &Measure| {
            let band @ Interval(low, high) = Bands::from(self).get(measure)?;
            let Interval(mirrored_low, _) = mirrored(measure, band);
            let problem =
                Problem::new(DuelCode::LopsidedBand).with("low", low).with("high", high).with("even", measure.even()?);
            let is_lopsided = (mirrored_low - low).abs() > NEARLY_SYMMETRIC * (high - low) + 1e-9;
            is_lopsided.then(|| problem.at(&Path::Root.key("goal").key(measure.word())))
        };
        Measure::ALL.iter().filter_map(note).collect()
    }
}
