//! Interest groups that band together for or against another country.

use std::rc::Rc;

use crate::pair::Pair;
use crate::scenario::{Catalyst, InterestGroup};
use crate::state::{ActiveLobby, Entry, Lobby, LobbyCause, LobbyChance, Weight, Will, World};
use crate::vocabulary::Stance;

impl World<'_> {
    /// The lobbies that a catalyst may found. `times` is the magnitude of its event.
    pub(super) fn lobby_chances(&self, catalyst: &Catalyst, pair: Pair, times: f64) -> Vec<LobbyChance> {
        let mut chances = Vec::new();
        for &stance in Stance::ALL {
            let chance = catalyst.lobby_chance(stance) * times;
            if chance <= 0.0 || self.lobby(pair, stance).is_some() {
                continue;
            }
            let groups = self.groups(pair.from).iter();
            let wills: Vec<Will> = groups.filter_map(|group| self.will(group, catalyst, pair, stance)).collect();
            if !wills.is_empty() {
                chances.push(LobbyChance { stance, chance, wills });
            }
        }
        // One roll serves both stances, so their chances add up to 100 at most.
        let total: f64 = chances.iter().map(|lobby| lobby.chance).sum();
        let excess = (total / 100.0).max(1.0);
        for lobby in &mut chances {
            lobby.chance /= excess;
        }
        chances
    }

    /// Why a group would join a lobby, if it would.
    fn will(&self, group: &InterestGroup, catalyst: &Catalyst, pair: Pair, stance: Stance) -> Option<Will> {
        let constants = self.constants();
        let opposite_lobby = self.lobby(pair, stance.opposite());
        let is_taken = opposite_lobby.is_some_and(|lobby| lobby.record.members.contains(&group.name));
        if is_taken || group.clout < constants.marginal_clout {
            return None;
        }
        let sign = if stance == Stance::Pro { 1.0 } else { -1.0 };
        let gap = self.rules().ideology_gap(group.ideology, self.countries[pair.to].ideology);
        let liking = constants.divergence - gap;
        let ideology = sign * liking * constants.lobby_ideology * catalyst.conviction;
        let relations = sign * self.ties[pair].relations * constants.lobby_relations;
        let stake = if catalyst.appeals.contains(&group.name) { constants.lobby_stake } else { 0.0 };
        if ideology + relations + stake < constants.lobby_will {
            return None;
        }
        let terms = [
            Weight::unless_zero("ideology", ideology),
            Weight::unless_zero("relations", relations),
            Weight::unless_zero("stake", stake),
        ];
        Some(Will { group: group.name.clone(), clout: group.clout, terms: terms.into_iter().flatten().collect() })
    }

    /// The chances lie end to end, and the lobby in whose part the roll falls is founded.
    pub(super) fn roll_for_lobby(&mut self, catalyst: &Catalyst, pair: Pair, chances: Vec<LobbyChance>) {
        let mut roll = self.roll();
        for LobbyChance { stance, chance, wills } in chances {
            if roll < chance {
                let action = self.trigger.action.clone();
                let cause = LobbyCause { catalyst: catalyst.name.clone(), action, chance, roll, wills };
                self.found_lobby(pair, stance, cause);
                return;
            }
            roll -= chance;
        }
    }

    fn found_lobby(&mut self, pair: Pair, stance: Stance, cause: LobbyCause) {
        let clout = cause.wills.iter().map(|will| will.clout).sum();
        let record = Rc::new(Lobby {
            month: self.month,
            country: self.country_name(pair.from),
            target: self.country_name(pair.to),
            stance,
            members: cause.wills.iter().map(|will| will.group.clone()).collect(),
            cause,
        });
        self.log.push(Entry::Lobby(Rc::clone(&record)));
        self.ties[pair].set_lobby(ActiveLobby { record, clout });
    }
}
