//! The exact chances of a pool of dice, by counting how many dice show each face rather than by listing rolls.
//!
//! To keep the best `k` of `n` dice, the count takes each face in turn as that of the worst die kept. Some `j < k` dice
//! are better than it, and the other `k - j` kept dice show it. The better dice are independent of each other, so their
//! sum is a convolution, and Horner's rule adds up the cases of all `j` with one convolution each.

use std::borrow::Cow;

use crate::code::Fallible;
use crate::dice::{Pool, count_of_dice};
use crate::distribution::Outcome;
use crate::histogram::{Histogram, NEGLIGIBLE};
use crate::meter::Meter;

const WORK_OF_A_POOL: f64 = 150.0;
const WORK_OF_A_FACE: f64 = 10.0;
const WORK_OF_A_LOGARITHM: f64 = 25.0;

/// The result of a pool whose number of dice has these outcomes, by rising value.
pub fn count_pool(pool: &Pool, counts: &[Outcome], column: usize, meter: &mut Meter) -> Fallible<Histogram> {
    let die = total_of_one_die(pool, meter)?;
    let score = score_of_one_die(pool, &die);
    if let [count] = counts
        && pool.selection.is_none()
    {
        return score.times(count_of_dice(count.value, column)?, meter);
    }
    let mut result = Histogram::default();
    let mut sum = Histogram::default();
    let mut summed = 0;
    for outcome in counts {
        let rolled = count_of_dice(outcome.value, column)?;
        if let Some(selection) = pool.selection.filter(|selection| selection.kept_of(rolled) < rolled) {
            meter.pay(WORK_OF_A_FACE * die.chances.len() as f64)?;
            let faces = best_first(pool, &die, selection.keeps_highest);
            let kept = match selection.kept_of(rolled) {
                0 => Histogram::certain(0),
                1 => keep_one(&faces, rolled, &score, meter)?,
                kept => Keep::new(rolled, kept, meter)?.count(&faces, meter)?,
            };
            result.add_case(&kept, outcome.chance, meter)?;
            continue;
        }
        let more = score.times(rolled - summed, meter)?;
        sum = if summed == 0 { more } else { sum.plus(&more, meter)? };
        summed = rolled;
        result.add_case(&sum, outcome.chance, meter)?;
    }
    Ok(result)
}

/// The chances of the face that stands after any rerolls.
fn standing_face(pool: &Pool) -> Histogram {
    let lowest = *pool.faces.start();
    let sides = pool.sides() as f64;
    let Some(reroll) = pool.reroll else { return Histogram { lowest, chances: vec![1.0 / sides; pool.sides()] } };
    let rerolled = pool.faces.clone().filter(|&face| reroll.test.passes(face)).count() as f64;
    let chance = |face| match (reroll.only_once, reroll.test.passes(face)) {
        (true, true) => rerolled / (sides * sides),
        (true, false) => (sides + rerolled) / (sides * sides),
        (false, true) => 0.0,
        (false, false) => 1.0 / (sides - rerolled),
    };
    Histogram { lowest, chances: pool.faces.clone().map(chance).collect() }
}

fn total_of_one_die(pool: &Pool, meter: &mut Meter) -> Fallible<Histogram> {
    meter.pay(WORK_OF_A_POOL + WORK_OF_A_FACE * pool.sides() as f64)?;
    let mut last_roll = standing_face(pool);
    if !pool.explodes {
        return Ok(last_roll);
    }
    let chance_to_explode = last_roll.chances.pop().unwrap_or(0.0);
    let mut total = Histogram::default();
    let mut chance_to_get_here = 1.0;
    while chance_to_get_here > NEGLIGIBLE {
        meter.pay(WORK_OF_A_FACE * pool.sides() as f64)?;
        total.add_case(&last_roll, chance_to_get_here, meter)?;
        last_roll.lowest += pool.faces.end();
        chance_to_get_here *= chance_to_explode;
    }
    Ok(total)
}

fn score_of_one_die<'a>(pool: &Pool, die: &'a Histogram) -> Cow<'a, Histogram> {
    if pool.success.is_none() {
        return Cow::Borrowed(die);
    }
    let mut score = Histogram::default();
    for total in die.outcomes() {
        score.add_chance(pool.score(total.value as i64), total.chance);
    }
    Cow::Owned(score)
}

struct Face {
    score: i64,
    chance: f64,
    /// The chance of all the faces that would be dropped before this one.
    chance_of_worse: f64,
}

fn best_first(pool: &Pool, die: &Histogram, keeps_highest: bool) -> Vec<Face> {
    let face =
        |total: Outcome| Face { score: pool.score(total.value as i64), chance: total.chance, chance_of_worse: 0.0 };
    let mut faces = Vec::with_capacity(die.chances.len());
    faces.extend(die.outcomes().map(face));
    if keeps_highest {
        faces.reverse();
    }
    let mut chance_of_worse = 0.0;
    for face in faces.iter_mut().rev() {
        face.chance_of_worse = chance_of_worse;
        chance_of_worse += face.chance;
    }
    faces
}

