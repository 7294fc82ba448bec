//! The chances of a run of whole numbers, which is the form in which dice add up quickly.

use crate::code::Fallible;
use crate::distribution::{MAX_OUTCOMES, Outcome};
use crate::meter::Meter;

/// Ends this unlikely are cut along the way. Even many such cuts stay far below the 1e-15 of the result.
pub const NEGLIGIBLE: f64 = 1e-22;
const WORK_OF_A_PRODUCT: f64 = 0.4;
const WORK_OF_A_ROW: f64 = 4.0;
const WORK_OF_AN_ALLOCATION: f64 = 50.0;
/// Beyond this, sums of values could leave the range in which floats count every whole number.
const MAX_VALUE: f64 = 1e15;

#[derive(Clone, Debug, Default)]
pub struct Histogram {
    pub lowest: i64,
    pub chances: Vec<f64>,
}

impl Histogram {
    pub fn certain(value: i64) -> Self {
        Self { lowest: value, chances: vec![1.0] }
    }

    /// The same chances, in any order and with repeats, unless they are not whole or lie far apart.
    pub fn of(outcomes: &[Outcome]) -> Option<Self> {
        let mut lowest = f64::INFINITY;
        let mut highest = f64::NEG_INFINITY;
        for &Outcome { value, .. } in outcomes {
            if value.abs() > MAX_VALUE || value != (value as i64) as f64 {
                return None;
            }
            lowest = if value < lowest { value } else { lowest };
            highest = if value > highest { value } else { highest };
        }
        let width = highest - lowest + 1.0;
        if !(1.0..=(4 * outcomes.len() + 64) as f64).contains(&width) {
            return None;
        }
        let mut chances = vec![0.0; width as usize];
        for outcome in outcomes {
            chances[(outcome.value - lowest) as usize] += outcome.chance;
        }
        Some(Self { lowest: lowest as i64, chances })
    }

    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> {
        let all = self.chances.iter().zip(self.lowest..);
        all.filter(|(chance, _)| **chance > 0.0).map(|(&chance, value)| Outcome { value: value as f64, chance })
    }

    pub fn to_outcomes(&self) -> Vec<Outcome> {
        let mut outcomes = Vec::with_capacity(self.chances.len());
        outcomes.extend(self.outcomes());
        outcomes
    }

    pub fn negate(&mut self) {
        self.lowest = 1 - self.end();
        self.chances.reverse();
    }

    pub fn add_chance(&mut self, value: i64, chance: f64) {
        self.cover(value, value + 1);
        self.chances[(value - self.lowest) as usize] += chance;
    }

    /// Adds the chances of another case, which has this weight.
    pub fn add_case(&mut self, case: &Self, weight: f64, meter: &mut Meter) -> Fallible<()> {
        if case.chances.is_empty() {
            return Ok(());
        }
        let start = if self.chances.is_empty() { case.lowest } else { self.lowest.min(case.lowest) };
        let end = if self.chances.is_empty() { case.end() } else { self.end().max(case.end()) };
        if end - start > MAX_OUTCOMES as i64 {
            return Err(meter.refusal());
        }
        meter.pay(WORK_OF_A_ROW + case.chances.len() as f64)?;
        self.cover(start, end);
        add_scaled(&mut self.chances[(case.lowest - self.lowest) as usize..], &case.chances, weight);
        Ok(())
    }

    /// The sum of two independent values.
    pub fn plus(&self, other: &Self, meter: &mut Meter) -> Fallible<Self> {
        let mut pair = [&self.chances, &other.chances];
        pair.sort_by_key(|chances| chances.len());
        let [short, long] = pair;
        if short.is_empty() {
            return Ok(Self::default());
        }
        let mut sum = self.room_for_sum(other, short.len() as f64 * long.len() as f64, meter)?;
        for (offset, &weight) in short.iter().enumerate() {
            add_scaled(&mut sum.chances[offset..], long, weight);
        }
        sum.cut_negligible_ends();
        Ok(sum)
    }

    /// The sum of so many independent values, by doubling.
    pub fn times(&self, count: usize, meter: &mut Meter) -> Fallible<Self> {
        match count {
            0 => Ok(Self::certain(0)),
            1 => Ok(self.clone()),
            2 => self.doubled(meter),
            _ => {
                let double = self.times(count / 2, meter)?.doubled(meter)?;
                if count % 2 == 1 { double.plus(self, meter) } else { Ok(double) }
            }
        }
    }

    /// The sum of two independent values with these chances. Each pair of unlike values comes in two orders, and is
    /// multiplied once.
    fn doubled(&self, meter: &mut Meter) -> Fallible<Self> {
        let length = self.chances.len() as f64;
        let mut sum = self.room_for_sum(self, length * length / 2.0, meter)?;
        for (index, &chance) in self.chances.iter().enumerate() {
            sum.chances[2 * index] += chance * chance;
            add_scaled(&mut sum.chances[2 * index + 1..], &self.chances[index + 1..], 2.0 * chance);
        }
        sum.cut_negligible_ends();
        Ok(sum)
    }

    /// Pays for a sum that takes so many products, and gives it with every chance at 0.
    fn room_for_sum(&self, other: &Self, products: f64, meter: &mut Meter) -> Fallible<Self> {
        let length = (self.chances.len() + other.chances.len()).saturating_sub(1);
        if length > MAX_OUTCOMES {
            return Err(meter.refusal());
        }
        let rows = self.chances.len().min(other.chances.len()) as f64;
        meter.pay(WORK_OF_AN_ALLOCATION + length as f64 + WORK_OF_A_ROW * rows + WORK_OF_A_PRODUCT * products)?;
        Ok(Self { lowest: self.lowest + other.lowest, chances: vec![0.0; length] })
    }

    fn end(&self) -> i64 {
        self.lowest + self.chances.len() as i64
    }

    /// Makes room for the values from `start` up to, but without, `end`.
    fn cover(&mut self, start: i64, end: i64) {
        if self.chances.is_empty() {
            self.lowest = start;
        }
        if start < self.lowest {
            self.chances.splice(0..0, std::iter::repeat_n(0.0, (self.lowest - start) as usize));
            self.lowest = start;
        }
        if end > self.end() {
            self.chances.resize((end - self.lowest) as usize, 0.0);
        }
    }

    fn cut_negligible_ends(&mut self) {
        let end = self.chances.iter().rposition(|&chance| chance > NEGLIGIBLE).map_or(0, |last| last + 1);
        self.chances.truncate(end);
        let start = self.chances.iter().position(|&chance| chance > NEGLIGIBLE).unwrap_or(0);
        self.chances.drain(..start);
        self.lowest += start as i64;
    }
}

#[inline]
fn add_scaled(totals: &mut [f64], chances: &[f64], weight: f64) {
    for (total, chance) in totals.iter_mut().zip(chances) {
        *total += weight * chance;
    }
}
