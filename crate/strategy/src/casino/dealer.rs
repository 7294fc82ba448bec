//! How the dealer ends, from any shoe.
//!
//! Every order of some cards has the same chance. So the dealer's last hands are listed once, each with the number of
//! orders that lead to it from each upcard, and a shoe then costs one product for each.

use wide::f64x2;

use super::cards::{BEST_TOTAL, ByUpcard, Cards, RANKS, Rank, Shoe};
use crate::fast_map::FastMap;

const LEAST_STANDING_TOTAL: u8 = 17;
/// The totals from 17 to 21, and then a bust.
const ENDINGS: usize = 6;
/// The dealer never holds more cards than this.
const MOST_CARDS: usize = 16;

/// Some cards, as one more than others that are listed earlier.
struct Step {
    parent: u16,
    /// The rank of that card, times [`MOST_CARDS`], plus how many of it the parent has.
    draw: u8,
}

struct LastHand {
    step: u16,
    size: u8,
    /// How many orders of its cards lead to it, from each upcard.
    orders: Lanes,
}

/// A number for each upcard, two to each of SIMD's registers.
#[derive(Clone, Copy, Default)]
struct Lanes([f64x2; RANKS / 2]);

impl Lanes {
    fn new(numbers: ByUpcard<f64>) -> Self {
        Self(std::array::from_fn(|lane| f64x2::from_array([numbers[2 * lane], numbers[2 * lane + 1]])))
    }

    fn numbers(self) -> ByUpcard<f64> {
        std::array::from_fn(|upcard| self.0[upcard / 2].to_array()[upcard % 2])
    }

    /// It is written out, since a build for size keeps a loop's sums in memory, and is then four times slower.
    #[inline(always)]
    fn plus(self, Self(added): &Self, factor: f64) -> Self {
        let factor = f64x2::from_array([factor, factor]);
        let [a, b, c, d, e] = self.0;
        Self([
            a + added[0] * factor,
            b + added[1] * factor,
            c + added[2] * factor,
            d + added[3] * factor,
            e + added[4] * factor,
        ])
    }
}

pub(super) struct Dealer {
    /// The first is the empty hand.
    steps: Vec<Step>,
    by_ending: [Vec<LastHand>; ENDINGS],
}

/// For each ending, its chance from each upcard. A blackjack is none of them.
#[derive(Clone, Copy)]
pub(super) struct Endings([ByUpcard<f64>; ENDINGS]);

impl Endings {
    /// The value of standing on a total.
    pub fn against(&self, total: u8) -> ByUpcard<f64> {
        let mut values = self.0[ENDINGS - 1];
        for (chances, dealer_total) in self.0[..ENDINGS - 1].iter().zip(LEAST_STANDING_TOTAL..) {
            let gain = f64::from(total.cmp(&dealer_total) as i8);
            for upcard in 0..RANKS {
                values[upcard] += gain * chances[upcard];
            }
        }
        values
    }
}

/// Each hand on which the dealer stops, with its orders from each upcard.
fn last_hands(hits_soft17: bool) -> Vec<(Cards, ByUpcard<f64>)> {
    let stands = |cards: Cards| cards.total() >= LEAST_STANDING_TOTAL + u8::from(hits_soft17 && cards.is_soft());
    let first = |upcard: Rank| (Cards::default().with(upcard, 1), std::array::from_fn(|own| f64::from(own == upcard)));
    let mut hands: Vec<(Cards, ByUpcard<f64>)> = (0..RANKS).map(first).collect();
    let mut positions: FastMap<Cards, usize> = FastMap::default();
    let mut next = 0;
    while let Some(&(cards, orders)) = hands.get(next) {
        next += 1;
        for larger in (0..RANKS).filter(|_| !stands(cards)).map(|rank| cards.with(rank, 1)) {
            let position = *positions.entry(larger).or_insert_with(|| {
                hands.push((larger, [0.0; RANKS]));
                hands.len() - 1
            });
            hands[position].1.iter_mut().zip(orders).for_each(|(total, more)| *total += more);
        }
    }
    let is_blackjack = |cards: Cards| cards.size() == 2 && cards.total() == BEST_TOTAL;
    hands.retain(|&(cards, _)| stands(cards) && !is_blackjack(cards));
    hands
}

impl Dealer {
    pub fn new(hits_soft17: bool) -> Self {
        let mut dealer = Self { steps: vec![Step { parent: 0, draw: 0 }], by_ending: Default::default() };
        let mut steps_by_cards: FastMap<Cards, u16> = [(Cards::default(), 0)].into_iter().collect();
        for (cards, orders) in last_hands(hits_soft17) {
            let step = dealer.step_to(cards, &mut steps_by_cards);
            let ending = usize::from(cards.total() - LEAST_STANDING_TOTAL).min(ENDINGS - 1);
            dealer.by_ending[ending].push(LastHand { step, size: cards.size(), orders: Lanes::new(orders) });
        }
        dealer
    }

    fn step_to(&mut self, cards: Cards, known: &mut FastMap<Cards, u16>) -> u16 {
        let (None, Some(rank)) = (known.get(&cards), cards.ranks().next_back()) else { return known[&cards] };
        let smaller = cards.without(rank);
        let parent = self.step_to(smaller, known);
        self.steps.push(Step { parent, draw: (rank * MOST_CARDS) as u8 + smaller.count(rank) });
        known.insert(cards, self.steps.len() as u16 - 1);
        self.steps.len() as u16 - 1
    }

    /// `shoe` still holds the upcard. `ways` is room to work in.
    pub fn endings(&self, shoe: &Shoe, ways: &mut Vec<f64>) -> Endings {
        let mut left = [0.0; 256];
        for (counts, count) in left.chunks_mut(MOST_CARDS).zip(shoe.counts) {
            counts.iter_mut().zip(0..).for_each(|(left, taken)| *left = (count - f64::from(taken)).max(0.0));
        }
        ways.resize(self.steps.len(), 1.0);
        for index in 1..self.steps.len() {
            let Step { parent, draw } = self.steps[index];
            ways[index] = ways[usize::from(parent)] * left[usize::from(draw)];
        }
        // By the size of a hand: one over the number of ways to draw the cards after the upcard.
        let mut scales = [1.0; MOST_CARDS];
        for size in 2..MOST_CARDS {
            scales[size] = scales[size - 1] / (shoe.size - (size - 1) as f64);
        }

        let mut endings = [[0.0; RANKS]; ENDINGS];
        for (chances, hands) in endings.iter_mut().zip(&self.by_ending) {
            let mut sums = Lanes::default();
            for hand in hands {
                let chance = ways[usize::from(hand.step)] * scales[usize::from(hand.size) % MOST_CARDS];
                sums = sums.plus(&hand.orders, chance);
            }
            *chances = sums.numbers();
            // The ways have counted each copy of the upcard.
            chances.iter_mut().zip(shoe.counts).for_each(|(chance, copies)| *chance /= copies.max(1.0));
        }
        Endings(endings)
    }
}
