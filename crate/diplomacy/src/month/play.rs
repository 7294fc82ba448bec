//! Diplomatic plays: a demand, the countries that take sides, and how it ends.

use crate::pair::Pair;
use crate::scenario::{CheckedAction, DEFAULT_AUTONOMY, MIN_POWER};
use crate::state::{BySide, Entry, Play, Settlement, Side, Trigger, World};
use crate::vocabulary::{Event, Verb};

impl World<'_> {
    pub(super) fn infamy_of_demand(&self, demand: &CheckedAction) -> f64 {
        let constants = self.constants();
        match demand.verb {
            // Asking for one's own land back is no worse than a humiliation.
            Verb::DemandLand if self.ties[demand.pair()].has_lost_land => constants.humiliation_infamy,
            Verb::DemandLand => constants.land_infamy,
            Verb::Subjugate => constants.subject_infamy,
            Verb::Humiliate => constants.humiliation_infamy,
            _ => 0.0,
        }
    }

    /// Both countries must be free, and a subject has no subjects.
    pub(super) fn may_subjugate(&self, pair: Pair) -> bool {
        self.countries[pair.from].overlord.is_none()
            && self.countries[pair.to].overlord.is_none()
            && self.countries.iter().all(|country| country.overlord != Some(pair.to))
    }

    pub(super) fn open_play(&mut self, demand: &CheckedAction) {
        self.plays.push(Play {
            demand: self.trigger.action.clone(),
            leaders: BySide { attacker: demand.actor, defender: demand.target },
            backers: BySide::default(),
            opened: self.month,
        });
        self.offend(demand.pair(), Event::OppositeSides);
        self.gain_infamy(demand.actor, self.infamy_of_demand(demand));
    }

    /// The actor backs or opposes the target, in the play that the target leads.
    pub(super) fn join_play(&mut self, action: &CheckedAction) {
        let found = self.plays.iter_mut().find_map(|play| Some((play.side_led_by(action.target)?, play)));
        let Some((side_of_target, play)) = found else { return };
        let side = if action.verb == Verb::Back { side_of_target } else { side_of_target.opposite() };
        play.backers[side].push(action.actor);
        let to_friend = Pair::new(action.actor, play.leaders[side]);
        let to_foe = Pair::new(action.actor, play.leaders[side.opposite()]);
        self.ties[to_friend.reversed()].last_backed = Some(self.month);
        self.raise(Event::SameSide, to_friend);
        self.shift_relations(to_friend, self.constants().step);
        self.offend(to_foe, Event::OppositeSides);
    }

    pub(super) fn settle_due_plays(&mut self) {
        let play_months = self.constants().play_months;
        let is_due = |play: &mut Play| f64::from(self.month - play.opened) >= play_months;
        let due: Vec<Play> = self.plays.extract_if(.., is_due).collect();
        for play in due {
            self.settle(play);
        }
    }

    fn settle(&mut self, play: Play) {
        let pair = Pair::new(play.leaders.attacker, play.leaders.defender);
        let verb = play.demand.action;
        let settlement = self.decide(&play);
        let is_won = settlement.is_won;
        let cost = if settlement.is_war { self.constants().war_cost } else { 0.0 };
        for side in pair.both_ways() {
            self.ties[side].last_settlement = Some(self.month);
            self.countries[side.from].lose_power(cost);
        }
        self.log.push(Entry::Settlement(settlement));
        self.trigger = Trigger { action: play.demand, is_by_person: false };
        if is_won {
            self.enforce_demand(verb, pair);
        }
        self.raise(Event::PlaySettled, pair);
    }

    /// A side that is far weaker gives way. Otherwise it is war, won in proportion to the square of each side's power.
    fn decide(&mut self, play: &Play) -> Settlement {
        let attacker = self.strength(play, Side::Attacker);
        let defender = self.strength(play, Side::Defender);
        let is_war = attacker.max(defender) < self.constants().back_down * attacker.min(defender);
        let is_won = if is_war {
            let chance = 100.0 * attacker * attacker / (attacker * attacker + defender * defender);
            self.roll() < chance
        } else {
            attacker > defender
        };
        let strengths = BySide { attacker, defender };
        Settlement { month: self.month, action: play.demand.clone(), strengths, is_war, is_won }
    }

    fn strength(&self, play: &Play, side: Side) -> f64 {
        let backing: f64 = play.backers[side].iter().map(|&backer| self.countries[backer].power).sum();
        backing + self.countries[play.leaders[side]].power
    }

    /// `pair` goes from the winner to the loser.
    fn enforce_demand(&mut self, verb: Verb, pair: Pair) {
        match verb {
            Verb::DemandLand => self.take_land(pair),
            Verb::Subjugate if self.may_subjugate(pair) => self.change_status(pair, Some(pair.from)),
            Verb::DemandIndependence => self.change_status(pair.reversed(), None),
            // A subjugation that has become impossible since its demand ends as a humiliation.
            _ => {
                let cost = self.constants().war_cost;
                self.countries[pair.to].lose_power(cost);
            }
        }
    }

    /// `pair` goes from the overlord, new or former, to its subject.
    fn change_status(&mut self, pair: Pair, overlord: Option<usize>) {
        let subject = &mut self.countries[pair.to];
        subject.overlord = overlord;
        subject.autonomy = DEFAULT_AUTONOMY;
        self.raise(Event::StatusChanged, pair);
    }

    fn take_land(&mut self, pair: Pair) {
        let share = self.constants().land_share;
        let loser = &mut self.countries[pair.to];
        let land = (loser.potential * share / 100.0).min(loser.potential - MIN_POWER);
        loser.potential -= land;
        loser.power = (loser.power - land).max(MIN_POWER);
        self.countries[pair.from].potential += land;
        // Land that is only won back leaves no new grudge.
        if self.ties[pair].has_lost_land {
            self.ties[pair].has_lost_land = false;
        } else {
            self.ties[pair.reversed()].has_lost_land = true;
        }
        self.raise(Event::LandTaken, pair);
        if !self.ties[pair].journal.is_empty() {
            self.ties[pair].journal.clear();
            self.raise(Event::JournalCompleted, pair);
        }
    }
}
