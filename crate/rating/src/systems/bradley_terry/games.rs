//! The games as a linear map: from a number for each player to a lead in each game, and back.

use duelab_search::Meter;

use crate::game::{Game, Sides};

/// The meter is paid once for this many games.
const GAMES_AT_ONCE: usize = 1 << 15;
const WORK_PER_GAME: f64 = 20.0;

pub(super) struct Games<'a> {
    pub sides: Vec<Sides<'a>>,
    /// What side `a` scored in each.
    pub scores: Vec<f64>,
}

/// A player's part in the lead of side `a`.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub player: usize,
    /// It is negative on side `b`.
    pub share: f64,
}

pub(super) fn terms(sides: Sides<'_>) -> impl Iterator<Item = Term> {
    let share_a = 1.0 / sides.a.len() as f64;
    let share_b = -1.0 / sides.b.len() as f64;
    let terms_a = sides.a.iter().map(move |&player| Term { player: player as usize, share: share_a });
    let terms_b = sides.b.iter().map(move |&player| Term { player: player as usize, share: share_b });
    terms_a.chain(terms_b)
}

/// The lead of side `a`, if each player were as strong as its value. One against one is by far the commonest game.
#[inline(always)]
fn lead(sides: Sides, values: &[f64]) -> f64 {
    match (sides.a, sides.b) {
        (&[a], &[b]) => values[a as usize] - values[b as usize],
        _ => terms(sides).map(|term| values[term.player] * term.share).sum(),
    }
}

/// Adds to each player's total its share of an amount.
#[inline(always)]
fn share_out(sides: Sides, amount: f64, totals: &mut [f64]) {
    if let (&[a], &[b]) = (sides.a, sides.b) {
        totals[a as usize] += amount;
        totals[b as usize] -= amount;
        return;
    }
    for term in terms(sides) {
        totals[term.player] += amount * term.share;
    }
}

impl<'a> Games<'a> {
    pub fn new(games: &mut dyn Iterator<Item = Game<'a>>) -> Self {
        let (sides, scores) = games.map(|game| (game.sides, game.score)).unzip();
        Self { sides, scores }
    }

    /// For each game, `amount` is told its position and its lead under `values`. What it gives is shared out to `totals`.
    pub async fn accumulate(
        &self,
        values: &[f64],
        totals: &mut [f64],
        mut amount: impl FnMut(usize, f64) -> f64,
        meter: &Meter,
    ) {
        for (number, batch) in self.sides.chunks(GAMES_AT_ONCE).enumerate() {
            for (index, &sides) in (number * GAMES_AT_ONCE..).zip(batch) {
                share_out(sides, amount(index, lead(sides, values)), totals);
            }
            meter.work(WORK_PER_GAME * batch.len() as f64).await;
        }
    }

    /// The widest lead of either side in any game, under `values`.
    pub async fn widest_lead(&self, values: &[f64], meter: &Meter) -> f64 {
        let mut widest = 0.0_f64;
        for batch in self.sides.chunks(GAMES_AT_ONCE) {
            for &sides in batch {
                widest = widest.max(lead(sides, values).abs());
            }
            meter.work(WORK_PER_GAME * batch.len() as f64).await;
        }
        widest
    }
}

pub(super) fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// Adds `factor` times `values` to `totals`.
pub(super) fn add_scaled(totals: &mut [f64], factor: f64, values: &[f64]) {
    for (total, value) in totals.iter_mut().zip(values) {
        *total += factor * value;
    }
}
