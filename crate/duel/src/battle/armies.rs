//! Armies of one class each and of equal cost: how they fare against each other, and the prices that make them even.

use std::cell::RefCell;

use duelab_input::{Path, Problem, Problems, output};
use duelab_search::Meter;

use super::lineup::{BUDGET, Company, Lineup, Size};
use super::{BattleEffort, Targeting};
use crate::limit::{MOST_FIGHTERS, decimals};
use crate::odds::win_rate;
use crate::side::{BySide, Pair};
use crate::{DuelCode, Field, Roster};

const MOST_ARMIES: usize = 40;
/// No class counts as worth more than this many of another, so that one hopeless pair can't set a price.
const WIDEST_RATIO: f64 = 8.0;
/// An army's strength depends on its size, and so on the prices that are being looked for.
const ROUNDS: usize = 2;
const BATTLES_PER_TRIAL: u32 = 64;
/// In about nanoseconds.
const WORK_PER_TRIAL: f64 = 5e5;
/// A price has at least this many digits that count.
const DIGITS: f64 = 2.0;

output! {
    /// `a` against `b`, with the figures that a matchup of two fighters has.
    pub struct ArmyMatchup {
        pub a: String,
        pub b: String,
        pub counts: [usize; 2],
        /// In percent. A draw counts half.
        pub win_rate: f64,
        /// The expected share of its health that `a` keeps, minus that of `b`.
        pub hp_edge: f64,
        pub mean_duration: f64,
        pub timeout: f64,
        /// In points.
        pub error: f64,
    }
}

output! {
    pub struct Price {
        pub class: String,
        pub from: f64,
        pub to: f64,
    }
}

pub struct Armies {
    roster: Roster,
    /// The classes that have a cost.
    priced: Vec<usize>,
    budget: f64,
    targeting: Targeting,
    overkill: bool,
}

impl Armies {
    pub fn new(roster: Roster, budget: f64, targeting: Targeting, overkill: bool) -> Result<Self, Problems> {
        let mut problems = Problems::default();
        let budget = BUDGET.check(budget, &Path::Root.key("budget"), &mut problems);
        let has_cost = |class: &usize| roster.classes[*class].cost.is_some_and(|cost| cost > 0.0);
        let priced: Vec<usize> = (0..roster.classes.len()).filter(has_cost).collect();
        if priced.len() < 2 {
            problems.add(Problem::new(DuelCode::TooFewCosts));
        } else if priced.len() > MOST_ARMIES {
            problems.add(Problem::new(DuelCode::TooManyArmies).with("found", priced.len()).with("max", MOST_ARMIES));
        }
        problems.or(Self { roster, priced, budget, targeting, overkill })
    }

    /// Every two classes that have a cost, by their positions among those.
    fn pairs(&self) -> impl Iterator<Item = Pair> {
        let count = self.priced.len();
        (0..count).flat_map(move |a| (a + 1..count).map(move |b| Pair { a, b }))
    }

    fn lineup(&self, pair: Pair, sizes: BySide<Size>) -> Lineup {
        Lineup {
            sides: BySide::from_fn(|side| vec![Company { class: self.priced[pair[side]], size: sizes[side] }]),
            targeting: BySide::from_fn(|_| self.targeting),
            overkill: self.overkill,
            path: String::new(),
        }
    }

    pub async fn matrix(
        &self,
        progress: &RefCell<Vec<ArmyMatchup>>,
        meter: &Meter,
    ) -> Result<Vec<ArmyMatchup>, Problem> {
        for pair in self.pairs() {
            let lineup = self.lineup(pair, BySide::from_fn(|_| Size::Budget(self.budget)));
            let field = lineup.muster(&self.roster.fighters, &self.roster.rules);
            let field = field.map_err(|problem| problem.at(&Path::Root.key("budget")))?;
            let tally = field.tally(BattleEffort::SKETCH, &|_| {}, meter).await.map_err(|problem| *problem)?;
            let names = pair.map(|army| self.roster.classes[self.priced[army]].name.clone());
            progress.borrow_mut().push(ArmyMatchup {
                a: names.a,
                b: names.b,
                counts: [field.sides.a.len(), field.sides.b.len()],
                win_rate: win_rate(tally.win(), tally.loss()),
                hp_edge: tally.edge(&field),
                mean_duration: tally.mean_duration(&field),
                timeout: tally.timeout(),
                error: 100.0 * tally.error(),
            });
        }
        Ok(progress.borrow().clone())
    }