/// The best die shows a face when no die is better, unless all are worse. `score` has every score that can come.
fn keep_one(faces: &[Face], rolled: usize, score: &Histogram, meter: &mut Meter) -> Fallible<Histogram> {
    meter.pay(WORK_OF_A_LOGARITHM * faces.len() as f64)?;
    let mut best = Histogram { lowest: score.lowest, chances: vec![0.0; score.chances.len()] };
    let mut all_are_worse = 0.0;
    for face in faces.iter().rev() {
        let none_is_better = power(face.chance_of_worse + face.chance, rolled);
        best.add_chance(face.score, none_is_better - all_are_worse);
        all_are_worse = none_is_better;
    }
    Ok(best)
}

/// By squaring, since `powi` may differ between machines.
fn power(base: f64, exponent: usize) -> f64 {
    if exponent == 0 {
        return 1.0;
    }
    let half = power(base, exponent / 2);
    if exponent % 2 == 1 { half * half * base } else { half * half }
}

/// Keeping several of the dice, but not all.
struct Keep {
    rolled: usize,
    kept: usize,
    log_factorials: Vec<f64>,
}

impl Keep {
    fn new(rolled: usize, kept: usize, meter: &mut Meter) -> Fallible<Self> {
        meter.pay(2.0 * WORK_OF_A_LOGARITHM * rolled as f64)?;
        let log_factorials = (0..=rolled).map(|count| libm::lgamma(count as f64 + 1.0)).collect();
        Ok(Self { rolled, kept, log_factorials })
    }

    fn count(&self, faces: &[Face], meter: &mut Meter) -> Fallible<Histogram> {
        let mut result = Histogram::default();
        let mut better = Histogram::default();
        let mut chance_of_better = 0.0;
        for face in faces {
            // Either histogram may have to shift to make room for a lower value.
            let work_of_shifts = (result.chances.len() + better.chances.len()) as f64 / 4.0;
            meter.pay(WORK_OF_A_LOGARITHM * (self.rolled + self.kept + 12) as f64 + work_of_shifts)?;
            let weights = self.weights(face, chance_of_better);
            let mut better_die = Histogram::default();
            if weights.len() > 1 {
                better_die.add_case(&better, 1.0 / chance_of_better, meter)?;
            }
            let mut case = Histogram::default();
            for (better_dice, &weight) in weights.iter().enumerate().rev() {
                case = case.plus(&better_die, meter)?;
                if weight > NEGLIGIBLE {
                    case.add_chance((self.kept - better_dice) as i64 * face.score, weight);
                }
            }
            result.add_case(&case, 1.0, meter)?;
            better.add_chance(face.score, face.chance);
            chance_of_better += face.chance;
        }
        Ok(result)
    }

    /// By number of better dice, the chance that there are so many and that the worst die kept shows `face`.
    fn weights(&self, face: &Face, chance_of_better: f64) -> Vec<f64> {
        let is_better = Odds::new(chance_of_better, face.chance + face.chance_of_worse);
        let is_worse = Odds::new(face.chance_of_worse, face.chance);
        let dropped = self.rolled - self.kept;
        // The chance that, of the dice that are not better, no more are worse than can be dropped.
        let mut few_are_worse: f64 = (0..=dropped).map(|worse| self.binomial(self.rolled, worse, is_worse)).sum();
        let mut weights = Vec::with_capacity(self.kept);
        for better in 0..self.kept {
            weights.push(self.binomial(self.rolled, better, is_better) * few_are_worse);
            few_are_worse += is_worse.chance * self.binomial(self.rolled - better - 1, dropped, is_worse);
        }
        weights.truncate(weights.iter().rposition(|&weight| weight > NEGLIGIBLE).map_or(0, |last| last + 1));
        weights
    }

    /// The chance of exactly so many successes. Logarithms keep the factors of large pools within range.
    fn binomial(&self, trials: usize, successes: usize, odds: Odds) -> f64 {
        if odds.chance == 0.0 {
            return f64::from(successes == 0);
        }
        let failures = trials - successes;
        let log_ways = self.log_factorials[trials] - self.log_factorials[successes] - self.log_factorials[failures];
        libm::exp(log_ways + successes as f64 * odds.log_of_success + failures as f64 * odds.log_of_failure)
    }
}

#[derive(Clone, Copy)]
struct Odds {
    chance: f64,
    log_of_success: f64,
    log_of_failure: f64,
}

impl Odds {
    /// Both weights are given, since taking one from 1 would lose the other when it is tiny.
    fn new(success: f64, failure: f64) -> Self {
        let total = success + failure;
        let chance = success / total;
        Self { chance, log_of_success: libm::log(chance), log_of_failure: libm::log(failure / total) }
    }
}
