//! The next round of a club, from its standings and from who is there.

use duelab_input::record;
use rustc_hash::{FxHashMap, FxHashSet};

use super::matching::{Entrant, Pair};
use super::{Pairings, pair_up};
use crate::game::{Player, Sides};
use crate::log::key_of;
use crate::standings::Standings;

/// Any first round leaves pools of two, which are no reason to keep players apart.
const SMALLEST_TRUE_POOL: usize = 3;

record! {
    /// Everyone on the leaderboard or nobody, but for some.
    pub struct Attendance {
        is_everyone "isEveryone": bool,
        exceptions "exceptions": Vec<String>,
        /// Those who have no game yet. They may be among the exceptions too.
        newcomers "newcomers": Vec<String>;
    }
}

record! {
    pub struct RoundOptions {
        attendance "attendance": Attendance,
        /// Those who have sat out, beside those whom the file names.
        byes "byes": Vec<String>,
        avoids_repeats "avoidsRepeats": bool,
        keeps_pools "keepsPools": bool;
    }
}

/// An entrant, and who it is in the log unless it is new.
struct Present<'a> {
    entrant: Entrant<'a>,
    player: Option<Player>,
}

impl Standings {
    /// Whether at least two pools are large enough to pair within.
    pub fn has_true_pools(&self) -> bool {
        self.pool_sizes().into_iter().filter(|&size| size >= SMALLEST_TRUE_POOL).count() > 1
    }

    /// By the number of a pool.
    fn pool_sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.order.len() + 1];
        self.pool_numbers.iter().for_each(|&pool| sizes[pool] += 1);
        sizes
    }

    /// Those who are there, the best first. A newcomer is taken to be as strong as the middle player.
    fn present<'a>(&'a self, options: &'a RoundOptions) -> Vec<Present<'a>> {
        let Attendance { is_everyone, exceptions, newcomers } = &options.attendance;
        let exceptions: FxHashSet<String> = exceptions.iter().map(|name| key_of(name)).collect();
        let is_here = |name: &str| *is_everyone != (!exceptions.is_empty() && exceptions.contains(&key_of(name)));
        let mut byes: FxHashMap<String, usize> = FxHashMap::default();
        self.log.byes.iter().chain(&options.byes).for_each(|name| *byes.entry(key_of(name)).or_default() += 1);
        let byes_of = |name: &str| if byes.is_empty() { 0 } else { byes.get(&key_of(name)).copied().unwrap_or(0) };

        let pool_sizes = self.pool_sizes();
        let is_kept = |&pool: &usize| options.keeps_pools && pool_sizes[pool] >= SMALLEST_TRUE_POOL;
        let known = |place: usize| {
            let name = self.name_at(place);
            let pool = Some(self.pool_numbers[place]).filter(is_kept);
            let entrant = Entrant { name, rating: self.rating_at(place), pool, byes: byes_of(name) };
            Present { entrant, player: Some(self.order[place]) }
        };
        // A player who is hidden as idle comes back as a newcomer does, by name.
        let mut places: Vec<usize> = self.table.rows.clone();
        places.extend(newcomers.iter().filter_map(|name| self.place_of(name)));
        places.sort_unstable();
        places.dedup();
        let mut present: Vec<Present> = places.into_iter().map(known).collect();

        let rating = if self.order.is_empty() { 0.0 } else { self.rating_at(self.order.len() / 2) };
        let mut listed = FxHashSet::default();
        for name in newcomers.iter().filter(|name| self.place_of(name).is_none() && listed.insert(key_of(name))) {
            present.push(Present { entrant: Entrant { name, rating, pool: None, byes: byes_of(name) }, player: None });
        }
        present.retain(|present| is_here(present.entrant.name));
        present.sort_by(|one, other| other.entrant.rating.total_cmp(&one.entrant.rating));
        present
    }

    /// Two players have met if they have played one against one.
    pub fn next_round(&self, options: &RoundOptions) -> Pairings {
        let present = self.present(options);
        let mut places = vec![None; self.records.len()];
        for (place, player) in present.iter().enumerate().filter_map(|(place, own)| Some((place, own.player?))) {
            places[player as usize] = Some(place);
        }
        let earlier = self.games().filter(|_| options.avoids_repeats).filter_map(|game| {
            let Sides { a: &[a], b: &[b] } = game.as_meeting()?.sides else { return None };
            Some(Pair::of(places[a as usize]?, places[b as usize]?))
        });
        let mut earlier: Vec<Pair> = earlier.collect();
        // Where everyone has met, the last opponent is the one to avoid most, so that meeting counts twice.
        let mut has_met_since = vec![false; present.len()];
        for index in (0..earlier.len()).rev() {
            let pair = earlier[index];
            if !has_met_since[pair.ahead] || !has_met_since[pair.behind] {
                earlier.push(pair);
            }
            has_met_since[pair.ahead] = true;
            has_met_since[pair.behind] = true;
        }
        pair_up(&present.into_iter().map(|present| present.entrant).collect::<Vec<_>>(), earlier)
    }
}
