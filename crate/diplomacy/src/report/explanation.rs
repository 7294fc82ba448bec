//! The reasons for an attitude.

use std::rc::Rc;

use duelab_input::output;

use crate::pair::Pair;
use crate::scenario::{Band, ByBand};
use crate::state::{Reaction, Weight, World};
use crate::vocabulary::{Attitude, Desire};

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
        pub band: Band,
        /// What the desire gives in each band.
        pub attitudes: ByBand<Attitude>,
    }
}

impl World<'_> {
    pub fn explain_attitude(&self, from: usize, to: usize) -> AttitudeExplanation {
        let pair = Pair::new(from, to);
        let tie = &self.ties[pair];
        let mut terms = Vec::new();
        for term in &self.rules().score {
            terms.extend(Weight::unless_zero(&term.name, self.score_of_term(term, pair)));
        }
        let score = Weight::total(&terms);
        AttitudeExplanation {
            desire: tie.desire,
            origin: tie.origin.clone(),
            terms,
            threat: self.shared_threat(pair).map(|country| self.country_name(country)),
            score,
            band: self.band(score),
            attitudes: self.rules().attitudes(tie.desire),
        }
    }
}
