//! Cards, and every hand that has not bust. The order of a hand's cards plays no part.

use crate::fast_map::FastMap;

pub(super) const RANKS: usize = 10;
pub(super) const BEST_TOTAL: u8 = 21;
const ACE_BONUS: u8 = 10;
/// No rank is taken out of the shoe more often than this many bits can count.
const BITS_PER_RANK: usize = 5;

/// A card's position among the ranks: 0 for an ace, then 1 to 9 for the cards from 2 to 10.
pub(super) type Rank = usize;
pub(super) const ACE: Rank = 0;
pub(super) const TEN: Rank = 9;

/// Something for each rank that the dealer may show.
pub(super) type ByUpcard<T> = [T; RANKS];

/// As rules name a card, with an ace as 11.
pub(super) fn face_of(rank: Rank) -> u8 {
    if rank == ACE { 11 } else { rank as u8 + 1 }
}

pub(super) fn rank_of(face: u8) -> Rank {
    usize::from(face - 1) % RANKS
}

/// How many cards of each rank, packed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cards(u64);

impl Cards {
    pub fn with(self, rank: Rank, count: u8) -> Self {
        Self(self.0 + (u64::from(count) << (BITS_PER_RANK * rank)))
    }

    pub fn without(self, rank: Rank) -> Self {
        Self(self.0 - (1 << (BITS_PER_RANK * rank)))
    }

    pub fn count(self, rank: Rank) -> u8 {
        (self.0 >> (BITS_PER_RANK * rank)) as u8 & ((1 << BITS_PER_RANK) - 1)
    }

    pub fn ranks(self) -> impl DoubleEndedIterator<Item = Rank> {
        (0..RANKS).flat_map(move |rank| std::iter::repeat_n(rank, self.count(rank).into()))
    }

    pub fn size(self) -> u8 {
        (0..RANKS).map(|rank| self.count(rank)).sum()
    }

    /// With every ace as 1.
    fn hard_total(self) -> u8 {
        (0..RANKS).map(|rank| self.count(rank) * (rank as u8 + 1)).sum()
    }

    pub fn is_soft(self) -> bool {
        self.count(ACE) > 0 && self.hard_total() + ACE_BONUS <= BEST_TOTAL
    }

    pub fn total(self) -> u8 {
        self.hard_total() + ACE_BONUS * u8::from(self.is_soft())
    }
}

/// The cards that are left.
#[derive(Clone, Copy)]
pub(super) struct Shoe {
    pub counts: [f64; RANKS],
    pub size: f64,
}

impl Shoe {
    /// A hand that needs more cards than there are has no chance of coming, so its count may stop at 0.
    pub fn without(decks: u8, removed: Cards) -> Self {
        let full = |rank: Rank| decks * if rank == TEN { 16 } else { 4 };
        let counts = std::array::from_fn(|rank| f64::from(full(rank).saturating_sub(removed.count(rank))));
        Self { counts, size: counts.iter().sum() }
    }

    /// The chance of drawing a rank, once the dealer's card is out too.
    pub fn chance_of(&self, rank: Rank, upcard: Rank) -> f64 {
        (self.counts[rank] - f64::from(rank == upcard)).max(0.0) / (self.size - 1.0)
    }

    pub fn chance_of_no_blackjack(&self, upcard: Rank) -> f64 {
        match upcard {
            ACE => 1.0 - self.chance_of(TEN, ACE),
            TEN => 1.0 - self.chance_of(ACE, TEN),
            _ => 1.0,
        }
    }
}

pub(super) struct Hand {
    pub cards: Cards,
    pub size: u8,
    pub total: u8,
    pub is_soft: bool,
    pub pair: Option<Rank>,
    /// The position of this hand with one more card of each rank, unless it busts.
    pub next: [Option<usize>; RANKS],
}

/// The position of the hand without a card.
pub(super) const EMPTY_HAND: usize = 0;

/// Each comes before all those that it can become.
pub(super) fn all_hands() -> Vec<Hand> {
    let mut found = vec![Cards::default()];
    let mut positions: FastMap<Cards, usize> = FastMap::default();
    let mut hands = Vec::new();
    while let Some(&cards) = found.get(hands.len()) {
        let next = std::array::from_fn(|rank| {
            let larger = Some(cards.with(rank, 1)).filter(|larger| larger.total() <= BEST_TOTAL)?;
            Some(*positions.entry(larger).or_insert_with(|| {
                found.push(larger);
                found.len() - 1
            }))
        });
        let pair = (0..RANKS).find(|&rank| cards.size() == 2 && cards.count(rank) == 2);
        hands.push(Hand { cards, size: cards.size(), total: cards.total(), is_soft: cards.is_soft(), pair, next });
    }
    hands
}
