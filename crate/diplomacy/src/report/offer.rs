//! What the reader could do next, and what might come of it.

use duelab_input::{Problem, output};
use serde::{Serialize, Serializer};

use crate::month::Initiator;
use crate::pair::Pair;
use crate::scenario::{Action, CheckedAction, NameKind};
use crate::state::{BySide, Prospect, World};
use crate::vocabulary::{Event, Verb};

output! {
    /// An action for next month. The chances of each prospect suppose that those before it change nothing.
    pub struct Offer {
        pub action: Action,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub obstacle: Option<Problem>,
        pub prospects: Vec<Prospect>,
        /// With the target.
        #[cfg_attr(feature = "types", ts(as = "[f64; 2]"))]
        pub relations: RelationsChange,
        /// If it opens a play: the power of the two leaders.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub powers: Option<BySide<f64>>,
    }
}

/// It is written as `[before, after]`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RelationsChange {
    pub before: f64,
    pub after: f64,
}

impl Serialize for RelationsChange {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.before, self.after].serialize(serializer)
    }
}

impl World<'_> {
    /// What `actor` could do to `target`, or at home.
    pub fn offers(&self, actor: usize, target: usize) -> Vec<Offer> {
        let mut next_month = self.clone();
        next_month.month += 1;
        let mut offers = Vec::new();
        for &verb in Verb::ALL {
            for what in self.choices_of_what(verb) {
                offers.push(next_month.offer(CheckedAction::new(verb, Pair::new(actor, target), what)));
            }
        }
        offers
    }

    fn choices_of_what(&self, verb: Verb) -> Vec<Option<usize>> {
        match NameKind::of_what(verb) {
            Some(NameKind::Catalyst) => self.rules().catalysts_on(Event::Incident).iter().copied().map(Some).collect(),
            Some(kind) => (0..self.scenario.names.of(kind).len()).map(Some).collect(),
            None => vec![None],
        }
    }

    /// Tries the action in a copy of the world.
    fn offer(&self, action: CheckedAction) -> Offer {
        let pair = action.pair();
        let obstacle = self.obstacle(&action, Initiator::Player);
        let mut trial = self.clone();
        if obstacle.is_none() {
            trial.preview = Some(Vec::new());
            trial.act(action, Initiator::Player);
        }
        let powers = BySide { attacker: self.countries[pair.from].power, defender: self.countries[pair.to].power };
        Offer {
            action: self.named(&action),
            obstacle: obstacle.map(Problem::new),
            relations: RelationsChange { before: self.ties[pair].relations, after: trial.ties[pair].relations },
            prospects: trial.preview.unwrap_or_default(),
            powers: action.verb.opens_play().then_some(powers),
        }
    }
}
