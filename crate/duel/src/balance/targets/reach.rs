//! Proofs that a target can't be met, whatever the solver does.
//!
//! More health, damage or armour never lowers a win rate. So a class does best with each of its own numbers at the
//! highest and each of its opponents' at the lowest, and a band that is missed even then is out of reach.

use crate::balance::Search;
use crate::balance::shortfall::Reason;
use crate::combat::{Duel, Fighter};
use crate::evaluator::Evaluator;
use crate::goal::Targets;
use crate::side::{BySide, Pair};
use crate::{Field, Interval, Measure, Roster};

/// In points. It keeps the rounding of the arithmetic from passing for a proof.
const MARGIN: f64 = 1e-6;

/// Only the targets that the best point misses are looked at.
pub(super) async fn reasons(search: Search<'_>, targets: &Targets) -> Vec<Reason> {
    let mut reasons = walks_too_long(search, targets);
    let Some(mut extremes) = Extremes::new(search) else { return reasons };
    let missed = search.best.borrow().detail.clone();
    let classes = &search.project.roster.classes;
    let position = |name: &str| classes.iter().position(|class| class.name == name).unwrap_or_default();
    for standing in &missed.classes {
        if let Some(miss) = standing.misses.iter().find(|miss| miss.measure == Measure::WinRate) {
            reasons.extend(extremes.class_out_of_reach(position(&standing.name), miss.value, miss.band).await);
        }
    }
    for matchup in &missed.pairs {
        if let Some(miss) = matchup.misses.iter().find(|miss| miss.measure == Measure::WinRate) {
            let pair = Pair { a: position(&matchup.a), b: position(&matchup.b) };
            reasons.extend(extremes.pair_out_of_reach(pair, miss.value, miss.band).await);
        }
    }
    reasons
}

fn walks_too_long(Search { project, .. }: Search, targets: &Targets) -> Vec<Reason> {
    let rules = &project.roster.rules;
    let mut reasons = Vec::new();
    // Levels and effects may change how far and how fast a class goes.
    if project.roster.is_scripted() || !project.roster.growing.is_empty() {
        return reasons;
    }
    for ((pair, target), turns) in project.roster.pairs().into_iter().zip(&targets.pairs).zip(project.shortest_walks())
    {
        let never_meets = turns >= rules.turns && !target.is_empty();
        let shortest = rules.time(turns as f64 + 1.0);
        if turns > 0 && (never_meets || target.band(Measure::Duration).is_some_and(|Interval(_, high)| high < shortest))
        {
            reasons.push(Reason::WalkTooLong { a: pair.a, b: pair.b, turns });
        }
    }
    reasons
}

/// Every class at its strongest and at its weakest.
struct Extremes<'a> {
    search: Search<'a>,
    /// Its fighters are at their strongest.
    roster: Roster,
    weakest: Vec<Fighter>,
    evaluator: Box<dyn Evaluator>,
}

impl<'a> Extremes<'a> {
    /// There are none where a number may change that does not simply help or harm, such as a range.
    fn new(search: Search<'a>) -> Option<Self> {
        use Field::*;
        // A formula may make anything of a number, and a goal at several levels has several extremes.
        if search.project.roster.is_scripted() || !search.project.roster.growing.is_empty() {
            return None;
        }
        let mut roster = search.project.search_roster();
        let mut weakest = roster.fighters.clone();
        for (variable, grid) in search.project.constraints.variables.iter().zip(&search.space.grids) {
            let is_simple = !matches!(variable.stat.field, Range | Speed | Cooldown | Mana | ManaRegen | CritChance);
            if !is_simple && !grid.is_single() {
                return None;
            }
            roster.fighters[variable.class].set(&variable.place, grid.max(), &roster.rules);
            weakest[variable.class].set(&variable.place, grid.min(), &roster.rules);
        }
        Some(Self { search, evaluator: roster.evaluator(), roster, weakest })
    }

    /// The most that the first class can win against the second.
    async fn most_won(&mut self, pair: Pair) -> f64 {
        let fighters = BySide { a: &self.roster.fighters[pair.a], b: &self.weakest[pair.b] };
        let tally = self.evaluator.tally(Duel { fighters, rules: &self.roster.rules, first: None });
        self.search.meter.work(self.evaluator.take_work()).await;
        tally.map_or(100.0, |tally| tally.win_rate() + 100.0 * tally.error)
    }

    async fn class_out_of_reach(&mut self, class: usize, value: f64, band: Interval) -> Option<Reason> {
        let Interval(low, high) = band;
        let is_weak = value < low;
        let count = self.roster.classes.len();
        let mut total = 0.0;
        for other in (0..count).filter(|&other| other != class) {
            let pair = Pair { a: class, b: other };
            total += if is_weak { self.most_won(pair).await } else { 100.0 - self.most_won(pair.swapped()).await };
        }
        let nearest = total / (count - 1) as f64;
        let is_out_of_reach = if is_weak { nearest < low - MARGIN } else { nearest > high + MARGIN };
        is_out_of_reach.then_some(Reason::ClassOutOfReach { class, nearest, band })
    }

    async fn pair_out_of_reach(&mut self, pair: Pair, value: f64, Interval(low, high): Interval) -> Option<Reason> {
        let (pair, needs) = if value < low { (pair, low) } else { (pair.swapped(), 100.0 - high) };
        let most = self.most_won(pair).await;
        (most < needs - MARGIN).then_some(Reason::PairOutOfReach { weaker: pair.a, stronger: pair.b, most, needs })
    }
}
