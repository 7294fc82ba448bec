//! Everyone in order: a page of them, all of them as CSV, or all of them for a program.

use std::iter::once;

use duelab_input::{csv, number_text, output, record};

use crate::log::search_key;
use crate::standings::Standings;

output! {
    pub struct Entry {
        /// From 1, among the established players or among the provisional ones. An idle player who is hidden has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub rank: Option<usize>,
        pub name: String,
        pub rating: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub deviation: Option<f64>,
        /// Wins, draws and losses.
        pub record: [u32; 3],
        pub pool: usize,
        pub is_provisional: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub last_date: Option<String>,
    }
}

output! {
    pub struct Page {
        /// How many players match the search.
        pub count: usize,
        pub entries: Vec<Entry>,
    }
}

output! {
    /// A player as the API gives it.
    pub struct RatedPlayer {
        pub name: String,
        pub rating: f64,
        #[serde(skip_serializing_if = "Option::is_none")]
        pub deviation: Option<f64>,
        pub games: u32,
        pub provisional: bool,
    }
}

record! {
    /// The words of an export, in the reader's language.
    pub struct LeaderboardWords {
        /// Those of the rank, name, rating, deviation, wins, draws, losses, whether provisional, pool and system.
        titles "titles": Vec<String>,
        yes "yes": String,
        system "system": String;
    }
}

fn two_decimals(value: f64) -> String {
    number_text((value * 100.0).round() / 100.0)
}

impl Entry {
    fn cells(self, words: &LeaderboardWords) -> Vec<String> {
        let rank = self.rank.map(|rank| rank.to_string()).unwrap_or_default();
        let deviation = self.deviation.map(two_decimals).unwrap_or_default();
        let provisional = if self.is_provisional { words.yes.clone() } else { String::new() };
        let mut cells = vec![rank, self.name, two_decimals(self.rating), deviation];
        cells.extend(self.record.map(|count| count.to_string()));
        cells.extend([provisional, self.pool.to_string(), words.system.clone()]);
        cells
    }
}

impl Standings {
    fn is_provisional(&self, place: usize) -> bool {
        self.records[self.order[place] as usize].games() < self.table.games_needed
    }

    /// `row` is the player's on the leaderboard, if it has one.
    pub(crate) fn entry(&self, place: usize, row: Option<usize>) -> Entry {
        let player = self.order[place];
        let rating = self.system.rating(player);
        let record = self.records[player as usize];
        Entry {
            rank: row.map(|row| self.table.rank_of_row(row)),
            name: self.name_at(place).into(),
            rating: rating.value,
            deviation: rating.deviation,
            record: record.counts(),
            pool: self.pool_numbers[place],
            is_provisional: self.is_provisional(place),
            last_date: record.last_date.map(|date| date.to_string()),
        }
    }

    fn entry_in_row(&self, row: usize) -> Entry {
        self.entry(self.table.rows[row], Some(row))
    }

    /// Some of the players whose names hold `search`, whatever its case and accents. `first` counts from 0.
    pub fn page(&self, search: &str, first: usize, count: usize) -> Page {
        let rows = self.rows_matching(search);
        let entries = rows.iter().skip(first).take(count).map(|&row| self.entry_in_row(row)).collect();
        Page { count: rows.len(), entries }
    }

    fn rows_matching(&self, search: &str) -> Vec<usize> {
        let rows = 0..self.table.rows.len();
        let search = search_key(search);
        if search.is_empty() {
            return rows.collect();
        }
        let keys = || (0..self.order.len()).map(|place| search_key(self.name_at(place))).collect();
        let index = self.search_index.get_or_init(keys);
        rows.filter(|&row| index[self.table.rows[row]].contains(&search)).collect()
    }

    pub fn csv(&self, words: &LeaderboardWords) -> String {
        let rows = (0..self.table.rows.len()).map(|row| self.entry_in_row(row).cells(words));
        csv(once(words.titles.clone()).chain(rows))
    }

    /// All who have played, in the order of their ratings.
    pub fn players(&self) -> Vec<RatedPlayer> {
        let player_at = |place: usize| RatedPlayer {
            name: self.name_at(place).into(),
            rating: self.rating_at(place),
            deviation: self.system.rating(self.order[place]).deviation,
            games: self.records[self.order[place] as usize].games(),
            provisional: self.is_provisional(place),
        };
        (0..self.order.len()).map(player_at).collect()
    }
}
