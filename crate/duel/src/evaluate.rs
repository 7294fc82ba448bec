//! The matrix of a project, and how far it is from its goal.

use duelab_input::{Problem, output};
use duelab_search::Meter;

use crate::evaluator::Tally;
use crate::goal::{Ending, Figures, Goal, Record, Records, Score, Target, Targets};
use crate::side::Pair;
use crate::{BattleStanding, Class, MatchupCache, Miss, Project, Roster, Violation};

/// What judging a pair costs once its fights are known, in about nanoseconds.
const WORK_PER_PAIR: f64 = 100.0;
/// The relative error by which a figure may lie outside its band and still count as inside.
const BAND_TOLERANCE: f64 = 1e-11;

output! {
    pub struct Evaluation {
        /// The score, or the number of pairs, classes and battles on target.
        pub objective: f64,
        /// An objective that no numbers can beat.
        pub ceiling: f64,
        /// Whether the objective is at the ceiling, with no violation.
        pub met: bool,
        pub violations: Vec<Violation>,
        pub pairs: Vec<Matchup>,
        /// In the roster's order.
        pub field: Vec<Standing>,
        /// Of all the fights.
        pub mean_duration: f64,
        /// Where the goal has battles.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub battles: Option<Vec<BattleStanding>>,
        /// What the goal may mean against its author's intent.
        pub notes: Vec<Problem>,
        /// Where the goal has levels. The objective is then the sum of theirs, and the rest is of the rules' own level.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub levels: Option<Vec<LevelEvaluation>>,
    }
}

output! {
    pub struct LevelEvaluation {
        pub level: f64,
        pub objective: f64,
        pub field: Vec<Standing>,
        /// The pairs that are outside their bands.
        pub missed: Vec<Matchup>,
        pub mean_duration: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub battles: Option<Vec<BattleStanding>>,
    }
}

impl Evaluation {
    /// At each of the goal's levels, or else at that of the rules.
    pub(crate) fn goal_battles(&self) -> Vec<&BattleStanding> {
        match &self.levels {
            Some(levels) => levels.iter().flat_map(|level| level.battles.iter().flatten()).collect(),
            None => self.battles.iter().flatten().collect(),
        }
    }

    /// Of all the fights, at all the goal's levels.
    pub(crate) fn overall_duration(&self) -> f64 {
        let mean = |levels: &Vec<LevelEvaluation>| {
            levels.iter().map(|level| level.mean_duration).sum::<f64>() / levels.len() as f64
        };
        self.levels.as_ref().map_or(self.mean_duration, mean)
    }
}

output! {
    /// A class's means against all the others.
    #[derive(serde::Deserialize)]
    pub struct Standing {
        pub name: String,
        /// In percent.
        pub win_rate: f64,
        pub hp_edge: f64,
        /// The geometric mean, against those that have a cost.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub trade: Option<f64>,
        /// A bound on the error of the win rate, in points. It is 0 when every pair is exact.
        pub error: f64,
        pub misses: Vec<Miss>,
    }
}

impl Standing {
    pub(crate) fn new(class: &Class, record: &Record, target: &Target) -> Self {
        let mean = record.mean();
        Self {
            name: class.name.clone(),
            win_rate: mean.win_rate,
            hp_edge: mean.hp_edge(),
            trade: mean.trade,
            error: mean.error,
            misses: target.misses(&mean, BAND_TOLERANCE).collect(),
        }
    }
}

