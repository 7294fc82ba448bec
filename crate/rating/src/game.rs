//! One game between two sides, as the rating systems see it.

use duelab_input::{Date, Problem};

use crate::RatingCode;

/// Players are numbered from 0.
pub(crate) type Player = u32;

pub(crate) const WIN: f64 = 1.0;
pub(crate) const DRAW: f64 = 0.5;
pub(crate) const LOSS: f64 = 0.0;

/// One thing for each side of a game. Side `a` is the one that is named first, and that plays at home.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct BySide<T> {
    pub a: T,
    pub b: T,
}

impl<T> BySide<T> {
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide { a: change(self.a), b: change(self.b) }
    }

    pub fn as_ref(&self) -> BySide<&T> {
        BySide { a: &self.a, b: &self.b }
    }
}

/// The players of each side.
pub(crate) type Sides<'a> = BySide<&'a [Player]>;

impl<'a> Sides<'a> {
    /// Those of side `a`, then those of side `b`.
    pub fn players(self) -> impl Iterator<Item = Player> + 'a {
        self.a.iter().chain(self.b).copied()
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Game<'a> {
    pub sides: Sides<'a>,
    /// What side `a` scored.
    pub score: f64,
    pub date: Option<Date>,
    /// The number of the skill that the game tests.
    pub skill: Option<u32>,
    /// Nobody plays at home.
    pub is_neutral: bool,
}

pub(crate) fn check_score(score: f64) -> Result<(), Problem> {
    if [LOSS, DRAW, WIN].contains(&score) {
        Ok(())
    } else {
        Err(Problem::new(RatingCode::BadScore).with("found", score))
    }
}

/// The score of a side that made some points, against one that made others.
pub(crate) fn score_between(own_points: f64, other_points: f64) -> f64 {
    if own_points == other_points {
        DRAW
    } else if own_points > other_points {
        WIN
    } else {
        LOSS
    }
}

/// A player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Record {
    #[inline(always)]
    pub fn add(&mut self, score: f64) {
        self.wins += u32::from(score == WIN);
        self.draws += u32::from(score == DRAW);
        self.losses += u32::from(score == LOSS);
    }

    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// In the order in which a record is written, as in 3–1–2.
    pub fn counts(self) -> [u32; 3] {
        [self.wins, self.draws, self.losses]
    }
}

/// The record of each player over some games.
pub(crate) fn records<'a>(players: usize, games: impl Iterator<Item = Game<'a>>) -> Vec<Record> {
    let mut records = vec![Record::default(); players];
    for game in games {
        for &player in game.sides.a {
            records[player as usize].add(game.score);
        }
        for &player in game.sides.b {
            records[player as usize].add(WIN - game.score);
        }
    }
    records
}
