//! One turn of a fight without formulas or effects, as plainly as it can be said.

use duelab_search::Random;

use super::Duel;
use super::timeline::{Move, Timeline};
use crate::side::{BySide, Side};
use crate::{FightOutcome, Ties};

/// Where the chance of a fight comes from. A saved seed replays only while [`Duel::step`] asks in the same order.
pub(crate) trait Rolls {
    /// Whether something with this chance happens.
    fn happens(&mut self, chance: f64) -> bool;

    /// From 1 to `sides`.
    fn die(&mut self, sides: u32) -> u32;

    /// The position of one of some chances that add up to 1. It asks nothing where there is no choice.
    fn draw(&mut self, chances: &[f64]) -> usize {
        let mut left = 1.0_f64;
        let last = chances.len().saturating_sub(1);
        let is_drawn = |chance: &f64| {
            let share = (chance / left).clamp(0.0, 1.0);
            left -= chance;
            self.happens(share)
        };
        chances[..last].iter().position(is_drawn).unwrap_or(last)
    }
}

impl Rolls for Random {
    fn happens(&mut self, chance: f64) -> bool {
        self.chance(chance)
    }

    fn die(&mut self, sides: u32) -> u32 {
        1 + self.below(sides as usize) as u32
    }
}

/// All that the rest of a fight depends on.
#[derive(Clone, Debug)]
pub(crate) struct State {
    pub timeline: Timeline,
    /// In units.
    pub hp: BySide<i64>,
}

/// What one fighter did on one turn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deed {
    pub chosen: Move,
    /// In units.
    pub damage: i64,
    /// How many blows landed, and how many of those were critical.
    pub hits: u32,
    pub crits: u32,
}

impl Duel<'_> {
    pub fn start(self) -> State {
        State { timeline: Timeline::new(self), hp: self.fighters.map(|fighter| fighter.hp) }
    }

    /// How the fight has ended, if it has.
    pub fn outcome(self, state: &State) -> Option<FightOutcome> {
        match state.hp {
            BySide { a: 0, b: 0 } => Some(FightOutcome::DoubleKo),
            BySide { b: 0, .. } => Some(FightOutcome::AWins),
            BySide { a: 0, .. } => Some(FightOutcome::BWins),
            _ if state.timeline.turn == self.rules.turns => Some(FightOutcome::Timeout),
            _ => None,
        }
    }

    /// Plays one turn of a fight that has no outcome yet. Both fighters act at once.
    pub fn step(self, state: &mut State, rolls: &mut impl Rolls) -> BySide<Deed> {
        let moves = state.timeline.play(self);
        let mut deeds = BySide::from_fn(|side| self.carry_out(side, moves[side], rolls));
        state.hp.b = self.hp_after(Side::B, state, &deeds);
        if self.rules.ties == Ties::First && state.hp.b == 0 {
            // The second fighter falls before its action does anything to the first.
            deeds.b = Deed { chosen: Move { action: None, ..moves.b }, ..Deed::default() };
        }
        state.hp.a = self.hp_after(Side::A, state, &deeds);
        deeds
    }

    fn carry_out(self, side: Side, chosen: Move, rolls: &mut impl Rolls) -> Deed {
        let mut deed = Deed { chosen, ..Deed::default() };
        let Some(index) = chosen.action else { return deed };
        let action = &self.fighters[side].actions[index];
        let blow = self.blow(side, index);
        for _ in 0..action.strikes {
            if rolls.happens(blow.accuracy) {
                let roll = match action.dice {
                    Some(dice) => (0..dice.count).map(|_| rolls.die(dice.sides) - 1).sum(),
                    None => rolls.draw(&action.totals.chances) as u32,
                };
                let is_crit = rolls.happens(blow.crit_chance);
                deed.damage += blow.damage(roll, is_crit);
                deed.hits += 1;
                deed.crits += u32::from(is_crit);
            }
        }
        deed
    }

    fn hp_after(self, side: Side, before: &State, deeds: &BySide<Deed>) -> i64 {
        let hp = before.hp[side] + deeds[side].chosen.heal - deeds[side.other()].damage;
        hp.clamp(0, self.hp_cap(side))
    }
}
