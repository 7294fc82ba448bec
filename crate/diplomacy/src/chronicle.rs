//! The record of a history.

use std::rc::Rc;

use duelab_input::{Path, Problem, output, record};
use serde::Serialize;

use crate::DiplomacyCode;
use crate::catalyst::Reaction;
use crate::lobby::Lobby;
use crate::play::Settlement;
use crate::scenario::Action;
use crate::vocabulary::{Attitude, Model};
use crate::world::World;

const MOST_ENTRIES: usize = 50_000;

record! {
    pub struct RunOptions {
        ;
        seed "seed": f64,
        /// 50 by default.
        years "years": f64,
        model "model": Model,
        /// With `false`, only the script happens.
        ai_acts "aiActs": bool,
    }
}

record! {
    /// A history in which the reader may play a country, whose AI then rests.
    pub struct Campaign { options "options": RunOptions, moves "moves": Vec<Action>; player "player": String, }
}

output! {
    pub struct Deed {
        pub action: Action,
        /// For an AI, its attitude toward the target.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub attitude: Option<Attitude>,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Entry {
    Deed(Deed),
    Skipped { action: Action, problem: Problem },
    Reaction(Rc<Reaction>),
    Lobby(Rc<Lobby>),
    Settlement(Settlement),
}

output! {
    pub struct History {
        pub changes: Vec<Rc<Reaction>>,
        pub lobbies: Vec<Rc<Lobby>>,
        /// The scripted actions that could not be taken.
        pub notes: Vec<Problem>,
    }
}

impl World<'_> {
    /// Plays to the end, and gives the entries that are wanted.
    pub fn chronicle(&mut self, is_wanted: impl Fn(&Entry) -> bool) -> Result<Vec<Entry>, Problem> {
        let mut entries = Vec::new();
        loop {
            entries.extend(self.log.drain(..).filter(&is_wanted));
            if entries.len() > MOST_ENTRIES {
                let problem = Problem::new(DiplomacyCode::TooMuchHistory)
                    .with("max", MOST_ENTRIES)
                    .with("years", f64::from(self.month / 12));
                return Err(problem.at(&Path::Root.key("options.years")));
            }
            if !self.advance() {
                return Ok(entries);
            }
        }
    }

    pub fn history(&mut self) -> Result<History, Problem> {
        let is_wanted = |entry: &Entry| match entry {
            Entry::Reaction(reaction) => reaction.before != reaction.after,
            _ => matches!(entry, Entry::Lobby(_) | Entry::Skipped { .. }),
        };
        let mut history = History::default();
        for entry in self.chronicle(is_wanted)? {
            match entry {
                Entry::Reaction(change) => history.changes.push(change),
                Entry::Lobby(lobby) => history.lobbies.push(lobby),
                Entry::Skipped { problem, .. } => history.notes.push(problem),
                Entry::Deed(_) | Entry::Settlement(_) => {}
            }
        }
        Ok(history)
    }
}
