//! How often a round comes to each decision under a policy.

use super::cards::{ACE, BEST_TOTAL, RANKS, Rank};
use super::house::HouseRules;
use super::policy::{Action, Policy, Stage};
use super::table::Table;

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub hand: usize,
    pub stage: Stage,
    pub upcard: Rank,
    /// The mean number of times a round.
    pub rate: f64,
}

/// For each rank, how many of the hands that a split ends with have it as their second card. This is a near estimate,
/// which serves to weigh the cells of a chart, and never to value a round.
fn second_cards(table: &Table, rules: &HouseRules, pair: usize, rank: Rank, upcard: Rank) -> [f64; RANKS] {
    let shoe = table.shoe(table.hands[pair].cards);
    let again = shoe.chance_of(rank, upcard);
    let resplits = i32::from(rules.most_hands(rank)) - 2;
    let hands = 2.0 + (1..=resplits).map(|times| (2.0 * again * (1.0 - again)).powi(times)).sum::<f64>();
    let left_paired = again.powi(resplits + 1);
    std::array::from_fn(|second| {
        let share = (1.0 - left_paired) * shoe.chance_of(second, upcard) / (1.0 - again);
        hands * if second == rank { left_paired } else { share }
    })
}

/// Every decision that has any chance of coming. Play goes no further than a gap.
pub(super) fn visits(table: &Table, rules: &HouseRules, policy: &Policy) -> Vec<Visit> {
    let mut rates = vec![[[0.0; RANKS]; 2]; table.hands.len()];
    for deal in table.deals() {
        rates[deal.hand][Stage::Unsplit as usize] = deal.chances;
        let Some(rank) = table.hands[deal.hand].pair.filter(|&rank| rank != ACE) else { continue };
        let actions = policy.actions(deal.hand, Stage::Unsplit);
        for upcard in (0..RANKS).filter(|&upcard| actions[upcard] == Some(Action::Split)) {
            for (second, count) in second_cards(table, rules, deal.hand, rank, upcard).into_iter().enumerate() {
                let hand = table.hand_of([rank, second]).expect("two cards never bust");
                rates[hand][Stage::AfterSplit as usize][upcard] += deal.chances[upcard] * count;
            }
        }
    }
    let mut visits = Vec::new();
    for (position, hand) in table.hands.iter().enumerate().filter(|(_, hand)| hand.total < BEST_TOTAL) {
        let shoe = table.shoe(hand.cards);
        for stage in Stage::BOTH {
            for (upcard, rate) in
                rates[position][stage as usize].into_iter().enumerate().filter(|(_, rate)| *rate > 0.0)
            {
                visits.push(Visit { hand: position, stage, upcard, rate });
                if policy.actions(position, stage)[upcard] != Some(Action::Hit) {
                    continue;
                }
                for (rank, next) in hand.next.iter().enumerate().filter_map(|(rank, next)| Some((rank, (*next)?))) {
                    rates[next][Stage::Unsplit as usize][upcard] += rate * shoe.chance_of(rank, upcard);
                }
            }
        }
    }
    visits
}
