//! What each action is worth, with every hand and against every upcard.

use super::cards::{BEST_TOTAL, ByUpcard, Cards, Hand, RANKS, Rank};
use super::house::HouseRules;
use super::policy::{Action, Policy, Stage};
use super::table::Table;

const SURRENDER_LOSS: f64 = 0.5;

/// The mean over the next card of what the hand is then worth. `removed` is all that is out of the shoe, the hand included.
pub(super) fn after_a_card(
    table: &Table,
    hand: &Hand,
    removed: Cards,
    mut value_of: impl FnMut(usize, Cards) -> ByUpcard<f64>,
) -> ByUpcard<f64> {
    let shoe = table.shoe(removed);
    let mut sums = [0.0; RANKS];
    for rank in (0..RANKS).filter(|&rank| shoe.counts[rank] > 0.0) {
        let values = match hand.next[rank] {
            Some(next) => value_of(next, removed.with(rank, 1)),
            None => {
                let mut rest = shoe;
                rest.counts[rank] -= 1.0;
                rest.size -= 1.0;
                std::array::from_fn(|upcard| -rest.chance_of_no_blackjack(upcard))
            }
        };
        for upcard in 0..RANKS {
            sums[upcard] += shoe.counts[rank] * values[upcard];
        }
        // One card of this rank is gone if the dealer shows it.
        sums[rank] -= values[rank];
    }
    sums.map(|sum| sum / (shoe.size - 1.0))
}

pub(super) fn doubling(table: &Table, hand: &Hand, removed: Cards) -> ByUpcard<f64> {
    let standing = |next: usize, removed| table.standing(table.hands[next].total, removed);
    after_a_card(table, hand, removed, standing).map(|value| 2.0 * value)
}

/// By hand, then by action. Splits are filled in apart.
pub(super) struct Values(Vec<[ByUpcard<f64>; Action::ALL.len()]>);

impl Values {
    /// `later` picks what is done with a hand of three cards or more, given what standing and hitting are worth.
    fn new(table: &Table, later: impl Fn(usize, Rank, f64, f64) -> f64) -> Self {
        let mut all = vec![[[0.0; RANKS]; Action::ALL.len()]; table.hands.len()];
        let mut played = vec![[0.0; RANKS]; table.hands.len()];
        for (position, hand) in table.hands.iter().enumerate().rev().filter(|(_, hand)| hand.size > 1) {
            let stand = table.standing(hand.total, hand.cards);
            let hit = after_a_card(table, hand, hand.cards, |next, _| played[next]);
            let chosen = |upcard: Rank| later(position, upcard, stand[upcard], hit[upcard]);
            played[position] = if hand.total == BEST_TOTAL { stand } else { std::array::from_fn(chosen) };
            let own = &mut all[position];
            own[Action::Stand as usize] = stand;
            own[Action::Hit as usize] = hit;
            if hand.size == 2 {
                let shoe = table.shoe(hand.cards);
                own[Action::Double as usize] = doubling(table, hand, hand.cards);
                own[Action::Surrender as usize] =
                    std::array::from_fn(|upcard| -SURRENDER_LOSS * shoe.chance_of_no_blackjack(upcard));
            }
        }
        Self(all)
    }

    /// With the best play afterwards.
    pub fn at_best(table: &Table) -> Self {
        Self::new(table, |_, _, stand, hit| stand.max(hit))
    }

    /// With a policy's play afterwards. It stands in a gap.
    pub fn under(table: &Table, policy: &Policy) -> Self {
        let hits = |hand: usize, upcard: Rank| policy.actions(hand, Stage::Unsplit)[upcard] == Some(Action::Hit);
        Self::new(table, |hand, upcard, stand, hit| if hits(hand, upcard) { hit } else { stand })
    }

    pub fn of(&self, hand: usize, action: Action, upcard: Rank) -> f64 {
        self.0[hand][action as usize][upcard]
    }

    pub fn set_split(&mut self, pair: usize, values: ByUpcard<f64>) {
        self.0[pair][Action::Split as usize] = values;
    }

    /// What a whole round is worth under the policy that these values follow, the dealer's blackjacks included.
    pub fn of_round(&self, table: &Table, rules: &HouseRules, policy: &Policy) -> f64 {
        let mut total = 0.0;
        for deal in table.deals() {
            let hand = &table.hands[deal.hand];
            let shoe = table.shoe(hand.cards);
            for (upcard, action) in policy.actions(deal.hand, Stage::Unsplit).iter().enumerate() {
                let goes_on = shoe.chance_of_no_blackjack(upcard);
                let value = if hand.total == BEST_TOTAL {
                    rules.payout * goes_on
                } else {
                    self.of(deal.hand, action.unwrap_or(Action::Stand), upcard) - (1.0 - goes_on)
                };
                total += deal.chances[upcard] * value;
            }
        }
        total
    }
}
