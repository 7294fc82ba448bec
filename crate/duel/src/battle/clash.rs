//! A battle in progress, turn by turn. This and the goes that it plays are the one definition of a battle: sampling,
//! exact odds and replays all run it, each with a fate of its own.

use duelab_input::Problem;

use super::arsenal::Arsenal;
use super::fate::Fate;
use super::initiative::Initiative;
use super::lineup::Battlefield;
use super::ranks::Ranks;
use super::state::{Delayed, Kit, State};
use crate::combat::Readiness;
use crate::side::{BySide, Side};
use crate::{DuelCode, FightOutcome};

// In about nanoseconds.
const WORK_PER_UNIT: f64 = 15.0;
/// No battle may take more.
const MOST_WORK: f64 = 4e9;

pub(super) type Played<T = ()> = Result<T, Box<Problem>>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pause {
    /// The fate asked for it.
    WithinTurn,
    AfterTurn,
}

/// What the commonest go needs to know of its unit, close at hand.
#[derive(Clone, Copy)]
pub(super) struct Profile {
    pub side: Side,
    pub kind: usize,
    pub only_strikes: bool,
    pub ends_up_only_striking: bool,
    /// The position of its plain attack among its actions.
    pub attack: usize,
    pub strikes: u32,
    pub range: i64,
    /// The most health that it can have.
    pub cap: i64,
}

pub(super) struct Clash<'a> {
    pub field: &'a Battlefield<'a>,
    pub profiles: Vec<Profile>,
    pub has_order: bool,
    pub has_effects: bool,
    pub arsenal: Arsenal<'a>,
    pub state: State,
    pub ranks: BySide<Ranks>,
    /// Before initiative is rolled.
    opening: State,
    initiative: Option<Initiative>,
    /// Since the start of the present battle, in about nanoseconds.
    work: f64,
}

impl<'a> Clash<'a> {
    pub fn new(field: &'a Battlefield<'a>) -> Played<Self> {
        let only_strikes: Vec<bool> = field.kinds.iter().map(|kind| field.only_strikes(kind)).collect();
        let ends_up_only_striking: Vec<bool> = field.kinds.iter().map(|kind| field.ends_up_only_striking(kind)).collect();
        let units = 0..field.units.len();
        let profile = |unit: usize| {
            let fighter = field.fighter(unit);
            let kind = field.units[unit].kind;
            Profile {
                side: field.units[unit].side,
                kind,
                only_strikes: only_strikes[kind],
                ends_up_only_striking: ends_up_only_striking[kind],
                attack: fighter.actions.len() - 1,
                strikes: fighter.plain_attack().strikes,
                range: fighter.range,
                cap: if field.rules.overheal { i64::MAX } else { fighter.hp },
            }
        };
        let mut opening = State {
            order: units.clone().collect(),
            hp: units.clone().map(|unit| field.fighter(unit).hp).collect(),
            ..State::default()
        };
        if only_strikes.contains(&false) {
            let kit = |unit: usize| Kit {
                readiness: Readiness::new(field.fighter(unit)),
                form: field.units[unit].kind,
                ..Kit::default()
            };
            opening.kits = units.clone().map(kit).collect();
        }
        if field.has_places() {
            opening.advances = vec![0; units.len()];
            opening.steps = vec![0; if field.has_order() { 0 } else { units.len() }];
        }
        Ok(Self {
            field,
            profiles: units.map(profile).collect(),
            has_order: field.has_order(),
            has_effects: field.has_effects(),
            arsenal: Arsenal::new(field),
            state: State::default(),
            ranks: BySide::default(),
            opening,
            initiative: Initiative::new(field)?,
            work: 0.0,
        })
    }

    /// Starts a battle afresh.
    #[inline]
    pub fn start<F: Fate + ?Sized>(&mut self, fate: &mut F) {
        self.state.copy(&self.opening);
        if let Some(initiative) = &mut self.initiative {
            initiative.roll(self.field, &mut self.state.order, fate);
        }
        self.muster();
    }

    /// Goes back to a state of this battle.
    pub fn restore(&mut self, state: &State) {
        self.state.copy(state);
        self.muster();
    }

