//! Played matches, packed so that millions of them fit.

mod chronology;
mod columns;
mod draft;
mod export;
mod listing;
mod names;
mod season;

use duelab_input::{Date, Problem, excerpt, output};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub(crate) use self::chronology::Moment;
pub use self::columns::MatchColumns;
pub use self::draft::LogDraft;
pub use self::export::MatchTitles;
pub use self::listing::{MatchPage, Origin};
pub(crate) use self::names::{Names, key_of, search_key};
pub use self::season::Revision;
use crate::RatingCode;
use crate::game::{Game, Labels, Placing, Player};
use crate::read::Reading;

const MOST_MATCHES: usize = 2_000_000;
const MOST_PLAYERS: usize = 200_000;
const MOST_SIDES: usize = 1000;
const LARGEST_TEAM: usize = 100;
/// Up to this many players, comparing each two is quicker than sorting them.
const FEW_PLAYERS: usize = 16;
const COMMON_KINDS: usize = 3;

/// A [`Game`] as a log stores it.
#[derive(Clone, Copy, Debug)]
struct Match {
    /// Where its players start among the log's members.
    start: u32,
    /// These two are positions in the log's sets.
    shape: u32,
    labels: u32,
    date: Option<Date>,
    /// Its number in the file, by which a correction finds it. Added matches are numbered after the file's.
    number: u32,
}

/// Matches in the order in which they count, with the names of their players.
#[derive(Clone, Debug, Default)]
pub struct Log {
    pub(crate) players: Names,
    pub(crate) skills: Names,
    pub(crate) classes: Names,
    /// Those whom the file gives a bye, once for each.
    pub(crate) byes: Vec<String>,
    pub(crate) notes: Vec<Problem>,
    pub(crate) reading: Reading,
    matches: Vec<Match>,
    /// The players of every match, end to end.
    members: Vec<Player>,
    /// Most matches have the placings and the labels of many others, so each is stored once.
    shapes: IndexSet<Box<[Placing]>, FxBuildHasher>,
    labels: IndexSet<Labels, FxBuildHasher>,
    /// The number of the first match that was added to the file's, if any was.
    first_added: Option<u32>,
}

output! {
    pub struct Summary {
        pub matches: usize,
        pub players: usize,
        pub skills: Vec<String>,
        pub has_dates: bool,
        /// Some match gives the classes of both its sides.
        pub has_classes: bool,
        pub notes: Vec<Problem>,
        pub reading: Reading,
    }
}

fn too_large() -> Problem {
    Problem::new(RatingCode::LogTooLarge).with("matches", MOST_MATCHES).with("players", MOST_PLAYERS)
}

/// Refuses more matches than a log can hold, so that a caller need not gather them first.
pub fn check_match_count(count: usize) -> Result<(), Problem> {
    if count > MOST_MATCHES { Err(too_large()) } else { Ok(()) }
}

pub(crate) fn check_side_count(count: usize) -> Result<(), Problem> {
    if (2..=MOST_SIDES).contains(&count) {
        return Ok(());
    }
    Err(Problem::new(RatingCode::SideCount).with("found", count).with("max", MOST_SIDES))
}

#[inline]
fn repeated_player(players: &[Player]) -> Option<Player> {
    if players.len() <= FEW_PLAYERS {
        return (1..players.len())
            .find(|&place| players[..place].contains(&players[place]))
            .map(|place| players[place]);
    }
    let mut sorted = players.to_vec();
    sorted.sort_unstable();
    sorted.chunk_by(Player::eq).find(|same| same.len() > 1).map(|same| same[0])
}

impl Log {
    /// Makes room at once, since a list that grows leaves its old copies behind in wasm's memory.
    pub(crate) fn reserve(&mut self, matches: usize) {
        self.matches.reserve_exact(matches.min(MOST_MATCHES));
        self.members.reserve_exact(2 * matches.min(MOST_MATCHES));
    }

    pub(crate) fn push(&mut self, game: Game, number: u32) -> Result<(), Problem> {
        if self.matches.len() == MOST_MATCHES || self.players.count() > MOST_PLAYERS {
            return Err(too_large());
        }
        self.check_sides(game)?;
        // Looking through the first few is quicker than hashing, and most logs have no others.
        let common_shape = self.shapes.iter().take(COMMON_KINDS).position(|shape| **shape == *game.placings);
        let known_shape = common_shape.or_else(|| self.shapes.get_index_of(game.placings));
        let shape = known_shape.unwrap_or_else(|| self.shapes.insert_full(game.placings.into()).0);
        let common_labels = self.labels.iter().take(COMMON_KINDS).position(|labels| labels == game.labels);
        let labels = common_labels.unwrap_or_else(|| self.labels.insert_full(*game.labels).0);
        let start = self.members.len() as u32;
        self.matches.push(Match { start, shape: shape as u32, labels: labels as u32, date: game.date, number });
        self.members.extend_from_slice(game.players);
        Ok(())
    }

    fn check_sides(&self, game: Game) -> Result<(), Problem> {
        if game.placings.iter().any(|placing| !(1..=LARGEST_TEAM).contains(&(placing.size as usize))) {
            return Err(Problem::new(RatingCode::TeamSize).with("max", LARGEST_TEAM));
        }
        if self.players.blank().is_some_and(|blank| game.players.contains(&blank)) {
            return Err(Problem::new(RatingCode::NoPlayer));
        }
        let Some(repeated) = repeated_player(game.players) else { return Ok(()) };
        Err(Problem::new(RatingCode::PlaysTwice).with("found", excerpt(self.players.name(repeated)).as_str()))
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
        self.matches.iter().any(|stored| stored.date.is_some())
    }

    /// The games of one skill, or all of them.
    #[inline]
    pub(crate) fn games(&self, skill: Option<u32>) -> impl Iterator<Item = Game<'_>> {
        let games = self.matches.iter().map(|stored| self.unpack(stored));
        games.filter(move |game| skill.is_none() || game.labels.skill == skill)
    }

    #[inline(always)]
    fn unpack(&self, stored: &Match) -> Game<'_> {
        let placings = &self.shapes[stored.shape as usize];
        let count: u32 = placings.iter().map(|placing| placing.size).sum();
        let players = &self.members[stored.start as usize..][..count as usize];
        Game { players, placings, date: stored.date, labels: &self.labels[stored.labels as usize] }
    }

    pub fn summary(&self) -> Summary {
        Summary {
            matches: self.matches.len(),
            players: self.players.count(),
            skills: self.skills.all().to_vec(),
            has_dates: self.has_dates(),
            has_classes: self.labels.iter().any(|Labels { classes, .. }| classes.a.is_some() && classes.b.is_some()),
            reading: self.reading.clone(),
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
