//! From an event to a change of heart, with the record of why.

use std::rc::Rc;

use duelab_input::output;

use crate::chronicle::Entry;
use crate::desire::Draw;
use crate::lobby::Opening;
use crate::scenario::Action;
use crate::vocabulary::{Attitude, Desire, Direction, Event, FeltBy, Model};
use crate::world::World;

/// How long after an event a change still seems to follow from it.
const RECENT_MONTHS: u32 = 12;

/// What makes one event count more than another, by name.
pub type Size = Option<(&'static str, f64)>;

output! {
    pub struct Factor { pub name: String, pub times: f64 }
}

output! {
    pub struct Cause {
        pub catalyst: String,
        pub direction: Direction,
        /// What set it off.
        pub action: Action,
        /// Its chance of reopening the desire, in percent, after the factors.
        pub chance: f64,
        pub factors: Vec<Factor>,
        /// From 0 to 100. Below the chance, the desire is drawn again.
        pub roll: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub draw: Option<Draw>,
    }
}

output! {
    /// A country thinks again about another. It may keep its desire.
    pub struct Reaction {
        pub month: u32,
        pub from: String,
        pub to: String,
        pub before: Desire,
        pub after: Desire,
        /// Its attitude just after.
        pub attitude: Attitude,
        /// The old model has none.
        #[cfg_attr(feature = "types", ts(optional = false))]
        pub cause: Option<Cause>,
        #[serde(skip)]
        pub is_after_event: bool,
    }
}

output! {
    /// What a catalyst may do, before any die is cast.
    pub struct Prospect {
        pub catalyst: String,
        pub from: String,
        pub to: String,
        /// Each other desire that it may lead to, and the chance of that in percent.
        pub turns: Vec<(Desire, f64)>,
        pub lobbies: Vec<Opening>,
    }
}

impl World<'_> {
    pub(crate) fn raise(&mut self, event: Event, actor: usize, other: usize) {
        self.raise_sized(event, actor, other, [None; 2]);
    }

    /// The sizes are those of the event for the actor and for the other.
    pub(crate) fn raise_sized(&mut self, event: Event, actor: usize, other: usize, sizes: [Size; 2]) {
        for &catalyst in &self.stage.answers[event as usize] {
            self.fire(catalyst, actor, other, sizes);
        }
    }

    pub(crate) fn fire(&mut self, catalyst: usize, actor: usize, other: usize, sizes: [Size; 2]) {
        let rule = &self.rules().catalysts[catalyst];
        for (from, to, size, deaf) in [(actor, other, sizes[0], FeltBy::Other), (other, actor, sizes[1], FeltBy::Actor)]
        {
            if rule.felt_by == Some(deaf) || !self.stage.catalysts[catalyst].holds(self, from, to) {
                continue;
            }
            let month = self.month;
            let view = self.view_mut(from, to);
            view.stirred = Some(month);
            view.cooling
                .retain(|&(known, felt)| known != catalyst || f64::from(month - felt) < rule.cooldown.unwrap_or(0.0));
            if view.cooling.iter().all(|(known, _)| *known != catalyst) {
                view.cooling.push((catalyst, month));
                view.bar += rule.jump.unwrap_or(0.0);
                if self.model == Model::Catalysts {
                    self.feel(catalyst, from, to, size);
                }
            }
        }
    }

    fn cause(&self, catalyst: usize, from: usize, to: usize, size: Size) -> Cause {
        let rule = &self.rules().catalysts[catalyst];
        let boosts = self.stage.boosts.iter().zip(&self.rules().boosts);
        let boosts = boosts.filter(|((of, when), _)| *of == catalyst && when.holds(self, from, to));
        let named = size.into_iter().chain(boosts.map(|(_, boost)| (boost.name.as_str(), boost.times)));
        let factors: Vec<_> = named.map(|(name, times)| Factor { name: name.into(), times }).collect();
        let chance = factors.iter().fold(rule.chance, |chance, factor| (chance * factor.times).min(1e100)).min(100.0);
        let action = self.spark.0.clone();
        Cause { catalyst: rule.name.clone(), direction: rule.direction, action, chance, factors, roll: 0.0, draw: None }
    }

    fn feel(&mut self, catalyst: usize, from: usize, to: usize, size: Size) {
        let mut cause = self.cause(catalyst, from, to, size);
        let openings = self.openings(catalyst, from, to, size);
        let stay = self.constants().stay;
        if self.foresight.is_some() {
            let current = self.view(from, to).desire;
            let options = self.weigh(from, to, cause.direction, stay).options.into_iter();
            let turns = options.map(|option| (option.desire, option.chance * cause.chance / 100.0));
            let turns = turns.filter(|&(desire, chance)| desire != current && chance > 0.0).collect();
            let prospect = Prospect {
                catalyst: cause.catalyst,
                from: self.name(from),
                to: self.name(to),
                turns,
                lobbies: openings,
            };
            return self.foresight.get_or_insert_default().push(prospect);
        }
        cause.roll = self.roll();
        if cause.roll < cause.chance {
            let (desire, draw) = self.draw(from, to, cause.direction, stay);
            cause.draw = Some(draw);
            self.react(from, to, desire, Some(cause));
        } else if self.spark.1 {
            self.react(from, to, self.view(from, to).desire, Some(cause));
        }
        self.found_lobby(catalyst, from, to, openings);
    }

    /// The only way that a desire changes.
    pub(crate) fn react(&mut self, from: usize, to: usize, after: Desire, cause: Option<Cause>) {
        let before = std::mem::replace(&mut self.view_mut(from, to).desire, after);
        let is_after_event = self.view(from, to).stirred.is_some_and(|month| self.month - month <= RECENT_MONTHS);
        let month = self.month;
        let attitude = self.attitude(from, to);
        let reaction = Rc::new(Reaction {
            month,
            from: self.name(from),
            to: self.name(to),
            before,
            after,
            attitude,
            cause,
            is_after_event,
        });
        if before != after {
            self.view_mut(from, to).origin = Some(reaction.clone());
        }
        self.log.push(Entry::Reaction(reaction));
    }
}
