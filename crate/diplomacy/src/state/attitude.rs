//! An attitude follows from the desire and from a short-term score, which can hold a desire back without changing it.

use super::world::World;
use crate::pair::Pair;
use crate::scenario::{Band, ScoreTerm};
use crate::vocabulary::Attitude;

impl World<'_> {
    pub(crate) fn attitude(&self, pair: Pair) -> Attitude {
        let mut score = 0.0;
        for term in &self.rules().score {
            score += self.score_of_term(term, pair);
        }
        self.rules().attitudes(self.ties[pair].desire)[self.band(score)]
    }

    #[inline(always)]
    pub(crate) fn score_of_term(&self, term: &ScoreTerm, pair: Pair) -> f64 {
        if self.holds(&term.condition, pair) { term.weight * self.number(term.fact, pair) } else { 0.0 }
    }

    pub(crate) fn band(&self, score: f64) -> Band {
        if score >= self.constants().high_score {
            Band::High
        } else if score >= self.constants().low_score {
            Band::Middling
        } else {
            Band::Low
        }
    }
}
