use duelab_input::{Path, Problems, Read, Value, choose, output, record};
use serde::Serialize;

use crate::{RATINGS, check_score, logistic, within};

pub(crate) const ELO_START: f64 = 1200.0;
/// The points in one unit of log-odds.
pub(crate) const ELO_SCALE: f64 = 400.0 / std::f64::consts::LN_10;

/// The most that a game can move a rating. `"schedule"` is 40 for a player's first 30 games, then 20.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS), ts(type = "number | \"schedule\""))]
pub enum K {
    Fixed(f64),
    Schedule,
}

impl Default for K {
    fn default() -> Self {
        Self::Fixed(30.0)
    }
}

impl Read for K {
    fn read(value: &Value, path: &Path, problems: &mut Problems) -> Self {
        if let Value::Text(_) = value {
            choose(value, &["schedule"], path, problems);
            return Self::Schedule;
        }
        Self::Fixed(within(f64::read(value, path, problems), [0.0, 10_000.0], path, problems))
    }
}

impl K {
    pub(crate) fn after(self, games: u32) -> f64 {
        match self {
            Self::Fixed(k) => k,
            Self::Schedule if games < 30 => 40.0,
            Self::Schedule => 20.0,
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
    pub struct EloUpdate {
        /// The first player's expected score.
        pub expected: f64,
        pub a: f64,
        pub b: f64,
    }
}

pub(crate) fn expected(lead: f64) -> f64 {
    logistic(lead / ELO_SCALE)
}

fn update(a: f64, b: f64, score: f64, k: f64) -> EloUpdate {
    let expected = expected(a - b);
    EloUpdate { expected, a: a + k * (score - expected), b: b - k * (score - expected) }
}

pub fn elo(&EloGame { a, b, score, k }: &EloGame) -> Result<EloUpdate, Problems> {
    let mut problems = Problems::default();
    let [a, b] = [("a", a), ("b", b)].map(|(key, rating)| within(rating, RATINGS, &Path::Root.key(key), &mut problems));
    problems.0.extend(check_score(score).err().map(|problem| problem.at(&Path::Root.key("score"))));
    problems.or(update(a, b, score, k.unwrap_or_default().after(0)))
}

impl EloSeries {
    /// The first player's score in each game, and what it leads to.
    pub fn play(&self, games: u32) -> Vec<(f64, EloUpdate)> {
        let wins = |games: u32| (f64::from(games) * self.share + 0.5).floor();
        let mut ratings = [self.a, self.b];
        let game = |played: u32| {
            let score = wins(played + 1) - wins(played);
            let next = update(ratings[0], ratings[1], score, self.k.unwrap_or_default().after(played));
            ratings = [next.a, next.b];
            (score, next)
        };
        (0..games).map(game).collect()
    }
}
