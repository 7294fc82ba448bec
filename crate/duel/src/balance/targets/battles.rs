//! The battles of a goal, as part of the model that is fitted.

use std::ops::Range;

use duelab_search::{Band, Meter, Owners};

use super::residual::{band, residual};
use crate::Roster;
use crate::goal::{BattleTarget, Figures, Verdict};

/// An estimate plays few battles, and more only while it can't tell whether the bands hold.
const BATTLES_PER_ESTIMATE: [u32; 3] = [400, 1600, 6400];
/// An estimate can tell once each figure is this many standard deviations from the ends of its band.
const ESTIMATE_DEVIATIONS: f64 = 1.5;
/// In about nanoseconds. A battle that takes more is played fewer times.
const MOST_WORK_PER_BATTLE: f64 = 4000.0;
pub(super) const USUAL_WORK_PER_ESTIMATE: f64 = 3e6;

/// One battle at one level.
pub(super) struct FittedBattle<'a> {
    goal: &'a BattleTarget,
    /// Where the classes of its level are among the fighters.
    fighters: Range<usize>,
    /// Where its residuals are among all of them.
    pub rows: Range<usize>,
}

impl<'a> FittedBattle<'a> {
    /// It adds its own to `bands`.
    pub fn new(goal: &'a BattleTarget, fighters: Range<usize>, bands: &mut Vec<Band>) -> Self {
        let first = bands.len();
        bands.extend(goal.target.bands.iter().map(|&(measure, interval)| band(measure, interval, Owners::Any)));
        Self { goal, fighters, rows: first..bands.len() }
    }

    pub fn classes(&self) -> impl Iterator<Item = usize> {
        self.goal.lineup.classes()
    }

    /// Writes its residuals, and says whether it misses a band. It gives nothing for a battle that can't be fought.
    pub async fn estimate(&self, roster: &Roster, residuals: &mut [f64], meter: &Meter) -> Option<bool> {
        let field = self.goal.lineup.muster(&roster.fighters[self.fighters.clone()], &roster.rules).ok()?;
        let mut figures = Figures::default();
        for battles in BATTLES_PER_ESTIMATE {
            let tally = field.estimate(battles, f64::from(battles) * MOST_WORK_PER_BATTLE, meter).await.ok()?;
            figures = Figures::of_battle(&tally, &field);
            if self.goal.verdict(&tally, &field, ESTIMATE_DEVIATIONS) != Verdict::Unsure {
                break;
            }
        }
        for (value, &(measure, interval)) in residuals[self.rows.clone()].iter_mut().zip(&self.goal.target.bands) {
            *value = residual(measure, interval, &figures);
        }
        Some(self.goal.target.misses(&figures, 0.0).next().is_some())
    }
}