    /// For each pair, it finds how many of one class match an army of the other. A class's price is then the geometric
    /// mean of what it is worth in each of the others, which fits all the pairs best. Prices keep their geometric mean.
    pub async fn prices(&self, meter: &Meter) -> Result<Vec<Price>, Problem> {
        let present: Vec<f64> =
            self.priced.iter().map(|&class| self.roster.fighters[class].value(Field::Cost)).collect();
        let count = present.len() as f64;
        let mean_log = present.iter().map(|&cost| libm::log(cost)).sum::<f64>() / count;
        let mut costs = present.clone();
        for _ in 0..ROUNDS {
            let mut logs = vec![mean_log; costs.len()];
            for pair in self.pairs() {
                let dearer_first = if costs[pair.a] >= costs[pair.b] { pair } else { pair.swapped() };
                let log_ratio = libm::log(self.worth(dearer_first, &costs, meter).await?);
                logs[dearer_first.a] += log_ratio / count;
                logs[dearer_first.b] -= log_ratio / count;
            }
            costs = logs.into_iter().map(libm::exp).collect();
        }
        let places = present.iter().map(|&cost| decimals(cost)).max().unwrap_or(0);
        let price = |((&class, from), to): ((&usize, f64), f64)| Price {
            class: self.roster.classes[class].name.clone(),
            from,
            to: rounded(to, places),
        };
        Ok(self.priced.iter().zip(present).zip(costs).map(price).collect())
    }

    /// How many of the second class one of the first is worth, in armies of the budget's size.
    async fn worth(&self, pair: Pair, costs: &[f64], meter: &Meter) -> Result<f64, Problem> {
        let expected = costs[pair.a] / costs[pair.b];
        let army = (self.budget / costs[pair.a]).min(MOST_FIGHTERS as f64 / expected / 2.0).floor().max(1.0);
        let edge_against = async |foes: f64| {
            let lineup = self.lineup(pair, BySide { a: Size::Count(army as usize), b: Size::Count(foes as usize) });
            let field = lineup.muster(&self.roster.fighters, &self.roster.rules)?;
            let tally = field.estimate(BATTLES_PER_TRIAL, WORK_PER_TRIAL, meter).await.map_err(|problem| *problem)?;
            Ok::<f64, Problem>(tally.edge(&field))
        };
        let mut beaten = (army * expected / WIDEST_RATIO).ceil().min(MOST_FIGHTERS as f64 - 1.0);
        let mut too_many = (army * expected * WIDEST_RATIO).floor().clamp(beaten + 1.0, MOST_FIGHTERS as f64);
        while too_many - beaten > 1.0 {
            let middle = (beaten * too_many).sqrt().round().clamp(beaten + 1.0, too_many - 1.0);
            if edge_against(middle).await? > 0.0 { beaten = middle } else { too_many = middle }
        }
        let lead = edge_against(beaten).await?;
        let lag = -edge_against(too_many).await?;
        // Two that never hurt each other say nothing of their prices.
        if lead == 0.0 && lag == 0.0 {
            return Ok(expected);
        }
        let share = if lead <= 0.0 { 0.0 } else { lead / (lead + lag.max(0.0)) };
        Ok((beaten + share) / army)
    }
}

/// To as many decimals as the present prices have, or more where those would leave a single digit.
fn rounded(price: f64, places: u32) -> f64 {
    let needed = DIGITS - 1.0 - libm::log10(price).floor();
    let scale = libm::pow(10.0, f64::from(places).max(needed));
    (price * scale).round() / scale
}
