//! Who does what on each turn. No choice depends on health, so this is the same in every fight of a pair.

use super::{Duel, Fighter};
use crate::limit::MOST_ACTIONS;
use crate::rules::MILLION;
use crate::side::BySide;

/// What one fighter chooses to do on one turn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Move {
    /// Among the fighter's actions.
    pub action: Option<usize>,
    pub heal: i64,
    /// Towards the other fighter; negative when it kites.
    pub advance: i64,
}

/// What a fighter's choices depend on, apart from the distance.
#[derive(Clone, Debug, Default)]
struct Readiness {
    mana: i64,
    /// The turn from which each action can be used.
    ready_on: [u16; MOST_ACTIONS],
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
    /// How many turns have been played.
    pub turn: usize,
    pub distance: i64,
    readiness: BySide<Readiness>,
    /// The time since heal and mana last arrived. They come in pulses, one for each unit of time.
    clock: i64,
}

impl Timeline {
    pub fn new(duel: Duel) -> Self {
        let readiness = duel.fighters.map(|fighter| Readiness { mana: fighter.mana, ..Readiness::default() });
        Self { turn: 0, distance: duel.rules.distance, readiness, clock: 0 }
    }

    #[inline]
    pub fn play(&mut self, duel: Duel) -> BySide<Move> {
        let pulses = self.tick(duel.rules.tick);
        let a = self.readiness.a.choose(duel.fighters.a, self.turn, self.distance, pulses);
        let b = self.readiness.b.choose(duel.fighters.b, self.turn, self.distance, pulses);
        self.distance = (self.distance - a.advance - b.advance).clamp(0, duel.rules.distance);
        self.turn += 1;
        BySide { a, b }
    }

    /// Gives the number of pulses that fall in this turn.
    #[inline]
    fn tick(&mut self, length: i64) -> i64 {
        // A tick such as 1/3 s is a millionth short of its true length, which must not delay the full second.
        let forgiven = length / 1000;
        self.clock += length;
        let pulses = (self.clock + forgiven) / MILLION;
        self.clock -= pulses * MILLION;
        pulses
    }
}

impl Readiness {
    #[inline]
    fn choose(&mut self, fighter: &Fighter, turn: usize, distance: i64, pulses: i64) -> Move {
        let mut chosen = Move { heal: fighter.heal * pulses, ..Move::default() };
        for (index, (action, ready_on)) in fighter.actions.iter().zip(&mut self.ready_on).enumerate() {
            let is_in_range = distance <= action.range.unwrap_or(fighter.range);
            if is_in_range && usize::from(*ready_on) <= turn && action.mana_cost <= self.mana {
                *ready_on = (turn + action.cooldown) as u16;
                self.mana -= action.mana_cost;
                chosen.action = Some(index);
                chosen.heal += action.heal;
                break;
            }
        }
        if chosen.action.is_none() && distance > fighter.range {
            chosen.advance = fighter.stride;
        } else if chosen.action.is_none() && fighter.kites {
            chosen.advance = -fighter.stride;
        }
        self.mana = (self.mana + fighter.mana_regen * pulses).min(fighter.mana);
        chosen
    }
}
