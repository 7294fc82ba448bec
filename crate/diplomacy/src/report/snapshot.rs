//! The world as it stands at the end of a month.

use std::rc::Rc;

use duelab_input::output;

use crate::pair::Pair;
use crate::scenario::{Action, NameKind};
use crate::state::{BySide, Lobby, Play, World};
use crate::vocabulary::{Attitude, Stance};

output! {
    pub struct Snapshot { pub countries: Vec<CountrySnapshot>, pub plays: Vec<OpenPlay>, pub lobbies: Vec<Rc<Lobby>> }
}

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
    pub struct OpenPlay { pub action: Action, pub leaders: BySide<usize>, pub backers: BySide<Vec<usize>> }
}

impl From<&Play> for OpenPlay {
    fn from(play: &Play) -> Self {
        Self { action: play.demand.clone(), leaders: play.leaders, backers: play.backers.clone() }
    }
}

impl World<'_> {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            countries: (0..self.countries.len()).map(|country| self.country_snapshot(country)).collect(),
            plays: self.plays.iter().map(OpenPlay::from).collect(),
            lobbies: self.active_lobbies(),
        }
    }

    fn country_snapshot(&self, index: usize) -> CountrySnapshot {
        let country = &self.countries[index];
        let names = &self.scenario.names;
        let pairs = (0..self.countries.len()).map(|other| Pair::new(index, other));
        CountrySnapshot {
            power: country.power,
            infamy: country.infamy,
            ideology: names.name(NameKind::Ideology, country.ideology),
            strategy: names.name(NameKind::Strategy, country.strategy),
            overlord: country.overlord,
            rivals: country.rivals.clone(),
            partners: pairs.clone().filter(|&pair| !self.ties[pair].pacts.is_empty()).map(|pair| pair.to).collect(),
            attitudes: pairs.clone().map(|pair| self.attitude(pair)).collect(),
            relations: pairs.map(|pair| self.ties[pair].relations).collect(),
        }
    }

    fn active_lobbies(&self) -> Vec<Rc<Lobby>> {
        let mut lobbies = Vec::new();
        for pair in self.pairs() {
            for &stance in Stance::ALL {
                lobbies.extend(self.lobby(pair, stance).map(|lobby| Rc::clone(&lobby.record)));
            }
        }
        lobbies
    }
}