    /// Works the ranks out from the state.
    #[inline]
    fn muster(&mut self) {
        let State { hp, opening_hp, advances, .. } = &self.state;
        let is_within_turn = !opening_hp.is_empty();
        for side in Side::BOTH {
            let units = self.field.sides[side].clone();
            let seen = if is_within_turn && self.field.overkill { opening_hp } else { hp };
            self.ranks[side].muster(units.clone(), |unit| seen[unit] > 0, advances);
            if is_within_turn && self.ranks[side].standing.is_empty() {
                let last = self.state.last_to_fall[side];
                self.ranks[side].muster(units, |unit| unit == last, advances);
            }
        }
    }

    /// What has been done since the last call, in about nanoseconds.
    pub fn take_work(&mut self) -> f64 {
        std::mem::take(&mut self.work) + std::mem::take(&mut self.arsenal.work)
    }

    #[inline]
    pub fn pay(&mut self, work: f64) -> Played {
        self.work += work;
        if self.work > MOST_WORK { Err(Box::new(Problem::new(DuelCode::BattleTooLong))) } else { Ok(()) }
    }

    /// How it has ended after a turn, unless both sides still stand.
    #[inline]
    pub fn outcome(&self) -> Option<FightOutcome> {
        match BySide::from_fn(|side| self.ranks[side].standing.is_empty()) {
            BySide { a: true, b: true } => Some(FightOutcome::DoubleKo),
            BySide { b: true, .. } => Some(FightOutcome::AWins),
            BySide { a: true, .. } => Some(FightOutcome::BWins),
            _ => None,
        }
    }

    /// Plays to the end of the turn, or until the fate wants a pause.
    #[inline]
    pub fn play<F: Fate + ?Sized>(&mut self, fate: &mut F) -> Played<Pause> {
        let count = self.profiles.len();
        if self.state.goes_played == 0 {
            self.pay(WORK_PER_UNIT * count as f64)?;
            self.open_turn(fate);
        }
        for position in self.state.goes_played..count {
            self.go(self.state.order[position], fate)?;
            if self.outcome().is_some() {
                break;
            }
            if fate.wants_pause() && position + 1 < count {
                self.state.goes_played = position + 1;
                return Ok(Pause::WithinTurn);
            }
        }
        self.state.goes_played = 0;
        self.state.at_the_front = BySide::default();
        if !self.has_order {
            self.settle_turn();
        }
        Ok(Pause::AfterTurn)
    }

    #[inline]
    fn open_turn<F: Fate + ?Sized>(&mut self, fate: &mut F) {
        if !self.state.kits.is_empty() {
            self.state.pulses = self.state.clock.tick(self.field.rules.tick);
        }
        if self.has_order {
            return;
        }
        self.state.opening_hp.clone_from(&self.state.hp);
        for unit in 0..self.state.kits.len() {
            if self.state.hp[unit] > 0 {
                self.endure(unit, fate);
            }
        }
    }

    /// Brings about what all have done at once. A heal counts against the blows of the same turn.
    fn settle_turn(&mut self) {
        for delayed in &self.state.delayed {
            if let Delayed::Heal { unit, amount } = *delayed {
                self.state.hp[unit] += amount;
            }
        }
        for (hp, profile) in self.state.hp.iter_mut().zip(&self.profiles) {
            *hp = (*hp).min(profile.cap).max(0);
        }
        if self.has_effects {
            self.settle_effects();
        }
        self.state.delayed.clear();
        self.state.opening_hp.clear();
        self.state.last_to_fall = BySide::default();
        self.muster();
        if !self.state.steps.is_empty() && self.outcome().is_none() {
            self.march();
        }
    }

    /// Effects land after the others have aged, so that they start with the next turn.
    fn settle_effects(&mut self) {
        for kit in &mut self.state.kits {
            kit.condition.age();
        }
        for delayed in &self.state.delayed {
            if let Delayed::Effect { unit, borne } = *delayed {
                self.state.kits[unit].condition.bear(borne);
            }
        }
        for unit in 0..self.profiles.len() {
            self.reform(unit);
        }
    }
}
