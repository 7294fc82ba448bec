//! How the fights of a pair end, on average.

use crate::Ties;
use crate::combat::Duel;
use crate::side::{BySide, Side};

/// It serves both seatings, which differ only when the first fighter wins ties.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tally {
    /// The chance that each side falls on a turn when the other does not.
    pub falls_alone: BySide<f64>,
    /// The chance that each deals the other a lethal blow on the same turn.
    pub fall_together: f64,
    pub timeout: f64,
    /// A bound on the error of the chance that either side wins. It is 0 for exact odds.
    pub error: f64,
    /// The expected number of rows with both alive.
    pub rows: f64,
    /// The row from which either side is first struck.
    pub first_blow: Option<usize>,
    /// Each side's expected health at the end, in units, when both blows of a turn land.
    pub hp_left: BySide<f64>,
    /// The same, when that side is spared on the turn of its kill.
    pub hp_left_if_spared: BySide<f64>,
}

impl Tally {
    /// Where one side acts first, it wins the turns on which both would fall, and is spared on the turn of its kill.
    pub fn in_order(mut self, first: Option<Side>) -> Self {
        let Some(first) = first else { return self };
        self.falls_alone[first.other()] += std::mem::take(&mut self.fall_together);
        self.hp_left[first] = self.hp_left_if_spared[first];
        Self { hp_left_if_spared: self.hp_left, ..self }
    }

    /// Adds fights that come about with a chance.
    pub fn add(&mut self, other: &Self, chance: f64) {
        for side in Side::BOTH {
            self.falls_alone[side] += chance * other.falls_alone[side];
            self.hp_left[side] += chance * other.hp_left[side];
            self.hp_left_if_spared[side] += chance * other.hp_left_if_spared[side];
        }
        self.fall_together += chance * other.fall_together;
        self.timeout += chance * other.timeout;
        self.error += chance * other.error;
        self.rows += chance * other.rows;
    }

    /// Each side's expected health at the end, in units, when `first` is seated first.
    pub fn hp_left_when_led_by(&self, first: Side, ties: Ties) -> BySide<f64> {
        let mut left = self.hp_left;
        if ties == Ties::First {
            left[first] = self.hp_left_if_spared[first];
        }
        left
    }

    /// The expected share of its health that each side keeps, over both seatings.
    pub fn share_kept(&self, duel: Duel) -> BySide<f64> {
        let led_by_a = self.hp_left_when_led_by(Side::A, duel.rules.ties);
        let led_by_b = self.hp_left_when_led_by(Side::B, duel.rules.ties);
        BySide::from_fn(|side| (led_by_a[side] + led_by_b[side]) / 2.0 / duel.fighters[side].hp as f64)
    }

    /// In percent, over both seatings: what the first seat gains in one, it loses in the other.
    pub fn win_rate(&self) -> f64 {
        (50.0 + 50.0 * (self.falls_alone.b - self.falls_alone.a)).clamp(0.0, 100.0)
    }
}
