//! What splitting a pair is worth, when each hand is played without looking at the others.
//!
//! The cards that the other hands draw later then change nothing on average. What matters is only their second cards:
//! each is another of the pair, which splits again, or is not. A card that is not of the pair is "any card" less "one
//! of the pair", so everything comes down to one hand with a few more of the pair out of the shoe. This is exact.

use super::cards::{ACE, ByUpcard, Cards, RANKS, Rank};
use super::house::HouseRules;
use super::policy::{Action, Policy, Stage};
use super::table::Table;
use super::values::{after_a_card, doubling};

/// Plays one hand of a split by a policy, and remembers what each hand is worth.
struct Player<'a> {
    table: &'a Table,
    policy: &'a Policy,
    /// Split aces get one card.
    must_stand: bool,
    known: Vec<Option<ByUpcard<f64>>>,
}

impl Player<'_> {
    fn value(&mut self, position: usize, removed: Cards) -> ByUpcard<f64> {
        if let Some(known) = self.known[position] {
            return known;
        }
        let table = self.table;
        let hand = &table.hands[position];
        let actions = if self.must_stand { [None; RANKS] } else { *self.policy.actions(position, Stage::AfterSplit) };
        let actions = actions.map(|action| action.unwrap_or(Action::Stand));
        let mut values = [0.0; RANKS];
        for action in [Action::Stand, Action::Hit, Action::Double].into_iter().filter(|own| actions.contains(own)) {
            let of_action = match action {
                Action::Hit => after_a_card(table, hand, removed, |next, removed| self.value(next, removed)),
                Action::Double => doubling(table, hand, removed),
                _ => table.standing(hand.total, removed),
            };
            (0..RANKS)
                .filter(|&upcard| actions[upcard] == action)
                .for_each(|upcard| values[upcard] = of_action[upcard]);
        }
        self.known[position] = Some(values);
        values
    }
}

/// How many times a hand counts, given that some other cards have come as more of the pair.
#[derive(Clone, Copy, Default)]
struct Weight {
    /// A hand whose second card may be anything.
    any: f64,
    /// One whose second card is not of the pair.
    unpaired: f64,
}

/// The second cards that have been dealt, while splitting again was allowed.
#[derive(Clone, Copy)]
struct Dealt {
    paired: usize,
    unpaired: usize,
}

/// Adds a weight for one way that the second cards may come, by inclusion and exclusion over `others` that are unpaired.
fn spread(weights: &mut Vec<Weight>, paired: usize, others: usize, weight: Weight) {
    let mut factor = 1.0;
    for more in 0..=others {
        if weights.len() <= paired + more {
            weights.resize(paired + more + 1, Weight::default());
        }
        weights[paired + more].any += factor * weight.any;
        weights[paired + more].unpaired += factor * weight.unpaired;
        factor *= -((others - more) as f64) / (more + 1) as f64;
    }
}

/// Goes through every way that the second cards may come. The weights are by how many more of the pair are out.
fn gather(weights: &mut Vec<Weight>, dealt: Dealt, most_hands: usize) {
    let Dealt { paired, unpaired } = dealt;
    let hands = 2 + paired;
    if unpaired < hands && hands < most_hands {
        gather(weights, Dealt { paired: paired + 1, unpaired }, most_hands);
        gather(weights, Dealt { paired, unpaired: unpaired + 1 }, most_hands);
        return;
    }
    if unpaired > 0 {
        spread(weights, paired, unpaired - 1, Weight { any: 0.0, unpaired: unpaired as f64 });
    }
    if unpaired < hands {
        spread(weights, paired, unpaired, Weight { any: (hands - unpaired) as f64, unpaired: 0.0 });
    }
}

pub(super) fn splitting(table: &Table, rules: &HouseRules, policy: &Policy, rank: Rank) -> ByUpcard<f64> {
    let mut weights = Vec::new();
    gather(&mut weights, Dealt { paired: 0, unpaired: 0 }, rules.most_hands(rank).into());
    let single = table.hand_of([rank]).map(|position| &table.hands[position]).expect("one card never busts");
    let mut totals = [0.0; RANKS];
    // The chance that so many more cards are all of the pair.
    let mut chances = [1.0; RANKS];
    for (weight, more) in weights.into_iter().zip(0..) {
        let removed = Cards::default().with(rank, 2 + more);
        let mut player = Player { table, policy, must_stand: rank == ACE, known: vec![None; table.hands.len()] };
        let any = after_a_card(table, single, removed, |next, removed| player.value(next, removed));
        let paired = single.next[rank].and_then(|pair| player.known[pair]).unwrap_or_default();
        let shoe = table.shoe(removed);
        for upcard in 0..RANKS {
            let pairs_again = shoe.chance_of(rank, upcard);
            let unpaired = any[upcard] - pairs_again * paired[upcard];
            totals[upcard] += chances[upcard] * (weight.any * any[upcard] + weight.unpaired * unpaired);
            chances[upcard] *= pairs_again;
        }
    }
    totals
}
