//! The familiar chart: hard totals, soft totals and pairs, against the dealer's card.

use std::ops::RangeInclusive;

use duelab_input::{choice, record};
use serde::Serialize;

use super::cards::{BEST_TOTAL, Hand, Rank, face_of};
use super::house::HouseRules;
use super::policy::{Action, Policy, Stage};
use super::table::Table;

pub(super) const FACES: RangeInclusive<u8> = 2..=11;

choice! {
    /// In the order in which their rules are written.
    #[cfg_attr(feature = "types", ts(rename = "ChartRow"))]
    pub enum Row { Pair "pair", Soft "soft", Hard "hard", }
}

record! {
    #[derive(Copy)]
    #[cfg_attr(feature = "types", ts(rename = "ChartCell"))]
    pub struct Cell {
        row "row": Row,
        /// The total, or the card of a pair. An ace is 11.
        value "value": f64,
        dealer "dealer": f64;
    }
}

impl Row {
    /// Hard 4 and soft 12 are always pairs.
    pub(super) fn values(self) -> RangeInclusive<u8> {
        match self {
            Self::Pair => FACES,
            Self::Soft => 13..=20,
            Self::Hard => 5..=20,
        }
    }
}

impl Cell {
    pub(super) fn new(row: Row, value: u8, dealer: u8) -> Self {
        Self { row, value: value.into(), dealer: dealer.into() }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let of_row =
            |&row: &Row| row.values().flat_map(move |value| FACES.map(move |face| Self::new(row, value, face)));
        Row::ALL.iter().flat_map(of_row)
    }

    /// The hand has two cards or more, and is under 21.
    pub(super) fn of(hand: &Hand, upcard: Rank) -> Self {
        match hand.pair {
            Some(rank) => Self::new(Row::Pair, face_of(rank), face_of(upcard)),
            None => Self::new(if hand.is_soft { Row::Soft } else { Row::Hard }, hand.total, face_of(upcard)),
        }
    }

    /// Its position among [`Self::all`].
    pub(super) fn index(self) -> usize {
        let rows_before: usize = Row::ALL[..self.row as usize].iter().map(|row| row.values().len()).sum();
        let line = rows_before + usize::from(self.value as u8 - self.row.values().start());
        line * FACES.len() + usize::from(self.dealer as u8 - FACES.start())
    }
}

/// What a cell says: the first of these actions that is allowed. They are in the order of [`Action::ALL`].
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "ChartEntry"))]
pub struct Entry(pub Vec<Action>);

impl Entry {
    pub(super) fn action(&self, rules: &HouseRules, hand: &Hand, stage: Stage) -> Option<Action> {
        self.0.iter().copied().find(|&action| rules.allows(action, hand, stage))
    }

    /// Every entry that ends in a hit or a stand, the shortest first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Action::{Double, Hit, Split, Stand, Surrender};
        const OPENINGS: [&[Action]; 6] =
            [&[], &[Double], &[Split], &[Surrender], &[Split, Double], &[Surrender, Split]];
        OPENINGS.into_iter().flat_map(|opening| [Hit, Stand].map(|last| Self([opening, &[last]].concat())))
    }
}

/// An entry for each of [`Cell::all`].
pub(super) type Chart = Vec<Entry>;

pub(super) fn policy_of(chart: &Chart, table: &Table, rules: &HouseRules) -> Policy {
    Policy::new(&table.hands, |position, stage, upcard| {
        let hand = &table.hands[position];
        chart[Cell::of(hand, upcard).index()].action(rules, hand, stage)
    })
}

/// What a policy does in each cell: with the first two cards, after a split, and with three cards.
pub(super) fn chart_of(policy: &Policy, table: &Table) -> Chart {
    let mut chart = vec![Entry::default(); Cell::all().count()];
    let hands =
        table.hands.iter().enumerate().filter(|(_, hand)| (2..=3).contains(&hand.size) && hand.total < BEST_TOTAL);
    for (position, hand) in hands {
        for stage in Stage::BOTH {
            for (upcard, action) in policy.actions(position, stage).iter().enumerate() {
                let Entry(actions) = &mut chart[Cell::of(hand, upcard).index()];
                let is_whole = matches!(actions.last(), Some(Action::Hit | Action::Stand));
                actions.extend(action.filter(|action| !is_whole && !actions.contains(action)));
            }
        }
    }
    chart
}
