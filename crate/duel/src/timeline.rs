//! Who does what on each turn. No choice depends on health, so this is the same in every fight of a pair.

use crate::fighter::Fighter;
use crate::limit::MOST_ABILITIES;
use crate::rules::{MILLION, Rules};

/// What one fighter does on one turn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Move {
    /// Among the fighter's actions.
    pub action: Option<usize>,
    pub heal: i64,
    /// Towards the other fighter; negative when it kites.
    pub advance: i64,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Timeline {
    pub turn: usize,
    pub distance: i64,
    pub mana: [i64; 2],
    /// The turn from which each action can be used.
    ready: [[u16; MOST_ABILITIES + 1]; 2],
    /// The time since heal and mana last arrived.
    clock: i64,
}

impl Timeline {
    pub fn new(fighters: [&Fighter; 2], rules: &Rules) -> Self {
        Self { distance: rules.distance, mana: fighters.map(|fighter| fighter.mana), ..Self::default() }
    }

    #[inline]
    pub fn play(&mut self, fighters: [&Fighter; 2], rules: &Rules) -> [Move; 2] {
        // A tick such as 1/3 s is a millionth short of its true length, which must not delay the full second.
        self.clock += rules.tick;
        let pulses = (self.clock + rules.tick / 1000) / MILLION;
        self.clock -= pulses * MILLION;
        let moves = [self.choose(0, fighters[0], pulses), self.choose(1, fighters[1], pulses)];
        self.distance = (self.distance - moves[0].advance - moves[1].advance).max(0).min(rules.distance);
        self.turn += 1;
        moves
    }

    #[inline]
    fn choose(&mut self, side: usize, fighter: &Fighter, pulses: i64) -> Move {
        let mana = &mut self.mana[side];
        let ready = &mut self.ready[side];
        let mut chosen = Move { heal: fighter.heal * pulses, ..Move::default() };
        for (index, (action, ready)) in fighter.actions.iter().zip(ready).enumerate() {
            let in_range = self.distance <= action.range.unwrap_or(fighter.range);
            if in_range && usize::from(*ready) <= self.turn && action.mana_cost <= *mana {
                *ready = (self.turn + action.cooldown) as u16;
                *mana -= action.mana_cost;
                chosen.action = Some(index);
                chosen.heal += action.heal;
                break;
            }
        }
        if chosen.action.is_none() && self.distance > fighter.range {
            chosen.advance = fighter.stride;
        } else if chosen.action.is_none() && fighter.kites {
            chosen.advance = -fighter.stride;
        }
        *mana = (*mana + fighter.mana_regen * pulses).min(fighter.mana);
        chosen
    }
}
