//! What a project is balanced for.

mod battles;
mod figures;
mod score;
mod sense;
mod targets;

use duelab_input::{Path, Problem, Problems};

pub use battles::BattleStanding;
pub(crate) use battles::{BattleTarget, Verdict};
pub(crate) use figures::{BEST_TRADE, Figures, Record, Records};
pub(crate) use score::{Ending, Score};
pub use targets::{Measure, Miss};
pub(crate) use targets::{Target, Targets};

use crate::constraint::Variable;
use crate::{DuelCode, GoalInput, GoalKind, Roster};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Goal {
    Score(Score),
    Targets(Targets),
}

impl Goal {
    pub fn new(input: &GoalInput, roster: &Roster, variables: &[Variable], problems: &mut Problems) -> Self {
        match input.kind {
            GoalKind::Score => {
                score::check_certain(roster, variables, problems);
                Self::Score(Score::new(input))
            }
            GoalKind::Targets => Self::Targets(Targets::new(input, roster, problems)),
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
            ("field", self.field.is_some(), GoalKind::Targets),
            ("battles", self.battles.is_some(), GoalKind::Targets),
            ("levels", self.levels.is_some(), GoalKind::Targets),
            ("maxShift", self.max_shift.is_some(), GoalKind::Targets),
            ("maxLengthShift", self.max_length_shift.is_some(), GoalKind::Targets),
            ("keepOrder", self.keep_order.is_some(), GoalKind::Targets),
        ];
        for (key, is_given, kind) in fields {
            if is_given && self.kind != kind {
                let problem = Problem::new(DuelCode::OtherGoal).with("kind", kind.word());
                problems.add(problem.at(&Path::Root.key("goal").key(key)));
            }
        }
    }
}
