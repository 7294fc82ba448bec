//! The best play on the cards in hand, and the best chart by totals.

use std::cell::RefCell;
use std::rc::Rc;

use duelab_input::output;
use duelab_search::Meter;

use super::cards::RANKS;
use super::chart::{Cell, Chart, Entry, chart_of, policy_of};
use super::house::HouseRules;
use super::policy::{Action, Policy, Stage};
use super::split::splitting;
use super::table::Table;
use super::values::Values;
use super::visits::{Visit, visits};
use super::writer::write_chart;
use crate::rule_language::Language;

/// A chart is improved until it stays the same, which takes two or three rounds.
const MOST_ROUNDS: usize = 8;
const WORK_PER_SPLIT: f64 = 1e7;
/// A pair that is always split still needs a sound last resort, so each hand counts this much more as if after a split.
const LAST_RESORT_WEIGHT: f64 = 1e-6;
/// A longer entry has to gain more than rounding could.
const LEAST_GAIN: f64 = 1e-13;

thread_local! {
    /// The last rules that were solved, since they change far less often than a strategy.
    static LAST_SOLUTION: RefCell<Option<Rc<Solution>>> = const { RefCell::new(None) };
}

output! {
    #[cfg_attr(feature = "types", ts(rename = "CasinoSolution"))]
    pub struct Solved {
        pub rules: HouseRules,
        /// Of the best play on the cards in hand.
        pub value: f64,
        pub basic_value: f64,
        /// The best chart, as rules.
        pub strategy: String,
        pub chart: Vec<Entry>,
        /// Those of the entries of any chart.
        pub cells: Vec<Cell>,
    }
}

/// A policy, with what follows from it.
pub(super) struct Played {
    pub policy: Policy,
    pub values: Values,
    pub value: f64,
}

pub struct Solution {
    pub(super) table: Rc<Table>,
    pub rules: HouseRules,
    pub(super) best: Played,
    pub(super) basic: Played,
    chart: Chart,
}

async fn add_splits(values: &mut Values, table: &Table, rules: &HouseRules, policy: &Policy, meter: &Meter) {
    for rank in (0..RANKS).filter(|_| rules.max_hands > 1) {
        let pair = table.hand_of([rank, rank]).expect("two cards never bust");
        values.set_split(pair, splitting(table, rules, policy, rank));
        meter.work(WORK_PER_SPLIT).await;
    }
}

fn greedy(table: &Table, rules: &HouseRules, values: &Values) -> Policy {
    Policy::new(&table.hands, |hand, stage, upcard| {
        let allowed = Action::ALL.iter().copied().filter(|&action| rules.allows(action, &table.hands[hand], stage));
        allowed.max_by(|&one, &other| values.of(hand, one, upcard).total_cmp(&values.of(hand, other, upcard)))
    })
}

/// A hand is played after a split as it would be before one.
async fn best_play(table: &Table, rules: &HouseRules, meter: &Meter) -> Played {
    let mut values = Values::at_best(table);
    let after_split = greedy(table, rules, &values);
    add_splits(&mut values, table, rules, &after_split, meter).await;
    let policy = greedy(table, rules, &values);
    Played { value: values.of_round(table, rules, &policy), policy, values }
}

/// Gives each cell the entry that does best over the hands that come to it.
fn improved(chart: &Chart, table: &Table, rules: &HouseRules, played: &Played) -> Chart {
    let mut by_cell: Vec<Vec<Visit>> = vec![Vec::new(); chart.len()];
    for visit in visits(table, rules, &played.policy) {
        by_cell[Cell::of(&table.hands[visit.hand], visit.upcard).index()].push(visit);
    }
    let best_entry = |visits: &Vec<Visit>| {
        let mut best = Entry::default();
        let mut best_value = f64::NEG_INFINITY;
        for entry in Entry::all() {
            let value_of = |&Visit { hand, stage, upcard, rate }: &Visit| {
                let value = |stage| {
                    entry
                        .action(rules, &table.hands[hand], stage)
                        .map_or(0.0, |own| played.values.of(hand, own, upcard))
                };
                rate * (value(stage) + LAST_RESORT_WEIGHT * value(Stage::AfterSplit))
            };
            let value: f64 = visits.iter().map(value_of).sum();
            if value > best_value + LEAST_GAIN {
                best = entry;
                best_value = value;
            }
        }
        best
    };
    by_cell
        .iter()
        .zip(chart)
        .map(|(visits, old)| if visits.is_empty() { old.clone() } else { best_entry(visits) })
        .collect()
}

impl Solution {
    /// It is remembered for the next call.
    pub async fn kept(rules: HouseRules, meter: &Meter) -> Rc<Self> {
        let solution = Self::beside_last(rules, meter).await;
        LAST_SOLUTION.set(Some(solution.clone()));
        solution
    }

    /// Makes use of the solution that is remembered, and leaves it in its place.
    pub async fn beside_last(rules: HouseRules, meter: &Meter) -> Rc<Self> {
        let last = LAST_SOLUTION.with_borrow(Option::clone);
        if let Some(last) = last.as_ref().filter(|last| last.rules == rules) {
            return last.clone();
        }
        let known_table = last.map(|last| last.table.clone()).filter(|table| table.serves(&rules));
        Rc::new(Self::new(known_table.unwrap_or_else(|| Rc::new(Table::new(&rules))), rules, meter).await)
    }

    /// The table must serve the rules.
    async fn new(table: Rc<Table>, rules: HouseRules, meter: &Meter) -> Self {
        let best = best_play(&table, &rules, meter).await;
        let mut chart = improved(&chart_of(&best.policy, &table), &table, &rules, &best);
        let mut rounds = 0;
        loop {
            rounds += 1;
            let policy = policy_of(&chart, &table, &rules);
            let mut values = Values::under(&table, &policy);
            add_splits(&mut values, &table, &rules, &policy, meter).await;
            let basic = Played { value: values.of_round(&table, &rules, &policy), policy, values };
            let next = improved(&chart, &table, &rules, &basic);
            if next == chart || rounds == MOST_ROUNDS {
                return Self { table, rules, best, basic, chart };
            }
            chart = next;
        }
    }

    /// The value of the best chart.
    pub fn basic_value(&self) -> f64 {
        self.basic.value
    }

    pub fn summary(&self, language: Language) -> Solved {
        Solved {
            rules: self.rules,
            value: self.best.value,
            basic_value: self.basic.value,
            strategy: write_chart(&self.chart, language),
            chart: self.chart.clone(),
            cells: Cell::all().collect(),
        }
    }
}
