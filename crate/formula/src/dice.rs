//! The rules of dice, which the exact count and the real roll share.

use std::ops::RangeInclusive;

use duelab_expression::Comparison;

use crate::arithmetic::{ceil, floor, holds, round_half_up, snap};
use crate::code::{Fallible, FormulaCode};
use crate::term::Term;

pub const MAX_COUNT: usize = 10_000;
pub const MAX_SIDES: usize = 100_000;
/// The ends of a range stay where floats count every whole number.
const MAX_END: f64 = 1e15;

/// Dice as they are written. Only their count may be random.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    pub count: Term,
    pub faces: RangeInclusive<i64>,
    pub explodes: bool,
    pub reroll: Option<Reroll<Term>>,
    pub selection: Option<Selection<Term>>,
    pub success: Option<Test<Term>>,
}

/// Dice whose modifiers have their values.
#[derive(Clone, Debug)]
pub struct Pool {
    pub faces: RangeInclusive<i64>,
    pub explodes: bool,
    pub reroll: Option<Reroll<f64>>,
    pub selection: Option<Selection<usize>>,
    pub success: Option<Test<f64>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Test<Number> {
    pub comparison: Comparison,
    pub target: Number,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reroll<Number> {
    pub test: Test<Number>,
    pub only_once: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection<Number> {
    /// Dropping the lowest dice keeps the highest.
    pub keeps_highest: bool,
    /// Whether `count` is that of the dice that are dropped.
    pub drops: bool,
    pub count: Number,
}

impl Dice {
    pub fn parts(&self) -> impl Iterator<Item = &Term> {
        let reroll = self.reroll.as_ref().map(|reroll| &reroll.test.target);
        let selection = self.selection.as_ref().map(|selection| &selection.count);
        let success = self.success.as_ref().map(|success| &success.target);
        [Some(&self.count), reroll, selection, success].into_iter().flatten()
    }

    pub fn pool(&self, column: usize, mut value_of: impl FnMut(&Term) -> Fallible<f64>) -> Fallible<Pool> {
        let mut pool =
            Pool { faces: self.faces.clone(), explodes: self.explodes, reroll: None, selection: None, success: None };
        if let Some(Reroll { test, only_once }) = &self.reroll {
            let test = Test { comparison: test.comparison, target: value_of(&test.target)? };
            pool.reroll = Some(Reroll { test, only_once: *only_once });
        }
        if let Some(Selection { keeps_highest, drops, count }) = &self.selection {
            let count = count_of_dice(value_of(count)?, count.column)?;
            pool.selection = Some(Selection { keeps_highest: *keeps_highest, drops: *drops, count });
        }
        if let Some(Test { comparison, target }) = &self.success {
            pool.success = Some(Test { comparison: *comparison, target: value_of(target)? });
        }
        if pool.can_stop() { Ok(pool) } else { Err(FormulaCode::Endless.at(column).into()) }
    }
}

impl Pool {
    pub fn sides(&self) -> usize {
        (self.faces.end() - self.faces.start() + 1) as usize
    }

    /// What a die that is kept adds to the result.
    pub fn score(&self, total: i64) -> i64 {
        self.success.map_or(total, |success| success.passes(total).into())
    }

    /// Whether some face is neither rerolled for ever nor exploded. A test passes a run of faces, or all but one, so
    /// the two lowest, the two highest and its target are the only ones to try.
    fn can_stop(&self) -> bool {
        let lowest = *self.faces.start();
        let highest = *self.faces.end();
        let forever = self.reroll.filter(|reroll| !reroll.only_once).map(|reroll| reroll.test);
        let target = forever.map_or(lowest, |test| round_half_up(test.target) as i64);
        let stops = |face: i64| {
            let is_rerolled = forever.is_some_and(|test| test.passes(face));
            let explodes = self.explodes && face == highest;
            self.faces.contains(&face) && !is_rerolled && !explodes
        };
        [lowest, lowest + 1, highest - 1, highest, target].into_iter().any(stops)
    }
}

impl Test<f64> {
    pub fn passes(self, face: i64) -> bool {
        holds(self.comparison, face as f64, self.target)
    }
}

impl Selection<usize> {
    pub fn kept_of(self, rolled: usize) -> usize {
        if self.drops { rolled.saturating_sub(self.count) } else { rolled.min(self.count) }
    }
}

pub fn count_of_dice(value: f64, column: usize) -> Fallible<usize> {
    let count = snap(value);
    if count == count.floor() && (0.0..=MAX_COUNT as f64).contains(&count) {
        return Ok(count as usize);
    }
    Err(FormulaCode::BadCount.at(column).with("found", count).with("max", MAX_COUNT).into())
}

/// A function that draws a whole number evenly from a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Draw {
    Uniform,
    Vary,
}

impl Draw {
    pub fn range(self, first: f64, second: f64, column: usize) -> Fallible<RangeInclusive<i64>> {
        let range = match self {
            Self::Uniform => ceil(first)..=floor(second),
            Self::Vary => {
                let spread = (first * second / 100.0).abs();
                round_half_up(first - spread)..=round_half_up(first + spread)
            }
        };
        if range.start().abs() > MAX_END || range.end().abs() > MAX_END {
            return Err(FormulaCode::NotFinite.at(column).into());
        }
        if range.is_empty() {
            return Err(FormulaCode::EmptyRange.at(column).with("min", first).with("max", second).into());
        }
        Ok(*range.start() as i64..=*range.end() as i64)
    }
}
