//! What a project is balanced for.

mod score;
mod targets;

use duelab_input::{Path, Problem, Problems};

pub(crate) use score::{Ending, Score};
pub(crate) use targets::{BEST_TRADE, Figures, Target};
pub use targets::{Measure, Miss};

use crate::constraint::Variable;
use crate::{DuelCode, GoalInput, GoalKind, Roster};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Goal {
    Score(Score),
    /// One for each of the roster's pairs.
    Targets(Vec<Target>),
}

impl Goal {
    pub fn new(input: &GoalInput, roster: &Roster, variables: &[Variable], problems: &mut Problems) -> Self {
        match input.kind {
            GoalKind::Score => {
                score::check_certain(roster, variables, problems);
                Self::Score(Score::new(input))
            }
            GoalKind::Targets => Self::Targets(targets::of_each_pair(input, roster, problems)),
        }
    }
}

impl GoalInput {
    /// Refuses the fields of the other kind of goal, which would otherwise be ignored in silence.
    pub(crate) fn check_kind(&self, problems: &mut Problems) {
        let fields = [
            ("useDuration", self.use_duration.is_some(), GoalKind::Score),
            ("useLowest", self.use_lowest.is_some(), GoalKind::Score),
            ("fromFirstBlow", self.from_first_blow.is_some(), GoalKind::Score),
            ("winRate", self.win_rate.is_some(), GoalKind::Targets),
            ("duration", self.duration.is_some(), GoalKind::Targets),
            ("hpEdge", self.hp_edge.is_some(), GoalKind::Targets),
            ("trade", self.trade.is_some(), GoalKind::Targets),
            ("pairs", self.pairs.is_some(), GoalKind::Targets),
        ];
        for (key, is_given, kind) in fields {
            if is_given && self.kind != kind {
                let problem = Problem::new(DuelCode::OtherGoal).with("kind", kind.word());
                problems.add(problem.at(&Path::Root.key("goal").key(key)));
            }
        }
    }
}
