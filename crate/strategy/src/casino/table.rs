//! A shoe and a dealer, with what has been worked out of them. It serves any rules that share those two.

use std::cell::RefCell;

use super::cards::{ByUpcard, Cards, EMPTY_HAND, Hand, RANKS, Rank, Shoe, all_hands};
use super::dealer::{Dealer, Endings};
use super::house::HouseRules;
use crate::fast_map::FastMap;

pub struct Table {
    decks: u8,
    dealer_hits_soft17: bool,
    pub(super) hands: Vec<Hand>,
    dealer: Dealer,
    memory: RefCell<Memory>,
}

#[derive(Default)]
struct Memory {
    /// By the cards that are out of the shoe.
    endings: FastMap<Cards, Box<Endings>>,
    room: Vec<f64>,
}

/// The first two cards of the player, and their chance together with each upcard.
pub(super) struct Deal {
    pub hand: usize,
    pub chances: ByUpcard<f64>,
}

impl Table {
    pub fn new(rules: &HouseRules) -> Self {
        let HouseRules { decks, dealer_hits_soft17, .. } = *rules;
        let dealer = Dealer::new(dealer_hits_soft17);
        Self { decks, dealer_hits_soft17, hands: all_hands(), dealer, memory: RefCell::default() }
    }

    pub fn serves(&self, rules: &HouseRules) -> bool {
        self.decks == rules.decks && self.dealer_hits_soft17 == rules.dealer_hits_soft17
    }

    pub(super) fn shoe(&self, removed: Cards) -> Shoe {
        Shoe::without(self.decks, removed)
    }

    /// The value of standing on a total, with these cards out of the shoe.
    pub(super) fn standing(&self, total: u8, removed: Cards) -> ByUpcard<f64> {
        let Memory { endings, room } = &mut *self.memory.borrow_mut();
        endings
            .entry(removed)
            .or_insert_with(|| Box::new(self.dealer.endings(&self.shoe(removed), room)))
            .against(total)
    }

    /// The position of a hand, unless it has bust.
    pub(super) fn hand_of(&self, ranks: impl IntoIterator<Item = Rank>) -> Option<usize> {
        ranks.into_iter().try_fold(EMPTY_HAND, |hand, rank| self.hands[hand].next[rank])
    }

    pub(super) fn deals(&self) -> impl Iterator<Item = Deal> {
        let full = self.shoe(Cards::default());
        let pairs = (0..RANKS).flat_map(|first| (first..RANKS).map(move |second| [first, second]));
        pairs.filter_map(move |[first, second]| {
            let orders = if first == second { 1.0 } else { 2.0 };
            let hand = self.hand_of([first, second])?;
            let chance = orders * full.counts[first] / full.size * full.chance_of(second, first);
            let rest = self.shoe(self.hands[hand].cards);
            Some(Deal { hand, chances: rest.counts.map(|count| chance * count / rest.size) })
        })
    }
}