/// Which pairs an evaluation lists.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Listing {
    All,
    Missed,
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
        /// A bound on the error of the win rate, in points, unless it is exact.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub error: Option<f64>,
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
        let mut evaluation = self.judge(&self.roster, Listing::All, cache, meter).await?;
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
        let edited =
            self.roster.edited_classes(&before.roster.classes, &before.roster.rules, &before.roster.written_rules)?;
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
        listing: Listing,
        cache: &MatchupCache,
        meter: &Meter,
    ) -> Result<Evaluation, Problem> {
        let mut evaluation = Evaluation { ceiling: self.ceiling, ..Evaluation::default() };
        if self.levels.is_empty() || listing == Listing::All {
            evaluation = self.judge_level(variant, listing, cache, meter).await?;
        }
        for &level in &self.levels {
            let at_level = variant.variant(variant.classes.clone(), level, 0);
            let Evaluation { objective, mut field, pairs: mut missed, mean_duration, mut battles, .. } =
                self.judge_level(&at_level, Listing::Missed, cache, meter).await?;
            let misses =
                field.iter_mut().map(|class| &mut class.misses).chain(missed.iter_mut().map(|pair| &mut pair.misses));
            let of_battles = battles.iter_mut().flatten().map(|battle| &mut battle.misses);
            for miss in misses.chain(of_battles).flatten() {
                miss.level = Some(level);
            }
            let levels = evaluation.levels.get_or_insert_default();
            levels.push(LevelEvaluation { level, objective, field, missed, mean_duration, battles });
            evaluation.objective = levels.iter().map(|level| level.objective).sum();
        }
        evaluation.met = evaluation.objective >= self.ceiling;
        Ok(evaluation)
    }

    async fn judge_level(
        &self,
        variant: &Roster,
        listing: Listing,
        cache: &MatchupCache,
        meter: &Meter,
    ) -> Result<Evaluation, Problem> {
        let targets = match &self.goal {
            Goal::Targets(targets) => Some(targets),
            Goal::Score(_) => None,
        };
        let needs_no_duel = listing == Listing::Missed && targets.is_some_and(Targets::is_about_battles_alone);
        let tallies = if needs_no_duel { Vec::new() } else { cache.tallies(variant, meter).await? };
        let mut battles = Vec::new();
        for (index, battle) in targets.into_iter().flat_map(|targets| &targets.battles).enumerate() {
            battles.push(battle.judge(index, variant, BAND_TOLERANCE, meter).await?);
        }
        let mut records = Records::new(variant.classes.len());
        let mut pairs = Vec::new();
        for (position, (pair, tally)) in variant.pairs().into_iter().zip(&tallies).enumerate() {
            let figures = Figures::new(tally, variant.duel_of(pair));
            records.add(pair, &figures);
            let is_missed = |target: &Target| target.misses(&figures, BAND_TOLERANCE).next().is_some();
            if listing == Listing::All || targets.is_none_or(|targets| is_missed(&targets.pairs[position])) {
                pairs.push(self.matchup(variant, pair, tally));
            }
        }
        meter.work(WORK_PER_PAIR * tallies.len() as f64).await;
        let of_field = targets.map(|targets| targets.field.clone()).unwrap_or_default();
        let standing = |(class, record)| Standing::new(class, record, &of_field);
        let field: Vec<Standing> = variant.classes.iter().zip(&records.0).map(standing).collect();
        let ceiling = self.ceiling;
        let objective = match &self.goal {
            Goal::Score(score) => score.objective(pairs.iter().map(|pair| pair.score)),
            Goal::Targets(targets) => {
                let misses = pairs.iter().map(|pair| &pair.misses).chain(field.iter().map(|class| &class.misses));
                let misses = misses.chain(battles.iter().map(|battle| &battle.misses));
                (targets.count(field.len()) - misses.filter(|misses| !misses.is_empty()).count()) as f64
            }
        };
        Ok(Evaluation {
            objective,
            ceiling,
            met: objective >= ceiling,
            violations: Vec::new(),
            pairs,
            field,
            mean_duration: records.mean_duration(),
            battles: Some(battles).filter(|battles| !battles.is_empty()),
            notes: self.notes.clone(),
            levels: None,
        })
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
                misses.extend(targets.pairs[variant.position_of(pair)].misses(&figures, BAND_TOLERANCE))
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
            error: Some(figures.error).filter(|&error| error > 0.0),
            misses,
        }
    }
}
