//! A reader's strategy: where it says nothing, what it is worth, and what each wrong cell costs.

use std::collections::BTreeSet;

use duelab_input::{Problems, lines, output};

use super::best::Solution;
use super::cards::RANKS;
use super::chart::{Cell, Entry, Row, chart_of};
use super::policy::{Action, Policy, Stage};
use super::split::splitting;
use super::values::Values;
use super::visits::{Visit, visits};
use super::vocabulary::{Situation, Words};
use super::writer::write_exceptions;
use crate::fast_map::FastMap;
use crate::rule_language::{Language, is_painted, read_rules};

/// A smaller cost comes of rounding, or of a hand that is all but never dealt.
const LEAST_COST: f64 = 1e-11;

output! {
    #[cfg_attr(feature = "types", ts(rename = "CasinoMistake"))]
    pub struct Mistake {
        pub row: Row,
        /// The total, or the card of a pair. An ace is 11.
        pub value: u8,
        pub dealer: u8,
        /// These two are of the hand that loses most in the cell.
        pub action: Action,
        pub best: Action,
        /// In first bets a round, with the best chart's play afterwards.
        pub cost: f64,
    }
}

output! {
    #[cfg_attr(feature = "types", ts(rename = "CasinoCheck"))]
    pub struct Check {
        pub gaps: Vec<Situation>,
        /// There is none while there are gaps.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub value: Option<f64>,
        /// The costliest first.
        pub mistakes: Vec<Mistake>,
        pub chart: Vec<Entry>,
        /// The positions in the chart of the cells with a gap.
        pub gap_cells: Vec<usize>,
    }
}

impl Solution {
    /// A rule whose action is not allowed is passed over.
    pub(super) fn read_policy(&self, text: &str) -> Result<Policy, Problems> {
        let hands = &self.table.hands;
        // Hands that a rule can't tell apart share their situations, one for each upcard.
        let mut situations = Vec::new();
        let mut known: FastMap<Situation, usize> = FastMap::default();
        let mut firsts = Vec::new();
        for hand in hands {
            firsts.push(*known.entry(Situation::of(hand, 0)).or_insert_with(|| {
                situations.extend((0..RANKS).map(|upcard| Situation::of(hand, upcard)));
                situations.len() - RANKS
            }));
        }
        let rules = read_rules::<Words>(text, &situations)?;
        let mut decided = vec![[None; Stage::BOTH.len()]; situations.len()];
        Ok(Policy::new(hands, |hand, stage, upcard| {
            let situation = firsts[hand] + upcard;
            *decided[situation][stage as usize].get_or_insert_with(|| {
                let mut offered = rules.iter().filter(|rule| rule.matches(situation)).map(|rule| rule.action);
                offered.find(|&action| self.rules.allows(action, &hands[hand], stage))
            })
        }))
    }

    pub fn check(&self, text: &str) -> Result<Check, Problems> {
        let policy = self.read_policy(text)?;
        let visits = visits(&self.table, &self.rules, &policy);
        let in_gaps = || visits.iter().filter(|visit| policy.actions(visit.hand, visit.stage)[visit.upcard].is_none());
        let hand_of = |visit: &Visit| &self.table.hands[visit.hand];
        let gaps: BTreeSet<Situation> = in_gaps().map(|visit| Situation::of(hand_of(visit), visit.upcard)).collect();
        let gap_cells: BTreeSet<usize> =
            in_gaps().map(|visit| Cell::of(hand_of(visit), visit.upcard).index()).collect();
        Ok(Check {
            value: gaps.is_empty().then(|| self.value_of(&policy)),
            gaps: gaps.into_iter().collect(),
            mistakes: self.mistakes(&policy, &visits),
            chart: chart_of(&policy, &self.table),
            gap_cells: gap_cells.into_iter().collect(),
        })
    }

    fn value_of(&self, policy: &Policy) -> f64 {
        let mut values = Values::under(&self.table, policy);
        for rank in 0..RANKS {
            let pair = self.table.hand_of([rank, rank]).expect("two cards never bust");
            if policy.actions(pair, Stage::Unsplit).contains(&Some(Action::Split)) {
                values.set_split(pair, splitting(&self.table, &self.rules, policy, rank));
            }
        }
        values.of_round(&self.table, &self.rules, policy)
    }

    /// Each decision costs what it loses against the best chart's, times how often this policy comes to it. Those costs
    /// add up to the whole loss.
    fn mistakes(&self, policy: &Policy, visits: &[Visit]) -> Vec<Mistake> {
        let blank = |cell: Cell| Mistake {
            row: cell.row,
            value: cell.value as u8,
            dealer: cell.dealer as u8,
            ..Mistake::default()
        };
        let mut mistakes: Vec<Mistake> = Cell::all().map(blank).collect();
        let mut worst_costs = vec![0.0; mistakes.len()];
        for &Visit { hand, stage, upcard, rate } in visits {
            let (Some(action), Some(best)) =
                (policy.actions(hand, stage)[upcard], self.basic.policy.actions(hand, stage)[upcard])
            else {
                continue;
            };
            let cost = rate * (self.basic.values.of(hand, best, upcard) - self.basic.values.of(hand, action, upcard));
            let index = Cell::of(&self.table.hands[hand], upcard).index();
            mistakes[index].cost += cost;
            if cost > worst_costs[index] {
                worst_costs[index] = cost;
                mistakes[index].action = action;
                mistakes[index].best = best;
            }
        }
        mistakes.retain(|mistake| mistake.cost > LEAST_COST);
        mistakes.sort_by(|one, other| other.cost.total_cmp(&one.cost));
        mistakes
    }

    /// Gives some cells an entry. The typed rules stay as they are, under painted ones that make the exceptions.
    /// An entry that does not end in a hit or a stand keeps the cell's own last resort, or else hits.
    pub fn paint(
        &self,
        text: &str,
        cells: &[usize],
        actions: &[Action],
        language: Language,
    ) -> Result<String, Problems> {
        let typed: String =
            lines(text).filter(|(_, line)| !is_painted(line)).map(|(_, line)| format!("{line}\n")).collect();
        let mut wanted = chart_of(&self.read_policy(text)?, &self.table);
        let beneath = chart_of(&self.read_policy(&typed)?, &self.table);
        let is_last_resort = |action: &Action| matches!(action, Action::Hit | Action::Stand);
        let painted = Cell::all().zip(&mut wanted).filter(|(cell, _)| cells.contains(&cell.index()));
        for (_, Entry(own)) in painted.filter(|(cell, _)| cell.row == Row::Pair || !actions.contains(&Action::Split)) {
            let last_resort = own.last().copied().filter(is_last_resort).unwrap_or(Action::Hit);
            *own = actions.to_vec();
            own.extend((!actions.iter().any(is_last_resort)).then_some(last_resort));
        }
        Ok(write_exceptions(&wanted, &beneath, language) + typed.trim_end() + "\n")
    }
}
