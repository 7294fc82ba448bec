//! Diplomatic plays: a demand, the countries that take sides, and how it ends.

use duelab_input::output;

use crate::act::Order;
use crate::chronicle::Entry;
use crate::scenario::Action;
use crate::vocabulary::{Event, Verb};
use crate::world::World;

/// No country's power falls below this.
const LEAST_POWER: f64 = 0.1;

/// The side of the demand comes first.
#[derive(Clone)]
pub struct Play {
    pub action: Action,
    pub leaders: [usize; 2],
    pub backers: [Vec<usize>; 2],
    pub opened: u32,
}

output! {
    pub struct Settlement {
        pub month: u32,
        /// The demand.
        pub action: Action,
        /// The power of its side, then of the other.
        pub strengths: [f64; 2],
        pub is_war: bool,
        pub is_won: bool,
    }
}

impl World<'_> {
    pub(crate) fn play_of(&self, leader: usize) -> Option<usize> {
        self.plays.iter().position(|play| play.leaders.contains(&leader))
    }

    pub(crate) fn infamy_of(&self, &Order { verb, actor, target, .. }: &Order) -> f64 {
        let it = self.constants();
        match verb {
            Verb::DemandLand if !self.view(actor, target).has_lost_land => it.land_infamy,
            Verb::Subjugate => it.subject_infamy,
            Verb::DemandLand | Verb::Humiliate => it.humiliation_infamy,
            _ => 0.0,
        }
    }

    /// Subjects have no subjects.
    pub(crate) fn may_subjugate(&self, actor: usize, target: usize) -> bool {
        self.nations[actor].overlord.is_none()
            && self.nations[target].overlord.is_none()
            && self.nations.iter().all(|nation| nation.overlord != Some(target))
    }

    pub(crate) fn open_play(&mut self, order: &Order) {
        let action = self.spark.0.clone();
        let leaders = [order.actor, order.target];
        self.plays.push(Play { action, leaders, backers: Default::default(), opened: self.month });
        self.offend(order.actor, order.target, Event::OppositeSides);
        self.gain_infamy(order.actor, self.infamy_of(order));
    }

    pub(crate) fn join_play(&mut self, &Order { verb, actor, target, .. }: &Order) {
        let Some(play) = self.play_of(target).map(|place| &mut self.plays[place]) else { return };
        let side = usize::from((play.leaders[0] == target) == (verb == Verb::Oppose));
        play.backers[side].push(actor);
        let friend = play.leaders[side];
        let foe = play.leaders[1 - side];
        self.view_mut(friend, actor).backed = Some(self.month);
        self.raise(Event::SameSide, actor, friend);
        self.shift_relations(actor, friend, self.constants().step);
        self.offend(actor, foe, Event::OppositeSides);
    }

    /// The AIs take sides in the month after a demand.
    pub(crate) fn move_plays(&mut self) {
        for place in 0..self.plays.len() {
            if self.ai_acts && self.plays[place].opened + 1 == self.month {
                self.take_sides(self.plays[place].leaders);
            }
        }
        let is_due =
            |play: &Play, month: u32| f64::from(month - play.opened) >= self.stage.scenario.rules.constants.play_months;
        let due: Vec<_> = self.plays.extract_if(.., |play| is_due(play, self.month)).collect();
        for play in due {
            self.settle(play);
        }
    }

    /// A side that is far weaker gives way. Otherwise it is war, won by the square of each side's power.
    fn settle(&mut self, Play { action, leaders, backers, .. }: Play) {
        let it = self.constants();
        let [actor, target] = leaders;
        let strengths = [0, 1]
            .map(|side| backers[side].iter().chain([&leaders[side]]).map(|&it| self.nations[it].power).sum::<f64>());
        let [ours, theirs] = strengths;
        let is_war = ours.max(theirs) < it.back_down * ours.min(theirs);
        let is_won =
            if is_war { self.roll() < 100.0 * ours * ours / (ours * ours + theirs * theirs) } else { ours > theirs };
        for (own, other) in [(actor, target), (target, actor)] {
            self.view_mut(own, other).truce = Some(self.month);
            let power = &mut self.nations[own].power;
            *power = (*power * (1.0 - f64::from(is_war) * it.war_cost / 100.0)).max(LEAST_POWER);
        }
        let verb = action.action;
        self.log.push(Entry::Settlement(Settlement {
            month: self.month,
            action: action.clone(),
            strengths,
            is_war,
            is_won,
        }));
        self.spark = (action, false);
        match verb {
            _ if !is_won => {}
            Verb::DemandLand => self.take_land(actor, target),
            Verb::Subjugate if self.may_subjugate(actor, target) => self.set_overlord(target, Some(actor), actor),
            Verb::DemandIndependence => self.set_overlord(actor, None, target),
            _ => {
                self.nations[target].power = (self.nations[target].power * (1.0 - it.war_cost / 100.0)).max(LEAST_POWER)
            }
        }
        self.raise(Event::PlaySettled, actor, target);
    }

    fn set_overlord(&mut self, subject: usize, overlord: Option<usize>, other: usize) {
        (self.nations[subject].overlord, self.nations[subject].autonomy) = (overlord, 50.0);
        self.raise(Event::StatusChanged, other, subject);
    }

    fn take_land(&mut self, actor: usize, target: usize) {
        let loser = &mut self.nations[target];
        let land = (loser.potential * self.stage.scenario.rules.constants.land_share / 100.0)
            .min(loser.potential - LEAST_POWER);
        loser.potential -= land;
        loser.power = (loser.power - land).max(LEAST_POWER);
        self.nations[actor].potential += land;
        // Land that is only won back leaves no new grudge.
        let was_lost = std::mem::take(&mut self.view_mut(actor, target).has_lost_land);
        self.view_mut(target, actor).has_lost_land |= !was_lost;
        self.raise(Event::LandTaken, actor, target);
        if !std::mem::take(&mut self.view_mut(actor, target).journal).is_empty() {
            self.raise(Event::JournalCompleted, actor, target);
        }
    }
}
