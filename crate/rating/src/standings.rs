//! The ratings that a log leads to.

use std::cell::OnceCell;
use std::rc::Rc;

use duelab_input::{Problem, Problems, excerpt, output};
use duelab_search::Meter;

use crate::RatingCode;
use crate::forecast::Forecast;
use crate::game::{Game, Player, Record, records};
use crate::log::Log;
use crate::options::RateOptions;
use crate::order::descending;
use crate::pools::Pools;
use crate::replay::Replay;
use crate::systems::{NoFiniteRating, RatingSystem, Season};
use crate::table::{Table, TableOptions};

output! {
    pub struct RatingSummary {
        /// How many matches count.
        pub matches: usize,
        /// How many played one of them.
        pub players: usize,
        /// How many of them are on the leaderboard, and are not provisional.
        pub established: usize,
        /// How many are left off it as idle.
        pub idle: usize,
        pub games_needed: u32,
        /// How many groups there are that no chain of games links.
        pub pools: usize,
        /// At least two of them are large enough to pair within.
        pub has_true_pools: bool,
        /// Only a system that rates game by game has one.
        #[serde(skip_serializing_if = "Option::is_none")]
        pub forecast: Option<Forecast>,
        pub notes: Vec<Problem>,
    }
}

/// A rated log. It may be too large to hand over whole, so a page asks for what it shows.
pub struct Standings {
    pub(crate) log: Rc<Log>,
    skill: Option<u32>,
    forecast: Option<Forecast>,
    notes: Vec<Problem>,
    pub(crate) system: Box<dyn RatingSystem>,
    pub(crate) records: Vec<Record>,
    /// The rating of each player of each game, just after that game. It is empty if all games were fitted at once.
    pub(crate) trail: Vec<f32>,
    /// Those who played, the best first. A position in it is called a place.
    pub(crate) order: Vec<Player>,
    /// The pool at each place. Pools are numbered from 1, in the order of their best players.
    pub(crate) pool_numbers: Vec<usize>,
    pub(crate) table: Table,
    /// The name at each place without case or accents. It waits for the first search.
    pub(crate) search_index: OnceCell<Vec<String>>,
}

impl Standings {
    /// `progress` is told the share of the matches that have been played.
    pub async fn new(
        log: Rc<Log>,
        options: &RateOptions,
        progress: &dyn Fn(f64),
        meter: &Meter,
    ) -> Result<Self, Problems> {
        let mut replay = Replay::new(&log, options)?.keeping_trail();
        let forecast = replay.run(progress, meter).await;
        let Replay { skill, mut system, trail, .. } = replay;

        let records = records(log.players.count(), log.games(skill));
        let pools = Pools::link(log.players.count(), log.games(skill));
        let finished =
            system.finish(Season { games: &mut log.games(skill), records: &records, pools: &pools }, meter).await;
        let notes = finished.map_err(|NoFiniteRating(player)| {
            Problem::new(RatingCode::NoFiniteFit).with("found", excerpt(log.players.name(player)).as_str())
        })?;

        let order = best_first(system.as_ref(), &records);
        let pool_numbers = number_pools(&order, &pools);
        let trail = trail.unwrap_or_default();
        let table = Table::new(&order, &records, &TableOptions::default());
        let search_index = OnceCell::new();
        Ok(Self { log, skill, forecast, notes, system, records, trail, order, pool_numbers, table, search_index })
    }

    pub fn with_table(self, options: &TableOptions) -> Self {
        Self { table: Table::new(&self.order, &self.records, options), ..self }
    }

    pub fn summary(&self) -> RatingSummary {
        let Table { rows, established, games_needed } = &self.table;
        RatingSummary {
            matches: self.log.game_count(self.skill),
            players: self.order.len(),
            established: *established,
            idle: self.order.len() - rows.len(),
            games_needed: *games_needed,
            notes: self.notes.clone(),
            pools: self.pool_numbers.iter().copied().max().unwrap_or(0),
            has_true_pools: self.has_true_pools(),
            forecast: self.forecast.clone(),
        }
    }

    /// The games that count.
    pub(crate) fn games(&self) -> impl Iterator<Item = Game<'_>> {
        self.log.games(self.skill)
    }

    pub(crate) fn name_at(&self, place: usize) -> &str {
        self.log.players.name(self.order[place])
    }

    pub(crate) fn rating_at(&self, place: usize) -> f64 {
        self.system.rating(self.order[place]).value
    }

    pub(crate) fn place_of(&self, name: &str) -> Option<usize> {
        let player = self.log.players.find(name)?;
        self.order.iter().position(|&other| other == player)
    }
}

fn best_first(system: &dyn RatingSystem, records: &[Record]) -> Vec<Player> {
    let ratings: Vec<f64> = (0..records.len() as Player).map(|player| system.rating(player).value).collect();
    let active = descending(&ratings).into_iter().filter(|&player| records[player].games() > 0);
    active.map(|player| player as Player).collect()
}

fn number_pools(order: &[Player], pools: &Pools) -> Vec<usize> {
    let mut numbers_by_root = vec![None; pools.player_count()];
    let mut count = 0;
    let number = |&player: &Player| {
        *numbers_by_root[pools.root(player) as usize].get_or_insert_with(|| {
            count += 1;
            count
        })
    };
    order.iter().map(number).collect()
}
