//! One game between any number of sides, as the rating systems see it.

use duelab_input::{Date, Problem};

use crate::RatingCode;

/// Players are numbered from 0.
pub(crate) type Player = u32;

pub(crate) const WIN: f64 = 1.0;
pub(crate) const DRAW: f64 = 0.5;
pub(crate) const LOSS: f64 = 0.0;

/// One thing for each of two sides. Side `a` is the one that is named first, and that plays at home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySide<T> {
    pub a: T,
    pub b: T,
}

impl<T> BySide<T> {
    #[inline]
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> BySide<U> {
        BySide { a: change(self.a), b: change(self.b) }
    }
}

/// The players of two sides.
pub(crate) type Sides<'a> = BySide<&'a [Player]>;

/// How many players a side has, and where it finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Placing {
    pub size: u32,
    /// One more than the number of sides that finished ahead.
    pub rank: u32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Side<'a> {
    pub players: &'a [Player],
    pub rank: u32,
}

/// What a game is filed under. Skills and classes are known by their numbers in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Labels {
    pub skill: Option<u32>,
    /// Only a game of two sides has them.
    pub classes: BySide<Option<u32>>,
    /// Nobody plays at home.
    pub is_neutral: bool,
}

impl Labels {
    pub const NONE: Self = Self { skill: None, classes: BySide { a: None, b: None }, is_neutral: false };
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Game<'a> {
    /// Those of the first side, then those of the next.
    pub players: &'a [Player],
    /// There are at least two.
    pub placings: &'a [Placing],
    pub date: Option<Date>,
    pub labels: &'a Labels,
}

/// Two sides of a game, taken as if they had played alone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting<'a> {
    pub sides: Sides<'a>,
    /// What side `a` scored.
    pub score: f64,
}

impl<'a> Side<'a> {
    #[inline]
    pub fn against(self, other: Self) -> Meeting<'a> {
        let score = score_by_rank(self.rank.into(), other.rank.into());
        Meeting { sides: Sides { a: self.players, b: other.players }, score }
    }
}

impl<'a> Game<'a> {
    #[inline]
    pub fn sides(&self) -> impl Iterator<Item = Side<'a>> + Clone + use<'a> {
        let mut unread = self.players;
        self.placings.iter().map(move |&Placing { size, rank }| {
            let (players, rest) = unread.split_at(size as usize);
            unread = rest;
            Side { players, rank }
        })
    }

    /// The game, if it has only two sides.
    #[inline]
    pub fn as_meeting(&self) -> Option<Meeting<'a>> {
        let &[a, b] = self.placings else { return None };
        let (players_a, players_b) = self.players.split_at(a.size as usize);
        Some(Side { players: players_a, rank: a.rank }.against(Side { players: players_b, rank: b.rank }))
    }

    /// Each two of its sides, once.
    #[inline]
    pub fn for_each_meeting(&self, mut visit: impl FnMut(Meeting<'a>)) {
        let mut later = self.sides();
        while let Some(side) = later.next() {
            later.clone().for_each(|other| visit(side.against(other)));
        }
    }

    /// Nobody is at home among more than two sides.
    pub fn is_neutral(&self) -> bool {
        self.labels.is_neutral || self.placings.len() > 2
    }

    pub fn meeting_count(&self) -> usize {
        self.placings.len() * (self.placings.len() - 1) / 2
    }

    /// A sole first place is a win, a shared one is a draw, and any other is a loss.
    #[inline]
    pub fn score_of(&self, side: Side) -> f64 {
        if side.rank > 1 {
            return LOSS;
        }
        let winners = self.placings.iter().filter(|placing| placing.rank == 1).count();
        if winners == 1 { WIN } else { DRAW }
    }
}

/// Gives each side its rank, from numbers of which the lower is the better.
#[inline]
pub(crate) fn rank_sides(placings: &mut [Placing], places: &[f64]) {
    for (placing, place) in placings.iter_mut().zip(places) {
        placing.rank = 1 + places.iter().filter(|&other| other < place).count() as u32;
    }
}

/// Numbers for [`rank_sides`], from the score of the first of two sides.
pub(crate) fn places_after(score: f64) -> [f64; 2] {
    [WIN - score, score]
}

pub(crate) fn check_score(score: f64) -> Result<(), Problem> {
    if [LOSS, DRAW, WIN].contains(&score) {
        Ok(())
    } else {
        Err(Problem::new(RatingCode::BadScore).with("found", score))
    }
}

/// The score of a side that made some points, against one that made others.
#[inline]
pub(crate) fn score_between(own_points: f64, other_points: f64) -> f64 {
    if own_points == other_points {
        DRAW
    } else if own_points > other_points {
        WIN
    } else {
        LOSS
    }
}

/// The score of a side with one rank against a side with another. The lower rank is the better.
#[inline]
pub(crate) fn score_by_rank(own_rank: f64, other_rank: f64) -> f64 {
    WIN - score_between(own_rank, other_rank)
}

/// A player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Record {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub last_date: Option<Date>,
}

impl Record {
    #[inline]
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

/// The record of each player over some games. One without a date is taken to be of the last date before it.
pub(crate) fn records<'a>(players: usize, games: impl Iterator<Item = Game<'a>>) -> Vec<Record> {
    let mut records = vec![Record::default(); players];
    let mut date = None;
    for game in games {
        date = game.date.or(date);
        for side in game.sides() {
            let score = game.score_of(side);
            for &player in side.players {
                records[player as usize].add(score);
                records[player as usize].last_date = date;
            }
        }
    }
    records
}
