//! Everyone in order: a page of them, all of them as CSV, or all of them paired for a round.

use std::iter::once;

use duelab_input::{csv, fold, number_text, output};

use crate::game::Player;
use crate::pairing::{Entrant, Pairings, pair_up};
use crate::standings::Standings;

output! {
    pub struct Entry {
        /// From 1.
        pub rank: usize,
        pub name: String,
        pub rating: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub deviation: Option<f64>,
        /// Wins, draws and losses.
        pub record: [u32; 3],
        pub pool: usize,
    }
}

output! {
    pub struct Page {
        /// How many players match the search.
        pub count: usize,
        pub entries: Vec<Entry>,
    }
}

/// A name is lowered before it is folded, since folding would make two words of `McCoy`.
fn search_key(name: &str) -> String {
    fold(&name.to_lowercase())
}

fn two_decimals(value: f64) -> String {
    number_text((value * 100.0).round() / 100.0)
}

impl Entry {
    fn cells(self) -> Vec<String> {
        let deviation = self.deviation.map(two_decimals).unwrap_or_default();
        let mut cells = vec![self.rank.to_string(), self.name, two_decimals(self.rating), deviation];
        cells.extend(self.record.map(|count| count.to_string()));
        cells
    }
}

impl Standings {
    pub(crate) fn entry(&self, place: usize) -> Entry {
        let player = self.order[place];
        let rating = self.system.rating(player);
        Entry {
            rank: place + 1,
            name: self.name_at(place).into(),
            rating: rating.value,
            deviation: rating.deviation,
            record: self.records[player as usize].counts(),
            pool: self.pool_numbers[place],
        }
    }

    /// Some of the players whose names hold `search`, whatever its case and accents. `first` counts from 0.
    pub fn page(&self, search: &str, first: usize, count: usize) -> Page {
        let places = self.places_matching(search);
        let entries = places.iter().skip(first).take(count).map(|&place| self.entry(place)).collect();
        Page { count: places.len(), entries }
    }

    fn places_matching(&self, search: &str) -> Vec<usize> {
        let places = 0..self.order.len();
        let search = search_key(search);
        if search.is_empty() {
            return places.collect();
        }
        let index =
            self.search_index.get_or_init(|| places.clone().map(|place| search_key(self.name_at(place))).collect());
        places.filter(|&place| index[place].contains(&search)).collect()
    }

    /// The leaderboard as CSV, under seven titles.
    pub fn csv(&self, titles: &[String]) -> String {
        let rows = (0..self.order.len()).map(|place| self.entry(place).cells());
        csv(once(titles.to_vec()).chain(rows))
    }

    /// Everyone's next opponent. With `is_fresh`, nobody meets the player that it last met alone.
    pub fn pairings(&self, is_fresh: bool) -> Pairings {
        let entrant = |place| Entrant { name: self.name_at(place), rating: self.rating_at(place) };
        let entrants: Vec<Entrant> = (0..self.order.len()).map(entrant).collect();
        if !is_fresh {
            return pair_up(&entrants, &|_, _| false);
        }
        let last_opponents = self.last_opponents();
        let last_met = |one: usize, other: usize| last_opponents[self.order[one] as usize] == Some(self.order[other]);
        pair_up(&entrants, &|one, other| last_met(one, other) || last_met(other, one))
    }

    /// Whom each player last met one against one.
    fn last_opponents(&self) -> Vec<Option<Player>> {
        let mut last_opponents = vec![None; self.records.len()];
        for game in self.games() {
            if let (&[a], &[b]) = (game.sides.a, game.sides.b) {
                last_opponents[a as usize] = Some(b);
                last_opponents[b as usize] = Some(a);
            }
        }
        last_opponents
    }
}
