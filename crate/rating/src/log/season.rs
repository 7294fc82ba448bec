//! A log as its keeper changes it: matches corrected, removed and added, and those of another file compared with it.

use std::rc::Rc;

use duelab_input::{Date, Problem, Problems};
use rustc_hash::FxHashMap;

use super::{Log, LogDraft, Match, MatchColumns, key_of};
use crate::RatingCode;
use crate::game::Game;

/// What is added to a log is kept with each step of its history, so it stays far smaller than a file may be.
const MOST_MATCHES_ADDED_AT_ONCE: usize = 20_000;

/// Changes to the matches of a file, which are known by their numbers.
#[derive(Clone, Debug, Default)]
pub struct Revision {
    pub removed: Vec<u32>,
    pub replaced: Vec<u32>,
    /// One to stand for each that is replaced, and then those that are added.
    pub matches: MatchColumns,
}

/// What two records of one match have in common, whichever side they name first.
#[derive(PartialEq, Eq, Hash)]
struct Fingerprint {
    seats: Vec<Seat>,
    skill: Option<String>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Seat {
    name: String,
    rank: u32,
}

impl Log {
    /// A log may be large, so it is copied only if something changes.
    pub fn revised(self: &Rc<Self>, revision: &Revision) -> Result<Rc<Self>, Problems> {
        if revision.removed.is_empty() && revision.matches.side_counts.is_empty() {
            return Ok(Rc::clone(self));
        }
        let mut draft = LogDraft::continuing(Self::clone(self));
        draft.add(&revision.matches)?;
        let mut log = draft.unordered()?;
        let mut new_matches = log.matches.split_off(self.matches.len()).into_iter();

        let mut changes: FxHashMap<u32, Option<Match>> =
            revision.removed.iter().map(|&number| (number, None)).collect();
        for (&number, replacement) in revision.replaced.iter().zip(new_matches.by_ref()) {
            changes.insert(number, Some(Match { number, ..replacement }));
        }
        let kept =
            self.matches.iter().filter_map(|&stored| changes.get(&stored.number).map_or(Some(stored), |&new| new));
        let first_added = self.matches.iter().map(|stored| stored.number + 1).max().unwrap_or(0);
        let added = new_matches.zip(first_added..).map(|(stored, number)| Match { number, ..stored });
        log.matches.clear();
        log.matches.extend(kept.chain(added));
        log.first_added = Some(first_added);
        log.order_as_given();
        Ok(Rc::new(log))
    }

    fn fingerprint(&self, game: Game) -> Fingerprint {
        let mut seats = Vec::new();
        for side in game.sides() {
            let seat = |&player| Seat { name: key_of(self.players.name(player)), rank: side.rank };
            seats.extend(side.players.iter().map(seat));
        }
        seats.sort();
        Fingerprint { seats, skill: game.labels.skill.map(|skill| key_of(self.skills.name(skill))) }
    }

    /// For each match of another log, whether this one has it: the same players and result, on the same day unless one
    /// has no date. Two players may meet twice in a day, so each of these matches accounts for only one of those.
    pub fn duplicates_in(&self, other: &Self) -> Result<Vec<bool>, Problem> {
        if other.match_count() > MOST_MATCHES_ADDED_AT_ONCE {
            return Err(Problem::new(RatingCode::TooManyToAdd).with("max", MOST_MATCHES_ADDED_AT_ONCE));
        }
        let is_in_other: Vec<bool> = self.players.all().iter().map(|name| other.players.find(name).is_some()).collect();
        let mut unclaimed: FxHashMap<Fingerprint, Vec<Option<Date>>> = FxHashMap::default();
        for game in self.games(None).filter(|game| game.players.iter().all(|&player| is_in_other[player as usize])) {
            unclaimed.entry(self.fingerprint(game)).or_default().push(game.date);
        }
        let mut is_duplicate = vec![false; other.match_count()];
        let on_the_same_day = |own: Option<Date>, theirs: Option<Date>| own == theirs;
        let on_an_unknown_day = |own: Option<Date>, theirs: Option<Date>| own.is_none() || theirs.is_none();
        for agree in [on_the_same_day, on_an_unknown_day] {
            for (game, is_duplicate) in other.games(None).zip(&mut is_duplicate).filter(|(_, is_known)| !**is_known) {
                let Some(dates) = unclaimed.get_mut(&other.fingerprint(game)) else { continue };
                if let Some(position) = dates.iter().position(|&date| agree(date, game.date)) {
                    dates.swap_remove(position);
                    *is_duplicate = true;
                }
            }
        }
        Ok(is_duplicate)
    }
}
