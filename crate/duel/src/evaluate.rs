//! The matrix of a project, and how far it is from its goal.

use duelab_input::{Problem, output};
use duelab_search::Meter;

use crate::evaluator::Tally;
use crate::goal::{Ending, Figures, Goal, Score};
use crate::side::Pair;
use crate::{MatchupCache, Miss, Project, Roster, Violation};

/// The relative error by which a figure may lie outside its band and still count as inside.
const BAND_TOLERANCE: f64 = 1e-11;

output! {
    pub struct Evaluation {
        /// The score, or the number of pairs on target.
        pub objective: f64,
        /// An objective that no numbers can beat.
        pub ceiling: f64,
        /// Whether the objective is at the ceiling, with no violation.
        pub met: bool,
        pub violations: Vec<Violation>,
        pub pairs: Vec<Matchup>,
    }
}

output! {
    /// `a` against `b`, over both seatings.
    #[derive(serde::Deserialize)]
    pub struct Matchup {
        pub a: String,
        pub b: String,
        pub score: f64,
        /// In percent.
        pub win_rate: f64,
        pub mean_duration: f64,
        pub hp_edge: f64,
        pub timeout: f64,
        /// The value that `a` destroys over the value that it loses, where both have a cost.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub trade: Option<f64>,
        pub misses: Vec<Miss>,
    }
}

output! {
    /// An evaluation that leaves out the pairs that its reader already has.
    pub struct EvaluationUpdate {
        pub evaluation: Evaluation,
        /// Where each of the evaluation's pairs belongs among all the pairs. Without it, they are all there.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub changed: Option<Vec<usize>>,
    }
}

impl Project {
    pub async fn evaluate(&self, cache: &MatchupCache, meter: &Meter) -> Result<Evaluation, Problem> {
        let mut evaluation = self.judge(&self.roster, cache, meter).await?;
        evaluation.violations = self.constraints.violations(&self.roster);
        evaluation.met &= evaluation.violations.is_empty();
        Ok(evaluation)
    }

    /// The evaluation, with only the pairs that may differ from those of `before`.
    pub async fn evaluate_since(
        &self,
        before: Option<&Self>,
        cache: &MatchupCache,
        meter: &Meter,
    ) -> Result<EvaluationUpdate, Problem> {
        let mut evaluation = self.evaluate(cache, meter).await?;
        let changed = before.and_then(|before| self.changed_pairs(before));
        if let Some(changed) = &changed {
            evaluation.pairs = changed.iter().map(|&index| evaluation.pairs[index].clone()).collect();
        }
        Ok(EvaluationUpdate { evaluation, changed })
    }

    /// The positions of the pairs whose matchups may differ from those of `before`, or `None` for all of them.
    pub fn changed_pairs(&self, before: &Self) -> Option<Vec<usize>> {
        let edited = self.roster.edited_classes(&before.roster.classes, &before.roster.rules)?;
        if self.goal != before.goal {
            return None;
        }
        let pairs = self.roster.pairs().into_iter().enumerate();
        Some(pairs.filter(|(_, pair)| pair.any(|&class| edited[class])).map(|(position, _)| position).collect())
    }

    /// Judges a variant of the project's roster by the goal alone.
    pub(crate) async fn judge(
        &self,
        variant: &Roster,
        cache: &MatchupCache,
        meter: &Meter,
    ) -> Result<Evaluation, Problem> {
        let tallies = cache.tallies(variant, meter).await?;
        let pairs = variant.pairs().into_iter().zip(&tallies);
        let pairs: Vec<Matchup> = pairs.map(|(pair, tally)| self.matchup(variant, pair, tally)).collect();
        let ceiling = self.ceiling;
        let objective = match &self.goal {
            Goal::Score(score) => score.objective(pairs.iter().map(|pair| pair.score)),
            Goal::Targets(_) => ceiling - pairs.iter().filter(|pair| !pair.misses.is_empty()).count() as f64,
        };
        Ok(Evaluation { objective, ceiling, met: objective >= ceiling, violations: Vec::new(), pairs })
    }

    /// `pair` is in the roster's order.
    pub(crate) fn matchup(&self, variant: &Roster, pair: Pair, tally: &Tally) -> Matchup {
        let figures = Figures::new(tally, variant.duel_of(pair));
        let mut score = Score::default();
        let mut misses = Vec::new();
        match &self.goal {
            Goal::Score(own) => score = *own,
            // A class can be explained against itself, and has no target there.
            Goal::Targets(_) if pair.a == pair.b => {}
            Goal::Targets(targets) => {
                misses.extend(targets[variant.position_of(pair)].misses(&figures, BAND_TOLERANCE))
            }
        }
        Matchup {
            a: variant.classes[pair.a].name.clone(),
            b: variant.classes[pair.b].name.clone(),
            score: score.of_pair(&Ending::mean(tally, &variant.rules)),
            win_rate: figures.win_rate,
            mean_duration: figures.duration,
            hp_edge: figures.hp_edge(),
            timeout: figures.timeout,
            trade: figures.trade,
            misses,
        }
    }
}
