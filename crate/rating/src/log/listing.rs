//! A few of a log's matches at a time, the latest first, for a reader to look through.

use duelab_input::output;
use serde::Serialize;

use super::names::search_key;
use super::{Log, Match};

/// Where a match comes from, and so where a correction to it goes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(rename = "MatchOrigin"))]
#[serde(tag = "from", rename_all = "camelCase")]
pub enum Origin {
    File { number: u32 },
    Added { index: u32 },
}

impl Default for Origin {
    fn default() -> Self {
        Self::File { number: 0 }
    }
}

output! {
    pub struct ListedSide {
        pub players: Vec<String>,
        pub rank: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub class: Option<String>,
    }
}

output! {
    pub struct ListedMatch {
        pub origin: Origin,
        pub sides: Vec<ListedSide>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub date: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub skill: Option<String>,
        pub is_neutral: bool,
    }
}

output! {
    pub struct MatchPage {
        /// How many matches the search finds.
        pub count: usize,
        pub matches: Vec<ListedMatch>,
    }
}

impl Log {
    /// Some of the matches with a player whose name holds `search`, or with a date that starts with it.
    pub fn match_page(&self, search: &str, first: usize, count: usize) -> MatchPage {
        let key = search_key(search);
        let is_sought: Vec<bool> =
            self.players.all().iter().map(|name| key.is_empty() || search_key(name).contains(&key)).collect();
        let may_be_date = search.starts_with(|letter: char| letter.is_ascii_digit());
        let found = self.matches.iter().rev().filter(|stored| {
            self.unpack(stored).players.iter().any(|&player| is_sought[player as usize])
                || (may_be_date && stored.date.is_some_and(|date| date.to_string().starts_with(search.trim())))
        });
        let matches = found.clone().skip(first).take(count).map(|stored| self.listed(stored)).collect();
        MatchPage { count: found.count(), matches }
    }

    pub(super) fn listed(&self, stored: &Match) -> ListedMatch {
        let game = self.unpack(stored);
        let classes = [game.labels.classes.a, game.labels.classes.b];
        let sides = game.sides().enumerate().map(|(index, side)| ListedSide {
            players: side.players.iter().map(|&player| self.players.name(player).into()).collect(),
            rank: side.rank,
            class: classes.get(index).copied().flatten().map(|class| self.classes.name(class).into()),
        });
        ListedMatch {
            origin: match self.first_added.and_then(|first| stored.number.checked_sub(first)) {
                Some(index) => Origin::Added { index },
                None => Origin::File { number: stored.number },
            },
            sides: sides.collect(),
            date: game.date.map(|date| date.to_string()),
            skill: game.labels.skill.map(|skill| self.skills.name(skill).into()),
            is_neutral: game.labels.is_neutral,
        }
    }
}
