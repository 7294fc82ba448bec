//! What a point leaves unmet, and what is known of why.

use duelab_input::Problem;
use serde::{Deserialize, Serialize};

use crate::{BattleStanding, DuelCode, Evaluation, Interval, Matchup, Roster, Standing};

/// The reasons that are worded. A roster that is far from its goal may have hundreds.
const MOST_REASONS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Shortfall {
    pub pairs: Vec<Matchup>,
    pub classes: Vec<Standing>,
    /// All of them, met or not.
    pub battles: Vec<BattleStanding>,
    /// They hold of the whole search, whatever its point.
    pub reasons: Vec<Reason>,
}

impl Shortfall {
    pub fn new(mut evaluation: Evaluation, reasons: Vec<Reason>) -> Self {
        let battles = evaluation.goal_battles().into_iter().cloned().collect();
        if let Some(levels) = evaluation.levels {
            evaluation.pairs = levels.iter().flat_map(|level| level.missed.clone()).collect();
            evaluation.field = levels.into_iter().flat_map(|level| level.field).collect();
        }
        let pairs = evaluation.pairs.into_iter().filter(|pair| !pair.misses.is_empty()).collect();
        let classes = evaluation.field.into_iter().filter(|class| !class.misses.is_empty()).collect();
        Self { pairs, classes, battles, reasons }
    }

    pub fn problems(&self, roster: &Roster) -> impl Iterator<Item = Problem> {
        self.reasons.iter().take(MOST_REASONS).map(|reason| reason.problem(roster))
    }
}

/// Classes are given by their positions.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Reason {
    /// The win rate that a class gets nearest to its band, with every number in its favour.
    ClassOutOfReach { class: usize, nearest: f64, band: Interval },
    /// The most that the weaker of two can win, with every number in its favour, and the least that it should.
    PairOutOfReach { weaker: usize, stronger: usize, most: f64, needs: f64 },
    /// Two classes take this many turns to get in range, which is longer than their fight may last.
    WalkTooLong { a: usize, b: usize, turns: usize },
    /// The search left out numbers whose fights were too large to work out.
    FightsSkipped,
}

impl Reason {
    fn problem(self, roster: &Roster) -> Problem {
        let name = |class: usize| roster.classes.get(class).map_or("", |class| class.name.as_str());
        // A figure is rounded away from its band, so that it never seems to be inside.
        let down = |value: f64| (10.0 * value).floor() / 10.0;
        match self {
            Self::ClassOutOfReach { class, nearest, band: Interval(low, _) } if nearest < low => {
                Problem::new(DuelCode::ClassTooWeak)
                    .with("class", name(class))
                    .with("most", down(nearest))
                    .with("needs", low)
            }
            Self::ClassOutOfReach { class, nearest, band: Interval(_, high) } => Problem::new(DuelCode::ClassTooStrong)
                .with("class", name(class))
                .with("least", -down(-nearest))
                .with("needs", high),
            Self::PairOutOfReach { weaker, stronger, most, needs } => {
                let problem = Problem::new(DuelCode::PairOutOfReach).with("a", name(weaker)).with("b", name(stronger));
                problem.with("most", down(most)).with("needs", needs)
            }
            Self::WalkTooLong { a, b, turns } => {
                Problem::new(DuelCode::WalkTooLong).with("a", name(a)).with("b", name(b)).with("turns", turns)
            }
            Self::FightsSkipped => Problem::new(DuelCode::FightsSkipped),
        }
    }
}
