//! One player in the standings: its history, and how it stands against others.

use duelab_input::output;

use crate::game::{Player, Record, Side, Sides};
use crate::leaderboard::Entry;
use crate::order::ascending;
use crate::standings::Standings;

/// A chart has no room for more points than this.
const LONGEST_HISTORY: usize = 300;
const FAIREST_OPPONENTS: usize = 5;

output! {
    pub struct PlayerCard {
        pub entry: Entry,
        /// It is empty under a system that fits all games at once.
        pub history: History,
        /// Against the players of its pool whose ratings are the nearest to its own, the nearest first.
        pub fairest: Vec<Duel>,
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
    /// There is none for a name that played no match that counts.
    pub fn card(&self, name: &str) -> Option<PlayerCard> {
        let place = self.place_of(name)?;
        let fairest = self.duels(place, &self.fairest_places(place));
        let row = self.table.rows.iter().position(|&own| own == place);
        Some(PlayerCard { entry: self.entry(place, row), history: self.history(place), fairest })
    }

    pub fn duel(&self, name: &str, other: &str) -> Option<Duel> {
        self.duels(self.place_of(name)?, &[self.place_of(other)?]).pop()
    }

    /// A long history is thinned evenly, and always keeps its last game.
    fn history(&self, place: usize) -> History {
        let player = self.order[place];
        let members = self.games().flat_map(|game| game.players.iter().copied());
        let own = self.trail.iter().zip(members).filter(|&(_, member)| member == player);
        let mut ratings: Vec<f32> = own.map(|(&rating, _)| rating).collect();
        // The last rating period ends after its last game, so the trail may not have seen its effect.
        if let Some(last) = ratings.last_mut() {
            *last = self.rating_at(place) as f32;
        }
        let played = ratings.len();
        let stride = played.div_ceil(LONGEST_HISTORY);
        let games: Vec<usize> = (1..=played).filter(|game| (played - game).is_multiple_of(stride)).collect();
        History { ratings: games.iter().map(|game| ratings[game - 1]).collect(), games }
    }

    fn fairest_places(&self, place: usize) -> Vec<usize> {
        let is_in_pool = |&other: &usize| self.pool_numbers[other] == self.pool_numbers[place];
        let above = (0..place).rev().filter(is_in_pool).take(FAIREST_OPPONENTS);
        let below = (place + 1..self.order.len()).filter(is_in_pool).take(FAIREST_OPPONENTS);
        let near: Vec<usize> = above.chain(below).collect();
        let gaps: Vec<f64> = near.iter().map(|&other| (self.rating_at(other) - self.rating_at(place)).abs()).collect();
        ascending(&gaps).into_iter().take(FAIREST_OPPONENTS).map(|index| near[index]).collect()
    }

    fn duels(&self, place: usize, other_places: &[usize]) -> Vec<Duel> {
        let player = self.order[place];
        let opponents: Vec<Player> = other_places.iter().map(|&other| self.order[other]).collect();
        let records = self.records_against(player, &opponents);
        let duel = |(&other, record): (&usize, Record)| Duel {
            name: self.name_at(other).into(),
            expected: self.system.expected(Sides { a: &[player], b: &[self.order[other]] }),
            record: record.counts(),
            is_same_pool: self.pool_numbers[place] == self.pool_numbers[other],
        };
        other_places.iter().zip(records).map(duel).collect()
    }

    /// A game counts whether the two played alone, in teams or among others.
    fn records_against(&self, player: Player, opponents: &[Player]) -> Vec<Record> {
        let mut records = vec![Record::default(); opponents.len()];
        for game in self.games() {
            let Some(own) = game.sides().find(|side| side.players.contains(&player)) else { continue };
            for (opponent, record) in opponents.iter().zip(&mut records) {
                let is_theirs = |side: &Side| side.players.contains(opponent) && !side.players.contains(&player);
                if let Some(theirs) = game.sides().find(is_theirs) {
                    record.add(own.against(theirs).score);
                }
            }
        }
        records
    }
}
