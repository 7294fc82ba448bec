//! The short-term score, which can hold a desire back without changing it.

use std::rc::Rc;

use duelab_input::output;

use crate::catalyst::Reaction;
use crate::desire::Weight;
use crate::vocabulary::{Attitude, Desire};
use crate::world::World;

output! {
    /// The whole chain behind one attitude.
    pub struct AttitudeExplanation {
        pub desire: Desire,
        /// What set the desire, unless it is the first.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub origin: Option<Rc<Reaction>>,
        pub terms: Vec<Weight>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub threat: Option<String>,
        pub score: f64,
        /// 0, 1 or 2, for a low, middling or high score.
        pub band: usize,
        /// What the desire gives in each band.
        pub attitudes: [Attitude; 3],
    }
}

impl<'a> World<'a> {
    fn score_terms(&self, from: usize, to: usize) -> impl Iterator<Item = (&'a str, f64)> {
        let terms = self.rules().score.iter().zip(&self.stage.score);
        let terms = terms.filter(move |(_, (_, when))| when.holds(self, from, to));
        terms.map(move |(term, (fact, _))| (term.name.as_str(), term.weight * self.fact(*fact, from, to)))
    }

    fn band(&self, score: f64) -> usize {
        usize::from(score >= self.constants().low_score) + usize::from(score >= self.constants().high_score)
    }

    pub(crate) fn attitude(&self, from: usize, to: usize) -> Attitude {
        let score = self.score_terms(from, to).fold(0.0, |sum, (_, weight)| sum + weight);
        self.stage.attitudes[self.view(from, to).desire as usize][self.band(score)]
    }

    /// Countries go by their places in the scenario.
    pub fn explain_attitude(&self, from: usize, to: usize) -> AttitudeExplanation {
        let terms = self.score_terms(from, to).filter(|(_, weight)| *weight != 0.0);
        let terms: Vec<_> = terms.map(|(name, weight)| Weight { name: name.into(), weight }).collect();
        let view = self.view(from, to);
        let score = terms.iter().fold(0.0, |sum, term| sum + term.weight);
        AttitudeExplanation {
            desire: view.desire,
            origin: view.origin.clone(),
            terms,
            threat: self.shared_threat(from, to).map(|third| self.name(third)),
            score,
            band: self.band(score),
            attitudes: self.stage.attitudes[view.desire as usize],
        }
    }
}
