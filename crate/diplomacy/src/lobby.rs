//! Interest groups that band together for or against another country.

use std::rc::Rc;

use duelab_input::output;

use crate::catalyst::Size;
use crate::chronicle::Entry;
use crate::desire::Weight;
use crate::scenario::{Action, Group};
use crate::vocabulary::Stance;
use crate::world::World;

output! {
    /// Why a group joins: its terms add up to the will that is needed, or more.
    pub struct Will { pub group: String, pub clout: f64, pub terms: Vec<Weight> }
}

output! {
    /// A lobby that some groups would join.
    pub struct Opening { pub stance: Stance, pub chance: f64, pub wills: Vec<Will> }
}

output! {
    pub struct LobbyCause {
        pub catalyst: String,
        pub action: Action,
        /// In percent.
        pub chance: f64,
        pub roll: f64,
        pub wills: Vec<Will>,
    }
}

output! {
    pub struct Lobby {
        pub month: u32,
        pub country: String,
        pub target: String,
        pub stance: Stance,
        pub members: Vec<String>,
        pub cause: LobbyCause,
    }
}

/// A lobby, and the clout of its members.
pub type Pressure = (Rc<Lobby>, f64);

impl<'a> World<'a> {
    pub(crate) fn groups(&self, country: usize) -> &'a [Group] {
        self.stage.scenario.countries[country].groups.as_deref().unwrap_or_default()
    }

    /// The lobby that is at work, if there is one.
    pub(crate) fn lobby(&self, from: usize, to: usize, stance: Stance) -> Option<&Pressure> {
        let pressure = self.view(from, to).lobbies[stance as usize].as_ref();
        pressure.filter(|(lobby, _)| f64::from(self.month - lobby.month) < self.constants().lobby_months)
    }

    pub(crate) fn lobby_clout(&self, from: usize, to: usize, stance: Stance) -> f64 {
        self.lobby(from, to, stance).map_or(0.0, |(_, clout)| *clout)
    }

    fn wills(&self, catalyst: usize, from: usize, to: usize, stance: Stance) -> Vec<Will> {
        let it = self.constants();
        let rule = &self.rules().catalysts[catalyst];
        let (sign, opposite) = if stance == Stance::Pro { (1.0, Stance::Anti) } else { (-1.0, Stance::Pro) };
        let is_taken =
            |name: &String| self.lobby(from, to, opposite).is_some_and(|(lobby, _)| lobby.members.contains(name));
        let will = |(group, &ideology): (&Group, &usize)| {
            let liking = it.divergence - self.stage.gap(ideology, self.nations[to].ideology);
            let terms = [
                ("ideology", sign * liking * it.lobby_ideology * rule.conviction.unwrap_or(1.0)),
                ("relations", sign * self.view(from, to).relations * it.lobby_relations),
                (
                    "stake",
                    if rule.appeals.iter().flatten().any(|name| *name == group.name) { it.lobby_stake } else { 0.0 },
                ),
            ];
            let is_willing = terms.iter().map(|(_, weight)| weight).sum::<f64>() >= it.lobby_will;
            (is_willing && group.clout >= it.marginal_clout && !is_taken(&group.name)).then(|| Will {
                group: group.name.clone(),
                clout: group.clout,
                terms: terms
                    .iter()
                    .filter(|term| term.1 != 0.0)
                    .map(|&(name, weight)| Weight { name: name.into(), weight })
                    .collect(),
            })
        };
        self.groups(from).iter().zip(&self.nations[from].groups).filter_map(will).collect()
    }

    /// One roll serves both stances, so their chances add up to 100 at most.
    pub(crate) fn openings(&self, catalyst: usize, from: usize, to: usize, size: Size) -> Vec<Opening> {
        let rule = &self.rules().catalysts[catalyst];
        let mut openings = Vec::new();
        for (stance, chance) in [(Stance::Pro, rule.pro), (Stance::Anti, rule.anti)] {
            let chance = chance.unwrap_or(0.0) * size.map_or(1.0, |(_, times)| times);
            if chance > 0.0 && self.lobby(from, to, stance).is_none() {
                let wills = self.wills(catalyst, from, to, stance);
                openings.extend((!wills.is_empty()).then_some(Opening { stance, chance, wills }));
            }
        }
        let excess = (openings.iter().map(|opening| opening.chance).sum::<f64>() / 100.0).max(1.0);
        for opening in &mut openings {
            opening.chance /= excess;
        }
        openings
    }

    pub(crate) fn found_lobby(&mut self, catalyst: usize, from: usize, to: usize, openings: Vec<Opening>) {
        let mut roll = self.roll();
        for Opening { stance, chance, wills } in openings {
            if roll >= chance {
                roll -= chance;
                continue;
            }
            let members = wills.iter().map(|will| will.group.clone()).collect();
            let clout = wills.iter().map(|will| will.clout).sum();
            let catalyst = self.rules().catalysts[catalyst].name.clone();
            let cause = LobbyCause { catalyst, action: self.spark.0.clone(), chance, roll, wills };
            let lobby = Rc::new(Lobby {
                month: self.month,
                country: self.name(from),
                target: self.name(to),
                stance,
                members,
                cause,
            });
            self.view_mut(from, to).lobbies[stance as usize] = Some((lobby.clone(), clout));
            return self.log.push(Entry::Lobby(lobby));
        }
    }
}
