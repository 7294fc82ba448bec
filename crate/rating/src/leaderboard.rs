//! What a page asks of standings, which may be too large to hand over whole.

use duelab_input::{csv, fold, number_text, output};

use crate::pairing::pair_up;
use crate::{Pairings, Standings, System};

const LONGEST_HISTORY: usize = 300;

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

output! {
    /// A player's rating after some of its games.
    pub struct History {
        pub games: Vec<usize>,
        pub ratings: Vec<f32>,
    }
}

output! {
    /// A player against another.
    pub struct Duel {
        pub name: String,
        pub expected: f64,
        /// Wins, draws and losses between the two.
        pub record: [u32; 3],
        pub is_same_pool: bool,
    }
}

impl Standings {
    /// Of the player at a place in the order, from 0.
    pub fn entry(&self, place: usize) -> Entry {
        let player = self.order[place];
        let [rating, deviation, _] = self.ratings[player];
        let name = self.log.players.names[player].clone();
        let deviation = (self.system != System::Elo).then_some(deviation);
        Entry { rank: place + 1, name, rating, deviation, record: self.records[player], pool: self.pool_of[player] }
    }

    pub fn count(&self) -> usize {
        self.order.len()
    }

    /// Each name without case or accents, in the order, to search.
    pub fn index(&self) -> Vec<String> {
        self.order.iter().map(|&player| fold(&self.log.players.names[player].to_lowercase())).collect()
    }

    pub fn page(&self, index: &[String], search: &str, first: usize, count: usize) -> Page {
        let search = fold(&search.to_lowercase());
        let places = || (0..self.count()).filter(|&place| search.is_empty() || index[place].contains(&search));
        Page {
            count: places().count(),
            entries: places().skip(first).take(count).map(|place| self.entry(place)).collect(),
        }
    }

    pub fn place_of(&self, name: &str) -> Option<usize> {
        let player = self.log.players.find(name)?;
        self.order.iter().position(|&other| other == player)
    }

    pub fn history(&self, place: usize) -> History {
        let player = self.order[place] as u32;
        let slots = self
            .counted()
            .flat_map(|game| game.start as usize..game.start as usize + usize::from(game.sizes[0] + game.sizes[1]));
        let mut ratings: Vec<f32> =
            slots.filter(|&slot| self.log.members[slot] == player).map(|slot| self.trail[slot]).collect();
        // A rating period that is still open has not reached the trail.
        ratings.last_mut().into_iter().for_each(|last| *last = self.ratings[player as usize][0] as f32);
        let stride = ratings.len().div_ceil(LONGEST_HISTORY);
        let games: Vec<usize> =
            (1..=ratings.len()).filter(|game| (ratings.len() - game).is_multiple_of(stride)).collect();
        History { ratings: games.iter().map(|game| ratings[game - 1]).collect(), games }
    }

    /// Against each of some others, by their places.
    pub fn duels(&self, place: usize, others: &[usize]) -> Vec<Duel> {
        let player = self.order[place];
        let duel = |&other: &usize| Duel {
            name: self.log.players.names[self.order[other]].clone(),
            expected: self.expected([&[player as u32], &[self.order[other] as u32]], 0.0),
            record: [0; 3],
            is_same_pool: self.pool_of[player] == self.pool_of[self.order[other]],
        };
        let mut duels: Vec<Duel> = others.iter().map(duel).collect();
        for game in self.counted() {
            let sides = self.log.sides(game);
            let Some(side) = sides.iter().position(|side| side.contains(&(player as u32))) else { continue };
            let met = duels
                .iter_mut()
                .zip(others)
                .filter(|(_, other)| sides[1 - side].contains(&(self.order[**other] as u32)));
            met.for_each(|(duel, _)| duel.record[(2.0 * [1.0 - game.score, game.score][side]) as usize] += 1);
        }
        duels
    }

    /// The places of the players of its pool whose ratings are the nearest to its own.
    pub fn fairest(&self, place: usize, count: usize) -> Vec<usize> {
        let is_near = |&other: &usize| self.pool_of[self.order[other]] == self.pool_of[self.order[place]];
        let near: Vec<usize> = (0..place)
            .rev()
            .filter(is_near)
            .take(count)
            .chain((place + 1..self.count()).filter(is_near).take(count))
            .collect();
        let closeness: Vec<f64> = near
            .iter()
            .map(|&other| -(self.ratings[self.order[other]][0] - self.ratings[self.order[place]][0]).abs())
            .collect();
        crate::descending(&closeness).into_iter().take(count).map(|index| near[index]).collect()
    }

    /// Everyone's next opponent. With `is_fresh`, nobody meets the player that it last met alone.
    pub fn pairings(&self, is_fresh: bool) -> Pairings {
        let mut last = vec![None; self.ratings.len()];
        for sides in self.counted().filter(|_| is_fresh).map(|game| self.log.sides(game)) {
            if let [&[a], &[b]] = sides {
                (last[a as usize], last[b as usize]) = (Some(b as usize), Some(a as usize));
            }
        }
        let player = |place: usize| self.order[place];
        let is_repeat =
            |one, other| last[player(one)] == Some(player(other)) || last[player(other)] == Some(player(one));
        pair_up(
            self.count(),
            &|place| (self.log.players.names[player(place)].as_str(), self.ratings[player(place)][0]),
            &is_repeat,
        )
    }

    /// The leaderboard as CSV, under seven titles.
    pub fn csv(&self, titles: &[String]) -> String {
        csv([titles.to_vec()].into_iter().chain((0..self.count()).map(|place| {
            let Entry { rank, name, rating, deviation, record, .. } = self.entry(place);
            let number = |value: f64| number_text((value * 100.0).round() / 100.0);
            [
                vec![rank.to_string(), name, number(rating), deviation.map_or(String::new(), number)],
                record.map(|count| count.to_string()).into(),
            ]
            .concat()
        })))
    }
}
