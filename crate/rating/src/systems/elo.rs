//! Elo: after each game, a rating moves by K times the gap between the score and the expected score.

use std::f64::consts::LN_10;

use duelab_input::{Path, Problem, Problems, Read, Value, choose, output, record, within};
use serde::Serialize;

use super::{RATING_RANGE, Rating, RatingSystem, mean_over};
use crate::curves::logistic;
use crate::game::{Game, Meeting, Player, Side, Sides, check_score};
use crate::log::Log;
use crate::options::RateOptions;

pub(crate) const ELO_START: f64 = 1200.0;
/// The points in one unit of log-odds. A lead of 400 points makes the odds ten to one.
pub(crate) const ELO_SCALE: f64 = 400.0 / LN_10;
pub(crate) const DEFAULT_K: f64 = 30.0;
const K_RANGE: [f64; 2] = [0.0, 10_000.0];
const NEWCOMER_GAMES: u32 = 30;
const NEWCOMER_K: f64 = 40.0;
const ESTABLISHED_K: f64 = 20.0;

/// The most that a game can move a rating. `"schedule"` is 40 for a player's first 30 games, then 20.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "number | \"schedule\""))]
pub enum K {
    Fixed(f64),
    Schedule,
}

impl Default for K {
    fn default() -> Self {
        Self::Fixed(DEFAULT_K)
    }
}

impl Read for K {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        if let Value::Text(_) = value {
            choose(value, &["schedule"], path, problems);
            return Self::Schedule;
        }
        let k = f64::read(value, path, problems);
        Self::Fixed(within(k, K_RANGE, path, problems))
    }
}

impl Serialize for K {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Fixed(k) => serializer.serialize_f64(k),
            Self::Schedule => serializer.serialize_str("schedule"),
        }
    }
}

impl K {
    /// For a player who has played this many games already.
    pub(crate) fn after(self, games: u32) -> f64 {
        match self {
            Self::Fixed(k) => k,
            Self::Schedule if games < NEWCOMER_GAMES => NEWCOMER_K,
            Self::Schedule => ESTABLISHED_K,
        }
    }
}

record! {
    pub struct EloGame {
        a "a": f64,
        b "b": f64,
        /// The first player's: 1, 0.5 or 0.
        score "score": f64;
        k "k": K,
    }
}

output! {
    pub struct EloUpdate {
        /// The first player's expected score.
        pub expected: f64,
        pub a: f64,
        pub b: f64,
    }
}

record! {
    /// Games in which the first player wins a share, evenly spread.
    pub struct EloSeries {
        a "a": f64,
        b "b": f64,
        share "share": f64;
        k "k": K,
    }
}

output! {
    /// A game of a series, and the ratings after it.
    pub struct SeriesGame {
        /// The first player's.
        pub score: f64,
        pub expected: f64,
        pub a: f64,
        pub b: f64,
    }
}

/// The expected score of a player who leads by some points.
pub(crate) fn expected_score(lead: f64) -> f64 {
    logistic(lead / ELO_SCALE)
}

pub(crate) fn update(a: f64, b: f64, score: f64, k: f64) -> EloUpdate {
    let expected = expected_score(a - b);
    let change = k * (score - expected);
    EloUpdate { expected, a: a + change, b: b - change }
}

/// One game between two players.
pub fn elo(game: &EloGame) -> Result<EloUpdate, Problems> {
    let mut problems = Problems::default();
    within(game.a, RATING_RANGE, &Path::Root.key("a"), &mut problems);
    within(game.b, RATING_RANGE, &Path::Root.key("b"), &mut problems);
    if let Err(problem) = check_score(game.score) {
        problems.add(problem.at(&Path::Root.key("score")));
    }
    let k = game.k.unwrap_or_default().after(0);
    problems.or(update(game.a, game.b, game.score, k))
}

impl EloSeries {
    pub fn play(&self, games: u32) -> Vec<SeriesGame> {
        let share = self.share.clamp(0.0, 1.0);
        let wins_in = |games: u32| (f64::from(games) * share + 0.5).floor();
        let k = self.k.unwrap_or_default();
        let mut a = self.a;
        let mut b = self.b;
        let mut series = Vec::new();
        for played in 0..games {
            let score = wins_in(played + 1) - wins_in(played);
            let after = update(a, b, score, k.after(played));
            a = after.a;
            b = after.b;
            series.push(SeriesGame { score, expected: after.expected, a, b });
        }
        series
    }
}

/// A team is as strong as the mean of its players, and each of them takes the team's whole change. Among many
/// sides, each takes the mean of its surprises against the others, so that a game moves it by K at most.
pub(crate) struct Elo {
    ratings: Vec<f64>,
    games_played: Vec<u32>,
    k: K,
    home: f64,
}

impl Elo {
    fn strength(&self, side: &[Player]) -> f64 {
        mean_over(side, |player| self.ratings[player])
    }

    /// `surprise` is how much more the side scored than was expected.
    fn adjust(&mut self, side: &[Player], surprise: f64) {
        for &player in side {
            let games = &mut self.games_played[player as usize];
            self.ratings[player as usize] += self.k.after(*games) * surprise;
            *games += 1;
        }
    }
}

impl RatingSystem for Elo {
    fn start(log: &Log, options: &RateOptions) -> Result<Self, Problem> {
        Ok(Self {
            ratings: vec![ELO_START; log.players.count()],
            games_played: vec![0; log.players.count()],
            k: options.k.unwrap_or_default(),
            home: options.home.unwrap_or(0.0),
        })
    }

    fn rating(&self, player: Player) -> Rating {
        Rating { value: self.ratings[player as usize], deviation: None }
    }

    fn expected(&self, sides: Sides) -> f64 {
        expected_score(self.strength(sides.a) - self.strength(sides.b))
    }

    fn predicted(&self, game: &Game, sides: Sides) -> f64 {
        let home = if game.is_neutral() { 0.0 } else { self.home };
        expected_score(self.strength(sides.a) + home - self.strength(sides.b))
    }

    fn play(&mut self, game: &Game) {
        if let Some(Meeting { sides, score }) = game.as_meeting() {
            let surprise = score - self.predicted(game, sides);
            self.adjust(sides.a, surprise);
            self.adjust(sides.b, -surprise);
            return;
        }
        // A side's meeting with itself is an expected draw, and adds nothing.
        let surprise_in = |Meeting { sides, score }: Meeting| score - self.expected(sides);
        let total_surprise = |own: Side| game.sides().map(|other| surprise_in(own.against(other))).sum();
        let totals: Vec<f64> = game.sides().map(total_surprise).collect();
        for (side, total) in game.sides().zip(totals) {
            self.adjust(side.players, total / (game.placings.len() - 1) as f64);
        }
    }
}
