//! The matrix of a project, and how far it is from its goal.

use std::cell::RefCell;
use std::rc::Rc;

use duelab_input::Problem;
use duelab_search::Meter;

use crate::odds::{Referee, Tally};
use crate::plan::Goal;
use crate::rules::Rules;
use crate::score::Score;
use crate::targets::Figures;
use crate::{Class, GoalInput, Measure, Miss, Project, Roster, Violation, output};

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

/// The last roster evaluated. The pairs of its unchanged classes need no work.
#[derive(Clone, Default)]
pub struct MatchupCache(Rc<RefCell<Option<Rc<Matrix>>>>);

struct Matrix {
    classes: Vec<Class>,
    rules: Rules,
    tallies: Vec<Tally>,
}

impl MatchupCache {
    /// A tally for each of the roster's pairs.
    pub(crate) async fn tallies(&self, roster: &Roster, meter: &Meter) -> Result<Vec<Tally>, Problem> {
        let known = self
            .0
            .borrow()
            .clone()
            .filter(|known| known.rules == roster.rules && known.classes.len() == roster.classes.len());
        let is_same = |class: usize| known.as_ref().is_some_and(|known| known.classes[class] == roster.classes[class]);
        let same: Vec<bool> = (0..roster.classes.len()).map(is_same).collect();
        let mut referee = Referee::default();
        let mut tallies = Vec::new();
        for (index, [a, b]) in roster.pairs().into_iter().enumerate() {
            tallies.push(match &known {
                Some(known) if same[a] && same[b] => known.tallies[index],
                _ => referee.tally(roster, [a, b])?,
            });
            meter.work(referee.take_work()).await;
        }
        let matrix = Matrix { classes: roster.classes.clone(), rules: roster.rules, tallies: tallies.clone() };
        self.0.replace(Some(Rc::new(matrix)));
        Ok(tallies)
    }
}

impl Project {
    pub async fn evaluate(&self, memo: &MatchupCache, meter: &Meter) -> Result<Evaluation, Problem> {
        let mut evaluation = self.judge(&self.roster, &memo.tallies(&self.roster, meter).await?);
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
        if self.goal != before.goal
            || self.roster.rules != before.roster.rules
            || self.roster.classes.len() != before.roster.classes.len()
        {
            return None;
        }
        let is_changed = |class: usize| self.roster.classes[class] != before.roster.classes[class];
        let pairs = self.roster.pairs().into_iter().enumerate();
        Some(pairs.filter(|(_, [a, b])| is_changed(*a) || is_changed(*b)).map(|(index, _)| index).collect())
    }

    /// `index` is the pair's position among the roster's.
    pub(crate) fn matchup(&self, roster: &Roster, index: usize, pair: [usize; 2], tally: &Tally) -> Matchup {
        let rules = &roster.rules;
        let figures = Figures::new(tally, roster.pair(pair), &roster.rules);
        let (score, misses) = match &self.goal {
            Goal::Score(score) => (*score, Vec::new()),
            Goal::Targets(targets) => {
                (Score::new(&GoalInput::default()), targets[index].misses(figures, 1e-11).collect())
            }
        };
        let left = [0, 1].map(|first| tally.left(first, rules).iter().sum::<f64>() / rules.scale);
        Matchup {
            a: roster.classes[pair[0]].name.clone(),
            b: roster.classes[pair[1]].name.clone(),
            score: score.of_pair(tally.rows, tally.first_blow, left),
            win_rate: figures.get(Measure::WinRate),
            mean_duration: figures.get(Measure::Duration),
            hp_edge: figures.get(Measure::HpEdge),
            timeout: figures.get(Measure::Timeout),
            trade: Some(figures.get(Measure::Trade)).filter(|trade| !trade.is_nan()),
            misses,
        }
    }

    pub(crate) fn ceiling(&self) -> f64 {
        match &self.goal {
            Goal::Score(score) => score.objective(
                self.earliest_blows(score).into_iter().map(|row| score.pair_ceiling(row, &self.roster.rules)),
            ),
            Goal::Targets(targets) => targets.iter().filter(|target| !target.is_empty()).count() as f64,
        }
    }

    pub(crate) fn earliest_blows(&self, score: &Score) -> Vec<usize> {
        score.earliest_blows(
            &self.roster,
            &self.constraints.variables,
            self.constraints.space(&self.roster).ok().as_ref(),
        )
    }

    /// Judges a variant of the plan's roster by the goal alone.
    pub(crate) fn judge(&self, roster: &Roster, tallies: &[Tally]) -> Evaluation {
        let pairs = roster.pairs().into_iter().zip(tallies).enumerate();
        let pairs: Vec<Matchup> =
            pairs.map(|(index, (pair, tally))| self.matchup(roster, index, pair, tally)).collect();
        let ceiling = self.ceiling();
        let objective = match &self.goal {
            Goal::Score(score) => score.objective(pairs.iter().map(|pair| pair.score)),
            Goal::Targets(_) => ceiling - pairs.iter().filter(|pair| !pair.misses.is_empty()).count() as f64,
        };
        Evaluation { objective, ceiling, met: objective >= ceiling, violations: Vec::new(), pairs }
    }
}
