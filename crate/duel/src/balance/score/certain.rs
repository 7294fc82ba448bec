//! Fights without chance, worked out without allocating. They are fast twins of [`Duel::step`].

use crate::Ties;
use crate::combat::{Duel, Timeline};
use crate::goal::Ending;
use crate::limit::MOST_ACTIONS;
use crate::side::{BySide, Side};

/// A fight in which nobody falls. A fighter's wounds do not depend on its health, so they serve for any.
pub(super) struct Sparring<'a> {
    duel: Duel<'a>,
    timeline: Timeline,
    /// What each action of each side deals.
    damages: BySide<[i64; MOST_ACTIONS]>,
    /// The health lost since the start. It is below zero with overheal.
    pub wounds: BySide<i64>,
    /// The same, had the blows of the last turn been spared.
    wounds_if_spared: BySide<i64>,
    pub first_blow: Option<usize>,
}

impl<'a> Sparring<'a> {
    pub fn new(duel: Duel<'a>) -> Self {
        let mut sparring = Self {
            duel,
            timeline: Timeline::new(duel),
            damages: BySide::default(),
            wounds: BySide::default(),
            wounds_if_spared: BySide::default(),
            first_blow: None,
        };
        for side in Side::BOTH {
            for action in 0..duel.fighters[side].actions.len() {
                sparring.damages[side][action] = duel.blow(side, action).certain_damage();
            }
        }
        sparring
    }

    pub fn play_turn(&mut self) {
        let turn = self.timeline.turn;
        let moves = self.timeline.play(self.duel);
        self.bear(Side::A, turn, moves.a.heal, moves.b.action);
        self.bear(Side::B, turn, moves.b.heal, moves.a.action);
    }

    /// One side heals, and takes the other's action.
    #[inline(always)]
    fn bear(&mut self, side: Side, turn: usize, heal: i64, action: Option<usize>) {
        let attacker = side.other();
        let mut damage = 0;
        if let Some(action) = action.filter(|&action| self.duel.fighters[attacker].actions[action].strikes_a_blow()) {
            self.first_blow.get_or_insert(turn);
            damage = self.damages[attacker][action];
        }
        let fewest_wounds = if self.duel.rules.overheal { i64::MIN } else { 0 };
        let healed = self.wounds[side] - heal;
        self.wounds_if_spared[side] = healed.max(fewest_wounds);
        self.wounds[side] = healed.saturating_add(damage).max(fewest_wounds);
    }
}

pub(super) fn ending(duel: Duel) -> Ending {
    let full = duel.fighters.map(|fighter| fighter.hp);
    let mut sparring = Sparring::new(duel);
    let mut hp = full;
    while sparring.timeline.turn < duel.rules.turns && hp.a > 0 && hp.b > 0 {
        sparring.play_turn();
        hp = BySide::from_fn(|side| (full[side] - sparring.wounds[side]).max(0));
    }
    let hp_left = BySide::from_fn(|first| {
        let is_spared = duel.rules.ties == Ties::First && hp[first.other()] == 0;
        if is_spared { full[first] - sparring.wounds_if_spared[first] } else { hp.a + hp.b }
    });
    let is_timeout = hp.a > 0 && hp.b > 0;
    let rows = sparring.timeline.turn + usize::from(is_timeout);
    Ending { rows: rows as f64, first_blow: sparring.first_blow, hp_left: hp_left.map(|left| left as f64) }
}
