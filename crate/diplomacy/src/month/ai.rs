//! What the AIs do with their attitudes.

use super::action::Initiator;
use crate::pair::Pair;
use crate::scenario::{Behaviour, CheckedAction};
use crate::state::{BySide, World};

#[derive(Clone, Copy)]
enum Occasion {
    OwnTurn,
    PlayOfOthers,
}

impl World<'_> {
    /// Each month an AI attends to one other country, so a month costs no more as ties multiply.
    pub(super) fn take_turns(&mut self) {
        let count = self.countries.len();
        for actor in 0..count {
            let target = (actor + 1 + self.random.below(count - 1)) % count;
            self.behave(Pair::new(actor, target), Occasion::OwnTurn);
        }
    }

    /// The AIs take sides in the month after a demand.
    pub(super) fn take_sides(&mut self) {
        for index in 0..self.plays.len() {
            let play = &self.plays[index];
            if play.opened + 1 == self.month {
                self.take_sides_between(play.leaders);
            }
        }
    }

    /// The country under attack is thought of first.
    fn take_sides_between(&mut self, leaders: BySide<usize>) {
        let bystanders = (0..self.countries.len()).filter(|&it| it != leaders.attacker && it != leaders.defender);
        for actor in bystanders {
            let has_joined = self.behave(Pair::new(actor, leaders.defender), Occasion::PlayOfOthers);
            if !has_joined {
                self.behave(Pair::new(actor, leaders.attacker), Occasion::PlayOfOthers);
            }
        }
    }

    /// Takes the first behaviour of its attitude that comes up and is possible. Returns whether there was one.
    fn behave(&mut self, pair: Pair, occasion: Occasion) -> bool {
        if self.campaign.player == Some(pair.from) {
            return false;
        }
        let attitude = self.attitude(pair);
        let initiator = Initiator::Ai(attitude);
        let repertoire = self.rules().repertoire(attitude);
        let indices = match occasion {
            Occasion::OwnTurn => &repertoire.in_turn,
            Occasion::PlayOfOthers => &repertoire.about_play,
        };
        for &index in indices {
            let behaviour = &self.rules().behaviours[index];
            if !self.comes_up(behaviour, pair) {
                continue;
            }
            let action = CheckedAction::new(behaviour.verb, pair, behaviour.what);
            if !self.is_too_infamous(&action) && self.obstacle(&action, initiator).is_none() {
                self.act(action, initiator);
                return true;
            }
        }
        false
    }

    fn comes_up(&mut self, behaviour: &Behaviour, pair: Pair) -> bool {
        let aggression = if behaviour.verb.opens_play() { self.strategy(pair.from).aggression } else { 1.0 };
        self.roll() < behaviour.chance * aggression && self.holds(&behaviour.condition, pair)
    }

    /// Whether it is a demand that would take the actor's infamy above what its strategy allows.
    fn is_too_infamous(&self, action: &CheckedAction) -> bool {
        let Some(limit) = self.strategy(action.actor).infamy_limit else { return false };
        action.verb.opens_play() && self.countries[action.actor].infamy + self.infamy_of_demand(action) > limit
    }
}
