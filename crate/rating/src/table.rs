//! Who is on the leaderboard, and in what order: established players, then provisional ones, without the idle.

use duelab_input::record;

use crate::game::{Player, Record};

/// Unless told otherwise, a player needs this share of the games that the players of a typical match have.
const SHARE_OF_TYPICAL_GAMES: f64 = 1.0 / 3.0;
const FEWEST_GAMES_NEEDED: f64 = 3.0;
const MOST_GAMES_NEEDED: f64 = 20.0;

record! {
    pub struct TableOptions {
        ;
        /// A player with fewer games is provisional.
        games_needed "gamesNeeded": f64,
        /// Hides the players who have no game in this many last days of the log.
        idle_days "idleDays": f64,
    }
}

pub(crate) struct Table {
    /// Places in the order of ratings.
    pub rows: Vec<usize>,
    /// How many of the first rows are not provisional.
    pub established: usize,
    pub games_needed: u32,
}

fn usual_games_needed(records: &[Record]) -> f64 {
    let games = || records.iter().map(|record| f64::from(record.games()));
    let typical = games().map(|games| games * games).sum::<f64>() / games().sum::<f64>().max(1.0);
    (SHARE_OF_TYPICAL_GAMES * typical).clamp(FEWEST_GAMES_NEEDED, MOST_GAMES_NEEDED)
}

impl Table {
    /// `order` has the players, the best first.
    pub fn new(order: &[Player], records: &[Record], options: &TableOptions) -> Self {
        let games_needed = options.games_needed.unwrap_or_else(|| usual_games_needed(records)).ceil() as u32;
        let last_date = records.iter().filter_map(|record| record.last_date).max();
        let days_idle = |record: &Record| Some(f64::from(last_date?.days() - record.last_date?.days()));
        let record_at = |place: usize| &records[order[place] as usize];
        let is_shown =
            |&place: &usize| days_idle(record_at(place)).zip(options.idle_days).is_none_or(|(days, most)| days <= most);
        let (mut rows, provisional): (Vec<usize>, Vec<usize>) =
            (0..order.len()).filter(is_shown).partition(|&place| record_at(place).games() >= games_needed);
        let established = rows.len();
        rows.extend(provisional);
        Self { rows, established, games_needed }
    }

    /// From 1. Provisional players are ranked among themselves.
    pub fn rank_of_row(&self, row: usize) -> usize {
        1 + row.checked_sub(self.established).unwrap_or(row)
    }
}
