//! What a player does with every hand.

use duelab_input::choice;

use super::cards::{ACE, BEST_TOTAL, ByUpcard, Hand, Rank};
use super::house::HouseRules;

choice! {
    /// In the order in which a chart tries them.
    #[cfg_attr(feature = "types", ts(rename = "CasinoAction"))]
    pub enum Action { Surrender "surrender", Split "split", Double "double", Stand "stand", Hit "hit", }
}

/// Whether a hand comes of a split. Splitting again follows from splitting at first, so it is no choice of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    Unsplit,
    AfterSplit,
}

impl Stage {
    pub const BOTH: [Self; 2] = [Self::Unsplit, Self::AfterSplit];
}

impl HouseRules {
    pub(super) fn allows(&self, action: Action, hand: &Hand, stage: Stage) -> bool {
        let is_opening = hand.size == 2 && stage == Stage::Unsplit;
        match action {
            Action::Stand => true,
            _ if hand.total == BEST_TOTAL => false,
            Action::Hit => true,
            Action::Double => is_opening || (hand.size == 2 && self.double_after_split),
            Action::Split => is_opening && hand.pair.is_some() && self.max_hands > 1,
            Action::Surrender => is_opening && self.surrender,
        }
    }

    /// How many hands a pair of this rank may become.
    pub(super) fn most_hands(&self, rank: Rank) -> u8 {
        if rank == ACE && !self.resplit_aces { self.max_hands.min(2) } else { self.max_hands }
    }
}

/// An action for each hand, stage and upcard. A strategy with a gap has none there.
pub(super) struct Policy(Vec<[ByUpcard<Option<Action>>; 2]>);

impl Policy {
    /// `choose` is asked only where there is a choice, since 21 stands.
    pub fn new(hands: &[Hand], mut choose: impl FnMut(usize, Stage, Rank) -> Option<Action>) -> Self {
        let actions_of = |(position, hand): (usize, &Hand)| {
            let mut at = |stage: Stage| {
                std::array::from_fn(|upcard| match hand.size {
                    0 | 1 => None,
                    _ if hand.total == BEST_TOTAL => Some(Action::Stand),
                    _ => choose(position, stage, upcard),
                })
            };
            let unsplit = at(Stage::Unsplit);
            [unsplit, if hand.size == 2 { at(Stage::AfterSplit) } else { unsplit }]
        };
        Self(hands.iter().enumerate().map(actions_of).collect())
    }

    pub fn actions(&self, hand: usize, stage: Stage) -> &ByUpcard<Option<Action>> {
        &self.0[hand][stage as usize]
    }
}
