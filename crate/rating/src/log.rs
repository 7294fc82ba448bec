//! Played matches, in columns, so that millions of them fit.

use crate::RatingCode;
use std::collections::HashMap;

use duelab_input::{Date, Problem, excerpt, output};

const MOST_MATCHES: usize = 2_000_000;
const MOST_PLAYERS: usize = 200_000;
const LARGEST_TEAM: usize = 100;

/// Names, each with a number. Those that differ only by case or spacing are one, spelt as it first came.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub names: Vec<String>,
    spellings: HashMap<String, u32>,
    keys: HashMap<String, u32>,
    /// The other spellings that were met, with whose they are.
    pub(crate) merged: Vec<(String, u32)>,
}

pub(crate) fn key_of(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

impl Names {
    pub fn number(&mut self, name: &str) -> u32 {
        if let Some(&number) = self.spellings.get(name) {
            return number;
        }
        let next = self.names.len() as u32;
        let number = *self.keys.entry(key_of(name)).or_insert(next);
        if number == next {
            self.names.push(name.trim().into());
        } else {
            self.merged.push((name.into(), number));
        }
        self.spellings.insert(name.into(), number);
        number
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.keys.get(&key_of(name)).map(|&number| number as usize)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Match {
    /// Where its players start among the log's members: the first side's, then the second's.
    pub(crate) start: u32,
    pub(crate) sizes: [u8; 2],
    pub score: f32,
    pub date: Option<Date>,
    pub skill: Option<u32>,
    /// Nobody plays at home.
    pub(crate) is_neutral: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Log {
    pub players: Names,
    pub skills: Names,
    pub matches: Vec<Match>,
    pub(crate) members: Vec<u32>,
    pub notes: Vec<Problem>,
}

output! {
    pub struct Summary {
        pub matches: usize,
        pub players: usize,
        pub skills: Vec<String>,
        pub has_dates: bool,
        pub notes: Vec<Problem>,
    }
}

impl Log {
    /// Adds a match between two lists of players, by their numbers.
    pub fn push(
        &mut self,
        [a, b]: [&[u32]; 2],
        score: f64,
        date: Option<Date>,
        skill: Option<u32>,
        is_neutral: bool,
    ) -> Result<(), Problem> {
        if self.matches.len() == MOST_MATCHES || self.players.names.len() > MOST_PLAYERS {
            return Err(Problem::new(RatingCode::LogTooLarge)
                .with("matches", MOST_MATCHES)
                .with("players", MOST_PLAYERS));
        }
        if [a, b].iter().any(|side| !(1..=LARGEST_TEAM).contains(&side.len())) {
            return Err(Problem::new(RatingCode::TeamSize).with("max", LARGEST_TEAM));
        }
        let all = || a.iter().chain(b);
        let name = |player: u32| self.players.names[player as usize].as_str();
        if all().any(|&player| name(player).is_empty()) {
            return Err(Problem::new(RatingCode::NoPlayer));
        }
        if let Some((_, &twice)) =
            all().enumerate().find(|(index, player)| all().take(*index).any(|other| other == *player))
        {
            return Err(Problem::new(RatingCode::PlaysTwice).with("found", excerpt(name(twice)).as_str()));
        }
        let score = crate::check_score(score)? as f32;
        self.matches.push(Match {
            start: self.members.len() as u32,
            sizes: [a.len() as u8, b.len() as u8],
            score,
            date,
            skill,
            is_neutral,
        });
        self.members.extend(all());
        Ok(())
    }

    pub fn sides(&self, game: &Match) -> [&[u32]; 2] {
        let (a, rest) = self.members[game.start as usize..].split_at(game.sizes[0].into());
        [a, &rest[..game.sizes[1].into()]]
    }

    /// Puts the matches in the order in which they count: by date, and as given within a day, unless they all run newest
    /// first. One without a date stays after the one before it.
    pub fn order(&mut self) {
        let dates = || self.matches.iter().filter_map(|game| game.date);
        if dates().is_sorted_by(|later, earlier| later >= earlier) && dates().next() > dates().next_back() {
            self.matches.reverse();
            self.notes.push(Problem::new(RatingCode::NewestFirst));
        }
        if !self.matches.iter().filter_map(|game| game.date).is_sorted() {
            let mut last = None;
            self.matches.sort_by_cached_key(|game| {
                last = game.date.or(last);
                last
            });
        }
    }

    pub fn summary(&self) -> Summary {
        let merged = self.players.merged.first().map(|(spelling, player)| {
            let problem = Problem::new(RatingCode::MergedNames)
                .with("found", spelling.as_str())
                .with("count", self.players.merged.len());
            problem.with("known", self.players.names[*player as usize].as_str())
        });
        Summary {
            matches: self.matches.len(),
            players: self.players.names.len(),
            skills: self.skills.names.clone(),
            has_dates: self.matches.iter().any(|game| game.date.is_some()),
            notes: self.notes.iter().cloned().chain(merged).collect(),
        }
    }
}
