//! What changes between two countries.

use std::rc::Rc;

use super::records::{Lobby, Reaction};
use crate::scenario::{SignedPact, TieSetup};
use crate::vocabulary::{Desire, Stance};

/// Relations lie between this and its opposite.
pub const MAX_RELATIONS: f64 = 100.0;

/// A tie, as one of its two countries sees it.
#[derive(Clone, Default)]
pub struct TieState {
    pub relations: f64,
    pub has_lost_land: bool,
    pub has_embargo: bool,
    /// The oldest comes first.
    pub pacts: Vec<SignedPact>,
    pub journal: Vec<usize>,
    pub desire: Desire,
    /// What set the desire, unless it is the first.
    pub origin: Option<Rc<Reaction>>,
    pub cooldowns: Vec<Cooldown>,
    /// The last month in which the other country backed this one.
    pub last_backed: Option<u32>,
    /// The last month in which a play between the two ended.
    pub last_settlement: Option<u32>,
    /// The last month in which a catalyst reached this side of the tie.
    pub last_event: Option<u32>,
    /// The hidden bar of the progress-bar model.
    pub bar: f64,
    pro_lobby: Option<ActiveLobby>,
    anti_lobby: Option<ActiveLobby>,
}

/// A catalyst, and the month in which it was last felt.
#[derive(Clone, Copy)]
pub struct Cooldown {
    pub catalyst: usize,
    pub since: u32,
}

#[derive(Clone)]
pub struct ActiveLobby {
    pub record: Rc<Lobby>,
    /// That of all its members together.
    pub clout: f64,
}

impl TieState {
    pub fn new(setup: &TieSetup) -> Self {
        Self {
            relations: setup.relations,
            has_lost_land: setup.has_lost_land,
            pacts: setup.pacts.clone(),
            journal: setup.journal.clone(),
            desire: setup.desire,
            ..Self::default()
        }
    }

    /// It may have ended since.
    pub fn last_lobby(&self, stance: Stance) -> Option<&ActiveLobby> {
        match stance {
            Stance::Pro => self.pro_lobby.as_ref(),
            Stance::Anti => self.anti_lobby.as_ref(),
        }
    }

    pub fn set_lobby(&mut self, lobby: ActiveLobby) {
        match lobby.record.stance {
            Stance::Pro => self.pro_lobby = Some(lobby),
            Stance::Anti => self.anti_lobby = Some(lobby),
        }
    }
}
