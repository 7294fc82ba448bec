//! The matchups of the last roster evaluated, so that an edit costs only the pairs that it touches.

use std::cell::RefCell;
use std::rc::Rc;

use duelab_input::Problem;
use duelab_search::Meter;

use crate::evaluator::Tally;
use crate::limit::MOST_LEVELS;
use crate::rules::Rules;
use crate::{Class, Roster, RulesInput};

/// Its clones share one memory.
#[derive(Clone, Default)]
pub struct MatchupCache {
    /// One for each level.
    last: Rc<RefCell<Vec<Rc<Matrix>>>>,
}

#[derive(Default)]
struct Matrix {
    classes: Vec<Class>,
    /// The first matrix is of no roster.
    rules: Option<Rules>,
    written_rules: Rc<RulesInput>,
    tallies: Vec<Tally>,
}

impl MatchupCache {
    /// A tally for each of the roster's pairs.
    pub(crate) async fn tallies(&self, roster: &Roster, meter: &Meter) -> Result<Vec<Tally>, Problem> {
        // Another evaluation may replace the matrix while this one is paused.
        let is_of_level = |matrix: &Matrix| matrix.rules.is_some_and(|rules| rules.level == roster.rules.level);
        let known = self.last.borrow().iter().find(|matrix| is_of_level(matrix)).cloned().unwrap_or_default();
        let edited = known.rules.and_then(|rules| roster.edited_classes(&known.classes, &rules, &known.written_rules));
        let mut evaluator = roster.evaluator();
        let mut tallies = Vec::with_capacity(roster.pair_count());
        for (position, pair) in roster.pairs().into_iter().enumerate() {
            let is_known = edited.as_ref().is_some_and(|edited| !pair.any(|&class| edited[class]));
            if is_known {
                tallies.push(known.tallies[position]);
            } else {
                tallies.push(roster.tally(pair, &mut *evaluator)?);
                meter.work(evaluator.take_work()).await;
            }
        }
        let matrix = Matrix {
            classes: roster.classes.clone(),
            rules: Some(roster.rules),
            written_rules: roster.written_rules.clone(),
            tallies: tallies.clone(),
        };
        let mut last = self.last.borrow_mut();
        last.retain(|other| !is_of_level(other));
        last.insert(0, Rc::new(matrix));
        last.truncate(MOST_LEVELS + 1);
        Ok(tallies)
    }
}

impl Roster {
    /// Whether each class differs from those of an earlier roster. `None` says that any of the fights may differ.
    pub(crate) fn edited_classes(
        &self,
        earlier_classes: &[Class],
        earlier_rules: &Rules,
        written: &RulesInput,
    ) -> Option<Vec<bool>> {
        let is_comparable = self.rules == *earlier_rules
            && *self.written_rules == *written
            && self.classes.len() == earlier_classes.len();
        is_comparable.then(|| self.classes.iter().zip(earlier_classes).map(|(now, before)| now != before).collect())
    }
}
