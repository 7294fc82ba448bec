//! Played matches, packed so that millions of them fit.

mod columns;
mod names;

use duelab_input::{Date, Problem, excerpt, output};

pub use self::columns::MatchColumns;
pub(crate) use self::names::{Names, key_of};
use crate::RatingCode;
use crate::game::{BySide, Game, Player, Sides, check_score};

const MOST_MATCHES: usize = 2_000_000;
const MOST_PLAYERS: usize = 200_000;
const LARGEST_TEAM: usize = 100;

/// A [`Game`] as a log stores it.
#[derive(Clone, Copy, Debug)]
struct Match {
    /// Where its players start among the log's members.
    start: u32,
    sizes: BySide<u8>,
    score: f32,
    date: Option<Date>,
    skill: Option<u32>,
    is_neutral: bool,
}

/// Matches in the order in which they count, with the names of their players.
#[derive(Clone, Debug, Default)]
pub struct Log {
    pub(crate) players: Names,
    pub(crate) skills: Names,
    pub(crate) notes: Vec<Problem>,
    pub(crate) unread_titles: Vec<String>,
    matches: Vec<Match>,
    /// The players of every match, end to end.
    members: Vec<Player>,
}

/// Wasm is built for size, and a chain of adapters would cost several calls for each game of each pass over a log.
struct Games<'a> {
    log: &'a Log,
    skill: Option<u32>,
    unread: std::slice::Iter<'a, Match>,
}

impl<'a> Iterator for Games<'a> {
    type Item = Game<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Game<'a>> {
        loop {
            let stored = self.unread.next()?;
            if self.skill.is_none() || stored.skill == self.skill {
                return Some(self.log.unpack(stored));
            }
        }
    }
}

output! {
    pub struct Summary {
        pub matches: usize,
        pub players: usize,
        pub skills: Vec<String>,
        pub has_dates: bool,
        pub notes: Vec<Problem>,
        /// The titles of the columns of a table that play no part in the log.
        pub unread_titles: Vec<String>,
    }
}

fn too_large() -> Problem {
    Problem::new(RatingCode::LogTooLarge).with("matches", MOST_MATCHES).with("players", MOST_PLAYERS)
}

/// Refuses more matches than a log can hold, so that a caller need not gather them first.
pub fn check_match_count(count: usize) -> Result<(), Problem> {
    if count > MOST_MATCHES { Err(too_large()) } else { Ok(()) }
}

impl Log {
    pub(crate) fn push(&mut self, game: Game) -> Result<(), Problem> {
        if self.matches.len() == MOST_MATCHES || self.players.count() > MOST_PLAYERS {
            return Err(too_large());
        }
        self.check_sides(game.sides)?;
        check_score(game.score)?;
        self.matches.push(Match {
            start: self.members.len() as u32,
            sizes: game.sides.map(|side| side.len() as u8),
            score: game.score as f32,
            date: game.date,
            skill: game.skill,
            is_neutral: game.is_neutral,
        });
        self.members.extend(game.sides.players());
        Ok(())
    }

    fn check_sides(&self, sides: Sides) -> Result<(), Problem> {
        let sizes = 1..=LARGEST_TEAM;
        if !sizes.contains(&sides.a.len()) || !sizes.contains(&sides.b.len()) {
            return Err(Problem::new(RatingCode::TeamSize).with("max", LARGEST_TEAM));
        }
        if sides.players().any(|player| self.players.name(player).is_empty()) {
            return Err(Problem::new(RatingCode::NoPlayer));
        }
        for (place, player) in sides.players().enumerate() {
            if sides.players().take(place).any(|earlier| earlier == player) {
                let name = excerpt(self.players.name(player));
                return Err(Problem::new(RatingCode::PlaysTwice).with("found", name.as_str()));
            }
        }
        Ok(())
    }

    pub(crate) fn match_count(&self) -> usize {
        self.matches.len()
    }

    /// How many [`Self::games`] there are.
    pub(crate) fn game_count(&self, skill: Option<u32>) -> usize {
        if skill.is_none() { self.match_count() } else { self.games(skill).count() }
    }

    /// How many times a player takes part in a match.
    pub(crate) fn member_count(&self) -> usize {
        self.members.len()
    }

    pub(crate) fn set_date(&mut self, index: usize, date: Date) {
        self.matches[index].date = Some(date);
    }

    pub(crate) fn has_dates(&self) -> bool {
        self.dates().next().is_some()
    }

    fn dates(&self) -> impl DoubleEndedIterator<Item = Date> {
        self.matches.iter().filter_map(|stored| stored.date)
    }

    /// The games of one skill, or all of them.
    pub(crate) fn games(&self, skill: Option<u32>) -> impl Iterator<Item = Game<'_>> {
        Games { log: self, skill, unread: self.matches.iter() }
    }

    #[inline(always)]
    fn unpack(&self, stored: &Match) -> Game<'_> {
        let members = &self.members[stored.start as usize..];
        let (a, rest) = members.split_at(stored.sizes.a.into());
        let b = &rest[..stored.sizes.b.into()];
        Game {
            sides: Sides { a, b },
            score: stored.score.into(),
            date: stored.date,
            skill: stored.skill,
            is_neutral: stored.is_neutral,
        }
    }

    /// Puts the matches in the order in which they count: by date, and as given within a day, unless they all run newest
    /// first. One without a date stays after the one before it.
    pub(crate) fn order(&mut self) {
        if self.runs_newest_first() {
            self.matches.reverse();
            self.notes.push(Problem::new(RatingCode::NewestFirst));
        }
        if !self.dates().is_sorted() {
            let mut last_date = None;
            self.matches.sort_by_cached_key(|stored| {
                last_date = stored.date.or(last_date);
                last_date
            });
        }
    }

    fn runs_newest_first(&self) -> bool {
        self.dates().rev().is_sorted() && self.dates().next() > self.dates().next_back()
    }

    pub fn summary(&self) -> Summary {
        Summary {
            matches: self.matches.len(),
            players: self.players.count(),
            skills: self.skills.all().to_vec(),
            has_dates: self.has_dates(),
            unread_titles: self.unread_titles.clone(),
            notes: self.notes.iter().cloned().chain(self.merged_names_note()).collect(),
        }
    }

    fn merged_names_note(&self) -> Option<Problem> {
        let variants = self.players.variants();
        let first = variants.first()?;
        let note = Problem::new(RatingCode::MergedNames)
            .with("found", first.spelling.as_str())
            .with("count", variants.len())
            .with("known", self.players.name(first.number));
        Some(note)
    }
}
