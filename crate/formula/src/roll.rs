//! One value of a formula. It really rolls each die, which makes it the plain twin of the exact count.

use std::ops::RangeInclusive;

use duelab_search::Random;

use crate::arithmetic::{chance_of, finite, holds, is_true};
use crate::code::{Fallible, FormulaCode};
use crate::dice::{Dice, Pool, count_of_dice};
use crate::meter::Meter;
use crate::scope::Values;
use crate::term::{MAX_DEFINITIONS, Operation, Term};

const WORK_OF_A_THROW: f64 = 10.0;

/// A value of a formula, with the dice that gave it.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenRoll {
    pub value: f64,
    /// In the order in which they were rolled. A branch that is not taken rolls none.
    pub dice: Vec<RolledDice>,
    /// In about nanoseconds.
    pub work: f64,
}

/// The dice of one term, such as `4d6kh3`.
#[derive(Clone, Debug, PartialEq)]
pub struct RolledDice {
    pub faces: RangeInclusive<i64>,
    /// What each die shows after its rerolls and explosions, whether it is kept or dropped.
    pub totals: Vec<i64>,
}

pub struct Roller<'a> {
    pub values: &'a dyn Values,
    /// The values that the formula has named so far.
    pub defined: [f64; MAX_DEFINITIONS],
    /// Without it, a random term is a problem.
    random: Option<&'a mut Random>,
    pub meter: Meter,
    /// The dice so far, if they are to be noted.
    pub noted: Option<Vec<RolledDice>>,
}

impl<'a> Roller<'a> {
    pub fn new(values: &'a dyn Values, random: Option<&'a mut Random>) -> Self {
        Self { values, defined: [0.0; MAX_DEFINITIONS], random, meter: Meter::default(), noted: None }
    }

    pub fn value(&mut self, term: &Term) -> Fallible<f64> {
        match &term.operation {
            Operation::Constant(value) => Ok(*value),
            Operation::Variable(slot) => finite(self.values.variable(*slot), term.column),
            Operation::Defined(index) => Ok(self.defined[*index]),
            Operation::Unary(operator, operand) => operator.apply(self.value(operand)?, term.column),
            Operation::Chain(first, steps) => steps.iter().try_fold(self.value(first)?, |left, step| {
                step.operator.apply(left, self.value(&step.operand)?, self.values, step.column)
            }),
            Operation::Comparison(first, steps) => {
                let mut left = self.value(first)?;
                let mut all_hold = true;
                for step in steps {
                    let right = self.value(&step.operand)?;
                    all_hold &= holds(step.operator, left, right);
                    left = right;
                }
                Ok(all_hold.into())
            }
            Operation::Logic { stops_at, operands } => {
                for operand in operands {
                    if is_true(self.value(operand)?) == *stops_at {
                        return Ok(f64::from(*stops_at));
                    }
                }
                Ok(f64::from(!stops_at))
            }
            Operation::Choice { condition, then, otherwise } => {
                let branch = if is_true(self.value(condition)?) { then } else { otherwise };
                self.value(branch)
            }
            Operation::Chance(percent) => {
                let chance = chance_of(self.value(percent)?);
                Ok(self.random(term.column)?.chance(chance).into())
            }
            Operation::Draw(draw, first, second) => {
                let range = draw.range(self.value(first)?, self.value(second)?, term.column)?;
                let width = (range.end() - range.start() + 1) as f64;
                Ok(*range.start() as f64 + (self.random(term.column)?.unit() * width).floor())
            }
            Operation::Dice(dice) => self.dice(dice, term.column),
        }
    }

    fn random(&mut self, column: usize) -> Fallible<&mut Random> {
        self.random.as_deref_mut().ok_or_else(|| FormulaCode::IsRandom.at(column).into())
    }

    #[inline(never)]
    fn dice(&mut self, dice: &Dice, column: usize) -> Fallible<f64> {
        let count = count_of_dice(self.value(&dice.count)?, column)?;
        let pool = dice.pool(column, |term| self.value(term))?;
        self.meter.column = column;
        if let Some(noted) = &mut self.noted {
            noted.push(RolledDice { faces: pool.faces.clone(), totals: Vec::new() });
        }
        let totals = (0..count).map(|_| self.noted_die(&pool));
        let Some(selection) = pool.selection else {
            return totals.map(|total| Ok(pool.score(total?) as f64)).sum();
        };
        let mut totals = totals.collect::<Fallible<Vec<i64>>>()?;
        totals.sort_unstable();
        if selection.keeps_highest {
            totals.reverse();
        }
        Ok(totals[..selection.kept_of(count)].iter().map(|&total| pool.score(total) as f64).sum())
    }

    fn noted_die(&mut self, pool: &Pool) -> Fallible<i64> {
        let total = self.die(pool)?;
        if let Some(dice) = self.noted.as_mut().and_then(|noted| noted.last_mut()) {
            dice.totals.push(total);
        }
        Ok(total)
    }

    /// The total of one die, with its explosions.
    fn die(&mut self, pool: &Pool) -> Fallible<i64> {
        let mut total = 0;
        loop {
            let face = self.face(pool)?;
            total += face;
            if !pool.explodes || face != *pool.faces.end() {
                return Ok(total);
            }
        }
    }

    /// The face that stands after any rerolls.
    fn face(&mut self, pool: &Pool) -> Fallible<i64> {
        let mut face = self.throw(pool)?;
        while let Some(reroll) = pool.reroll
            && reroll.test.passes(face)
        {
            face = self.throw(pool)?;
            if reroll.only_once {
                break;
            }
        }
        Ok(face)
    }

    fn throw(&mut self, pool: &Pool) -> Fallible<i64> {
        self.meter.pay(WORK_OF_A_THROW)?;
        Ok(pool.faces.start() + self.random(self.meter.column)?.below(pool.sides()) as i64)
    }
}
