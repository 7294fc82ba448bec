//! The record of a whole history.

use std::rc::Rc;

use duelab_input::{Path, Problem, output};

use crate::code::DiplomacyCode;
use crate::state::{Entry, Lobby, Reaction, World};
use crate::vocabulary::MONTHS_PER_YEAR;

const MAX_ENTRIES: usize = 50_000;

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
            if entries.len() > MAX_ENTRIES {
                let years = f64::from(self.month / MONTHS_PER_YEAR);
                let problem = Problem::new(DiplomacyCode::TooMuchHistory).with("max", MAX_ENTRIES).with("years", years);
                return Err(problem.at(&Path::Root.key("options.years")));
            }
            if !self.advance() {
                return Ok(entries);
            }
        }
    }

    /// Plays to the end, and gives the changes of desire, the lobbies and the skipped actions.
    pub fn history(&mut self) -> Result<History, Problem> {
        let is_wanted = |entry: &Entry| match entry {
            Entry::Reaction(reaction) => reaction.is_change(),
            Entry::Lobby(_) | Entry::Skipped { .. } => true,
            Entry::Deed(_) | Entry::Settlement(_) => false,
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
