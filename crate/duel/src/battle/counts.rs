//! How many does it take? The chance to win, against the size of one squad.

use std::cell::RefCell;
use std::collections::BTreeMap;

use duelab_input::{InputCode, Path, Problem, Problems, output, record};
use duelab_search::Meter;

use super::lineup::Size;
use super::{Battle, BattleEffort};
use crate::limit::{Limit, MOST_FIGHTERS};
use crate::side::Side;

/// The curve runs from where the side hardly ever wins to where it nearly always does, with about this many points.
const HOPELESS: f64 = 0.005;
const POINTS: usize = 24;
const FEWEST_POINTS: usize = 6;
const TARGET: Limit = Limit::any(0.1, 99.9);
/// For the counts on either side of the answer.
const CAREFUL: BattleEffort = BattleEffort { sampling_work: 4e8, ..BattleEffort::ANSWER };

record! {
    pub struct CountQuestion {
        /// The positions of a side, and of a squad in it.
        side "side": f64,
        squad "squad": f64,
        /// The chance that its side is to have of winning, in percent.
        target "target": f64;
    }
}

output! {
    pub struct CountCurve {
        /// By rising count.
        pub points: Vec<CountPoint>,
        /// The least count that reaches the target, unless even the largest side does not.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub least: Option<usize>,
    }
}

output! {
    pub struct CountPoint {
        pub count: usize,
        /// For the squad's own side.
        pub win: f64,
        /// For the first side, whichever the squad is on.
        pub any_falls: f64,
        pub error: f64,
    }
}

struct Counter<'a> {
    battle: Battle,
    side: Side,
    squad: usize,
    /// The least and the most that keep the side within its limits.
    fewest: usize,
    most: usize,
    points: BTreeMap<usize, CountPoint>,
    progress: &'a RefCell<CountCurve>,
    meter: &'a Meter,
}

impl Battle {
    /// It takes for granted that one more fighter never lowers the chance to win.
    pub async fn count_curve(
        self,
        question: &CountQuestion,
        progress: &RefCell<CountCurve>,
        meter: &Meter,
    ) -> Result<CountCurve, Problems> {
        let mut problems = Problems::default();
        let target = TARGET.check(question.target, &Path::Root.key("target"), &mut problems) / 100.0;
        problems.or(())?;
        let side = if question.side == 0.0 { Side::A } else { Side::B };
        let squad = question.squad as usize;
        let counts = self.counts_of(side);
        let own =
            counts.get(squad).ok_or_else(|| Problem::new(InputCode::MissingField).at(&Path::Root.key("squad")))?;
        let others = counts.iter().sum::<usize>() - own;
        let mut counter = Counter {
            battle: self,
            side,
            squad,
            fewest: usize::from(others == 0),
            most: MOST_FIGHTERS - others,
            points: BTreeMap::new(),
            progress,
            meter,
        };
        let rough = counter.least_reaching(target).await?;
        counter.fill_in(rough).await?;
        let least = match rough {
            Some(rough) => counter.confirm(rough, target).await?,
            None => None,
        };
        Ok(CountCurve { points: counter.points.into_values().collect(), least })
    }
}

impl Counter<'_> {
    async fn measure(&mut self, count: usize, effort: BattleEffort) -> Result<f64, Problem> {
        self.battle.lineup.sides[self.side][self.squad].size = Size::Count(count);
        let tally = self.battle.field()?.tally(effort, &|_| {}, self.meter).await.map_err(|problem| *problem)?;
        let win = if self.side == Side::A { tally.win() } else { tally.loss() };
        self.points.insert(count, CountPoint { count, win, any_falls: tally.any_falls(Side::A), error: tally.error() });
        self.progress.borrow_mut().points = self.points.values().cloned().collect();
        Ok(win)
    }

    async fn win(&mut self, count: usize) -> Result<f64, Problem> {
        match self.points.get(&count) {
            Some(point) => Ok(point.win),
            None => self.measure(count, BattleEffort::SKETCH).await,
        }
    }

    /// It doubles the count until it is enough, and then halves the gap.
    async fn least_reaching(&mut self, chance: f64) -> Result<Option<usize>, Problem> {
        let mut lowest = self.fewest;
        let mut enough = self.fewest;
        while self.win(enough).await? < chance {
            if enough == self.most {
                return Ok(None);
            }
            lowest = enough + 1;
            enough = (2 * enough).clamp(1, self.most);
        }
        while lowest < enough {
            let middle = (lowest + enough) / 2;
            if self.win(middle).await? < chance { lowest = middle + 1 } else { enough = middle }
        }
        Ok(Some(enough))
    }

    /// Spreads points over the rise of the curve, and drops those that are far from it.
    async fn fill_in(&mut self, answer: Option<usize>) -> Result<(), Problem> {
        let Some(answer) = answer else { return Ok(()) };
        let first = self.least_reaching(HOPELESS).await?.unwrap_or(answer).min(answer);
        let last = self.least_reaching(1.0 - HOPELESS).await?.unwrap_or(2 * answer).max(answer);
        let margin = FEWEST_POINTS.saturating_sub(last - first).div_ceil(2).max(1);
        let shown = first.saturating_sub(margin).max(self.fewest)..=(last + margin).min(self.most);
        for count in shown.clone().step_by((last - first).div_ceil(POINTS).max(1)) {
            self.win(count).await?;
        }
        self.points.retain(|count, _| shown.contains(count));
        Ok(())
    }

    /// Moves from a rough answer to the one that careful figures give.
    async fn confirm(&mut self, mut count: usize, target: f64) -> Result<Option<usize>, Problem> {
        if self.measure(count, CAREFUL).await? >= target {
            while count > self.fewest && self.measure(count - 1, CAREFUL).await? >= target {
                count -= 1;
            }
            return Ok(Some(count));
        }
        while count < self.most {
            count += 1;
            if self.measure(count, CAREFUL).await? >= target {
                return Ok(Some(count));
            }
        }
        Ok(None)
    }
}
