//! The world as it stands at the end of a month, and what the reader could do next.

use std::rc::Rc;

use duelab_input::{Problem, output};

use crate::act::{Motive, Order};
use crate::catalyst::Prospect;
use crate::check::List;
use crate::lobby::Lobby;
use crate::scenario::Action;
use crate::vocabulary::{Attitude, Event, Stance, Verb};
use crate::world::World;

output! {
    /// Other countries go by their places in the scenario.
    pub struct CountrySnapshot {
        pub power: f64,
        pub infamy: f64,
        pub ideology: String,
        pub strategy: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub overlord: Option<usize>,
        pub rivals: Vec<usize>,
        pub partners: Vec<usize>,
        /// Toward each country. That toward itself means nothing.
        pub attitudes: Vec<Attitude>,
        pub relations: Vec<f64>,
    }
}

output! {
    pub struct OpenPlay { pub action: Action, pub leaders: [usize; 2], pub backers: [Vec<usize>; 2] }
}

output! {
    pub struct Snapshot { pub countries: Vec<CountrySnapshot>, pub plays: Vec<OpenPlay>, pub lobbies: Vec<Rc<Lobby>> }
}

output! {
    /// An action for next month. The chances of each prospect suppose that those before it change nothing.
    pub struct Offer {
        pub action: Action,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub obstacle: Option<Problem>,
        pub prospects: Vec<Prospect>,
        /// With the target, before and after.
        pub relations: [f64; 2],
        /// If it opens a play: the power of the two leaders.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub powers: Option<[f64; 2]>,
    }
}

impl World<'_> {
    pub fn advance_to(&mut self, month: u32) {
        while self.month < month && self.advance() {}
    }

    pub fn snapshot(&self) -> Snapshot {
        let everyone = || 0..self.nations.len();
        let portrait = |from: usize| {
            let nation = &self.nations[from];
            CountrySnapshot {
                power: nation.power,
                infamy: nation.infamy,
                ideology: self.rules().ideologies[nation.ideology].name.clone(),
                strategy: self.rules().strategies[nation.strategy].name.clone(),
                overlord: nation.overlord,
                rivals: nation.rivals.clone(),
                partners: everyone().filter(|&to| !self.view(from, to).pacts.is_empty()).collect(),
                attitudes: everyone().map(|to| self.attitude(from, to)).collect(),
                relations: everyone().map(|to| self.view(from, to).relations).collect(),
            }
        };
        let plays = self.plays.iter().cloned().map(|it| OpenPlay {
            action: it.action,
            leaders: it.leaders,
            backers: it.backers,
        });
        let lobbies =
            self.pairs().flat_map(|(from, to)| Stance::ALL.iter().filter_map(move |&it| self.lobby(from, to, it)));
        Snapshot {
            countries: everyone().map(portrait).collect(),
            plays: plays.collect(),
            lobbies: lobbies.map(|(lobby, _)| lobby.clone()).collect(),
        }
    }

    /// What `actor` could do to `target`, or at home.
    pub fn offers(&self, actor: usize, target: usize) -> Vec<Offer> {
        let mut next = self.clone();
        next.month += 1;
        let mut offers = Vec::new();
        for &verb in Verb::ALL {
            let whats: Vec<_> = match List::of(verb) {
                Some(List::Catalysts) => {
                    self.stage.answers[Event::Incident as usize].iter().copied().map(Some).collect()
                }
                Some(list) => (0..list.names(&self.stage.scenario).len()).map(Some).collect(),
                None => vec![None],
            };
            offers.extend(whats.into_iter().map(|what| next.offer(Order::new(verb, actor, target, what))));
        }
        offers
    }

    fn offer(&self, order: Order) -> Offer {
        let action = self.written(&order);
        let obstacle = self.obstacle(&order, Motive::Player);
        let mut trial = self.clone();
        if obstacle.is_none() {
            trial.foresight = Some(Vec::new());
            trial.act(order, Motive::Player);
        }
        let relations = [self, &trial].map(|world| world.view(order.actor, order.target).relations);
        let powers = order.verb.opens_play().then(|| [order.actor, order.target].map(|it| self.nations[it].power));
        Offer { action, obstacle, prospects: trial.foresight.unwrap_or_default(), relations, powers }
    }
}
