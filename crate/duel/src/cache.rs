//! The matchups of the last roster evaluated, so that an edit costs only the pairs that it touches.

use std::cell::RefCell;
use std::rc::Rc;

use duelab_input::Problem;
use duelab_search::Meter;

use crate::evaluator::Tally;
use crate::rules::Rules;
use crate::{Class, Roster};

/// Its clones share one memory.
#[derive(Clone, Default)]
pub struct MatchupCache {
    last: Rc<RefCell<Rc<Matrix>>>,
}

#[derive(Default)]
struct Matrix {
    classes: Vec<Class>,
    /// The first matrix is of no roster.
    rules: Option<Rules>,
    tallies: Vec<Tally>,
}

impl MatchupCache {
    /// A tally for each of the roster's pairs.
    pub(crate) async fn tallies(&self, roster: &Roster, meter: &Meter) -> Result<Vec<Tally>, Problem> {
        // Another evaluation may replace the matrix while this one is paused.
        let known = self.last.borrow().clone();
        let edited = known.rules.and_then(|rules| roster.edited_classes(&known.classes, &rules));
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
        let matrix = Matrix { classes: roster.classes.clone(), rules: Some(roster.rules), tallies: tallies.clone() };
        self.last.replace(Rc::new(matrix));
        Ok(tallies)
    }
}

impl Roster {
    /// Whether each class differs from those of an earlier roster. `None` says that any of the fights may differ.
    pub(crate) fn edited_classes(&self, earlier_classes: &[Class], earlier_rules: &Rules) -> Option<Vec<bool>> {
        let is_comparable = self.rules == *earlier_rules && self.classes.len() == earlier_classes.len();
        is_comparable.then(|| self.classes.iter().zip(earlier_classes).map(|(now, before)| now != before).collect())
    }
}
