//! From an event to a change of desire, with the record of why.

use super::desire::drawn_desire;
use crate::pair::Pair;
use crate::state::{Cause, Cooldown, DesireChance, Factor, LobbyChance, Prospect, World};
use crate::vocabulary::{Event, FeltBy, Model};

/// A product of factors is held below this on the way. An infinite one would give NaN with a later factor of 0.
const MAX_PRODUCT: f64 = 1e100;

/// What makes one event count more than another of its kind, such as the importance of a pact.
#[derive(Clone, Copy)]
pub struct Magnitude {
    pub name: &'static str,
    pub times: f64,
}

/// The magnitude of an event for the country that brings it about, and for the other one.
#[derive(Clone, Copy, Default)]
pub struct Magnitudes {
    pub actor: Option<Magnitude>,
    pub other: Option<Magnitude>,
}

/// A catalyst as it reaches one side of a tie.
#[derive(Clone, Copy)]
struct Occurrence {
    catalyst: usize,
    pair: Pair,
    magnitude: Option<Magnitude>,
}

impl World<'_> {
    /// `pair` goes from the country that brings the event about to the other one.
    pub(super) fn raise(&mut self, event: Event, pair: Pair) {
        self.raise_with(event, pair, Magnitudes::default());
    }

    pub(super) fn raise_with(&mut self, event: Event, pair: Pair, magnitudes: Magnitudes) {
        for &catalyst in self.rules().catalysts_on(event) {
            self.set_off(catalyst, pair, magnitudes);
        }
    }

    /// Raises an event between a country and each of the others.
    pub(super) fn broadcast(&mut self, event: Event, actor: usize) {
        for pair in self.pairs_from(actor) {
            self.raise(event, pair);
        }
    }

    pub(super) fn set_off(&mut self, catalyst: usize, pair: Pair, magnitudes: Magnitudes) {
        let felt_by = self.rules().catalysts[catalyst].felt_by;
        if felt_by != FeltBy::Other {
            self.reach(Occurrence { catalyst, pair, magnitude: magnitudes.actor });
        }
        if felt_by != FeltBy::Actor {
            self.reach(Occurrence { catalyst, pair: pair.reversed(), magnitude: magnitudes.other });
        }
    }

    fn reach(&mut self, occurrence: Occurrence) {
        let catalyst = &self.rules().catalysts[occurrence.catalyst];
        let pair = occurrence.pair;
        if !self.holds(&catalyst.condition, pair) {
            return;
        }
        self.ties[pair].last_event = Some(self.month);
        if self.is_cooling_down(occurrence) {
            return;
        }
        self.start_cooldown(occurrence);
        match self.campaign.model {
            Model::ProgressBar => self.ties[pair].bar += catalyst.bar_jump,
            Model::Catalysts if self.preview.is_some() => self.foresee(occurrence),
            Model::Catalysts => self.feel(occurrence),
        }
    }

    fn is_cooling_down(&self, Occurrence { catalyst, pair, .. }: Occurrence) -> bool {
        let cooldown = self.ties[pair].cooldowns.iter().find(|cooldown| cooldown.catalyst == catalyst);
        self.is_within(cooldown.map(|cooldown| cooldown.since), self.rules().catalysts[catalyst].cooldown)
    }

    fn start_cooldown(&mut self, Occurrence { catalyst, pair, .. }: Occurrence) {
        let cooldowns = &mut self.ties[pair].cooldowns;
        cooldowns.retain(|cooldown| cooldown.catalyst != catalyst);
        cooldowns.push(Cooldown { catalyst, since: self.month });
    }

    /// Rolls for the desire, and then for a lobby.
    fn feel(&mut self, occurrence: Occurrence) {
        let pair = occurrence.pair;
        let catalyst = &self.rules().catalysts[occurrence.catalyst];
        let factors = self.factors(occurrence);
        let chance = boosted(catalyst.chance, &factors);
        let lobby_chances = self.lobby_chances_of(occurrence);
        let roll = self.roll();
        let is_reopened = roll < chance;
        // A person who acts is shown why nothing came of it. The same for every AI would fill the log.
        if is_reopened || self.trigger.is_by_person {
            let draw = is_reopened.then(|| self.draw_desire(pair, catalyst.direction, self.constants().stay));
            let desire = draw.as_ref().and_then(drawn_desire).unwrap_or(self.ties[pair].desire);
            let cause = Cause {
                catalyst: catalyst.name.clone(),
                direction: catalyst.direction,
                action: self.trigger.action.clone(),
                chance,
                factors,
                roll,
                draw,
            };
            self.react(pair, desire, Some(cause));
        }
        self.roll_for_lobby(catalyst, pair, lobby_chances);
    }

    /// Lists what [`Self::feel`] might do, and rolls nothing.
    fn foresee(&mut self, occurrence: Occurrence) {
        let pair = occurrence.pair;
        let catalyst = &self.rules().catalysts[occurrence.catalyst];
        let reopening_chance = boosted(catalyst.chance, &self.factors(occurrence));
        let mut turns = Vec::new();
        for candidate in self.candidates(pair, catalyst.direction, self.constants().stay) {
            let chance = candidate.chance * reopening_chance / 100.0;
            if candidate.desire != self.ties[pair].desire && chance > 0.0 {
                turns.push(DesireChance { desire: candidate.desire, chance });
            }
        }
        let prospect = Prospect {
            catalyst: catalyst.name.clone(),
            from: self.country_name(pair.from),
            to: self.country_name(pair.to),
            turns,
            lobbies: self.lobby_chances_of(occurrence),
        };
        self.preview.get_or_insert_default().push(prospect);
    }

    /// The magnitude of the event, then each boost whose condition holds.
    fn factors(&self, occurrence: Occurrence) -> Vec<Factor> {
        let mut factors = Vec::new();
        if let Some(Magnitude { name, times }) = occurrence.magnitude {
            factors.push(Factor { name: name.into(), times });
        }
        for boost in &self.rules().boosts {
            if boost.catalyst == occurrence.catalyst && self.holds(&boost.condition, occurrence.pair) {
                factors.push(Factor { name: boost.name.clone(), times: boost.times });
            }
        }
        factors
    }

    fn lobby_chances_of(&self, occurrence: Occurrence) -> Vec<LobbyChance> {
        let times = occurrence.magnitude.map_or(1.0, |magnitude| magnitude.times);
        self.lobby_chances(&self.rules().catalysts[occurrence.catalyst], occurrence.pair, times)
    }
}

/// A chance in percent, times its factors.
fn boosted(chance: f64, factors: &[Factor]) -> f64 {
    let product = factors.iter().fold(chance, |product, factor| (product * factor.times).min(MAX_PRODUCT));
    product.min(100.0)
}
