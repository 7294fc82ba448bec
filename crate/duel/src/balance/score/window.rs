//! The health with which a fighter would fall on a given turn, in a fight without chance.

use super::certain::Sparring;
use crate::combat::{Duel, Fighter};
use crate::rules::MILLION;
use crate::side::{BySide, Side};

/// Heavier blows count as this, so that a whole fight of them does not overflow.
const HEAVIEST_BLOW: i64 = 1 << 48;

/// The health within `low..=high`. It is empty where no health would do.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Window {
    pub low: i64,
    pub high: i64,
}

impl Window {
    pub const ANY: Self = Self { low: i64::MIN, high: i64::MAX };

    /// Keeps only what it shares with `other`.
    #[inline]
    pub fn narrow(&mut self, other: Self) {
        self.low = self.low.max(other.low);
        self.high = self.high.min(other.high);
    }

    /// How far `hp` is below the window, plus how far it is above.
    #[inline]
    pub fn distance(self, hp: i64) -> f64 {
        (self.low - hp).max(0) as f64 + (hp - self.high).max(0) as f64
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Windows {
    pub sides: BySide<Window>,
    pub first_blow: Option<usize>,
}

/// The health with which each side would fall on turn `last_turn`, and not before.
pub(super) fn windows(duel: Duel, last_turn: usize) -> Windows {
    let is_plain = |fighter: &Fighter| matches!(&fighter.actions[..], [attack] if attack.cooldown == 1);
    if duel.rules.tick == MILLION && is_plain(duel.fighters.a) && is_plain(duel.fighters.b) {
        plain_windows(duel, last_turn as i64)
    } else {
        played_windows(duel, last_turn)
    }
}

pub(super) fn played_windows(duel: Duel, last_turn: usize) -> Windows {
    let mut sparring = Sparring::new(duel);
    let mut worst_before = BySide { a: 0, b: 0 };
    for _ in 0..last_turn {
        worst_before = BySide::from_fn(|side| sparring.wounds[side].max(worst_before[side]));
        sparring.play_turn();
    }
    let sides = BySide::from_fn(|side| Window { low: worst_before[side] + 1, high: sparring.wounds[side] });
    Windows { sides, first_blow: sparring.first_blow }
}

/// The same in closed form, for fighters that attack on every turn in range.
fn plain_windows(duel: Duel, last_turn: i64) -> Windows {
    let onsets = onsets(duel, last_turn);
    let sides = BySide {
        a: plain_window(duel, onsets.b, last_turn),
        b: plain_window(duel.led_by(Side::B), onsets.a, last_turn),
    };
    let strikes = BySide::from_fn(|side| onsets[side] < last_turn && duel.fighters[side].actions[0].strikes_a_blow());
    let first_blow = match strikes {
        BySide { a: true, b: true } => Some(onsets.a.min(onsets.b)),
        BySide { a: true, b: false } => Some(onsets.a),
        BySide { a: false, b: true } => Some(onsets.b),
        BySide { a: false, b: false } => None,
    };
    Windows { sides, first_blow: first_blow.map(|turn| turn as usize) }
}

/// The window of the first fighter, who is struck on every turn from `onset`.
#[inline]
fn plain_window(duel: Duel, onset: i64, last_turn: i64) -> Window {
    let heal = duel.fighters.a.heal;
    let blow = duel.blow(Side::B, 0).certain_damage().min(HEAVIEST_BLOW);
    let wounds_after = |turns: i64| {
        let blows = (turns - onset).max(0);
        if duel.rules.overheal { blows * blow - turns * heal } else { blows * (blow - heal).max(0) }
    };
    let worst_before = wounds_after((last_turn - 1).max(0)).max(0);
    Window { low: worst_before + 1, high: wounds_after(last_turn) }
}

/// The turn from which each side is in range, or `last_turn`. Both walk, then only the one with the shorter range.
fn onsets(duel: Duel, last_turn: i64) -> BySide<i64> {
    let turns_to_close = |gap: i64, pace: i64| match pace {
        _ if gap <= 0 => 0,
        0 => last_turn,
        _ => ((gap + pace - 1) / pace).min(last_turn),
    };
    let BySide { a, b } = duel.fighters;
    let shorter = if a.range >= b.range { Side::B } else { Side::A };
    let joint_pace = a.stride + b.stride;
    let together = turns_to_close(duel.rules.distance - a.range.max(b.range), joint_pace);
    let distance = duel.rules.distance - together * joint_pace;
    let alone = turns_to_close(distance - duel.fighters[shorter].range, duel.fighters[shorter].stride);
    BySide::from_fn(|side| if side == shorter { (together + alone).min(last_turn) } else { together })
}
